import type { QueryKey } from '@tanstack/react-query';
import type { LiveScope } from '@domain/live';
import { CONTRACTS, NOTIFICATIONS, OPEN_LOADS } from '../../../shared/api/deal-reads';
import { queryClient } from '../../../shared/api/query-client';
import type { Notice } from '../../../shared/api/types';
import { createStore } from '../../../shared/state/store';
import { GATHER_MS, mustWait } from './screen-refresh';

const KEYS: Partial<Record<LiveScope, QueryKey>> = {
  // The unread count comes with the event.
  notifications: [NOTIFICATIONS, 'list'],
  open_loads: OPEN_LOADS,
  open_contracts: [CONTRACTS],
};

const outdated = new Set<LiveScope>();
let timer: number | undefined;

/** The latest load that the lists do not show yet, because their turn to be read has not come. */
export const unlistedLoad = createStore<Notice | undefined>(undefined);

export function cancelNewsRefresh(): void {
  window.clearTimeout(timer);
  timer = undefined;
  outdated.clear();
  unlistedLoad.set(undefined);
}

export function readNewsNow(): void {
  // An unknown scope, from a newer server, has no key and so reads everything.
  for (const scope of outdated) void queryClient.invalidateQueries({ queryKey: KEYS[scope] });
  cancelNewsRefresh();
}

function readNewsAfter(delayMs: number): void {
  timer = window.setTimeout(() => (mustWait() ? readNewsAfter(GATHER_MS) : readNewsNow()), delayMs);
}

/** Reads only what some news of the market has changed, at a moment of its own among all who heard it. */
export function refreshForNews(
  changed: LiveScope[],
  spreadMs: number | undefined,
  notice: Notice | undefined,
): void {
  for (const scope of changed) outdated.add(scope);
  if (spreadMs && changed.includes('open_loads')) unlistedLoad.set(notice);
  if (timer === undefined) readNewsAfter(GATHER_MS + Math.random() * (spreadMs ?? 0));
}
