import { addDays, type Day } from '../core/calendar.js';
import { type Absence, isAbsent } from './availability.js';

export interface BookedDay {
  day: Day;
  endsAt: Date;
  dropOffPlace: string;
}

/** The days on which a truck can take nothing else, in order, with neighbours joined. */
export function takenDaysOf(booked: readonly { day: Day }[], absences: readonly Absence[] = []): Absence[] {
  const all = [...booked.map(({ day }) => ({ from: day, to: day })), ...absences];
  const runs: Absence[] = [];
  for (const { from, to } of all.sort((one, other) => one.from.localeCompare(other.from))) {
    const last = runs.at(-1);
    if (!last || addDays(last.to, 1) < from) runs.push({ from, to });
    else if (last.to < to) last.to = to;
  }
  return runs;
}

/**
 * The first day that a truck has to itself, and the drop-off of its last trip before that. The rest of today is no
 * use to a truck that has a trip tomorrow, so that one is free after the trip.
 */
export function nextFreeOf(
  booked: readonly BookedDay[],
  absences: readonly Absence[] | undefined,
  today: Day,
): { day: Day; place?: string } {
  const taken = takenDaysOf(booked, absences);
  const tomorrow = addDays(today, 1);
  const from = booked.some(({ day }) => day === tomorrow) ? tomorrow : today;
  const run = taken.find((each) => isAbsent([each], from, from));
  const day = run ? addDays(run.to, 1) : today;
  const earlier = booked.filter((each) => each.day < day).sort((one, other) => +one.endsAt - +other.endsAt);
  return { day, place: earlier.at(-1)?.dropOffPlace };
}
