import { TRIP_STEPS, type TripStep } from './shipments.js';
import type { StopKind } from './stops.js';

export const STOP_STEPS = ['arrived', 'done', 'failed'] as const;
export type StopStep = (typeof STOP_STEPS)[number];

export const BORDER_STEPS = ['at_border', 'cleared'] as const;
export type BorderStep = (typeof BORDER_STEPS)[number];

/** Something that a driver reports, at a stop or at the border. */
export interface Report {
  step: StopStep | BorderStep;
  stopIndex?: number;
}

export type StopOutcome = Exclude<StopStep, 'arrived'>;

type Route = readonly { kind: StopKind }[];

export function reportAt<R extends Report>(
  reports: readonly R[],
  step: Report['step'],
  stopIndex?: number,
): R | undefined {
  return reports.find((each) => each.step === step && each.stopIndex === stopIndex);
}

/** A stop that failed can still be done, at a second attempt. */
export function outcomeAt(reports: readonly Report[], stopIndex: number): StopOutcome | undefined {
  return (['done', 'failed'] as const).find((step) => reportAt(reports, step, stopIndex));
}

/** The report by which the trip set off: the first pickup that was done. */
function loadingIn<R extends Report>(reports: readonly R[]): R | undefined {
  return reports.find(({ step }) => step === 'done');
}

export function deliveryIn<R extends Report>(reports: readonly R[], stops: Route): R | undefined {
  return reportAt(reports, 'done', stops.length - 1);
}

/** The four steps of a load with two stops, as any load's reports amount to them. */
export function tripStepsIn<R extends Report>(reports: readonly R[], stops: Route): [TripStep, R][] {
  const taken: Record<TripStep, R | undefined> = {
    at_pickup: reportAt(reports, 'arrived', 0),
    loaded: loadingIn(reports),
    at_drop_off: reportAt(reports, 'arrived', stops.length - 1),
    deliver: deliveryIn(reports, stops),
  };
  return TRIP_STEPS.flatMap((step): [TripStep, R][] => (taken[step] ? [[step, taken[step]]] : []));
}

/** The converse, for a caller that knows only those four. */
export function reportOf(step: TripStep, stops: Route): Report {
  const stopIndex = step === 'at_pickup' || step === 'loaded' ? 0 : stops.length - 1;
  return { step: step === 'loaded' || step === 'deliver' ? 'done' : 'arrived', stopIndex };
}

export type RoadMove = TripStep | 'at_stop' | 'leave_stop' | 'fail_stop' | 'at_border' | 'clear_border';

/** The row of the workflow that a report asks for. */
export function roadMoveOf({ step, stopIndex }: Report, reports: readonly Report[], stops: Route): RoadMove {
  if (step === 'at_border') return step;
  if (step === 'cleared') return 'clear_border';
  if (step === 'failed') return 'fail_stop';
  const isArrival = step === 'arrived';
  if (stopIndex === stops.length - 1) return isArrival ? 'at_drop_off' : 'deliver';
  if (isArrival) return stopIndex === 0 ? 'at_pickup' : 'at_stop';
  return loadingIn(reports) ? 'leave_stop' : 'loaded';
}

/** Why a report is out of turn among the stops. Once loaded, a truck may take the stops between in any order. */
export function turnProblemOf(
  { step, stopIndex }: Report,
  reports: readonly Report[],
  stops: Route,
): 'not_loaded_yet' | 'stops_unfinished' | 'not_allowed_now' | undefined {
  if (stopIndex === undefined)
    return step === 'at_border' && reportAt(reports, 'cleared') ? 'not_allowed_now' : undefined;
  if (outcomeAt(reports, stopIndex) === 'done') return 'not_allowed_now';
  const areEarlierOver = stops.slice(0, stopIndex).every((_, index) => outcomeAt(reports, index));
  if (!loadingIn(reports))
    return areEarlierOver && stops[stopIndex]?.kind === 'pickup' ? undefined : 'not_loaded_yet';
  return stopIndex === stops.length - 1 && step === 'done' && !areEarlierOver
    ? 'stops_unfinished'
    : undefined;
}

/** Whether the trip has got past a report, as it can while a phone has no signal. */
export function isOvertaken({ step, stopIndex }: Report, reports: readonly Report[], stops: Route): boolean {
  if (deliveryIn(reports, stops)) return true;
  if (stopIndex === undefined) return step === 'at_border' && reportAt(reports, 'cleared') !== undefined;
  return (
    outcomeAt(reports, stopIndex) === 'done' ||
    (stopIndex === 0 && step === 'arrived' && loadingIn(reports) !== undefined)
  );
}

/** Where the truck is due next: the first stop without an outcome, or else the last. */
export function nextStopIn(reports: readonly Report[], stops: Route): number {
  const canStart = (index: number): boolean =>
    loadingIn(reports) !== undefined || stops[index]?.kind === 'pickup';
  const open = stops.findIndex((_, index) => !outcomeAt(reports, index));
  if (open < 0) return stops.length - 1;
  // With every pickup so far failed, the truck can only try again.
  return canStart(open) ? open : open - 1;
}

/** A phone's clock can be wrong, and refusing its report would lose it. So its time is kept to what is possible. */
export function keptBetween(reported: Date | undefined, earliest: Date, now: Date): Date {
  return new Date(Math.min(Math.max(+(reported ?? now), +earliest), +now));
}

/** The stop that a report was meant for, which a phone without signal may know by an index that has since changed. */
export function stopMeant(
  { index, place }: { index: number; place?: string },
  stops: readonly { place: string }[],
  reports: readonly Report[],
): number | undefined {
  if (!place || stops[index]?.place === place) return index < stops.length ? index : undefined;
  const there = stops.flatMap((stop, at) => (stop.place === place ? at : []));
  return there.find((at) => outcomeAt(reports, at) !== 'done') ?? there.at(-1);
}
