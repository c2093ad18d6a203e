import ContractIcon from '@mui/icons-material/DescriptionOutlined';
import { CONTRACT_PERIODS, CONTRACT_STATUSES } from '@domain/contracts/contracts';
import { PRICE_BASES } from '@domain/core/offers';
import { ContractStatusBadge, Price } from '../../../features/contracts/contracts/contract-terms';
import type { Schemas } from '../../../shared/api/types';
import { formatNumber } from '../../../shared/format/numbers';
import { ContractPage } from '../../pages/lazy-pages';
import { BY_CARRIER, BY_CLIENT, BY_DATE, BY_TRUCK_TYPE, choiceFilter } from '../lists/filters';
import { HISTORY, related } from '../records/related';
import { SharedPage } from '../records/shared-page';
import { words } from '../records/values';
import { carrier, client, created, number } from './fields';
import type { Field, ResourceOf } from './resource';

const LISTED = [
  'id',
  'agreedPrice',
  'bidObstacle',
  'carrierId',
  'carrierName',
  'clientId',
  'clientName',
  'created_at',
  'myPart',
  'number',
  'numberOffers',
  'priceOffered',
  'priceOfferedRelated',
  'rateCard',
  'status',
  'title',
] as const;

const COLUMNS: Field<Pick<Schemas['ContractRow'], (typeof LISTED)[number]>>[] = [
  {
    label: 'contracts.field.title',
    sort: 'title',
    show: (row, { t }) => words(row.title ?? t('contracts.untitled')),
  },
  {
    label: 'admin.field.status',
    sort: 'status',
    show: (row) => <ContractStatusBadge contract={row} />,
  },
  client,
  carrier,
  { label: 'admin.field.offers', isNumber: true, show: (row) => formatNumber(row.numberOffers) },
  {
    label: 'admin.field.askedPrice',
    sort: 'priceOffered',
    show: (row) => <Price variant="body2" rials={row.priceOffered} basis={row.priceOfferedRelated} />,
  },
  created,
];

export const contracts: ResourceOf<Schemas['ContractRow']> = {
  name: 'contracts',
  Icon: ContractIcon,
  title: number,
  columns: COLUMNS,
  listed: LISTED,
  filters: [
    choiceFilter('status', 'admin.field.status', CONTRACT_STATUSES, (status) => `contracts.status.${status}`),
    BY_TRUCK_TYPE,
    BY_CLIENT,
    BY_CARRIER,
    { kind: 'place', name: 'origin', label: 'contracts.field.origin' },
    { kind: 'place', name: 'destination', label: 'contracts.field.destination' },
    choiceFilter(
      'period',
      'contracts.field.period',
      CONTRACT_PERIODS,
      (period) => `contracts.period.${period}`,
    ),
    choiceFilter(
      'priceOfferedRelated',
      'contracts.field.priceOfferedRelated',
      PRICE_BASES,
      (basis) => `offers.basis.${basis}`,
    ),
    ...BY_DATE,
  ],
  show: <SharedPage Page={ContractPage} links={[client, carrier]} />,
  related: () => [related('shipments', 'contractId'), HISTORY],
};
