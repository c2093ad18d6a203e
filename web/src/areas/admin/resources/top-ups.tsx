import TopUpIcon from '@mui/icons-material/AddCardOutlined';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { TOP_UP_STATUSES } from '@domain/billing/billing';
import { api } from '../../../shared/api/client';
import type { Schemas } from '../../../shared/api/types';
import { FieldRow } from '../../../shared/forms/field-row';
import { BalancePreview } from '../accounts/balance-preview';
import { defineAction } from '../actions/action';
import { Amount, BankReference, ToldNote, reasonedAction, Total } from '../actions/inputs';
import { byId } from '../data/commands';
import { type Label, useConsoleLocale } from '../i18n/console-locale';
import { accountFilter, BY_DATE, choiceFilter } from '../lists/filters';
import { HISTORY } from '../records/related';
import { badge, date, dateAndTime, file, link, money } from '../records/values';
import { payer, reason } from './fields';
import type { ResourceOf } from './resource';

type TopUp = Schemas['TopUpRow'];

const TONES = { pending: 'warning', confirmed: 'success', refused: 'error' } as const;

function isPending({ status }: TopUp): boolean {
  return status === 'pending';
}

function Warning({ label, rows }: { label: Label; rows: TopUp[] }): ReactNode {
  const { t } = useConsoleLocale();
  const references = new Set(rows.map((row) => row.bankReference));
  return (
    references.size > 0 && (
      <Alert severity="warning">{t(label, { reference: [...references].join(', ') })}</Alert>
    )
  );
}

function Warnings({ rows }: { rows: TopUp[] }): ReactNode {
  return (
    <>
      <Warning label="admin.field.contestedHint" rows={rows.filter(({ isContested }) => isContested)} />
      <Warning
        label="admin.field.maybeCreditedHint"
        rows={rows.filter(({ maybeCreditedAs }) => maybeCreditedAs)}
      />
    </>
  );
}

const confirm = defineAction<TopUp, Record<'amount' | 'bankReference' | 'reason', string>>({
  name: 'confirmTopUp',
  done: 'timeline.top_up_confirmed',
  appliesTo: isPending,
  defaults: ({ amount, bankReference }) => ({ amount: amount.toFixed(3), bankReference, reason: '' }),
  Inputs: ({ row }) => (
    <>
      <Warnings rows={[row]} />
      <FieldRow>
        <Amount />
        <BankReference />
      </FieldRow>
      <BalancePreview accountId={row.accountId} />
      <ToldNote />
    </>
  ),
  bulk: {
    defaults: { reason: '' },
    Inputs: ({ rows }) => (
      <>
        <Warnings rows={rows} />
        <Total of={rows.filter(isPending)} />
        <ToldNote />
      </>
    ),
  },
  send: ({ id }, body) => api.PUT('/api/v0.1/top-ups/confirm/{id}', { params: byId(id), body }),
  approval: ({ id }, values) => ({ kind: 'top_up', order: { ...values, id } }),
});

const refuse = reasonedAction<TopUp>({
  name: 'refuseTopUp',
  done: 'timeline.top_up_refused',
  isDestructive: true,
  appliesTo: isPending,
  send: ({ id }, body) => api.PUT('/api/v0.1/top-ups/refuse/{id}', { params: byId(id), body }),
});

export const topUps: ResourceOf<TopUp> = {
  name: 'top-ups',
  Icon: TopUpIcon,
  title: { label: 'bills.transfer.reference', sort: 'bankReference', show: (row) => row.bankReference },
  columns: [
    payer,
    {
      label: 'admin.field.status',
      sort: 'status',
      show({ status, isContested, maybeCreditedAs }) {
        if (isContested) return badge('error', 'admin.field.contested');
        return maybeCreditedAs
          ? badge('error', 'admin.field.maybeCredited')
          : badge(TONES[status], `bills.transfer.status.${status}`);
      },
    },
    { label: 'bills.transfer.date', sort: 'transferDate', show: (row) => date(row.transferDate) },
    { label: 'bills.transfer.amount', sort: 'amount', isNumber: true, show: (row) => money(row.amount) },
  ],
  details: [
    { label: 'bills.transfer.slip', show: (row, locale) => file(row.slipFile, locale) },
    { label: 'admin.field.credited', show: (row) => money(row.creditedAmount) },
    { label: 'admin.field.creditedReference', show: (row) => row.creditedReference },
    {
      label: 'admin.field.maybeCredited',
      show: (row, { t }) =>
        row.maybeCreditedAs && link('receipts', row.maybeCreditedAs, t('admin.record.open')),
    },
    { label: 'admin.field.decided', show: (row) => dateAndTime(row.decidedAt) },
    {
      label: 'admin.resources.receipts.title',
      show: (row, { t }) => row.receiptId && link('receipts', row.receiptId, t('admin.record.open')),
    },
    reason,
  ],
  filters: [
    choiceFilter(
      'status',
      'admin.field.status',
      TOP_UP_STATUSES,
      (status) => `bills.transfer.status.${status}`,
    ),
    accountFilter('accountId', 'account.role.client'),
    ...BY_DATE,
  ],
  actions: [confirm, refuse],
  related: () => [HISTORY],
};
