import type { UseQueryResult } from '@tanstack/react-query';
import { truckTypeByCode } from '@domain/core/catalogues/truck-types';
import { LOAD_SORTS, type LoadSort } from '@domain/freight/load-board';
import { api, type Page } from '../../../shared/api/client';
import { OPEN_LOADS, SHIPMENTS } from '../../../shared/api/deal-reads';
import { usePage, useRead } from '../../../shared/api/reads';
import type { Schemas } from '../../../shared/api/types';
import { placeCodeIn } from '../../../shared/catalogues/known-places';
import { dayIn, type ListAddress, textIn } from '../../../shared/routing/list-address';
import { radiusIn } from '../lane-alerts/radii';

/** What a row of the board shows or acts on. */
const BOARD_FIELDS = [
  '_id',
  'allowedActions',
  'bidObstacle',
  'bookNowPrice',
  'bookNowPricePerKm',
  'borderPost',
  'cargoDescription',
  'client',
  'deliverBy',
  'destinationPlace',
  'distanceKm',
  'dropOffPlace',
  'kmToPickUp',
  'myPart',
  'number',
  'order',
  'orderId',
  'pickUpDate',
  'pickUpPlace',
  'stopCount',
  'truckType',
  'version',
  'weightKg',
] as const;

export type OpenLoad = Pick<Schemas['OpenLoadView'], (typeof BOARD_FIELDS)[number]>;

export const LOADS_ON_A_PAGE = 25;
/** In place of a truck's id. */
export const ANY_OF_MINE = 'mine';
export const BOARD_FILTERS = [
  'near',
  'toward',
  'radiusKm',
  'pickUpFrom',
  'pickUpTo',
  'type',
  'truck',
] as const;
export type BoardFilter = (typeof BOARD_FILTERS)[number];

export type BoardSearch = Partial<Record<BoardFilter | 'q', string>> & { sort: LoadSort; page: number };

/** Anyone can edit an address, so a value that the server would refuse is dropped rather than sent. */
export function searchIn({ params, paging, q }: ListAddress): BoardSearch {
  return {
    q,
    page: paging.page,
    sort: LOAD_SORTS.find((sort) => sort === params.get('sort')) ?? 'newest',
    near: placeCodeIn(textIn(params, 'near')),
    toward: placeCodeIn(textIn(params, 'toward')),
    radiusKm: radiusIn(params),
    pickUpFrom: dayIn(params, 'pickUpFrom'),
    pickUpTo: dayIn(params, 'pickUpTo'),
    type: truckTypeByCode(textIn(params, 'type') ?? '')?.code,
    truck: textIn(params, 'truck')?.match(/^(mine|[\da-f]{24})$/)?.[0],
  };
}

export function truckIdIn({ truck }: BoardSearch): string | undefined {
  return truck === ANY_OF_MINE ? undefined : truck;
}

export function useOpenLoads(search: BoardSearch): UseQueryResult<Page<OpenLoad>> {
  const { truck, radiusKm, ...asked } = search;
  const query = {
    ...asked,
    radiusKm: radiusKm === undefined ? undefined : Number(radiusKm),
    truckId: truckIdIn(search),
    fitsMyTrucks: truck === ANY_OF_MINE || undefined,
    byOrder: true,
    limit: LOADS_ON_A_PAGE,
  };
  return usePage([...OPEN_LOADS, 'board', query], () =>
    api.GET('/api/v0.1/shipments/requests', {
      params: { query, header: { 'X-Fields': BOARD_FIELDS.join() } },
    }),
  );
}

export function useNextFree(id = ''): UseQueryResult<Schemas['NextFreeView']> {
  return useRead(
    [SHIPMENTS, 'next-free', id],
    () => api.GET('/api/v0.1/empty-trucks/next-free/{id}', { params: { path: { id } } }),
    { enabled: id !== '' },
  );
}
