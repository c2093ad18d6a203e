// Between the two forms in which a load is sent, flat fields or `stops`, and the one in which it is kept.

import { isDeepStrictEqual } from 'node:util';
import { type End, ENDS } from '../../../domain/freight/shipments.js';
import {
  endsOf,
  FLAT_PARTS,
  flatNameOf,
  type Site,
  type Stop,
  STOP_KINDS,
} from '../../../domain/freight/stops.js';
import { definedOnly } from '../../../platform/database/filters.js';
import { changedBy, type Patch, patched } from '../../../platform/database/patch.js';
import type { CreateShipmentInput } from './shipment.inputs.js';

const CARGO_FIELDS = [
  'truckType',
  'cargoDescription',
  'cargoUnit',
  'quantity',
  'weightKg',
  'incoterm',
  'otherRequirements',
  'reference',
  'costCentre',
  'sendsTracking',
  'distanceKm',
  'containerSize',
  'containerNumber',
  'containerSeal',
  'containerFreeUntil',
  'borderPost',
] as const;

type Cargo = Pick<CreateShipmentInput, (typeof CARGO_FIELDS)[number]>;

/** All that a client says of a load. A schedule's stops have no dates yet. */
export type LoadDetails<S extends Site = Stop> = Cargo & { stops: S[] };

type SentStops<S> = (S & { timeZone?: string })[];

/** The flat fields of each end, by the part of its stop that they stand for. */
export type FlatNames = Record<End, Record<string, string>>;

export const FLAT_NAMES = Object.fromEntries(
  ENDS.map((end) => [end, Object.fromEntries(FLAT_PARTS.map((part) => [part, flatNameOf(end, part)]))]),
) as FlatNames;

export function cargoIn<T extends Patch<Cargo>>(wider: T): Pick<T, keyof Cargo> {
  const cargo = Object.fromEntries(CARGO_FIELDS.map((field) => [field, wider[field]])) as Pick<
    T,
    keyof Cargo
  >;
  return definedOnly(cargo);
}

/** The load alone, out of a shipment. */
export function loadIn(shipment: LoadDetails): LoadDetails {
  return { ...cargoIn(shipment), stops: shipment.stops };
}

function plain<S extends Site>(stops: SentStops<S>): S[] {
  return stops.map(
    ({ timeZone, isEmptyReturn, ...stop }) =>
      definedOnly({ ...stop, ...(isEmptyReturn && { isEmptyReturn }) }) as S,
  );
}

function flatIn(input: object, names: Record<string, string>): Record<string, unknown> {
  return definedOnly(
    Object.fromEntries(
      Object.entries(names).map(([part, name]) => [part, Reflect.get(input, name) as unknown]),
    ),
  );
}

/** A pin belongs to its place and a window to its date, and neither survives a change of that. */
function withParts<S extends Site>(stop: S, parts: Record<string, unknown>): S {
  const changed = changedBy<object>(stop, parts) as string[];
  const outdated = {
    ...(changed.includes('place') && { lat: null, lon: null }),
    ...(changed.includes('date') && { until: null }),
  };
  return patched<object>(stop, { ...outdated, ...parts }) as S;
}

function withEnds<S extends Site>(stops: S[], partsOf: (end: End) => Record<string, unknown>): S[] {
  return stops.map((stop, index) => {
    if (index === 0) return withParts(stop, partsOf('pickUp'));
    return index === stops.length - 1 ? withParts(stop, partsOf('dropOff')) : stop;
  });
}

/** A program that knows only the flat fields may send a whole answer back, with `stops` that it has never looked at. */
export function loadOf<S extends Site>(
  input: Cargo & { stops?: SentStops<S> },
  names = FLAT_NAMES,
): LoadDetails<S> {
  const sent = input.stops ?? (STOP_KINDS.map((kind) => ({ kind })) as SentStops<S>);
  const usesFlatFields = !input.stops || sent.every(({ timeZone }) => timeZone);
  const stops = usesFlatFields ? withEnds(plain(sent), (end) => flatIn(input, names[end])) : plain(sent);
  return { ...cargoIn(input), stops };
}

/** Beside new `stops`, only those flat fields count that are new too. */
export function editedLoad<S extends Site>(
  before: LoadDetails<S>,
  input: Patch<Cargo & { stops?: SentStops<S> }>,
  names = FLAT_NAMES,
): LoadDetails<S> {
  const sent = input.stops ? plain(input.stops) : before.stops;
  const areStopsNew = !isDeepStrictEqual(sent, before.stops);
  const stops = withEnds(sent, (end) => {
    const parts = flatIn(input, names[end]);
    const changed = changedBy<object>(endsOf(before.stops)[end], parts) as string[];
    return areStopsNew ? Object.fromEntries(changed.map((part) => [part, parts[part]])) : parts;
  });
  const placesOf = (route: S[]): string => route.map(({ place }) => place).join();
  const outdated = placesOf(stops) !== placesOf(before.stops) && { distanceKm: null, borderPost: null };
  return { ...patched<Cargo>(cargoIn(before), { ...outdated, ...cargoIn(input) }), stops };
}

/** A load's ends as its flat fields. */
export function flatEndsOf(stops: readonly Site[], names = FLAT_NAMES): Record<string, unknown> {
  const ends = endsOf(stops);
  return Object.fromEntries(
    ENDS.flatMap((end) =>
      Object.entries(names[end]).map(([part, name]) => [name, Reflect.get(ends[end], part) as unknown]),
    ),
  );
}
