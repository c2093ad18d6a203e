import TenderIcon from '@mui/icons-material/GavelOutlined';
import { TENDER_STATUSES } from '@domain/contracts/tenders';
import { TenderStatusBadge } from '../../../features/contracts/tenders/tender-status';
import type { Schemas } from '../../../shared/api/types';
import { formatNumber } from '../../../shared/format/numbers';
import TenderPage from '../../pages/tender-page';
import { BY_CLIENT, BY_DATE, choiceFilter } from '../lists/filters';
import { HISTORY } from '../records/related';
import { SharedPage } from '../records/shared-page';
import { dateAndTime, words } from '../records/values';
import { client, created, number } from './fields';
import type { ResourceOf } from './resource';

export const tenders: ResourceOf<Schemas['TenderRow']> = {
  name: 'tenders',
  Icon: TenderIcon,
  title: number,
  columns: [
    { label: 'contracts.field.title', sort: 'title', show: (row) => words(row.title) },
    { label: 'admin.field.status', sort: 'status', show: (row) => <TenderStatusBadge tender={row} /> },
    client,
    { label: 'tenders.lanes', isNumber: true, show: (row) => formatNumber(row.laneCount) },
    { label: 'tenders.bids', isNumber: true, show: (row) => formatNumber(row.numberBids ?? 0) },
    { label: 'tenders.field.closes', sort: 'closesAt', show: (row) => dateAndTime(row.closesAt) },
    created,
  ],
  filters: [
    choiceFilter('status', 'admin.field.status', TENDER_STATUSES, (status) => `tenders.status.${status}`),
    BY_CLIENT,
    ...BY_DATE,
  ],
  show: <SharedPage Page={TenderPage} links={[client]} />,
  related: () => [HISTORY],
};
