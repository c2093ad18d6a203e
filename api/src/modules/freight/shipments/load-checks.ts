import { countryOf } from '../../../domain/core/catalogues/places-abroad.js';
import type { ErrorKey } from '../../../domain/errors.js';
import { weightProblemOf } from '../../../domain/freight/shipment-checks.js';
import { siteProblemsOf, type StopProblems, timeProblemsOf } from '../../../domain/freight/stop-checks.js';
import type { Stop } from '../../../domain/freight/stops.js';
import { definedOnly } from '../../../platform/database/filters.js';
import { FLAT_NAMES, type LoadDetails } from './load-details.js';

export type Findings = Record<string, ErrorKey | undefined>;

/** The field that stands for a part of a stop, in the form in which the load was sent. */
export type FieldNamer = (index: number, part: string, stopCount: number) => string;

type Draft = Partial<Omit<LoadDetails, 'stops'>> & { stops: Partial<Stop>[] };

export function namerFor(input: { stops?: unknown }, names = FLAT_NAMES): FieldNamer {
  return (index, part, stopCount) => {
    const end = { 0: names.pickUp, [stopCount - 1]: names.dropOff }[index];
    return (input.stops ? undefined : end?.[part]) ?? `stops.${index}.${part}`;
  };
}

/** As with any list, the first problem in `stops` also stands for the whole field. */
export function findingsAt(problems: StopProblems[], name: FieldNamer): Findings {
  const named = problems.flatMap((each, index) =>
    Object.entries(definedOnly(each)).map(
      ([part, key]) => [name(index, part, problems.length), key] as const,
    ),
  );
  const inList = named.find(([field]) => field.startsWith('stops.'));
  return { ...(inList && { stops: inList[1] }), ...Object.fromEntries(named) };
}

export function containerProblemsOf(load: Omit<Draft, 'stops'>, truckCount = 1): Findings {
  const isNamed = load.containerNumber ?? load.containerSeal ?? load.containerFreeUntil;
  const ofOne = (value: string | undefined): ErrorKey | undefined =>
    value && truckCount > 1 ? 'one_container_only' : undefined;
  return {
    containerSize: isNamed && !load.containerSize ? 'required' : undefined,
    containerNumber: ofOne(load.containerNumber),
    containerSeal: ofOne(load.containerSeal),
  };
}

/** All but the times, which a schedule does not have yet. */
export function cargoProblemsOf(load: Draft, name: FieldNamer): Findings {
  const { truckType, weightKg, stops } = load;
  if (stops.length < 2) return { stops: 'too_few_stops' };
  return {
    weightKg: truckType && weightKg ? weightProblemOf({ truckType, weightKg }) : undefined,
    ...findingsAt(
      siteProblemsOf(stops, { isContainer: load.containerSize !== undefined }).map((problems, index) => ({
        ...problems,
        quantity:
          (stops[index]?.quantity ?? 0) > (load.quantity ?? Infinity) ? 'more_than_the_load' : undefined,
      })),
      name,
    ),
  };
}

/** Also for a load of which only some fields could be read: each check is made when its own are there. */
export function loadProblemsOf(load: Draft, now: Date, name: FieldNamer, truckCount?: number): Findings {
  return {
    ...(load.stops.length > 1 && findingsAt(timeProblemsOf(load.stops, now), name)),
    ...definedOnly(cargoProblemsOf(load, name)),
    ...containerProblemsOf(load, truckCount),
  };
}

/** A contract's prices, and the VAT on its monthly fee, are those of work inside Oman. */
export function contractProblemsOf({ stops }: Draft, name: FieldNamer): Findings {
  return findingsAt(
    stops.map(({ place = '' }) => ({
      place: countryOf(place) === 'OM' ? undefined : 'contract_is_domestic',
    })),
    name,
  );
}
