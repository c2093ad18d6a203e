import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, dataOf } from '../../../shared/api/client';
import { SHIPMENTS } from '../../../shared/api/deal-reads';
import type { Shipment } from '../../../shared/api/types';

/** The reader's loads of an order, by their numbers. */
export function useOwnLoads({ orderId, myPart }: Shipment): UseQueryResult<Shipment[]> {
  const as = myPart === 'owner' || myPart === 'admin' ? 'client' : 'carrier';
  return useQuery({
    queryKey: [SHIPMENTS, 'order', orderId, as],
    queryFn: async () =>
      (
        await dataOf(api.GET('/api/v0.1/shipments/my-shipments', { params: { query: { orderId, as } } }))
      ).sort((one, other) => one.number.localeCompare(other.number)),
  });
}
