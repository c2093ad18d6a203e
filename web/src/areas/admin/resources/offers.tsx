import OfferIcon from '@mui/icons-material/LocalOfferOutlined';
import { OFFER_STATUSES } from '@domain/core/offers';
import { SHIPMENT_OFFER_STAGES } from '@domain/freight/shipments';
import { Price } from '../../../features/contracts/contracts/contract-terms';
import type { Schemas } from '../../../shared/api/types';
import { Lane } from '../../../shared/catalogues/lane';
import { formatNumber } from '../../../shared/format/numbers';
import { acceptFor } from '../acting/acting-actions';
import { BY_CARRIER, BY_CLIENT, BY_DATE, BY_SHIPMENT, choiceFilter } from '../lists/filters';
import { RecordPage } from '../records/record-page';
import { Missing } from '../records/record-view';
import { FoundAmong } from '../records/redirects';
import { related } from '../records/related';
import { badge, date, file, link, money, words } from '../records/values';
import { client, created } from './fields';
import type { Field, ResourceOf } from './resource';

const TONES = { pending: 'info', accepted: 'success', rejected: 'error' } as const;

const bidder: Field<Schemas['OfferRow' | 'OrderOfferRow' | 'ContractOfferRow']> = {
  label: 'account.role.carrier',
  show: (row) => link('partners', row.carrierId._id, row.carrierName),
};

export const offers: ResourceOf<Schemas['OfferRow']> = {
  name: 'offers',
  Icon: OfferIcon,
  title: { label: 'admin.field.offerOn', sort: 'shipmentNumber', show: (row) => row.shipmentNumber },
  columns: [
    {
      label: 'admin.field.lane',
      show: ({ shipment }) => <Lane origin={shipment.pickUpPlace} destination={shipment.destinationPlace} />,
    },
    {
      label: 'admin.field.status',
      sort: 'stage',
      show: (row) => badge(TONES[row.status], `shipmentOffers.stage.${row.stage}`),
    },
    bidder,
    client,
    { label: 'credit.price', sort: 'priceOffered', isNumber: true, show: (row) => money(row.priceOffered) },
    created,
  ],
  details: [
    { label: 'admin.field.shipment', show: (row) => link('shipments', row.shipmentId, row.shipmentNumber) },
    { label: 'trips.truck', show: (row) => link('trucks', row.truckId, row.truck.plateNumber) },
    { label: 'trips.driver', show: (row) => link('drivers', row.driverId, row.driver.name) },
    { label: 'shipmentOffers.deliversBy', show: (row) => date(row.deliveringTime) },
    { label: 'credit.total', show: (row) => money(row.breakdown.total) },
    { label: 'credit.commission', show: (row) => money(row.breakdown.commission) },
  ],
  filters: [
    BY_CARRIER,
    BY_CLIENT,
    ...BY_DATE,
    choiceFilter(
      'stage',
      'admin.field.status',
      SHIPMENT_OFFER_STAGES,
      (stage) => `shipmentOffers.stage.${stage}`,
    ),
    BY_SHIPMENT,
  ],
  actions: [acceptFor('shipment-offers')],
  // A notification names an offer without saying whether it is on a shipment, an order or a contract.
  show: (
    <RecordPage
      missing={
        <FoundAmong names={['order-offers', 'contract-offers']} otherwise={<Missing list="offers" />} />
      }
    />
  ),
  related: () => [related('offers', 'shipmentId', { source: 'shipmentId', label: 'admin.tabs.rivals' })],
};

export const orderOffers: ResourceOf<Schemas['OrderOfferRow']> = {
  name: 'order-offers',
  Icon: OfferIcon,
  title: { label: 'admin.field.offerOn', sort: 'shipmentNumber', show: (row) => row.shipmentNumber },
  columns: [
    {
      label: 'admin.field.status',
      sort: 'status',
      show: (row) => badge(TONES[row.status], `shipmentOffers.stage.${row.stage}`),
    },
    bidder,
    client,
    {
      label: 'orders.offered',
      sort: 'truckCount',
      isNumber: true,
      show: (row) => formatNumber(row.truckCount),
    },
    {
      label: 'orders.alreadyAccepted',
      sort: 'acceptedCount',
      isNumber: true,
      show: (row) => formatNumber(row.acceptedCount),
    },
    {
      label: 'orders.pricePerTruck',
      sort: 'priceOffered',
      isNumber: true,
      show: (row) => money(row.priceOffered),
    },
    created,
  ],
  details: [
    { label: 'admin.field.shipment', show: (row) => link('shipments', row.orderId, row.shipmentNumber) },
    { label: 'credit.total', show: (row) => money(row.breakdown.total) },
    { label: 'credit.commission', show: (row) => money(row.breakdown.commission) },
  ],
  filters: [
    BY_CARRIER,
    BY_CLIENT,
    ...BY_DATE,
    choiceFilter(
      'status',
      'admin.field.status',
      OFFER_STATUSES,
      (status) => `contractOffers.status.${status}`,
    ),
    { kind: 'link', name: 'orderId', label: 'orders.title' },
  ],
  actions: [acceptFor('order-offers')],
  related: () => [
    related('order-offers', 'orderId', { source: 'orderId' }),
    related('shipments', 'orderId', { source: 'orderId' }),
  ],
};

export const contractOffers: ResourceOf<Schemas['ContractOfferRow']> = {
  name: 'contract-offers',
  Icon: OfferIcon,
  title: { label: 'admin.field.offerOn', sort: 'contractNumber', show: (row) => row.contractNumber },
  columns: [
    {
      label: 'admin.field.status',
      sort: 'status',
      show: (row) => badge(TONES[row.status], `admin.offerStage.${row.stage}`),
    },
    bidder,
    client,
    {
      label: 'credit.price',
      sort: 'priceOffered',
      show: (row) => <Price variant="body2" rials={row.priceOffered} basis={row.priceOfferedRelated} />,
    },
    { label: 'contracts.startDate', sort: 'startDate', show: (row) => date(row.startDate) },
    created,
  ],
  details: [
    { label: 'admin.field.contract', show: (row) => link('contracts', row.contractId, row.contractNumber) },
    { label: 'contracts.field.title', show: (row) => words(row.contractTitle) },
    {
      label: 'contractOffers.file.offerContractFile',
      show: (row, locale) => file(row.offerContractFile, locale),
    },
    {
      label: 'contractOffers.file.finalContractFile',
      show: (row, locale) => file(row.finalContractFile, locale),
    },
    {
      label: 'contractOffers.file.signedContractFile',
      show: (row, locale) => file(row.signedContractFile, locale),
    },
  ],
  filters: [
    BY_CARRIER,
    BY_CLIENT,
    ...BY_DATE,
    choiceFilter(
      'status',
      'admin.field.status',
      OFFER_STATUSES,
      (status) => `contractOffers.status.${status}`,
    ),
    { kind: 'link', name: 'contractId', label: 'admin.field.contract' },
  ],
  related: () => [
    related('contract-offers', 'contractId', { source: 'contractId', label: 'contractOffers.list' }),
  ],
};
