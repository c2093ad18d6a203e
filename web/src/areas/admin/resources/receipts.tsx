import ReceiptIcon from '@mui/icons-material/PaymentsOutlined';
import type { Schemas } from '../../../shared/api/types';
import { recordReceipt } from '../accounts/money-actions';
import { ActionButtons } from '../actions/action-buttons';
import { accountFilter, BY_DATE } from '../lists/filters';
import { money, words } from '../records/values';
import { created, payer } from './fields';
import type { ResourceOf } from './resource';

export const receipts: ResourceOf<Schemas['ReceiptRow']> = {
  name: 'receipts',
  Icon: ReceiptIcon,
  title: { label: 'bills.transfer.reference', sort: 'bankReference', show: (row) => row.bankReference },
  columns: [
    payer,
    created,
    { label: 'admin.field.actor', show: (row) => words(row.recordedByName) },
    { label: 'bills.transfer.amount', sort: 'amount', isNumber: true, show: (row) => money(row.amount) },
  ],
  filters: [...BY_DATE, accountFilter('accountId', 'account.role.client')],
  listButtons: <ActionButtons actions={[recordReceipt]} />,
};
