import { type DayOrInstant, isBefore } from '../core/calendar.js';
import type { ErrorKey } from '../errors.js';

/** Nobody reviews what a carrier promises with Book now or when it names its crew, so it may not be later than what the client asked for. */
export function bookNowDeliveryProblemOf(delivery: DayOrInstant, asked: DayOrInstant): ErrorKey | undefined {
  return isBefore(asked, delivery) ? 'later_than_asked' : undefined;
}
