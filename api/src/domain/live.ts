import { MINUTE_MS } from './core/calendar.js';
import type { NoticeKey } from './notices.js';

/** What a `sync` event can name. The names are part of the API. */
export type LiveScope = 'notifications' | 'open_loads' | 'open_contracts' | 'deals';

export interface Change {
  changed: LiveScope[];
  /** With `deals`: the loads and contracts. What follows from one, such as a balance, may have changed too. */
  dealIds?: string[];
}

/** Without `changed`, anything may have changed. */
export interface Sync extends Partial<Change> {
  unreadCount: number;
  /** Many were told at once, so each should read at a random moment within this time. */
  spreadMs?: number;
}

const MARKET_NEWS: Partial<Record<NoticeKey, LiveScope[]>> = {
  shipment_posted: ['notifications', 'open_loads'],
  order_posted: ['notifications', 'open_loads'],
  shipments_imported: ['notifications', 'open_loads'],
  contract_posted: ['notifications', 'open_contracts'],
  tender_posted: ['notifications', 'open_contracts'],
  tender_invited: ['notifications', 'open_contracts'],
  message: ['notifications'],
};

/** So many streams may all read at once. Each further one widens the spread. */
const UNSPREAD_STREAMS = 20;
const SPREAD_EACH_MS = 100;
const LONGEST_SPREAD_MS = 5 * MINUTE_MS;

export const READ_MARKS: Change = { changed: ['notifications'] };

export function changeOfDeal(id: string): Change {
  return { changed: ['notifications', 'deals'], dealIds: [id] };
}

/** All that these changes name, or nothing if one of them names nothing. */
export function mergedChange(changes: (Change | undefined)[]): Change | undefined {
  if (!changes.every((change) => change !== undefined)) return undefined;
  const dealIds = [...new Set(changes.flatMap((change) => change.dealIds ?? []))];
  const changed = [...new Set(changes.flatMap((change) => change.changed))];
  return dealIds.length > 0 ? { changed, dealIds } : { changed };
}

export function changedByNews(key: NoticeKey): LiveScope[] | undefined {
  return MARKET_NEWS[key];
}

export function spreadMsOver(streams: number): number | undefined {
  return streams > UNSPREAD_STREAMS ? Math.min(streams * SPREAD_EACH_MS, LONGEST_SPREAD_MS) : undefined;
}
