import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Side } from '@domain/core/roles';
import { api, dataOf, type Page } from '../../../shared/api/client';
import { at } from '../../../shared/api/commands';
import { OPEN_LOADS, SHIPMENTS } from '../../../shared/api/deal-reads';
import { usePage, useRead } from '../../../shared/api/reads';
import type { QueryOf, Schemas, Shipment, TimelineRow } from '../../../shared/api/types';
import { LISTED_FIELDS, type ListedShipment } from './listed-shipment';
import { isUnderWay } from './shipment-state';

const FOLLOW_TRIP_EVERY_MS = 30_000;

/** The loads open to offers, or the caller's own on one side of the deal. */
export type ShipmentSource = 'requests' | Side;
export type ShipmentQuery = Omit<QueryOf<'/shipments/my-shipments'>, 'as'> &
  Omit<QueryOf<'/shipments/requests'>, 'sort'>;

function useShipmentPage(
  source: ShipmentSource,
  query: ShipmentQuery,
  fields?: string,
): UseQueryResult<Page<Shipment>> {
  const header = { 'X-Fields': fields };
  return usePage(
    [...(source === 'requests' ? OPEN_LOADS : [SHIPMENTS]), 'list', source, query, fields],
    () =>
      source === 'requests'
        ? api.GET('/api/v0.1/shipments/requests', {
            params: { query: { ...query, sort: undefined }, header },
          })
        : api.GET('/api/v0.1/shipments/my-shipments', {
            params: { query: { ...query, as: source }, header },
          }),
  );
}

export function useShipments(source: ShipmentSource, query: ShipmentQuery): UseQueryResult<Page<Shipment>> {
  return useShipmentPage(source, query);
}

export function useListedShipments(
  source: ShipmentSource,
  query: ShipmentQuery,
): UseQueryResult<Page<ListedShipment>> {
  return useShipmentPage(source, query, LISTED_FIELDS.join());
}

export function useShipment(id: string): UseQueryResult<Shipment> {
  return useRead([SHIPMENTS, id], () => api.GET('/api/v0.1/shipments/{id}', { params: { path: { id } } }), {
    refetchInterval: ({ state }) => (state.data && isUnderWay(state.data) ? FOLLOW_TRIP_EVERY_MS : false),
  });
}

/** Nothing is asked for an empty reference. */
export function useReferenceUse(reference: string): UseQueryResult<Schemas['ReferenceUseView'] | null> {
  return useRead(
    [SHIPMENTS, 'reference-use', reference],
    () => api.GET('/api/v0.1/shipments/reference-use', { params: { query: { reference } } }),
    { enabled: reference !== '' },
  );
}

/** Keyed by the version, so that a step which the driver takes shows here as soon as it does on the shipment. */
export function useShipmentTimeline({ _id: id, version }: Shipment): UseQueryResult<TimelineRow[]> {
  return useQuery({
    queryKey: [SHIPMENTS, id, 'timeline', version],
    queryFn: () => dataOf(api.GET('/api/v0.1/shipments/timeline/{id}', { params: { path: { id } } })),
    placeholderData: keepPreviousData,
  });
}

/** They matter until the trip has begun. */
export function useUsualWaits(shipment: Shipment): Schemas['UsualWaitView'][] {
  const { _id, stage, version } = shipment;
  const enabled = stage === 'receiving_offers' || stage === 'processing' || stage === 'planned';
  // Under a key of its own, so that no command reads it again.
  const { data = [] } = useRead(
    ['usual-waits', _id, version],
    () => api.GET('/api/v0.1/shipments/usual-waits/{id}', { params: at(shipment) }),
    { enabled },
  );
  return data;
}
