import type { Day, DayOrInstant } from '../core/calendar.js';
import { wallClockIn } from '../core/catalogues/countries.js';
import { countryOf } from '../core/catalogues/places-abroad.js';
import { found } from '../errors.js';
import type { End } from './shipments.js';

export const STOP_KINDS = ['pickup', 'drop_off'] as const;
export type StopKind = (typeof STOP_KINDS)[number];

/** A stop without its time, as a schedule keeps it. */
export interface Site {
  kind: StopKind;
  place: string;
  address: string;
  lat?: number;
  lon?: number;
  contactName?: string;
  contactPhone?: string;
  /** What is loaded or unloaded here, where that is not the whole load. */
  cargo?: string;
  quantity?: number;
  /** The container goes back empty here. */
  isEmptyReturn?: boolean;
}

export interface Stop extends Site {
  date: DayOrInstant;
  /** The end of a window that `date` opens. */
  until?: DayOrInstant;
}

/** The parts of a stop that a load also has as flat fields, such as `pickUpContactName`. */
export const FLAT_PARTS = ['place', 'address', 'date', 'lat', 'lon', 'contactName', 'contactPhone'] as const;

export function flatNameOf<Prefix extends string, Part extends string>(
  prefix: Prefix,
  part: Part,
): `${Prefix}${Capitalize<Part>}` {
  return (prefix + part.charAt(0).toUpperCase() + part.slice(1)) as `${Prefix}${Capitalize<Part>}`;
}

/** For a load that has been checked, and so has both. */
export function endsOf<S>(stops: readonly S[]): Record<End, S> {
  return { pickUp: found(stops[0]), dropOff: found(stops.at(-1)) };
}

/** The last moment that the client asks for there. */
export function latestAt({ date, until }: Pick<Stop, 'date' | 'until'>): DayOrInstant {
  return until ?? date;
}

/** The day and time on the stop's own clocks. */
export function localDateAt(place: string, { day, instant }: DayOrInstant): { day: Day; time?: string } {
  return instant ? wallClockIn(countryOf(place), instant) : { day };
}

/** Where the goods end up, by which people know a load. An empty container goes on from there. */
export function destinationOf<S extends Pick<Site, 'isEmptyReturn'>>(stops: readonly S[]): S {
  return found(stops.findLast(({ isEmptyReturn }) => !isEmptyReturn));
}
