import { after, type DayOrInstant, HOUR_MS, MINUTE_MS, startOfDay } from '../core/calendar.js';
import type { BorderPost } from '../core/catalogues/countries.js';
import { kmBetween } from '../core/catalogues/distance.js';
import { countryOf } from '../core/catalogues/places-abroad.js';
import { knownPlace } from '../core/catalogues/places.js';
import { kmLeftOf } from '../core/catalogues/road-paths.js';
import { type Point, WINDING } from '../core/catalogues/roads.js';
import { straightLineKm } from '../core/catalogues/straight-line.js';
import { found } from '../errors.js';
import { PLANNING_KM_PER_HOUR } from '../fleet/availability.js';
import type { Stop } from './stops.js';
import { outcomeAt, type Report, reportAt } from './trip-steps.js';

/** What an estimate rests on: the truck's position, the last step that was recorded, the carrier's own word, or the plan alone. */
export const ARRIVAL_BASES = ['position', 'step', 'carrier', 'plan'] as const;
export type ArrivalBasis = (typeof ARRIVAL_BASES)[number];

const AT_STOP_MS = HOUR_MS;
const AT_BORDER_MS = 3 * HOUR_MS;
/** For a stop that has a day and no time. */
const DAY_BEGINS_MS = 8 * HOUR_MS;
/** A carrier's word that would need more is passed over, so that it cannot hide a late truck. */
const FASTEST_KM_PER_HOUR = 100;
const ROUNDED_TO_MS = 5 * MINUTE_MS;
/** Rest comes by degrees beyond one shift, so that an estimate does not leap as the way left gets shorter. */
const SHIFT = { hours: 10, restPerFurtherHour: 0.8 };

export interface TripSoFar {
  stops: readonly Pick<Stop, 'place' | 'date'>[];
  borderPost?: BorderPost;
  steps: readonly (Report & { happenedAt: Date })[];
  position?: Point & { at: Date };
  /** The estimate that came with an incident, and when it was heard. */
  stated?: { at: Date; asOf: Date };
}

export interface Arrival {
  at: Date;
  basis: ArrivalBasis;
  /** The moment of what it rests on. A plan has none. */
  asOf?: Date;
  kmLeft: number;
}

function drivingMs(km: number): number {
  const hours = km / PLANNING_KM_PER_HOUR;
  return (hours + Math.max(0, hours - SHIFT.hours) * SHIFT.restPerFurtherHour) * HOUR_MS;
}

function opensAt({ day, instant }: DayOrInstant): Date {
  return instant ?? after(startOfDay(day), DAY_BEGINS_MS);
}

function latest(...moments: Date[]): Date {
  return new Date(Math.max(...moments.map(Number)));
}

/** Where the truck is known to have been last: a stop or the border post, and whether it is still there. */
export function lastReportedIn({
  stops,
  borderPost,
  steps,
}: TripSoFar): { place: string; at: Date; isStanding: boolean; stopIndex?: number } | undefined {
  const last = steps.at(-1);
  if (!last) return undefined;
  const { step, stopIndex, happenedAt: at } = last;
  const place = found(stopIndex === undefined ? borderPost : stops[stopIndex]?.place);
  return { place, at, stopIndex, isStanding: step === 'arrived' || step === 'at_border' };
}

/** The drive to the next stop, from the best that is known. */
function firstLegOf(
  trip: TripSoFar,
  next: string,
  now: Date,
): Pick<Arrival, 'basis' | 'asOf' | 'kmLeft'> & { from: Date } {
  const [reported, { position, borderPost }] = [lastReportedIn(trip), trip];
  if (reported?.isStanding) {
    const leavesAt = after(reported.at, reported.stopIndex === undefined ? AT_BORDER_MS : AT_STOP_MS);
    const kmLeft = kmBetween(reported.place, next, borderPost && [borderPost]);
    return { basis: 'step', asOf: reported.at, kmLeft, from: latest(leavesAt, now) };
  }
  if (position && (!reported || position.at >= reported.at)) {
    const kmLeft = reported
      ? kmLeftOf(reported.place, next, position, borderPost)
      : Math.round(WINDING * straightLineKm(position, knownPlace(next)));
    return { basis: 'position', asOf: position.at, kmLeft, from: position.at };
  }
  if (!reported) return { basis: 'plan', kmLeft: 0, from: now };
  const kmLeft = kmBetween(reported.place, next, borderPost && [borderPost]);
  return { basis: 'step', asOf: reported.at, kmLeft, from: reported.at };
}

/** When the truck should reach its last stop. There is none once it has. It may lie in the past when news is old. */
export function arrivalOf(trip: TripSoFar, now: Date): Arrival | undefined {
  const { stops, steps, borderPost, stated } = trip;
  const [reported, lastIndex] = [lastReportedIn(trip), stops.length - 1];
  if (reported?.stopIndex === lastIndex) return undefined;
  const ahead = stops.filter(
    (_, index) => index === lastIndex || (!outcomeAt(steps, index) && index !== reported?.stopIndex),
  );

  const { from, kmLeft: firstKm, ...evidence } = firstLegOf(trip, found(ahead[0]).place, now);
  let [at, kmLeft, restsOn] = [from, 0, evidence];
  let isBorderAhead = borderPost && !reportAt(steps, 'at_border') && !reportAt(steps, 'cleared');
  for (const [index, { place, date }] of ahead.entries()) {
    const before = ahead[index - 1]?.place ?? reported?.place ?? place;
    const km = index === 0 ? firstKm : kmBetween(before, place, borderPost && [borderPost]);
    at = after(at, drivingMs(kmLeft + km) - drivingMs(kmLeft));
    kmLeft += km;
    if (isBorderAhead && (countryOf(before) === 'OM') !== (countryOf(place) === 'OM'))
      [at, isBorderAhead] = [after(at, AT_BORDER_MS), false];

    const isLast = index === ahead.length - 1;
    // A truck may be early at its last stop, but is not expected there before its day.
    const waits = isLast ? at < startOfDay(date.day) : at < opensAt(date);
    if (waits) [at, restsOn] = [opensAt(date), { basis: 'plan' }];
    // The pickup has not been reached, however old the position is.
    if (!reported && index === 0) at = latest(at, now);
    if (!isLast) at = after(at, AT_STOP_MS);
  }

  // A truck that has broken down goes on sending its position, which knows nothing of the repair.
  if (stated && (!reported || reported.at <= stated.asOf)) {
    const isNewest = stated.at > now && stated.asOf >= (restsOn.asOf ?? stated.asOf);
    const isWithinReach = stated.at >= after(from, (kmLeft / FASTEST_KM_PER_HOUR) * HOUR_MS);
    if ((isNewest && isWithinReach) || stated.at > at) return { ...stated, basis: 'carrier', kmLeft };
  }
  return { at: new Date(Math.ceil(+at / ROUNDED_TO_MS) * ROUNDED_TO_MS), ...restsOn, kmLeft };
}
