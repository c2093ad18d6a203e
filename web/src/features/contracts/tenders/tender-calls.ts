import { keepPreviousData, useMutation, type UseQueryResult } from '@tanstack/react-query';
import type { Side } from '@domain/core/roles';
import { api, dataOf, type Page, WITHOUT_TIMEOUT } from '../../../shared/api/client';
import { asSeen, at, useCommand } from '../../../shared/api/commands';
import { CONTRACTS, refreshContracts, SHIPMENTS } from '../../../shared/api/deal-reads';
import { queryClient } from '../../../shared/api/query-client';
import { usePage, useRead } from '../../../shared/api/reads';
import type { Command, QueryOf, Schemas, TimelineRow } from '../../../shared/api/types';
import type { Days } from '../../../shared/routing/list-address';

export type Tender = Schemas['TenderView'];
export type TenderSummary = Schemas['TenderSummaryView'];
export type TenderLane = Schemas['TenderLaneView'];
export type Bidder = Schemas['TenderBidderView'];
export type Suggestion = Schemas['SuggestedAwardView'];
export type Caps = QueryOf<'/tenders/suggested-award/{id}'>;

/** The caller's own on one side, or those that it could bid on. */
export type TenderSource = Side | 'available';

// Cached with the contracts, since signing one changes its tender's page.
const TENDERS = [CONTRACTS, 'tenders'];

export function useTenders(
  source: TenderSource,
  query: QueryOf<'/tenders/available'>,
): UseQueryResult<Page<TenderSummary>> {
  return usePage([...TENDERS, source, query], () =>
    source === 'available'
      ? api.GET('/api/v0.1/tenders/available', { params: { query } })
      : api.GET('/api/v0.1/tenders/my-tenders', { params: { query: { ...query, as: source } } }),
  );
}

export function useTender(id: string): UseQueryResult<Tender> {
  return useRead([...TENDERS, id], () => api.GET('/api/v0.1/tenders/{id}', { params: { path: { id } } }));
}

export function useTenderTimeline(tender: Tender): UseQueryResult<TimelineRow[]> {
  return useRead([...TENDERS, tender._id, 'timeline'], () =>
    api.GET('/api/v0.1/tenders/timeline/{id}', { params: at(tender) }),
  );
}

export function useLaneGuides(tender: Tender): UseQueryResult<Schemas['LaneGuideView'][]> {
  // Editing a draft gives its lanes new ids.
  return useRead(['price-guide', tender.lanes[0]?._id], () =>
    api.GET('/api/v0.1/tenders/price-guide/{id}', { params: at(tender), ...WITHOUT_TIMEOUT }),
  );
}

export function useSuggestion(tender: Tender, query: Caps): UseQueryResult<Suggestion> {
  return useRead(
    [...TENDERS, tender._id, 'suggestion', query],
    () =>
      api.GET('/api/v0.1/tenders/suggested-award/{id}', {
        params: { ...at(tender), query },
        ...WITHOUT_TIMEOUT,
      }),
    { placeholderData: keepPreviousData },
  );
}

export function useLaneShares(tender: Tender, query: Days): UseQueryResult<Page<Schemas['LaneSharesView']>> {
  return usePage([SHIPMENTS, 'shares', tender._id, query], () =>
    api.GET('/api/v0.1/tenders/shares/{id}', { params: { ...at(tender), query } }),
  );
}

export function useCreateTender(): Command<Schemas['CreateTenderInput'], { data: Tender }> {
  return useCommand('tenders.done.save', refreshContracts, (body) =>
    dataOf(api.POST('/api/v0.1/tenders/create', { body })),
  );
}

export function useUpdateTender(tender: Tender): Command<Schemas['UpdateTenderInput']> {
  return useCommand('tenders.done.save', refreshContracts, (body) =>
    api.PUT('/api/v0.1/tenders/update/{id}', { params: at(tender), body }),
  );
}

export type PlainMove = 'publish' | 'withdraw_bid' | 'close' | 'cancel';

const ROUTES = {
  publish: 'publish',
  withdraw_bid: 'withdraw-bid',
  close: 'close',
  cancel: 'cancel',
} as const;

export function useTenderMove(tender: Tender, move: PlainMove): Command<string | undefined> {
  return useCommand(`tenders.done.${move}`, refreshContracts, (reason) =>
    api.PUT(`/api/v0.1/tenders/${ROUTES[move]}/{id}`, asSeen(tender, reason ? { reason } : {})),
  );
}

export function useDeleteTender(tender: Tender): Command<void> {
  return useMutation({
    mutationFn: () =>
      api.DELETE('/api/v0.1/tenders/{id}', {
        params: { ...at(tender), query: { expectedVersion: tender.version } },
      }),
    onSuccess: () => queryClient.removeQueries({ queryKey: [...TENDERS, 'client'] }),
    onError: refreshContracts,
    meta: { success: 'tenders.done.delete' },
  });
}

export function useBid(tender: Tender): Command<Schemas['LaneBidInput'][]> {
  return useCommand('tenders.done.bid', refreshContracts, (bids) =>
    api.PUT('/api/v0.1/tenders/bid/{id}', { params: at(tender), body: { bids } }),
  );
}

export function useSecondRound(tender: Tender): Command<Schemas['SecondRoundInput']> {
  return useCommand('tenders.done.second_round', refreshContracts, (body) =>
    api.PUT('/api/v0.1/tenders/second-round/{id}', asSeen(tender, body)),
  );
}

export function useAwardTender(tender: Tender): Command<Schemas['TenderAwardInput']> {
  return useCommand('tenders.done.award', refreshContracts, (body) =>
    api.PUT('/api/v0.1/tenders/award/{id}', asSeen(tender, body)),
  );
}
