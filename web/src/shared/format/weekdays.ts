import { addDays } from '@domain/core/calendar';
import type { Language } from '@domain/core/language';
import { formatWeekday } from './dates';

export const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];
/** Oman works from Sunday to Thursday. */
export const WORKING_WEEK = [0, 1, 2, 3, 4];
const A_SUNDAY = '2023-01-01';

export function weekdayName(weekday: number, language: Language): string {
  return formatWeekday(addDays(A_SUNDAY, weekday), language);
}

export function listWeekdays(weekdays: number[], language: Language): string {
  return weekdays
    .toSorted()
    .map((weekday) => weekdayName(weekday, language))
    .join(language === 'ar' ? '، ' : ', ');
}
