import { isDeepStrictEqual } from 'node:util';
import { type DayOrInstant, endOf, isBefore } from '../../../domain/core/calendar.js';
import { found } from '../../../domain/errors.js';
import { crossesBorder } from '../../../domain/freight/borders.js';
import { deliveryProblemOf } from '../../../domain/freight/shipment-checks.js';
import type { StopProblems } from '../../../domain/freight/stop-checks.js';
import { endsOf, latestAt, type Stop } from '../../../domain/freight/stops.js';
import { outcomeAt } from '../../../domain/freight/trip-steps.js';
import { definedOnly } from '../../../platform/database/filters.js';
import { patched } from '../../../platform/database/patch.js';
import {
  contractProblemsOf,
  type FieldNamer,
  type Findings,
  findingsAt,
  loadProblemsOf,
} from '../shipments/load-checks.js';
import { editedLoad, type LoadDetails, loadIn } from '../shipments/load-details.js';
import { cancellationQuoteOf } from '../shipments/shipment-situation.js';
import type { Shipment } from '../shipments/shipment.schema.js';
import type { Plan, Proposal } from './proposal.schema.js';

// What a change makes of a shipment's plan, and whether it may.

const CONTACT = ['contactName', 'contactPhone'] as const;

export function planOf(shipment: Shipment): Plan {
  const { stops, weightKg, trip, callOff, award } = shipment;
  return {
    stops,
    weightKg,
    priceBaisa: found(trip ?? callOff ?? award).priceBaisa,
    delivering: trip?.delivering,
    pricing: callOff?.pricing,
  };
}

function timesOf(stop: Stop | undefined): unknown[] {
  return [stop?.date, stop?.until];
}

export function isRetimed(before: Stop | undefined, after: Stop | undefined): boolean {
  return !isDeepStrictEqual(timesOf(before), timesOf(after));
}

/** Stops may have been added or reordered, so any earlier one of its kind can have had this time. */
function hasNewTime(stop: Stop, before: Stop[]): boolean {
  return before.every((was) => was.kind !== stop.kind || isRetimed(was, stop));
}

/** Whether a truck that came for the one has come for the other. */
export function isSameCall(before: Stop | undefined, after: Stop | undefined): boolean {
  return (
    !isRetimed(before, after) &&
    (['kind', 'place', 'address'] as const).every((part) => before?.[part] === after?.[part])
  );
}

/** A promise follows a new drop-off date, and cannot stay behind a new pickup. */
export function promiseAfter({ stops, delivering }: Plan, newStops: Stop[]): DayOrInstant | undefined {
  const { pickUp, dropOff } = endsOf(newStops);
  const isKept = !delivering || (!isRetimed(stops.at(-1), dropOff) && !isBefore(delivering, pickUp.date));
  return isKept ? delivering : latestAt(dropOff);
}

/** Contacts can be edited while a change waits for its answer, and accepting it must not undo that. */
export function withPresentContacts(before: Stop[], proposed: Stop[], present: Stop[]): Stop[] {
  return proposed.map((stop) => {
    const now =
      present[
        before.findIndex((was) =>
          (['place', 'address', ...CONTACT] as const).every((part) => was[part] === stop[part]),
        )
      ];
    return now ? patched(stop, Object.fromEntries(CONTACT.map((part) => [part, now[part] ?? null]))) : stop;
  });
}

/** The border post stays, since papers may have been made out for it. */
export function loadUnder(
  shipment: Shipment,
  { stops, weightKg }: Pick<Plan, 'stops' | 'weightKg'>,
): LoadDetails {
  return editedLoad(loadIn(shipment), { stops, weightKg, borderPost: shipment.borderPost });
}

/** The first moment that a change names, after which it makes no sense. */
export function expiryOfChange(before: Plan, after: Plan): Date | undefined {
  const named = after.stops.filter((stop) => hasNewTime(stop, before.stops)).map(latestAt);
  if (after.delivering && !isDeepStrictEqual(before.delivering, after.delivering))
    named.push(after.delivering);
  return named.length > 0 ? new Date(Math.min(...named.map((date) => +endOf(date)))) : undefined;
}

function progressProblemsOf({ stops: before, trip }: Shipment, after: Stop[], now: Date): StopProblems[] {
  return after.map((stop, index) => {
    if (outcomeAt(trip?.steps ?? [], index) === 'done')
      // Nor may a stop that is done become the last, since nothing would then deliver the load.
      return isSameCall(before[index], stop) && index < after.length - 1 ? {} : { date: 'stop_already_done' };
    return hasNewTime(stop, before) && index > 0 && endOf(latestAt(stop)) <= now
      ? { date: 'date_in_past' }
      : {};
  });
}

export function planProblemsOf(shipment: Shipment, plan: Plan, now: Date, name: FieldNamer): Findings {
  const { stops, delivering } = plan;
  const [first] = stops;
  if (!first || stops.length < 2) return { stops: 'too_few_stops' };
  // A pickup that stays as it is may well have passed.
  const asOf = isRetimed(shipment.stops[0], first)
    ? now
    : new Date(Math.min(+now, +shipment.pickUpEndsAt - 1));
  const dropsDoneStop = shipment.trip?.steps.some(
    ({ step, stopIndex = 0 }) => step === 'done' && stopIndex >= stops.length,
  );
  const isNewPromise = delivering && !isDeepStrictEqual(delivering, shipment.trip?.delivering);
  return {
    ...loadProblemsOf(loadUnder(shipment, plan), asOf, name),
    ...definedOnly(shipment.callOff ? contractProblemsOf(plan, name) : {}),
    ...findingsAt(progressProblemsOf(shipment, stops, now), name),
    // The rate of VAT was frozen with the deal.
    ...(!shipment.callOff &&
      crossesBorder(stops) !== crossesBorder(shipment.stops) && { stops: 'border_changed' }),
    ...(dropsDoneStop && { stops: 'stop_already_done' }),
    deliveringTime:
      delivering &&
      (deliveryProblemOf(delivering, first.date) ??
        (isNewPromise && endOf(delivering) <= now ? 'date_in_past' : undefined)),
  };
}

/** What cancelling costs now stays the least that it costs, when a client has the pickup moved. */
export function feeKeptBy(
  { proposedBy, before, after, created_at }: Proposal,
  shipment: Shipment,
): number | undefined {
  const isMoved =
    proposedBy === 'client' && shipment.stage === 'planned' && isRetimed(before?.stops[0], after?.stops[0]);
  return (isMoved && cancellationQuoteOf(shipment, created_at).feeBps) || undefined;
}
