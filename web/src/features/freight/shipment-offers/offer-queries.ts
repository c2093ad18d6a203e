import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, dataOf, type Page, pageOf } from '../../../shared/api/client';
import { SHIPMENTS } from '../../../shared/api/deal-reads';
import { useRead } from '../../../shared/api/reads';
import type { LoadOffer, QueryOf, Shipment, ShipmentOffer } from '../../../shared/api/types';

const MOST_ON_A_PAGE = 100;

/** Of both kinds, on the load's whole order. They are not paged, so that the lowest is the lowest of all. */
export function usePendingOffers({ orderId: id }: Shipment): UseQueryResult<LoadOffer[]> {
  const params = { path: { id }, query: { status: 'pending' } } as const;
  return useQuery({
    queryKey: [SHIPMENTS, id, 'offers'],
    queryFn: async () =>
      (
        await Promise.all([
          dataOf(api.GET('/api/v0.1/shipment-offers/order/{id}', { params })),
          dataOf(api.GET('/api/v0.1/order-offers/order/{id}', { params })),
        ])
      ).flat(),
  });
}

type MyOffersQuery = Pick<QueryOf<'/order-offers/my-offers'>, 'status' | 'isMyTurn' | 'sort'> & {
  page?: number;
  limit?: number;
  on?: Shipment;
};

/** As the server orders each kind. */
function inOrderOf(sort = '-created_at'): (one: LoadOffer, other: LoadOffer) => number {
  const keyOf = (offer: LoadOffer): number =>
    sort.endsWith('priceOffered') ? offer.priceOffered : Date.parse(offer.created_at);
  return (one, other) =>
    (sort.startsWith('-') ? -1 : 1) * (keyOf(one) - keyOf(other) || one._id.localeCompare(other._id));
}

/** Both kinds as one list. A page of it can come from either, so each is read from its start. */
async function myOffers({
  page = 1,
  limit = MOST_ON_A_PAGE,
  on,
  ...filter
}: MyOffersQuery): Promise<Page<LoadOffer>> {
  const wanted = page * limit;
  const windows = Array.from({ length: Math.ceil(wanted / MOST_ON_A_PAGE) }, (_, index) => ({
    ...filter,
    page: index + 1,
    limit: Math.min(wanted, MOST_ON_A_PAGE),
  }));
  const pages: Page<LoadOffer>[] = await Promise.all(
    windows.flatMap((query) => [
      pageOf(
        api.GET('/api/v0.1/shipment-offers/my-offers', {
          params: { query: { ...query, shipmentId: on?._id } },
        }),
      ),
      pageOf(
        api.GET('/api/v0.1/order-offers/my-offers', {
          params: { query: { ...query, orderId: on?.orderId } },
        }),
      ),
    ]),
  );
  const items = pages.flatMap((each) => each.items).sort(inOrderOf(filter.sort));
  return {
    items: items.slice(wanted - limit, wanted),
    total: (pages[0]?.total ?? 0) + (pages[1]?.total ?? 0),
  };
}

export function useMyLoadOffers(
  query: MyOffersQuery,
  { enabled = true } = {},
): UseQueryResult<Page<LoadOffer>> {
  return useQuery({
    queryKey: [SHIPMENTS, 'my-offers', { ...query, on: query.on?._id }],
    queryFn: () => myOffers(query),
    placeholderData: keepPreviousData,
    enabled,
  });
}

export function useShipmentOffer(id: string): UseQueryResult<ShipmentOffer> {
  return useRead([SHIPMENTS, 'offer', id], () =>
    api.GET('/api/v0.1/shipment-offers/{id}', { params: { path: { id } } }),
  );
}
