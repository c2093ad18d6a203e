// The checks that need more than one field of a load's stops. The API and the forms share them. Each is made when its
// own fields are there, so they serve a load of which only a part could be read.

import { addDays, isBefore } from '../core/calendar.js';
import { GULF_BOUNDS, OMAN_BOUNDS } from '../core/catalogues/countries.js';
import { countryOf } from '../core/catalogues/places-abroad.js';
import { type ErrorKey, found } from '../errors.js';
import { deliveryProblemOf, pickUpProblemOf } from './shipment-checks.js';
import type { Stop } from './stops.js';

export type StopProblems = Partial<Record<keyof Stop, ErrorKey>>;
type Draft = Partial<Stop>;

export function pinProblemsOf({ place, lat, lon }: Draft): StopProblems {
  const { south, north, west, east } = place && countryOf(place) !== 'OM' ? GULF_BOUNDS : OMAN_BOUNDS;
  const problemOf = (
    half: number | undefined,
    other: number | undefined,
    least: number,
    most: number,
  ): ErrorKey | undefined => {
    if (half === undefined) return other === undefined ? undefined : 'required';
    return place && (half < least || half > most) ? 'outside_oman' : undefined;
  };
  return { lat: problemOf(lat, lon, south, north), lon: problemOf(lon, lat, west, east) };
}

function kindProblemOf({ kind, isEmptyReturn }: Draft, index: number, stops: Draft[]): ErrorKey | undefined {
  if (index === 0 && kind === 'drop_off') return 'first_stop_not_pickup';
  const isLastLaden = index === stops.length - 1 || (stops[index + 1]?.isEmptyReturn === true && index > 0);
  return (isLastLaden || isEmptyReturn) && kind === 'pickup' ? 'last_stop_not_drop_off' : undefined;
}

function returnProblemOf(
  { isEmptyReturn }: Draft,
  index: number,
  stops: Draft[],
  isContainer: boolean,
): ErrorKey | undefined {
  if (!isEmptyReturn) return undefined;
  if (!isContainer) return 'return_without_container';
  return index < 2 || index < stops.length - 1 ? 'return_not_last' : undefined;
}

/** Goods cross Oman's border once at most. The container may then go back to any country that it has been in. */
function placeProblemOf(index: number, stops: Draft[]): ErrorKey | undefined {
  if (stops.some(({ place }) => !place)) return undefined;
  const countries = stops.map(({ place = '' }) => countryOf(place));
  if (stops[index]?.isEmptyReturn)
    return countries.indexOf(found(countries[index])) === index && countries[index] !== 'OM'
      ? 'border_crossed_twice'
      : undefined;
  const isHome = countries.filter((_, at) => !stops[at]?.isEmptyReturn).map((country) => country === 'OM');
  if (!isHome[0] && !isHome.at(-1)) return index === isHome.length - 1 ? 'both_ends_abroad' : undefined;
  const crossings = isHome.flatMap((each, at) => (at > 0 && each !== isHome[at - 1] ? at : []));
  return crossings[1] === index ? 'border_crossed_twice' : undefined;
}

function dateProblemOf(stop: Draft, earlier: Draft[], now: Date): ErrorKey | undefined {
  const [{ date, until = date }, first] = [stop, earlier[0]?.date];
  if (!date || !until) return undefined;
  if (earlier.length === 0) return pickUpProblemOf(isBefore(until, date) ? date : until, now);
  // Windows may overlap, as long as the truck can be at each stop in its turn.
  const isEarly = earlier.some((other) => other.date && isBefore(until, other.date));
  if (isEarly && earlier.length > 1) return 'stops_out_of_order';
  if (isEarly) return stop.kind === 'pickup' ? 'stops_out_of_order' : 'drop_off_before_pickup';
  return first && deliveryProblemOf(until, first);
}

function windowProblemOf({ date, until }: Draft, index: number): ErrorKey | undefined {
  if (!date || !until) return undefined;
  if (isBefore(until, date)) return 'window_ends_early';
  // A truck is booked from its pickup day, and must not have to stand by for days.
  return index === 0 && until.day > addDays(date.day, 1) ? 'window_too_long' : undefined;
}

/** What is wrong at each stop, whatever the day. */
export function siteProblemsOf(stops: Draft[], { isContainer }: { isContainer: boolean }): StopProblems[] {
  return stops.map((stop, index) => ({
    kind: kindProblemOf(stop, index, stops),
    place: placeProblemOf(index, stops),
    isEmptyReturn: returnProblemOf(stop, index, stops, isContainer),
    ...pinProblemsOf(stop),
  }));
}

export function timeProblemsOf(stops: Draft[], now: Date): StopProblems[] {
  return stops.map((stop, index) => ({
    date: dateProblemOf(stop, stops.slice(0, index), now),
    until: windowProblemOf(stop, index),
  }));
}
