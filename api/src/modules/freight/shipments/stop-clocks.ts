import { isBefore } from '../../../domain/core/calendar.js';
import { toRials } from '../../../domain/core/money.js';
import { fold } from '../../../domain/core/search.js';
import { UNSTATED_WAITING } from '../../../domain/core/waiting-terms.js';
import { found } from '../../../domain/errors.js';
import { latestAt, type Stop } from '../../../domain/freight/stops.js';
import { type Appointment, type StopWait, waitAt } from '../../../domain/freight/waiting.js';
import type { Trip } from '../trips/trip.schema.js';
import type { Shipment } from './shipment.schema.js';
import type { StopClockView } from './stop.views.js';

/** One visit to a stop, by the times that were reported and by those at which the server heard of them. */
export interface StopClock extends StopWait {
  stopIndex: number;
  place: string;
  arrivedAt: Date;
  arrivalHeardAt: Date;
  /** These two are absent while the truck is there. */
  leftAt?: Date;
  departureHeardAt?: Date;
  byServer: Pick<StopWait, 'paidMinutes' | 'priceBaisa'>;
}

type Clocked = Pick<Shipment, 'stops' | 'endedAt' | 'waitingTerms'> & {
  trip?: Pick<Trip, 'steps' | 'delivering'>;
};

/** A client that accepted a later delivery than it had asked for has made that the appointment. */
function appointmentAt({ stops, trip }: Clocked, index: number): Appointment {
  const stop = found(stops[index]);
  const isPutOff = trip && index === stops.length - 1 && isBefore(latestAt(stop), trip.delivering);
  return isPutOff ? { date: trip.delivering } : stop;
}

/** Whatever is reported next ends a visit, and so does the end of the trip. */
export function clocksOf(shipment: Clocked, now: Date): StopClock[] {
  const { stops, trip, endedAt, waitingTerms = UNSTATED_WAITING } = shipment;
  return (trip?.steps ?? []).flatMap(({ step, stopIndex, happenedAt, recordedAt }, position, steps) => {
    if (step !== 'arrived' || stopIndex === undefined) return [];
    const { happenedAt: leftAt = endedAt, recordedAt: departureHeardAt = endedAt } =
      steps[position + 1] ?? {};
    const appointment = appointmentAt(shipment, stopIndex);
    const { paidMinutes, priceBaisa } = waitAt(
      appointment,
      recordedAt,
      departureHeardAt ?? now,
      waitingTerms,
    );
    return {
      ...waitAt(appointment, happenedAt, leftAt ?? now, waitingTerms),
      stopIndex,
      place: found(stops[stopIndex]).place,
      arrivedAt: happenedAt,
      arrivalHeardAt: recordedAt,
      leftAt,
      departureHeardAt,
      byServer: { paidMinutes, priceBaisa },
    };
  });
}

/** With the visits that a change of plan ended while they cost. */
export function claimableClocksOf(shipment: Shipment, now: Date): StopClock[] {
  const ended = shipment.trip?.endedVisits?.filter(({ paidMinutes }) => paidMinutes > 0) ?? [];
  return [...ended, ...clocksOf(shipment, now)];
}

/** The same for an address that is typed with other spaces, marks or case. */
export function siteOf({ place, address }: Pick<Stop, 'place' | 'address'>): string {
  return `${place} ${fold(address).replace(/[^\p{L}\p{N}]/gu, '')}`;
}

export function toClockView({ paidMinutes, priceBaisa, byServer, ...clock }: StopClock): StopClockView {
  const inRials = (baisa: number | undefined): number | undefined => baisa && toRials(baisa);
  return {
    ...clock,
    paidHours: paidMinutes / 60,
    amount: inRials(priceBaisa),
    serverPaidHours: byServer.paidMinutes / 60,
    serverAmount: inRials(byServer.priceBaisa),
  };
}
