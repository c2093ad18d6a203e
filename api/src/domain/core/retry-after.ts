import { SECOND_MS } from './calendar.js';

/** The wait that a `Retry-After` header asks for, in seconds or as a date. NaN if it is neither. */
export function askedWaitMs(retryAfter: string, now: Date): number {
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter) * SECOND_MS;
  // Each of HTTP's three forms of a date begins with its weekday, and is in GMT whether it says so or not.
  if (!/^[A-Z][a-z]{2}/.test(retryAfter)) return NaN;
  return Date.parse(`${retryAfter.replace(/ GMT$/, '')} GMT`) - now.getTime();
}
