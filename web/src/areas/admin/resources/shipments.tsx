import ShipmentIcon from '@mui/icons-material/Inventory2Outlined';
import { SHIPMENT_STAGES, type ShipmentStage } from '@domain/freight/shipments';
import { STAGE_TONES } from '../../../features/freight/shipments/shipment-status';
import { Lane } from '../../../shared/catalogues/lane';
import { formatNumber } from '../../../shared/format/numbers';
import { ShipmentPage } from '../../pages/lazy-pages';
import { stepFor } from '../acting/acting-actions';
import { cancelShipments, swapCrew } from '../actions/shipment-actions';
import type { ShipmentRow } from '../data/rows';
import type { Label } from '../i18n/console-locale';
import { BY_CARRIER, BY_CLIENT, BY_TRUCK_TYPE, choiceFilter, flagFilter } from '../lists/filters';
import { HISTORY, related } from '../records/related';
import { SharedPage } from '../records/shared-page';
import { badge, Badges, date, link, money } from '../records/values';
import { carrier, client, number } from './fields';
import type { Field, ResourceOf } from './resource';

function labelOf(stage: ShipmentStage): Label {
  // The row does not say whether anything was charged.
  if (stage === 'settled') return 'shipments.stage.closed';
  return stage === 'processing' || stage === 'delivered' || stage === 'disputed'
    ? `shipments.stage.${stage}`
    : `shipments.status.${stage}`;
}

const LINKS: Field<ShipmentRow>[] = [
  client,
  carrier,
  {
    label: 'admin.field.contract',
    show: (row) => link('contracts', row.contractId, row.callOff?.contractNumber),
  },
  { label: 'trips.truck', show: (row) => link('trucks', row.truckId, row.truck?.plateNumber) },
  { label: 'trips.driver', show: (row) => link('drivers', row.driverId, row.driver?.name) },
];

const LISTED = [
  'id',
  'agreedPrice',
  'allowedActions',
  'carrierId',
  'carrierName',
  'clientId',
  'clientName',
  'destinationPlace',
  'isDisputed',
  'isLate',
  'number',
  'numberOffers',
  'numberOrderOffers',
  'pickUpDate',
  'pickUpPlace',
  'stage',
  'version',
] as const;

const COLUMNS: Field<Pick<ShipmentRow, (typeof LISTED)[number]>>[] = [
  {
    label: 'admin.field.lane',
    sort: 'pickUpPlace',
    show: (row) => <Lane origin={row.pickUpPlace} destination={row.destinationPlace} />,
  },
  {
    label: 'admin.field.status',
    sort: 'stage',
    show: (row) => (
      <Badges>
        {badge(STAGE_TONES[row.stage], labelOf(row.stage))}
        {row.isDisputed && row.stage === 'going' && badge('error', 'shipments.stage.disputed')}
        {row.isLate && badge('error', 'admin.state.late')}
      </Badges>
    ),
  },
  client,
  carrier,
  { label: 'shipments.field.pickUpDate', sort: 'pickUpDate', show: (row) => date(row.pickUpDate) },
  {
    label: 'admin.field.offers',
    sort: 'numberOffers',
    isNumber: true,
    show: (row) => formatNumber(row.numberOffers + row.numberOrderOffers),
  },
  { label: 'credit.price', sort: 'agreedPrice', isNumber: true, show: (row) => money(row.agreedPrice) },
];

export const shipments: ResourceOf<ShipmentRow> = {
  name: 'shipments',
  Icon: ShipmentIcon,
  title: number,
  columns: COLUMNS,
  listed: LISTED,
  filters: [
    choiceFilter('stage', 'admin.field.status', SHIPMENT_STAGES, labelOf),
    BY_TRUCK_TYPE,
    BY_CLIENT,
    BY_CARRIER,
    { kind: 'place', name: 'pickUpPlace', label: 'shipments.field.pickUpPlace' },
    { kind: 'place', name: 'dropOffPlace', label: 'shipments.field.dropOffPlace' },
    { kind: 'day', name: 'pickUpFrom', label: 'admin.field.pickUpFrom' },
    { kind: 'day', name: 'pickUpTo', label: 'admin.field.pickUpTo' },
    flagFilter('hasNoOffers', 'admin.state.noOffers'),
    flagFilter('hasBookNow', 'shipments.bookNow'),
    flagFilter('isDisputed', 'shipments.stage.disputed'),
    flagFilter('isLate', 'admin.state.late'),
    flagFilter('isCrossBorder', 'admin.state.crossBorder'),
    flagFilter('isContainer', 'container.title'),
    { kind: 'link', name: 'orderId', label: 'orders.title' },
    { kind: 'link', name: 'contractId', label: 'admin.field.contract' },
    { kind: 'link', name: 'truckId', label: 'trips.truck' },
    { kind: 'link', name: 'driverId', label: 'trips.driver' },
  ],
  actions: [cancelShipments],
  show: <SharedPage Page={ShipmentPage} links={LINKS} actions={[swapCrew, stepFor]} />,
  related: () => [
    related('offers', 'shipmentId'),
    related('order-offers', 'orderId', { source: 'orderId' }),
    related('invoices', 'shipmentId'),
    HISTORY,
  ],
};
