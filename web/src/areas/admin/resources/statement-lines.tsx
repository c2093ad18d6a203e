import StatementIcon from '@mui/icons-material/AccountBalanceOutlined';
import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { LINE_STATUSES } from '@domain/billing/statement-lines';
import { api } from '../../../shared/api/client';
import type { Schemas } from '../../../shared/api/types';
import { TextInput } from '../../../shared/forms/text-input';
import { AccountInput } from '../accounts/account-input';
import { defineAction, type InputsProps } from '../actions/action';
import { ToldNote, reasonedAction, Total } from '../actions/inputs';
import { Permitted } from '../actions/permitted';
import { byId } from '../data/commands';
import { useConsoleLocale } from '../i18n/console-locale';
import { accountFilter, BY_DATE, choiceFilter } from '../lists/filters';
import { badge, date, link, money, words } from '../records/values';
import { reason } from './fields';
import type { ResourceOf } from './resource';

type Line = Schemas['StatementLineRow'];
type Credit = Record<'accountId' | 'reason', string>;

const TONES = {
  waiting: 'warning',
  credited: 'success',
  known: 'success',
  ignored: 'info',
  card_settlement: 'success',
} as const;

function isWaiting({ status, awaitsApproval }: Line): boolean {
  return status === 'waiting' && !awaitsApproval;
}

function CreditInputs({ row, control }: InputsProps<Line, Credit>): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <>
      {row.doubt && <Alert severity="warning">{t(`admin.lineDoubt.${row.doubt}`)}</Alert>}
      <Total of={[row]} />
      <AccountInput control={control} name="accountId" among="clients" label={t('account.role.client')} />
      <ToldNote />
    </>
  );
}

function FeeInputs({ row, control }: InputsProps<Line, { fee: string }>): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <>
      <Total of={[row]} />
      <TextInput
        control={control}
        name="fee"
        kind="number"
        optional
        label={t('admin.dialog.gatewayFee')}
        suffix={t('common.currency')}
      />
    </>
  );
}

const credit = defineAction<Line, Credit>({
  name: 'creditLine',
  done: 'timeline.receipt_recorded',
  appliesTo: isWaiting,
  defaults: ({ accountId = '' }) => ({ accountId, reason: '' }),
  Inputs: CreditInputs,
  send: ({ id }, body) => api.PUT('/api/v0.1/admin/statement-lines/credit/{id}', { params: byId(id), body }),
  approval: ({ id }, values) => ({ kind: 'statement_line', order: { ...values, id } }),
});

const settleCards = defineAction<Line, { fee: string }>({
  name: 'settleCards',
  done: 'timeline.cards_settled',
  appliesTo: isWaiting,
  defaults: () => ({ fee: '' }),
  Inputs: FeeInputs,
  send: ({ id }, body) =>
    api.PUT('/api/v0.1/admin/statement-lines/settle-cards/{id}', { params: byId(id), body }),
});

const ignore = reasonedAction<Line>({
  name: 'ignoreLine',
  done: 'timeline.statement_line_ignored',
  appliesTo: isWaiting,
  send: ({ id }, body) => api.PUT('/api/v0.1/admin/statement-lines/ignore/{id}', { params: byId(id), body }),
});

function ImportButton(): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <Permitted to="importStatement">
      <Button variant="contained" component={Link} to="/admin/statement-lines/import">
        {t('admin.statement.import')}
      </Button>
    </Permitted>
  );
}

export const statementLines: ResourceOf<Line> = {
  name: 'statement-lines',
  Icon: StatementIcon,
  title: {
    label: 'bills.transfer.reference',
    show: (row, { t }) => row.reference ?? t('admin.statement.noReference'),
  },
  columns: [
    { label: 'admin.field.date', sort: 'date', show: (row) => date(row.date) },
    { label: 'admin.field.description', show: (row) => words(row.description) },
    {
      label: 'admin.field.status',
      sort: 'status',
      show: ({ status, awaitsApproval }) =>
        awaitsApproval
          ? badge('info', 'admin.statement.awaitsApproval')
          : badge(TONES[status], `admin.lineStatus.${status}`),
    },
    {
      label: 'admin.field.doubt',
      show: (row, { t }) => isWaiting(row) && row.doubt && t(`admin.lineDoubt.${row.doubt}`),
    },
    { label: 'account.role.client', show: (row) => link('clients', row.accountId, row.accountName) },
    { label: 'bills.transfer.amount', sort: 'amount', isNumber: true, show: (row) => money(row.amount) },
  ],
  details: [
    { label: 'admin.field.fileName', show: (row) => words(row.fileName) },
    {
      label: 'admin.resources.receipts.title',
      show: (row, { t }) => row.receiptId && link('receipts', row.receiptId, t('admin.record.open')),
    },
    reason,
  ],
  filters: [
    choiceFilter('status', 'admin.field.status', LINE_STATUSES, (status) => `admin.lineStatus.${status}`),
    accountFilter('accountId', 'account.role.client'),
    ...BY_DATE,
  ],
  actions: [credit, settleCards, ignore],
  listButtons: <ImportButton />,
};
