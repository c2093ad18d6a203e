import BillIcon from '@mui/icons-material/ReceiptLongOutlined';
import { BILL_STATUSES } from '@domain/billing/billing';
import { SIDES } from '@domain/core/roles';
import { BillBadges } from '../../../features/billing/bill-rows';
import type { Schemas } from '../../../shared/api/types';
import { BillPage } from '../../pages/bills-pages';
import { accountFilter, choiceFilter, flagFilter } from '../lists/filters';
import { HISTORY } from '../records/related';
import { SharedPage } from '../records/shared-page';
import { date, link, money } from '../records/values';
import { number } from './fields';
import type { Field, ResourceOf } from './resource';

const billedAccount: Field<Schemas['BillRow']> = {
  label: 'admin.field.account',
  show: (row) => link(row.side === 'client' ? 'clients' : 'partners', row.accountId, row.accountName),
};

export const bills: ResourceOf<Schemas['BillRow']> = {
  name: 'bills',
  Icon: BillIcon,
  title: number,
  columns: [
    billedAccount,
    { label: 'admin.field.role', sort: 'side', show: (row, { t }) => t(`account.role.${row.side}`) },
    {
      label: 'admin.field.period',
      sort: 'startDate',
      show: (row) => (
        <>
          {date(row.startDate)}&nbsp;– {date(row.endDate)}
        </>
      ),
    },
    { label: 'admin.field.status', show: (row) => <BillBadges {...row} /> },
    { label: 'bills.dueDate', sort: 'dueDate', show: (row) => date(row.dueDate) },
    { label: 'credit.total', isNumber: true, show: (row) => money(row.total) },
    { label: 'bills.outstanding', isNumber: true, show: (row) => money(row.outstanding) },
  ],
  filters: [
    accountFilter('accountId'),
    choiceFilter('side', 'admin.field.role', SIDES, (side) => `account.role.${side}`),
    choiceFilter('status', 'admin.field.status', BILL_STATUSES, (status) => `bills.status.${status}`),
    flagFilter('overdue', 'bills.overdue'),
    { kind: 'day', name: 'startDate', label: 'admin.field.dayOfPeriod' },
  ],
  show: <SharedPage Page={BillPage} links={[billedAccount]} />,
  related: () => [HISTORY],
};
