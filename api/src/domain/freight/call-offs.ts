import type { Place } from '../core/catalogues/main-places.js';
import { loadsPerMonthOf, type Volume } from '../contracts/contract-prices.js';
import {
  after,
  DAY_MS,
  type DayOrInstant,
  endOf,
  HOUR_MS,
  muscatDayOf,
  startOfDay,
} from '../core/calendar.js';
import { type Load, misfitOf } from '../fleet/fleet.js';
import { pickUpTimeOf } from './cancellation.js';

const ANSWER_MS = 4 * HOUR_MS;
const OFFICE_OPENS_MS = 7 * HOUR_MS;
const OFFICE_CLOSES_MS = 19 * HOUR_MS;
const ALWAYS_FAIR_IN_A_DAY = 3;
const EARLIEST_WARNING_MS = 16 * HOUR_MS;

/** A schedule makes each day's loads this many days before it. */
export const SCHEDULE_LEAD_DAYS = 3;

/** The ways in which a carrier lets a call-off down. The names are stored, so they never change. */
export type CallOffFailure = 'declined' | 'timed_out' | 'back_out' | 'no_show';

/** `unassigned` is a load that was awarded without a truck, and got none in time. */
export type FaultKind = CallOffFailure | 'unassigned';

/** The last two are of a monthly price: within the loads that its fee includes, or beyond them. */
export type CallOffPricing = 'per_load' | 'included' | 'extra';

export type MonthFeeStatus = 'upcoming' | 'held' | 'unfunded' | 'charged';

/** Four hours later, counting only those between 07:00 and 19:00 in Muscat. */
function answerDueAt(calledOffAt: Date): Date {
  const midnight = startOfDay(muscatDayOf(calledOffAt));
  const startMs = Math.min(Math.max(+calledOffAt - +midnight, OFFICE_OPENS_MS), OFFICE_CLOSES_MS);
  const isDoneToday = startMs + ANSWER_MS <= OFFICE_CLOSES_MS;
  const nightMs = DAY_MS - (OFFICE_CLOSES_MS - OFFICE_OPENS_MS);
  return after(midnight, startMs + ANSWER_MS + (isDoneToday ? 0 : nightMs));
}

/** 24 hours before pickup, or four office hours after a later call-off, but never after the pickup has passed. */
export function confirmByOf(pickUp: DayOrInstant, calledOffAt: Date, passesAt = endOf(pickUp)): Date {
  const dueMs = Math.max(+after(pickUpTimeOf(pickUp), -DAY_MS), +answerDueAt(calledOffAt));
  return new Date(Math.min(dueMs, +passesAt));
}

/** Half way to the deadline, or at 16:00 on the day before one that falls at 08:00. */
export function lapseWarningOf(calledOffAt: Date, confirmBy: Date): Date {
  return after(confirmBy, -Math.min((+confirmBy - +calledOffAt) / 2, EARLIEST_WARNING_MS));
}

export function leavesTimeToAnswer(pickUp: DayOrInstant, calledOffAt: Date): boolean {
  return endOf(pickUp) >= answerDueAt(calledOffAt);
}

interface AgreedLoad {
  origin?: string;
  destination?: string;
  truckType?: string;
}

type LaneEnd = Pick<Place, 'code' | 'wilayat'>;

/** Whether a load is on the contract's lane and fits its truck, as far as it names them. A wilayat takes in its localities. */
export function isAsAgreed(
  contract: AgreedLoad,
  load: Load & { from: LaneEnd; to: LaneEnd; hasStopsBetween?: boolean },
): boolean {
  const { origin, destination, truckType } = contract;
  // A contract prices a load with two stops.
  if (load.hasStopsBetween) return false;
  const isIn = (agreed: string | undefined, { code, wilayat }: LaneEnd): boolean =>
    agreed === undefined || agreed === code || agreed === wilayat;
  return isIn(origin, load.from) && isIn(destination, load.to) && !(truckType && misfitOf(truckType, load));
}

/**
 * A carrier answers only for what it promised: loads as agreed, with four office hours to reply, and about a week's
 * worth on one day at most. Otherwise a client could wear a monthly fee down with loads that nobody could take.
 */
export function isBinding(
  contract: AgreedLoad & Volume,
  load: Parameters<typeof isAsAgreed>[1] & { pickUpDate: DayOrInstant },
  { at, othersThatDay }: { at: Date; othersThatDay: number },
): boolean {
  const mostInADay = Math.max(Math.ceil(loadsPerMonthOf(contract) / 4), ALWAYS_FAIR_IN_A_DAY);
  return isAsAgreed(contract, load) && leavesTimeToAnswer(load.pickUpDate, at) && othersThatDay < mostInADay;
}

/** A scheduled load's schedule, day and place in that day. */
export function slotOf(scheduleId: string, day: string, place: number): string {
  return [scheduleId, day, place].join(':');
}

export function scheduleIdIn(slot: string | undefined): string | undefined {
  return slot?.split(':')[0];
}
