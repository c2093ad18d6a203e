import ApprovalIcon from '@mui/icons-material/HowToRegOutlined';
import { Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { APPROVAL_STATUSES } from '@domain/back-office/approvals';
import { isolate } from '@domain/core/language';
import { Iban } from '../../../features/accounts/profile/iban';
import { MoneyLine, MoneyLines } from '../../../features/ledger/money-lines';
import { api } from '../../../shared/api/client';
import type { Schemas } from '../../../shared/api/types';
import { defineAction } from '../actions/action';
import { reasonedAction, Total } from '../actions/inputs';
import { byId } from '../data/commands';
import { useConsoleLocale } from '../i18n/console-locale';
import { accountFilter, BY_DATE, choiceFilter } from '../lists/filters';
import { badge, code, dateAndTime, link, money, words } from '../records/values';
import { created, reason } from './fields';
import { listPath, type ResourceOf } from './resource';

type Approval = Schemas['ApprovalRow'];

const TONES = { pending: 'warning', approved: 'success', declined: 'error', withdrawn: 'info' } as const;

function isMineToDecide({ status, isMine }: Approval): boolean {
  return status === 'pending' && !isMine;
}

function Payees({ payees }: { payees: Schemas['PayeeView'][] }): ReactNode {
  return (
    <Stack component="ul" spacing={1} sx={{ m: 0, p: 0, listStyle: 'none', typography: 'body2' }}>
      {payees.map(({ carrierId, beneficiary, iban, amount }) => (
        <li key={carrierId}>
          <MoneyLines>
            <MoneyLine label={isolate(beneficiary)} rials={amount} />
          </MoneyLines>
          <Iban iban={iban} />
        </li>
      ))}
    </Stack>
  );
}

/** The dialog covers the page, so it repeats what the decision rests on. */
function Approved({ row }: { row: Approval }): ReactNode {
  const { t } = useConsoleLocale();
  const { kind, accountName, direction, reference, payees, amount } = row;
  const facts = [
    t(`admin.approvalKind.${kind}`),
    direction && t(`admin.dialog.${direction === 'credit' ? 'credit' : 'debit'}`),
    ...[accountName, reference, row.reason].map((typed) => typed && isolate(typed)),
  ];
  return (
    <>
      <Typography sx={{ overflowWrap: 'anywhere' }}>{facts.filter(Boolean).join(' · ')}</Typography>
      {payees && <Payees payees={payees} />}
      {amount !== undefined && <Total of={[{ amount }]} />}
    </>
  );
}

const approve = defineAction<Approval, object>({
  name: 'approveRequest',
  done: 'timeline.approval_granted',
  appliesTo: isMineToDecide,
  defaults: () => ({}),
  width: 'sm',
  Inputs: Approved,
  send: ({ id }) => api.PUT('/api/v0.1/admin/approvals/approve/{id}', { params: byId(id) }),
});

const decline = reasonedAction<Approval>({
  name: 'declineRequest',
  done: 'timeline.approval_declined',
  isDestructive: true,
  appliesTo: isMineToDecide,
  send: ({ id }, body) => api.PUT('/api/v0.1/admin/approvals/decline/{id}', { params: byId(id), body }),
});

const withdraw = defineAction<Approval, object>({
  name: 'withdrawRequest',
  done: 'timeline.approval_withdrawn',
  appliesTo: ({ status, isMine }) => status === 'pending' && isMine,
  defaults: () => ({}),
  send: ({ id }) => api.PUT('/api/v0.1/admin/approvals/withdraw/{id}', { params: byId(id) }),
});

export const approvals: ResourceOf<Approval> = {
  name: 'approvals',
  Icon: ApprovalIcon,
  title: {
    label: 'admin.field.type',
    sort: 'kind',
    show: (row, { t }) => t(`admin.approvalKind.${row.kind}`),
  },
  columns: [
    {
      label: 'admin.field.status',
      sort: 'status',
      show: ({ status, payees }) =>
        status === 'approved' && payees
          ? badge('warning', 'admin.run.paidInPart')
          : badge(TONES[status], `admin.approvalStatus.${status}`),
    },
    { label: 'admin.field.account', show: (row) => link('users', row.accountId, row.accountName) },
    { label: 'admin.field.requestedBy', show: (row) => words(row.requestedByName) },
    created,
    { label: 'bills.transfer.amount', sort: 'amount', isNumber: true, show: (row) => money(row.amount) },
  ],
  details: [
    { label: 'admin.field.reference', show: (row) => code(row.reference) },
    {
      label: 'admin.dialog.side',
      show: ({ side }, { t }) => side && t(`admin.dialog.sideOf.${side === 'client' ? 'client' : 'carrier'}`),
    },
    {
      label: 'admin.dialog.direction',
      show: ({ direction }, { t }) =>
        direction && t(`admin.dialog.${direction === 'credit' ? 'credit' : 'debit'}`),
    },
    reason,
    {
      label: 'admin.run.unpaid',
      show: ({ status, payees }) => status === 'approved' && payees && <Payees payees={payees} />,
    },
    { label: 'admin.field.decidedBy', show: (row) => words(row.decidedByName) },
    { label: 'admin.field.decided', show: (row) => dateAndTime(row.decidedAt) },
    { label: 'admin.field.answer', show: (row) => words(row.answer) },
    {
      label: 'admin.field.run',
      show: ({ runId }, { t }) =>
        runId && (
          <Link component={RouterLink} to={listPath('payouts', { runId })}>
            {t('admin.run.see')}
          </Link>
        ),
    },
  ],
  filters: [
    choiceFilter(
      'status',
      'admin.field.status',
      APPROVAL_STATUSES,
      (status) => `admin.approvalStatus.${status}`,
    ),
    accountFilter('accountId'),
    ...BY_DATE,
  ],
  actions: [approve, decline, withdraw],
};
