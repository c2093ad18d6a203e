import type { UseQueryResult } from '@tanstack/react-query';
import type { Side } from '@domain/core/roles';
import { api, type Page } from '../../../shared/api/client';
import { usePage, useRead } from '../../../shared/api/reads';
import type { QueryOf, Schemas } from '../../../shared/api/types';

export const RATINGS = 'ratings';
export const RATINGS_PER_PAGE = 5;

export type TripRatings = Schemas['TripRatingsView'];
export type Scorecard = Schemas['ClientScorecardView'] | Schemas['CarrierScorecardView'];

/** The load or contract whose parties' scorecards are meant. */
export interface Scored {
  on: 'shipment' | 'contract';
  id: string;
}

/** Every card of a page asks for this, and they share one call. */
export function useScorecards({ on, id }: Scored): UseQueryResult<Schemas['ScorecardsView']> {
  return useRead([RATINGS, 'scorecards', id], () =>
    api.GET(`/api/v0.1/scorecards/${on}/{id}`, { params: { path: { id } } }),
  );
}

export function useEmptyTruckScorecards(
  query: QueryOf<'/scorecards/empty-trucks'>,
): UseQueryResult<Scorecard[]> {
  return useRead([RATINGS, 'empty-trucks', query], () =>
    api.GET('/api/v0.1/scorecards/empty-trucks', { params: { query } }),
  );
}

export function useMyScorecards(): UseQueryResult<Schemas['MyScorecardsView']> {
  return useRead([RATINGS, 'my-scorecards'], () => api.GET('/api/v0.1/scorecards/my-scorecards'));
}

export function useTripRatings(id: string): UseQueryResult<TripRatings> {
  return useRead([RATINGS, 'trip', id], () =>
    api.GET('/api/v0.1/ratings/shipment/{id}', { params: { path: { id } } }),
  );
}

export function useReceivedRatings(
  id: string,
  side: Side,
  page: number,
): UseQueryResult<Page<Schemas['ReceivedRatingView']>> {
  const params = { path: { id }, query: { as: side, page, limit: RATINGS_PER_PAGE } };
  return usePage([RATINGS, 'received', params], () => api.GET('/api/v0.1/ratings/account/{id}', { params }));
}
