import PayoutIcon from '@mui/icons-material/AccountBalanceOutlined';
import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { PAYOUT_STATUSES } from '@domain/billing/billing';
import { Iban } from '../../../features/accounts/profile/iban';
import { api } from '../../../shared/api/client';
import type { Schemas } from '../../../shared/api/types';
import { defineAction } from '../actions/action';
import { BankReference, Reason, Total } from '../actions/inputs';
import { BankFileButton, RunPayoutsButton } from '../actions/payout-run';
import { byId } from '../data/commands';
import { BY_CARRIER, BY_DATE, choiceFilter } from '../lists/filters';
import { HISTORY } from '../records/related';
import { badge, Badges, code, dateAndTime, link, money } from '../records/values';
import { created, number, reason } from './fields';
import { listPath, type ResourceOf } from './resource';

type Payout = Schemas['PayoutRow'];

const TONES = { pending: 'warning', paid: 'success', failed: 'error' } as const;

function isPending({ status }: Payout): boolean {
  return status === 'pending';
}

const markPaid = defineAction<Payout, { bankReference: string }>({
  name: 'markPaid',
  done: 'timeline.payout_paid',
  appliesTo: isPending,
  defaults: () => ({ bankReference: '' }),
  Inputs: ({ row }) => (
    <>
      <Total of={[row]} />
      <BankReference optional />
    </>
  ),
  bulk: { defaults: {}, Inputs: ({ rows }) => <Total of={rows.filter(isPending)} /> },
  send: ({ id }, body) => api.PUT('/api/v0.1/payouts/mark-paid/{id}', { params: byId(id), body }),
});

const markFailed = defineAction<Payout, { reason: string }>({
  name: 'markFailed',
  done: 'timeline.payout_failed',
  isDestructive: true,
  appliesTo: isPending,
  defaults: () => ({ reason: '' }),
  Inputs: ({ row }) => (
    <>
      <Total of={[row]} />
      <Reason />
    </>
  ),
  send: ({ id }, body) => api.PUT('/api/v0.1/payouts/mark-failed/{id}', { params: byId(id), body }),
});

/** While the list shows one run, its file takes the place of starting another. */
function RunOrItsFile(): ReactNode {
  const { runId } = useListContext().filterValues as { runId?: unknown };
  return typeof runId === 'string' && /^\w+$/.test(runId) ? (
    <BankFileButton runId={runId} />
  ) : (
    <RunPayoutsButton />
  );
}

export const payouts: ResourceOf<Payout> = {
  name: 'payouts',
  Icon: PayoutIcon,
  title: number,
  columns: [
    {
      label: 'bills.transfer.beneficiary',
      sort: 'beneficiary',
      show: (row) => link('partners', row.carrierId, row.beneficiary),
    },
    {
      label: 'admin.field.status',
      sort: 'status',
      show: ({ status, flag }) => (
        <Badges>
          {badge(TONES[status], `bills.payout.status.${status}`)}
          {flag && badge('error', `admin.run.reason.${flag}`)}
        </Badges>
      ),
    },
    { label: 'profile.iban.label', show: (row) => <Iban iban={row.iban} /> },
    created,
    { label: 'bills.transfer.amount', sort: 'amount', isNumber: true, show: (row) => money(row.amount) },
  ],
  details: [
    { label: 'admin.run.leftOut', show: ({ flag }, { t }) => flag && t(`admin.run.reason.${flag}`) },
    { label: 'bills.transfer.reference', show: (row) => code(row.bankReference) },
    { label: 'admin.field.decided', show: (row) => dateAndTime(row.decidedAt) },
    {
      label: 'admin.field.run',
      show: ({ runId }, { t }) => (
        <Link component={RouterLink} to={listPath('payouts', { runId })}>
          {t('admin.run.see')}
        </Link>
      ),
    },
    reason,
  ],
  filters: [
    choiceFilter(
      'status',
      'admin.field.status',
      PAYOUT_STATUSES,
      (status) => `bills.payout.status.${status}`,
    ),
    BY_CARRIER,
    ...BY_DATE,
    { kind: 'link', name: 'runId', label: 'admin.field.run' },
  ],
  actions: [markPaid, markFailed],
  listButtons: <RunOrItsFile />,
  below: (row) =>
    isPending(row) && (
      <div>
        <BankFileButton runId={row.runId} />
      </div>
    ),
  related: () => [HISTORY],
};
