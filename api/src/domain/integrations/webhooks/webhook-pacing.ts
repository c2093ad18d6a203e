import { askedWaitMs } from '../../core/retry-after.js';
import { type AttemptFailure, RETRY_WAITS_MS, WEBHOOK_LIMITS } from './webhook-delivery.js';

const TOO_MANY_REQUESTS = 429;
const JITTER = 0.1;

interface Answer {
  failure?: AttemptFailure;
  statusCode?: number;
  /** The `Retry-After` header: seconds, or a date. */
  retryAfter?: string;
}

/** How long an address is left alone after this answer, if at all. */
export function restAfter({ failure, statusCode, retryAfter = '' }: Answer, now: Date): number | undefined {
  if (!failure) return undefined;
  const askedMs = askedWaitMs(retryAfter, now);
  if (!Number.isNaN(askedMs))
    return askedMs > 0 ? Math.min(askedMs, WEBHOOK_LIMITS.longestRestMs) : undefined;
  return failure === 'timeout' || statusCode === TOO_MANY_REQUESTS ? WEBHOOK_LIMITS.restMs : undefined;
}

/**
 * The wait before the next attempt, or nothing after the last. `chance`, from 0 to 1, lengthens it a little, so that
 * deliveries which failed together do not all come back together.
 */
export function retryWaitMs(earlierFailures: number, restLeftMs: number, chance: number): number | undefined {
  const usualMs = RETRY_WAITS_MS[earlierFailures];
  return usualMs && Math.ceil(Math.max(usualMs, restLeftMs) * (1 + JITTER * chance));
}
