import { type Day, DAY_MS, HOUR_MS, startOfDay } from '../core/calendar.js';

const FASTEST_KM_PER_HOUR = 120;

/** How long after its pickup has passed, or its promised delivery, a trip is raised to the admins or given up. */
export const STUCK_AFTER_MS = { unloaded: DAY_MS, undelivered: 2 * DAY_MS, writtenOff: 7 * DAY_MS };

/** Why silence does not settle a delivery. The names are stored, so they never change. */
export type DeliveryDoubt = 'too_fast' | 'unverified_carrier' | 'stop_failed';

/** Whether a delivery was heard of sooner than a truck could have driven it. Only the server's clock counts. */
export function isTooFast(
  trip: { plannedAt: Date; pickUpDay: Day; distanceKm: number },
  heardAt: Date,
): boolean {
  const earliestStartMs = Math.max(+trip.plannedAt, +startOfDay(trip.pickUpDay));
  return +heardAt - earliestStartMs < (trip.distanceKm / FASTEST_KM_PER_HOUR) * HOUR_MS;
}
