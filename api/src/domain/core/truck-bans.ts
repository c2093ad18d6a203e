import { addDays, type Day, type DayOrInstant, endOf } from './calendar.js';

/** Hours in which the police keep trucks off a governorate's main roads. */
export interface TruckBan {
  governorate: string;
  /** 0 is Sunday. A ban that runs past midnight belongs to the day on which it begins. */
  weekdays: number[];
  /** HH:MM in Muscat. */
  from: string;
  until: string;
  /** For a season, such as Ramadan. */
  firstDay?: Day;
  lastDay?: Day;
  note?: string;
}

function covers(ban: TruckBan, day: Day, start: Date, end: Date): boolean {
  const { weekdays, firstDay = day, lastDay = day } = ban;
  if (day < firstDay || day > lastDay || !weekdays.includes(new Date(day).getUTCDay())) return false;
  const at = (time: string, on: Day): Date => new Date(`${on}T${time}+04:00`);
  return at(ban.from, day) <= start && end < at(ban.until, addDays(day, Number(ban.until <= ban.from)));
}

/** The ban that a stop's time, or the whole of its window, falls in. A day alone leaves the hour to the driver. */
export function banAt(
  bans: readonly TruckBan[],
  governorate: string,
  { date, until = date }: { date: DayOrInstant; until?: DayOrInstant },
): TruckBan | undefined {
  const start = date.instant;
  if (!start) return undefined;
  return bans.find(
    (ban) =>
      ban.governorate === governorate &&
      [date.day, addDays(date.day, -1)].some((day) => covers(ban, day, start, endOf(until))),
  );
}
