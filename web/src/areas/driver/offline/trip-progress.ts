import type { Schemas } from '../../../shared/api/types';
import { type TripStep } from '@domain/freight/shipments';
import {
  type BorderStep,
  deliveryIn,
  nextStopIn,
  outcomeAt,
  type Report as RoadReport,
  reportAt,
  reportOf,
  turnProblemOf,
} from '@domain/freight/trip-steps';

export type Trip = Schemas['DriverTripView'];
export type Stop = Schemas['DriverStopView'];

/** `loaded` and `deliver` end any pickup and any drop-off. */
export type DriverStep = TripStep | 'failed' | BorderStep;

/** Without a `stopIndex`, the four steps of a plain trip are at its two ends. Phones hold queues in that shape. */
export interface Move {
  step: DriverStep;
  stopIndex?: number;
}

export interface Taken extends Move {
  happenedAt: string;
}

const STEPS_AT = { pickup: ['at_pickup', 'loaded'], drop_off: ['at_drop_off', 'deliver'] } as const;

export function isSameMove(one: Move, other: Move): boolean {
  return one.step === other.step && one.stopIndex === other.stopIndex;
}

export function isAtBorder(step: DriverStep): step is BorderStep {
  return step === 'at_border' || step === 'cleared';
}

/** As the server names it. */
export function roadReportOf({ step, stopIndex }: Move, stops: Stop[]): RoadReport {
  if (step === 'failed' || isAtBorder(step)) return { step, stopIndex };
  const atAnEnd = reportOf(step, stops);
  return { ...atAnEnd, stopIndex: stopIndex ?? atAnEnd.stopIndex };
}

/** What the server has recorded, the oldest first. */
export function sentStepsOf({
  stops = [],
  steps,
  border,
}: Pick<Trip, 'steps' | 'border'> & { stops?: Stop[] }): Taken[] {
  const isPlain = stops.length <= 2;
  const atStops = stops.flatMap(({ index: stopIndex, kind, arrivedAt, outcome, departedAt }) => [
    { step: STEPS_AT[kind][0], stopIndex, happenedAt: arrivedAt },
    { step: outcome === 'failed' ? outcome : STEPS_AT[kind][1], stopIndex, happenedAt: departedAt },
  ]);
  const all: (Move & Partial<Taken>)[] = [
    ...(isPlain ? [...steps, ...atStops.filter(({ step }) => step === 'failed')] : atStops),
    { step: 'at_border', happenedAt: border?.arrivedAt },
    { step: 'cleared', happenedAt: border?.clearedAt },
  ];
  return all
    .filter((each): each is Taken => each.happenedAt !== undefined)
    .sort((one, other) => one.happenedAt.localeCompare(other.happenedAt));
}

/** All that has happened, whether it was sent or still waits. */
export function reportsOf(trip: Trip, waiting: Move[]): RoadReport[] {
  return [...sentStepsOf(trip), ...waiting].map((move) => roadReportOf(move, trip.stops));
}

export function canBeDone(stopIndex: number, reports: RoadReport[], stops: Stop[]): boolean {
  return !deliveryIn(reports, stops) && !turnProblemOf({ step: 'done', stopIndex }, reports, stops);
}

/** The stop that the driver chose, or else the one that the truck stands at, or else the next on the route. */
export function currentStopOf({ stops }: Trip, reports: RoadReport[], chosen?: number): Stop | undefined {
  if (deliveryIn(reports, stops)) return undefined;
  const open = stops.filter(({ index }) => canBeDone(index, reports, stops));
  return (
    open.find(({ index }) => index === chosen) ??
    open.find(({ index }) => reportAt(reports, 'arrived', index) && !outcomeAt(reports, index)) ??
    stops[nextStopIn(reports, stops)]
  );
}

export function nextMoveAt({ index, kind }: Stop, { stops, border }: Trip, reports: RoadReport[]): Move {
  const isBeyond = ({ stopIndex = -1 }: Pick<Move, 'stopIndex'>): boolean =>
    stopIndex >= (border?.beforeStop ?? Infinity);
  if (isBeyond({ stopIndex: index }) && !reportAt(reports, 'cleared') && !reports.some(isBeyond))
    return { step: reportAt(reports, 'at_border') ? 'cleared' : 'at_border' };
  const hasArrived = reports.some(({ stopIndex }) => stopIndex === index);
  return { step: STEPS_AT[kind][hasArrived ? 1 : 0], stopIndex: stops.length > 2 ? index : undefined };
}
