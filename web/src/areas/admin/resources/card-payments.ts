import CardIcon from '@mui/icons-material/CreditCardOutlined';
import { CARD_STATUSES } from '@domain/billing/card-payments';
import type { Schemas } from '../../../shared/api/types';
import { accountFilter, BY_DATE, choiceFilter } from '../lists/filters';
import { badge, code, link, money } from '../records/values';
import { created, number, payer } from './fields';
import type { ResourceOf } from './resource';

const TONES = { pending: 'warning', paid: 'success', cancelled: 'info', doubtful: 'error' } as const;

export const cardPayments: ResourceOf<Schemas['CardPaymentRow']> = {
  name: 'card-payments',
  Icon: CardIcon,
  title: number,
  columns: [
    payer,
    {
      label: 'admin.field.status',
      sort: 'status',
      show: ({ status }) => badge(TONES[status], `admin.cardStatus.${status}`),
    },
    created,
    { label: 'bills.transfer.amount', sort: 'amount', isNumber: true, show: (row) => money(row.amount) },
  ],
  details: [
    { label: 'admin.field.reportedAmount', show: (row) => money(row.reportedAmount) },
    { label: 'admin.field.sessionId', show: (row) => code(row.sessionId) },
    {
      label: 'admin.resources.receipts.title',
      show: (row, { t }) => row.receiptId && link('receipts', row.receiptId, t('admin.record.open')),
    },
  ],
  filters: [
    choiceFilter('status', 'admin.field.status', CARD_STATUSES, (status) => `admin.cardStatus.${status}`),
    accountFilter('accountId', 'account.role.client'),
    ...BY_DATE,
  ],
};
