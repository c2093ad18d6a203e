import { MINUTE_MS } from './core/calendar.js';
import type { NoticeKey } from './notices.js';

/** What a `sync` event can name. The names are part of the API. */
export type LiveScope = 'notifications' | 'open_loads' | 'open_contracts';

export interface Sync {
  unreadCount: number;
  /** Without it, anything may have changed. */
  changed?: LiveScope[];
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
const SPREAD_EACH_MS = 30;

export function changedByNews(key: NoticeKey): LiveScope[] | undefined {
  return MARKET_NEWS[key];
}

export function spreadMsOver(streams: number): number | undefined {
  return streams > UNSPREAD_STREAMS ? Math.min(streams * SPREAD_EACH_MS, MINUTE_MS) : undefined;
}
