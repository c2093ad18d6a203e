import { after, endOf, HOUR_MS, MINUTE_MS } from '../core/calendar.js';
import type { WaitingTerms } from '../core/waiting-terms.js';
import { found } from '../errors.js';
import { shareOf, WHOLE_BPS } from '../ledger/charges.js';
import { pickUpTimeOf } from './cancellation.js';
import { latestAt, type Stop } from './stops.js';

const QUARTER_HOUR_MINUTES = 15;
const MOST_PAID_MINUTES = 10 * 60;
/** Both sides hear so long before waiting starts to cost. */
export const WAITING_WARNING_MS = 30 * MINUTE_MS;
/** A phone's time and the server's differ by less than this on any ordinary line. */
const USUAL_LAG_MS = 5 * MINUTE_MS;
const BEHIND_A_USUAL_WAIT = { trips: 5, carriers: 3 };

export type Appointment = Pick<Stop, 'date' | 'until'>;

export interface StopWait {
  /** The later of the appointment and the arrival. */
  startsAt: Date;
  costsFrom: Date;
  isOnTime: boolean;
  paidMinutes: number;
  /** Absent when the terms have no rate. */
  priceBaisa?: number;
}

/** In quarter hours, rounded up. */
export function paidMinutesAt(moment: Date, costsFrom: Date): number {
  const quarters = Math.ceil((+moment - +costsFrom) / (QUARTER_HOUR_MINUTES * MINUTE_MS));
  return Math.min(Math.max(quarters, 0) * QUARTER_HOUR_MINUTES, MOST_PAID_MINUTES);
}

export function waitingPriceOf(paidMinutes: number, hourlyBaisa: number): number {
  return shareOf(hourlyBaisa, (paidMinutes / 60) * WHOLE_BPS);
}

/** An appointment that names only a day begins at 08:00, and is kept by coming on that day. */
export function waitAt(
  appointment: Appointment,
  arrivedAt: Date,
  leftAt: Date,
  { freeHours, hourlyBaisa }: WaitingTerms,
): StopWait {
  const startsAt = new Date(Math.max(+pickUpTimeOf(appointment.date), +arrivedAt));
  const costsFrom = after(startsAt, freeHours * HOUR_MS);
  // Appointments are made to the minute.
  const isOnTime = +arrivedAt < +endOf(latestAt(appointment)) + MINUTE_MS;
  const paidMinutes = isOnTime ? paidMinutesAt(leftAt, costsFrom) : 0;
  return {
    startsAt,
    costsFrom,
    isOnTime,
    paidMinutes,
    priceBaisa: hourlyBaisa && waitingPriceOf(paidMinutes, hourlyBaisa),
  };
}

export function isHeardLate(reportedAt: Date, heardAt: Date): boolean {
  return +heardAt - +reportedAt > USUAL_LAG_MS;
}

/** The median of one visit for each trip, to the quarter hour. Too few would give away one carrier's day. */
export function usualWaitOf(visits: readonly { carrierId: string; minutes: number }[]): number | undefined {
  const carriers = new Set(visits.map(({ carrierId }) => carrierId));
  if (visits.length < BEHIND_A_USUAL_WAIT.trips || carriers.size < BEHIND_A_USUAL_WAIT.carriers)
    return undefined;
  const sorted = visits.map(({ minutes }) => minutes).sort((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  const median = (found(sorted[Math.floor(middle)]) + found(sorted[Math.ceil(middle)])) / 2;
  return Math.round(median / QUARTER_HOUR_MINUTES) * QUARTER_HOUR_MINUTES;
}
