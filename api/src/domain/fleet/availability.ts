import {
  addDays,
  type Day,
  type DayOrInstant,
  endOf,
  HOUR_MS,
  MINUTE_MS,
  startOfDay,
} from '../core/calendar.js';

/** What a loaded truck averages with its breaks, for judging whether it can get from one trip to the next. */
export const PLANNING_KM_PER_HOUR = 60;

/** Days on which a truck or a driver cannot work, both included. */
export interface Absence {
  from: Day;
  to: Day;
  reason?: string;
}

/** From a trip's pickup to its promised delivery. An end that is given only as a day takes the whole of it. */
export interface Span {
  startsAt: Date;
  endsAt: Date;
}

export function spanOf(pickUp: DayOrInstant, delivering: DayOrInstant): Span {
  return { startsAt: pickUp.instant ?? startOfDay(pickUp.day), endsAt: endOf(delivering) };
}

export function isAbsent(absences: readonly Absence[] | undefined, first: Day, last: Day): boolean {
  return absences?.some(({ from, to }) => from <= last && first <= to) ?? false;
}

/** The absences with these days taken out of them. */
export function withoutDays(absences: readonly Absence[], { from, to }: Absence): Absence[] {
  return absences.flatMap((absence) => {
    if (!isAbsent([absence], from, to)) return absence;
    const parts = [
      { ...absence, to: addDays(from, -1) },
      { ...absence, from: addDays(to, 1) },
    ];
    return parts.filter((part) => part.from <= part.to);
  });
}

/** A trip that is still booked after its promise ends at no known time. */
function leavesRoom(booked: Span, wanted: Span, now: Date): boolean {
  return wanted.endsAt <= booked.startsAt || (booked.endsAt <= wanted.startsAt && now < booked.endsAt);
}

/** Given the trips that a truck or a driver has on the days that are wanted. */
export function isBusy(booked: readonly Span[], wanted: Span, allowSameDay: boolean, now: Date): boolean {
  return booked.some((other) => !allowSameDay || !leavesRoom(other, wanted, now));
}

/** By how much the drive between two trips of one truck is longer than the time between them. */
export function minutesShortBetween(earlier: Span, later: Span, km: number): number {
  const driveMs = (km / PLANNING_KM_PER_HOUR) * HOUR_MS;
  return Math.max(Math.ceil((driveMs - (+later.startsAt - +earlier.endsAt)) / MINUTE_MS), 0);
}
