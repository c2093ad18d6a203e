import { after, DAY_MS, type DayOrInstant, HOUR_MS, MINUTE_MS, startOfDay } from '../core/calendar.js';

const GRACE_MS = 15 * MINUTE_MS;
const FREE_NOTICE_MS = DAY_MS;
const LATENESS_ALLOWED_MS = 2 * HOUR_MS;
// For a pickup given only as a day.
const DAY_COUNTS_FROM_MS = 8 * HOUR_MS;
const TRUCK_DUE_BY_MS = 16 * HOUR_MS;

export interface PlannedTrip {
  pickUp: DayOrInstant;
  /** The end of the pickup's window, by which the truck is due. */
  pickUpUntil?: DayOrInstant;
  plannedAt: Date;
  /** By the server's clock: the time that a phone reports decides no money. */
  arrivedAt?: Date;
  /** What cancelling would have cost when the client last had the pickup moved. */
  leastFeeBps?: number;
  lateCancellationBps: number;
  arrivedCancellationBps: number;
}

/** What fees and reminders count back from. */
export function pickUpTimeOf({ day, instant }: DayOrInstant): Date {
  return instant ?? after(startOfDay(day), DAY_COUNTS_FROM_MS);
}

/** The share of the price that cancelling a planned trip costs, and whether the carrier is to blame. */
export function cancellationTermsOf(trip: PlannedTrip, now: Date): { feeBps: number; isNoShow: boolean } {
  const { day, instant } = trip.pickUpUntil ?? trip.pickUp;
  const pickUpAt = pickUpTimeOf(trip.pickUp);
  const deadline = instant ? after(instant, LATENESS_ALLOWED_MS) : after(startOfDay(day), TRUCK_DUE_BY_MS);
  // A carrier has two hours from its booking, however near the deadline that was.
  const truckDueAt = new Date(Math.max(+deadline, +after(trip.plannedAt, LATENESS_ALLOWED_MS)));

  if ((trip.arrivedAt ?? now) >= truckDueAt) return { feeBps: 0, isNoShow: true };
  const isFree = now <= after(trip.plannedAt, GRACE_MS) || now <= after(pickUpAt, -FREE_NOTICE_MS);
  const feeBps = trip.arrivedAt ? trip.arrivedCancellationBps : trip.lateCancellationBps;
  return { feeBps: Math.max(isFree ? 0 : feeBps, trip.leastFeeBps ?? 0), isNoShow: false };
}
