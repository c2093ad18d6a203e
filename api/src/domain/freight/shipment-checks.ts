import { addDays, type DayOrInstant, endOf, isBefore, muscatDayOf } from '../core/calendar.js';
import { truckTypeByCode } from '../core/catalogues/truck-types.js';
import { LIMITS } from '../core/limits.js';
import type { ErrorKey } from '../errors.js';
import type { Load } from '../fleet/fleet.js';

// The checks that need more than one field. The API and the forms share them.

export function pickUpProblemOf(pickUp: DayOrInstant, now: Date): ErrorKey | undefined {
  if (endOf(pickUp) <= now) return 'pickup_in_past';
  return pickUp.day > addDays(muscatDayOf(now), LIMITS.pickupDaysAhead) ? 'date_too_far' : undefined;
}

/** For the client's drop-off date, and for the time that a carrier promises. */
export function deliveryProblemOf(delivery: DayOrInstant, pickUp: DayOrInstant): ErrorKey | undefined {
  if (isBefore(delivery, pickUp)) return 'drop_off_before_pickup';
  return delivery.day > addDays(pickUp.day, LIMITS.tripDays) ? 'trip_too_long' : undefined;
}

export function weightProblemOf({ truckType, weightKg }: Load): ErrorKey | undefined {
  return weightKg > (truckTypeByCode(truckType)?.payloadKg ?? 0) ? 'load_too_heavy' : undefined;
}

export const DELIVERY_REFUSALS: ErrorKey[] = ['date_in_past', 'drop_off_before_pickup', 'trip_too_long'];
export const STOP_REFUSALS: ErrorKey[] = [
  'too_few_stops',
  'first_stop_not_pickup',
  'last_stop_not_drop_off',
  'both_ends_abroad',
  'border_crossed_twice',
  'return_without_container',
  'return_not_last',
  'outside_oman',
  'more_than_the_load',
];

export const LOAD_REFUSALS: ErrorKey[] = [
  'pickup_in_past',
  'date_too_far',
  'drop_off_before_pickup',
  'trip_too_long',
  'load_too_heavy',
  ...STOP_REFUSALS,
  'stops_out_of_order',
  'window_ends_early',
  'window_too_long',
  'border_post_closed',
  'one_container_only',
];
