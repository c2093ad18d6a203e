import { endOf } from '../../../domain/core/calendar.js';
import { arrivalOf, type TripSoFar } from '../../../domain/freight/arrival.js';
import type { Incident, Trip } from '../trips/trip.schema.js';
import type { Shipment } from './shipment.schema.js';
import type { ArrivalView } from './shipment.views.js';

/** The latest estimate that came with an incident, unless a promise that was agreed since has taken its place. */
export function statedArrivalOf({ trip, endedAt }: Shipment): TripSoFar['stated'] {
  const { newEstimate: at, recordedAt: asOf } =
    trip?.incidents?.findLast(({ newEstimate }) => newEstimate) ?? {};
  if (!at || !asOf || endedAt) return undefined;
  return trip?.repromisedAt && asOf <= trip.repromisedAt ? undefined : { at, asOf };
}

/** A delay leaves the truck moving. Anything else stands until the next step, or the estimate that came with it. */
export function stoppageIn({ incidents, steps }: Trip, now: Date): Incident | undefined {
  const last = incidents?.at(-1);
  if (!last || last.kind === 'delay' || (last.newEstimate && last.newEstimate <= now)) return undefined;
  return steps.some(({ recordedAt }) => recordedAt > last.recordedAt) ? undefined : last;
}

export function tripSoFarOf(shipment: Shipment): TripSoFar {
  const { stops, borderPost, position, trip } = shipment;
  return { stops, borderPost, position, steps: trip?.steps ?? [], stated: statedArrivalOf(shipment) };
}

export function toArrivalView(shipment: Shipment, now: Date): ArrivalView | undefined {
  const { trip, stage } = shipment;
  if (!trip || (stage !== 'planned' && stage !== 'going')) return undefined;
  const arrival = arrivalOf(tripSoFarOf(shipment), now);
  if (!arrival) return undefined;
  const stoppage = stoppageIn(trip, now);
  return {
    ...arrival,
    isAfterPromise: Math.max(+arrival.at, +now) > +endOf(trip.delivering),
    ...(stoppage && (!stoppage.newEstimate || arrival.basis !== 'carrier') && { isHeldUp: true }),
  };
}
