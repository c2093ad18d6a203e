import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, dataOf, type Page } from '../../../shared/api/client';
import { SHIPMENTS } from '../../../shared/api/deal-reads';
import type { Schemas, Shipment } from '../../../shared/api/types';
import type { LaneContract } from '../../contracts/contracts/lane-contract';
import { useShipments } from '../shipments/shipment-queries';

export type Quote = Schemas['CallOffQuoteView'];

/** Cached with the shipments, since each call-off changes what the next one costs. */
export function useCallOffQuote(
  { _id: id, laneId }: LaneContract,
  pickUpDate: string,
): UseQueryResult<Quote> {
  return useQuery({
    queryKey: [SHIPMENTS, 'quote', id, laneId, pickUpDate],
    queryFn: () =>
      dataOf(
        api.GET('/api/v0.1/contracts/call-off-quote/{id}', {
          params: { path: { id }, query: { pickUpDate, laneId } },
        }),
      ),
    placeholderData: keepPreviousData,
  });
}

/** The latest on the contract's own lane, whose addresses are the likeliest to serve again. */
export function useLastCallOff({
  _id,
  laneId,
  origin,
  destination,
}: LaneContract): UseQueryResult<Page<Shipment>> {
  return useShipments('client', {
    contractId: laneId ? undefined : _id,
    pickUpPlace: origin,
    dropOffPlace: destination,
    limit: 1,
  });
}

/** Those that wait for the reader as their carrier. */
export function useWaitingCallOffs(
  query: { contractId?: string; limit?: number } = {},
): UseQueryResult<Page<Shipment>> {
  return useShipments('carrier', { ...query, stage: 'processing' });
}
