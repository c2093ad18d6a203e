import { truckTypeByCode } from '@domain/core/catalogues/truck-types';
import { SHIPMENT_STATUSES } from '@domain/freight/shipments';
import { placeCodeIn } from '../../../shared/catalogues/known-places';
import { checkPrice } from '../../../shared/forms/checks';
import { dayIn, textIn } from '../../../shared/routing/list-address';
import type { ShipmentQuery, ShipmentSource } from './shipment-queries';

const OF_ANY_LOAD = [
  'id',
  'pickUpPlace',
  'dropOffPlace',
  'pickUpDate',
  'dropOffDate',
  'pickUpFrom',
  'pickUpTo',
  'type',
] as const;
const OF_A_TRIP = [...OF_ANY_LOAD, 'status', 'truck', 'contractId'] as const;
const OF_MY_LOAD = [...OF_A_TRIP, 'carrier'] as const;
const OF_THE_FEED = [...OF_ANY_LOAD, 'minBookNowPrice'] as const;

export type FilterName = (typeof OF_MY_LOAD | typeof OF_THE_FEED)[number];
export type ShipmentFilters = Pick<ShipmentQuery, FilterName> & { minBookNowPrice?: string };

export const FILTERS_OF: Record<ShipmentSource, readonly FilterName[]> = {
  requests: OF_THE_FEED,
  carrier: OF_A_TRIP,
  client: OF_MY_LOAD,
};

/** Anyone can edit an address, so a value that the server would refuse is dropped rather than sent. */
export function filtersIn(params: URLSearchParams, source: ShipmentSource): ShipmentFilters {
  const text = (name: FilterName): string | undefined =>
    FILTERS_OF[source].includes(name) ? textIn(params, name) : undefined;
  const price = (name: FilterName): string | undefined =>
    checkPrice(text(name) ?? '') ? undefined : text(name);
  return {
    id: text('id'),
    status: SHIPMENT_STATUSES.find((status) => status === text('status')),
    pickUpPlace: placeCodeIn(text('pickUpPlace')),
    dropOffPlace: placeCodeIn(text('dropOffPlace')),
    pickUpDate: dayIn(params, 'pickUpDate'),
    dropOffDate: dayIn(params, 'dropOffDate'),
    pickUpFrom: dayIn(params, 'pickUpFrom'),
    pickUpTo: dayIn(params, 'pickUpTo'),
    type: truckTypeByCode(text('type') ?? '')?.code,
    minBookNowPrice: price('minBookNowPrice'),
    truck: text('truck'),
    carrier: text('carrier'),
    contractId: text('contractId')?.match(/^[\da-f]{24}$/)?.[0],
  };
}
