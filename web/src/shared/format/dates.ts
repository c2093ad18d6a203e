import type { Day } from '@domain/core/calendar';
import { COUNTRIES, type Country } from '@domain/core/catalogues/countries';
import type { DriverLanguage, Language } from '@domain/core/language';

const MUSCAT = COUNTRIES.OM.timeZone;

export const INTL_LOCALES: Record<DriverLanguage, string> = {
  en: 'en-US',
  ar: 'ar-OM-u-nu-latn',
  ur: 'ur-PK-u-nu-latn',
  hi: 'hi-IN-u-nu-latn',
};

function clocksOf(country: Country, language: DriverLanguage): string {
  if (language === 'en') return `${COUNTRIES[country].nameEn} time`;
  if (language === 'ar') return `بتوقيت ${COUNTRIES[country].nameAr}`;
  const name = new Intl.DisplayNames(language, { type: 'region' }).of(country) ?? country;
  return language === 'ur' ? `${name} کا وقت` : `${name} का समय`;
}

function partsIn(
  instant: string,
  language: DriverLanguage,
  timeZone = MUSCAT,
): Partial<Record<Intl.DateTimeFormatPartTypes, string>> {
  const parts = new Intl.DateTimeFormat(INTL_LOCALES[language], {
    timeZone,
    day: '2-digit',
    // Hindi's short months are stumps that few would know.
    month: language === 'hi' ? 'long' : 'short',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  }).formatToParts(new Date(instant));
  return Object.fromEntries(parts.map(({ type, value }) => [type, value]));
}

/** "05 Jan 2027", by the calendar in Muscat. */
export function formatDate(instant: string, language: DriverLanguage): string {
  const { day, month, year } = partsIn(instant, language);
  return [day, month, year].join(' ');
}

/** "05 Jan 2027 · 14:30", by the clock in Muscat. */
export function formatDateTime(instant: string, language: DriverLanguage): string {
  const { hour, minute } = partsIn(instant, language);
  return `${formatDate(instant, language)} · ${[hour, minute].join(':')}`;
}

/** A date in the form that it was given in: with its time only if it has one. */
export function formatDayOrInstant(iso: string, language: DriverLanguage): string {
  return iso.includes('T') ? formatDateTime(iso, language) : formatDate(iso, language);
}

/** The same on the clocks of a country, which are named where they differ from Oman's. */
export function formatLocal(iso: string, language: DriverLanguage, country: Country): string {
  const { timeZone, utcOffset } = COUNTRIES[country];
  if (!iso.includes('T') || utcOffset === COUNTRIES.OM.utcOffset) return formatDayOrInstant(iso, language);
  const { day, month, year, hour, minute } = partsIn(iso, language, timeZone);
  return `${[day, month, year].join(' ')} · ${[hour, minute].join(':')} (${clocksOf(country, language)})`;
}

/** A stop's time, or its window. */
export function formatWindow(
  { date, until, country }: { date: string; until?: string; country: Country },
  language: DriverLanguage,
): string {
  const from = formatLocal(date, language, country);
  if (!until) return from;
  const [[firstDay], [lastDay = '', lastTime]] = [
    from.split(' · '),
    formatLocal(until, language, country).split(' · '),
  ];
  const start = from.replace(/ \(.*/, '');
  return `${start} – ${firstDay === lastDay && lastTime ? lastTime : formatLocal(until, language, country)}`;
}

/** "01/05/2027": month first, as offers and forms show a day. */
export function formatDay(day: Day): string {
  return `${day.slice(5, 7)}/${day.slice(8, 10)}/${day.slice(0, 4)}`;
}

/** "Sun". Arabic has no short forms, so there it drops the article. */
export function formatWeekday(day: Day, language: Language): string {
  const format = new Intl.DateTimeFormat(INTL_LOCALES[language], { timeZone: 'UTC', weekday: 'short' });
  return format.format(new Date(day)).replace(/^ال/, '');
}

/** "Jan". */
export function formatMonth(day: Day, language: Language): string {
  return partsIn(day, language).month ?? '';
}

/** "Sunday". */
export function formatFullWeekday(day: Day, language: Language): string {
  return new Intl.DateTimeFormat(INTL_LOCALES[language], { timeZone: 'UTC', weekday: 'long' }).format(
    new Date(day),
  );
}

/** "Tuesday 5 January 2027", which nobody can read as the first of May. */
export function formatDayInWords(day: Day, language: Language): string {
  const month = new Intl.DateTimeFormat(INTL_LOCALES[language], { timeZone: 'UTC', month: 'long' });
  return [
    formatFullWeekday(day, language),
    Number(day.slice(8)),
    month.format(new Date(day)),
    day.slice(0, 4),
  ].join(' ');
}
