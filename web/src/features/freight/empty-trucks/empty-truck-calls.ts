import type { UseQueryResult } from '@tanstack/react-query';
import { api, type Page } from '../../../shared/api/client';
import { at, useCommand } from '../../../shared/api/commands';
import { SHIPMENTS } from '../../../shared/api/deal-reads';
import { queryClient } from '../../../shared/api/query-client';
import { usePage, useRead } from '../../../shared/api/reads';
import type { BodyOf, Command, QueryOf, Schemas } from '../../../shared/api/types';

export type EmptyTruck = Schemas['EmptyTruckView'];
export type MyEmptyTruck = Schemas['MyEmptyTruckView'];
export type EmptyTrucksQuery = QueryOf<'/empty-trucks/available'>;

const EMPTY_TRUCKS = 'empty-trucks';
const LOADS_TO_CHOOSE_FROM = 100;

function refresh(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [EMPTY_TRUCKS] });
}

export function useMyEmptyTrucks(): UseQueryResult<MyEmptyTruck[]> {
  return useRead([EMPTY_TRUCKS, 'mine'], () => api.GET('/api/v0.1/empty-trucks/my-adverts'));
}

export function useEmptyTrucks(query: EmptyTrucksQuery): UseQueryResult<Page<EmptyTruck>> {
  return usePage([EMPTY_TRUCKS, 'available', query], () =>
    api.GET('/api/v0.1/empty-trucks/available', { params: { query } }),
  );
}

/** Read once: a form that it has filled in must not vanish with the advert. */
export function useEmptyTruck(_id: string): UseQueryResult<EmptyTruck> {
  return useRead(
    ['empty-truck', _id],
    () => api.GET('/api/v0.1/empty-trucks/{id}', { params: at({ _id }) }),
    {
      staleTime: 'static',
      gcTime: 0,
    },
  );
}

export type FittingLoad = Schemas['OpenLoadView'];

export function useFittingLoads(advert: EmptyTruck): UseQueryResult<FittingLoad[]> {
  const params = { ...at(advert), query: { limit: LOADS_TO_CHOOSE_FROM } };
  return useRead(
    [SHIPMENTS, 'fitting', advert._id],
    () => api.GET('/api/v0.1/empty-trucks/fitting-loads/{id}', { params }),
    { gcTime: 0 },
  );
}

export function useAdvertise(): Command<BodyOf<'/empty-trucks/create', 'post'>> {
  return useCommand('emptyTrucks.done.advertise', refresh, (body) =>
    api.POST('/api/v0.1/empty-trucks/create', { body }),
  );
}

export function useWithdrawAdvert(advert: MyEmptyTruck): Command<void> {
  return useCommand('emptyTrucks.done.withdraw', refresh, () =>
    api.DELETE('/api/v0.1/empty-trucks/{id}', { params: at(advert) }),
  );
}

export function useSendLoad({ _id: advertId }: EmptyTruck): Command<string> {
  return useCommand('emptyTrucks.done.send', refresh, (shipmentId) =>
    api.POST('/api/v0.1/empty-trucks/send-load', { body: { advertId, shipmentId } }),
  );
}
