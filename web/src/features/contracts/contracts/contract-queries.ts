import type { UseQueryResult } from '@tanstack/react-query';
import type { Side } from '@domain/core/roles';
import { api, type Page } from '../../../shared/api/client';
import { CONTRACTS } from '../../../shared/api/deal-reads';
import { usePage, useRead } from '../../../shared/api/reads';
import type { Contract, QueryOf, TimelineRow } from '../../../shared/api/types';

/** The contracts open to offers, or the caller's own on one side of the deal. */
export type ContractSource = 'available' | Side;
export type ContractQuery = Omit<QueryOf<'/contracts/my-contracts'>, 'as'>;

/** What a card shows. Only a carrier's names the client. */
const LISTED_FIELDS = [
  '_id',
  'agreedPrice',
  'agreedPriceRelated',
  'averageNumberOfShipments',
  'averageShipmentDistance',
  'bidObstacle',
  'contractDuration',
  'created_at',
  'destination',
  'myPart',
  'number',
  'numberOffers',
  'origin',
  'period',
  'priceOffered',
  'priceOfferedRelated',
  'rateCard',
  'status',
  'title',
] as const;

export type ListedContract = Pick<Contract, (typeof LISTED_FIELDS)[number]> &
  Partial<Pick<Contract, 'client'>>;

export function useContracts(
  source: ContractSource,
  query: ContractQuery,
): UseQueryResult<Page<ListedContract>> {
  const header = { 'X-Fields': [...LISTED_FIELDS, ...(source === 'client' ? [] : ['client'])].join() };
  return usePage([CONTRACTS, 'list', source, query], () =>
    source === 'available'
      ? api.GET('/api/v0.1/contracts/requests', { params: { query, header } })
      : api.GET('/api/v0.1/contracts/my-contracts', {
          params: { query: { ...query, as: source }, header },
        }),
  );
}

export function useContract(id: string): UseQueryResult<Contract> {
  return useRead([CONTRACTS, id], () => api.GET('/api/v0.1/contracts/{id}', { params: { path: { id } } }));
}

export function useTimeline(id: string): UseQueryResult<TimelineRow[]> {
  return useRead([CONTRACTS, id, 'timeline'], () =>
    api.GET('/api/v0.1/contracts/timeline/{id}', { params: { path: { id } } }),
  );
}
