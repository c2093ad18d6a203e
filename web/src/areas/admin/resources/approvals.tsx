import ApprovalIcon from '@mui/icons-material/HowToRegOutlined';
import { Link } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { APPROVAL_STATUSES } from '@domain/back-office/approvals';
import { Iban } from '../../../features/accounts/profile/iban';
import { api } from '../../../shared/api/client';
import type { Schemas } from '../../../shared/api/types';
import { FigureTable } from '../../../shared/ui/figure-table';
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

function Approved({ row: { payees, amount } }: { row: Approval }): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <>
      {payees && (
        <FigureTable
          label={t('admin.approvalKind.payout_run')}
          headings={[t('bills.transfer.beneficiary'), t('bills.transfer.amount')]}
          rows={payees.map((payee) => [
            <Fragment key="payee">
              <div>{words(payee.beneficiary)}</div>
              <Iban iban={payee.iban} />
            </Fragment>,
            money(payee.amount),
          ])}
        />
      )}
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
      show: ({ status }) => badge(TONES[status], `admin.approvalStatus.${status}`),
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
