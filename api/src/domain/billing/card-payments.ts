import { after, HOUR_MS, MINUTE_MS } from '../core/calendar.js';

export const CARD_GATEWAY = 'Thawani';

/** A `doubtful` one is paid by the gateway's word, but not as it was asked for, or for an account that has closed. The names are stored. */
export const CARD_STATUSES = ['pending', 'paid', 'cancelled', 'doubtful'] as const;
export type CardStatus = (typeof CARD_STATUSES)[number];

/** The gateway keeps a session for a day. The last hour is for a payer who was still at its page. */
export const CARD_SESSION_MS = 25 * HOUR_MS;

/** Often at first, when a payer has most likely just paid, and hourly in the end. */
export function nextCheckOf(begunAt: Date, now: Date): Date {
  return after(now, Math.min(Math.max((+now - +begunAt) / 2, MINUTE_MS), HOUR_MS));
}
