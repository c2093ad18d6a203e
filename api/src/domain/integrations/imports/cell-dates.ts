import { DAY_MS, type DayOrInstant, SECOND_MS } from '../../core/calendar.js';
import { COUNTRIES, type Country, wallClockIn } from '../../core/catalogues/countries.js';
import { readDayOrInstant } from '../../core/input/dates.js';
import { accept, type Reading, refuse } from '../../core/input/reading.js';
import { fold } from '../../core/search.js';
import { isNoTime, timeOf, type TimeOfDay, twoDigits } from './cell-times.js';
import type { DateOrder } from './imports.js';

const MUSCAT_OFFSET = '+04:00';
const EXCEL_DAY_ZERO_MS = Date.UTC(1899, 11, 30);
/** Excel's count of days, as it shows in a cell that has lost its format: from 1982 to 2119. */
const EXCEL_SERIAL = /^[3-7]\d{4}(?:[.,]\d+)?$/;

const MONTHS = [
  'january يناير',
  'february فبراير',
  'march مارس',
  'april أبريل',
  'may مايو',
  'june يونيو',
  'july يوليو',
  'august أغسطس',
  'september سبتمبر',
  'october أكتوبر',
  'november نوفمبر',
  'december ديسمبر',
].map((names) => fold(names).split(' '));

const WEEKDAY = /^(?:(?:sun|mon|tue|wed|thu|fri|sat)[a-z]*|ال\p{L}+)[,،]? /u;
const YEAR_FIRST = /^(\d{4})([-/. ]?)(\d\d|(?<=\D)\d)\2(\d\d|(?<=\D)\d)$/;
const YEAR_LAST = /^(\d\d?)([-/. ])(\d\d?)\2(\d{4}|\d\d)$/;
const DAY_THEN_MONTH =
  /^(?<day>\d\d?)(?:st|nd|rd|th)?[-/. ]*(?<month>\p{L}{3,})[-/.,، ]*(?<year>\d{4}|\d\d)$/u;
const MONTH_THEN_DAY = /^(?<month>\p{L}{3,})[-/. ]*(?<day>\d\d?)(?:st|nd|rd|th)?[-/.,، ]+(?<year>\d{4})$/u;
const DAY_FORMS = [YEAR_FIRST, YEAR_LAST, DAY_THEN_MONTH, MONTH_THEN_DAY];
const WORD_BREAKS = /[,،]? |(?<=\d)(?=t\d)/g;

export interface DayAndTime {
  day: string;
  time?: TimeOfDay;
}

type Part = string | number | undefined;

function isoDay(year: Part, month: Part, day: Part): string {
  return `${String(year).padStart(4, '20')}-${twoDigits(month)}-${twoDigits(day)}`;
}

/** Excel's count of days has no zone, so it is counted in UTC and read as the clock on the wall. Less than a day is a time alone. */
export function wallClockOf(serial: number): string | undefined {
  const date = new Date(EXCEL_DAY_ZERO_MS + Math.round((serial * DAY_MS) / SECOND_MS) * SECOND_MS);
  if (serial < 0 || Number.isNaN(date.getTime())) return undefined;
  return date
    .toISOString()
    .slice(serial < 1 ? 11 : 0, 19)
    .replace('T', ' ');
}

function asDay(text: string): string | undefined {
  const day = text.replace(WEEKDAY, '').replace(/ ?م$/, '');
  return DAY_FORMS.some((form) => form.test(day)) ? day : undefined;
}

/** A day as it is written, and the time that stands after or before it. */
function split(typed: string): DayAndTime {
  const folded = fold(typed);
  const text = EXCEL_SERIAL.test(folded) ? (wallClockOf(Number(folded.replace(',', '.'))) ?? '') : folded;
  const alone = asDay(text);
  if (alone) return { day: alone };
  for (const { index, 0: gap } of text.matchAll(WORD_BREAKS)) {
    const [left, right] = [text.slice(0, index), text.slice(index + gap.length)];
    const day = asDay(left) ?? asDay(right);
    const time = day && timeOf(asDay(left) ? right : left);
    if (time) return { day, time };
  }
  return { day: '' };
}

/** What a date such as 25/03/2027 shows of its column's order. 03/04/2027 shows nothing. */
export function dateOrderShownBy(typed: string): DateOrder | undefined {
  const [, first, , second] = YEAR_LAST.exec(split(typed).day) ?? [];
  const [isFirstADay, isSecondADay] = [Number(first) > 12, Number(second) > 12];
  if (isFirstADay === isSecondADay) return undefined;
  return isFirstADay ? 'day_first' : 'month_first';
}

function dayIn(text: string, order: DateOrder | undefined): Reading<string> {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return accept(isoDay(yearFirst[1], yearFirst[3], yearFirst[4]));

  const named = (DAY_THEN_MONTH.exec(text) ?? MONTH_THEN_DAY.exec(text))?.groups;
  if (named) {
    const month = MONTHS.findIndex((names) => names.some((name) => name.startsWith(named.month ?? '')));
    return accept(isoDay(named.year, month + 1, named.day));
  }

  const [, first, , second, year] = YEAR_LAST.exec(text) ?? [];
  if (!year) return refuse('unreadable_date');
  const known = order ?? dateOrderShownBy(text);
  const couldBeMonths = [first, second].every((part) => Number(part) >= 1 && Number(part) <= 12);
  if (!known && couldBeMonths && Number(first) !== Number(second)) return refuse('ambiguous_date');
  return accept(known === 'month_first' ? isoDay(year, first, second) : isoDay(year, second, first));
}

/** A date as people and spreadsheets write it, with its day in ISO form. */
export function readDayAndTime(typed: string, order: DateOrder | undefined): Reading<DayAndTime> {
  const { day: dayText, time } = split(typed);
  const day = dayIn(dayText, order);
  if (!day.ok) return day;
  return readDayOrInstant(day.value).ok ? accept({ day: day.value, time }) : refuse('unreadable_date');
}

/** In the form that the API takes. Of a window it takes one end. */
export function isoOf({ day, time }: DayAndTime, end: 'fromS' | 'untilS' = 'fromS'): string {
  if (!time || isNoTime(time)) return day;
  const wallClock = new Date(Date.parse(day) + (time[end] ?? time.fromS) * SECOND_MS);
  return wallClock.toISOString().slice(0, 19) + (time.offset ?? MUSCAT_OFFSET);
}

export function readCellDate(typed: string, order: DateOrder | undefined): Reading<string> {
  const date = readDayAndTime(typed, order);
  return date.ok ? accept(isoOf(date.value)) : date;
}

/** The plainest text that `readCellDate` reads back as the same date. */
export function writeCellDate({ day: given, instant }: DayOrInstant, country: Country = 'OM'): string {
  if (!instant) return given;
  const [{ day, time }, seconds] = [wallClockIn(country, instant), instant.getUTCSeconds()];
  if (seconds > 0) return `${day} ${time}:${twoDigits(seconds)}`;
  return `${day} ${time}${time === '00:00' ? COUNTRIES[country].utcOffset : ''}`;
}
