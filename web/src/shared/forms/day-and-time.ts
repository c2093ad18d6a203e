import { type Day, type DayOrInstant, muscatDayOf } from '@domain/core/calendar';
import { COUNTRIES, type Country, wallClockIn } from '@domain/core/catalogues/countries';
import { readDayOrInstant } from '@domain/core/input/dates';

/** A day and an optional HH:MM, read by the clocks of a country wherever the browser is. */
export function joinDayAndTime(day: Day, time: string, country: Country = 'OM'): DayOrInstant {
  const instant = new Date(`${day}T${time}${COUNTRIES[country].utcOffset}`);
  return Number.isNaN(instant.getTime()) ? { day } : { day: muscatDayOf(instant), instant };
}

/** The converse, for a date as the API answers it. */
export function splitDayAndTime(iso: string, country: Country = 'OM'): [day: Day, time: string] {
  const reading = readDayOrInstant(iso);
  if (!reading.ok) return ['', ''];
  if (!reading.value.instant) return [reading.value.day, ''];
  const { day, time } = wallClockIn(country, reading.value.instant);
  return [day, time];
}
