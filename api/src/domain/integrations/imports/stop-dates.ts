import { COUNTRIES } from '../../core/catalogues/countries.js';
import { findPlaceAbroad } from '../../core/catalogues/places-abroad.js';
import { accept, refuse } from '../../core/input/reading.js';
import { type DayAndTime, isoOf, readDayAndTime, wallClockOf } from './cell-dates.js';
import { type CellReading, type Surroundings, textOf } from './cell-reading.js';
import { isNoTime, mayBeAfternoon, timeOf } from './cell-times.js';
import type { ImportWarning } from './imports.js';
import type { Cell } from './sheet.js';
import type { StopPrefix } from './stop-columns.js';

const SHOWS_TIME = /\d:\d\d|\d ?[ap]m/i;
/** A time in a cell that has lost its format. */
const SHARE_OF_A_DAY = /^0[.,]\d+$/;

function timeIn(cell: Cell, text: string, day: string, { notation }: Surroundings): DayAndTime | undefined {
  const typed = SHARE_OF_A_DAY.test(text)
    ? wallClockOf(Number(text.replace(',', '.')))
    : cell.wallClock?.slice(-8);
  const time = timeOf(typed ?? text);
  if (time) return { day, time };
  const dated = readDayAndTime(text, notation.dateOrder);
  return dated.ok ? dated.value : undefined;
}

/** A cell gives one time: the last stop is by the end of a window in it, and any other from its start. */
function asSent(
  stop: StopPrefix,
  { day, time }: DayAndTime,
  shown: string,
  warning?: ImportWarning,
): CellReading {
  const end = stop === 'dropOff' ? 'untilS' : 'fromS';
  const reading = accept(isoOf({ day, time }, end));
  if (warning !== undefined || !time) return { ...reading, warning };
  if (mayBeAfternoon(time[end] ?? time.fromS, shown)) return { ...reading, warning: 'time_at_night' };
  return time.untilS === undefined ? reading : { ...reading, warning: 'window_narrowed' };
}

/** A stop's day, with the time from the same cell or from a column of its own. */
function readDateAt(stop: StopPrefix, cell: Cell, text: string, around: Surroundings): CellReading {
  const date = readDayAndTime(cell.wallClock ?? text, around.notation.dateOrder);
  if (!date.ok) return date;
  const { day, time: own } = date.value;
  const isUnseen = !isNoTime(own) && cell.number !== undefined && !SHOWS_TIME.test(text);

  const timeCell = around.beside(`${stop}Time`);
  const timeText = textOf(timeCell);
  if (!timeCell || !timeText) return asSent(stop, date.value, text, isUnseen ? 'time_not_shown' : undefined);

  const apart = timeIn(timeCell, timeText, day, around);
  if (!apart) return asSent(stop, isUnseen ? { day } : date.value, text, 'time_not_read');
  if (apart.day !== day) return refuse('times_differ');
  if (isUnseen || isNoTime(own)) return asSent(stop, apart, timeText);
  return isNoTime(apart.time) || apart.time?.fromS === own?.fromS
    ? asSent(stop, date.value, text)
    : refuse('times_differ');
}

/** A time without an offset is on the clocks of its stop. */
export function readStopDate(
  stop: StopPrefix,
  field: string,
  cell: Cell,
  text: string,
  around: Surroundings,
): CellReading {
  const isWindowEnd = field.endsWith('Until');
  const beside: Surroundings['beside'] = (other) => (isWindowEnd ? undefined : around.beside(other));
  const reading = readDateAt(stop, cell, text, { ...around, beside });
  const place = findPlaceAbroad(textOf(around.beside(`${stop}Place`)) ?? '');
  const namesOffset = [text, textOf(beside(`${stop}Time`))].some((each) => each && /\+0?4|gst/i.test(each));
  if (!reading.ok || !place || namesOffset) return reading;
  return {
    ...reading,
    value: reading.value?.replace(COUNTRIES.OM.utcOffset, COUNTRIES[place.country].utcOffset),
  };
}
