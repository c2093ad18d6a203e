import { useInfiniteQuery, type UseInfiniteQueryResult, type UseQueryResult } from '@tanstack/react-query';
import { api, dataOf, type Page } from '../../../shared/api/client';
import { usePage, useRead } from '../../../shared/api/reads';
import type { QueryOf, Schemas } from '../../../shared/api/types';
import { AT_ONCE } from '../../core/live/screen-refresh';

export const THREADS = 'threads';
export const MESSAGES = 'messages';
export const INBOX = 'inbox';
const PAGE_SIZE = 30;

export type Thread = Schemas['ThreadView'];
export type InboxThread = Schemas['InboxThreadView'];
export type Message = Schemas['MessageView'];
/** Oldest first. */
export type History = UseInfiniteQueryResult<Message[]>;

/** Every card of a page asks for this, and they share one call. */
export function useThreads(id: string): UseQueryResult<Thread[]> {
  return useRead(
    [THREADS, id],
    () => api.GET('/api/v0.1/threads/subject/{id}', { params: { path: { id } } }),
    { meta: AT_ONCE },
  );
}

export function useInbox(query: QueryOf<'/threads/my-threads'>): UseQueryResult<Page<InboxThread>> {
  return usePage([THREADS, INBOX, query], () =>
    api.GET('/api/v0.1/threads/my-threads', { params: { query } }),
  );
}

function useHistory(
  key: string[],
  read: (query: { before?: number; limit: number }) => Promise<Message[]>,
): History {
  return useInfiniteQuery({
    queryKey: [MESSAGES, ...key],
    queryFn: ({ pageParam: before }) => read({ before, limit: PAGE_SIZE }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam(page) {
      const oldest = page.at(-1)?.position;
      return oldest === 1 ? undefined : oldest;
    },
    select: ({ pages }) => pages.flat().reverse(),
    meta: AT_ONCE,
  });
}

export function useMessages({ subjectId: id, carrier: { _id: carrierId } }: Thread): History {
  return useHistory([id, carrierId], (query) =>
    dataOf(
      api.GET('/api/v0.1/messages/subject/{id}', {
        params: { path: { id }, query: { ...query, carrierId } },
      }),
    ),
  );
}

export function useDisputeMessages(id: string): History {
  return useHistory([id], (query) =>
    dataOf(api.GET('/api/v0.1/messages/dispute/{id}', { params: { path: { id }, query } })),
  );
}
