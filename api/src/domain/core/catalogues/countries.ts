import { after, type Day, HOUR_MS } from '../calendar.js';

export const FOREIGN_COUNTRIES = ['AE', 'SA', 'QA', 'BH', 'KW'] as const;
export type ForeignCountry = (typeof FOREIGN_COUNTRIES)[number];

export const COUNTRY_CODES = ['OM', ...FOREIGN_COUNTRIES] as const;
export type Country = (typeof COUNTRY_CODES)[number];

interface CountryRow {
  nameEn: string;
  nameAr: string;
  timeZone: string;
  /** None of them has summer time. */
  utcOffset: '+03:00' | '+04:00';
}

export const COUNTRIES: Record<Country, CountryRow> = {
  OM: { nameEn: 'Oman', nameAr: 'عُمان', timeZone: 'Asia/Muscat', utcOffset: '+04:00' },
  AE: { nameEn: 'United Arab Emirates', nameAr: 'الإمارات', timeZone: 'Asia/Dubai', utcOffset: '+04:00' },
  SA: { nameEn: 'Saudi Arabia', nameAr: 'السعودية', timeZone: 'Asia/Riyadh', utcOffset: '+03:00' },
  QA: { nameEn: 'Qatar', nameAr: 'قطر', timeZone: 'Asia/Qatar', utcOffset: '+03:00' },
  BH: { nameEn: 'Bahrain', nameAr: 'البحرين', timeZone: 'Asia/Bahrain', utcOffset: '+03:00' },
  KW: { nameEn: 'Kuwait', nameAr: 'الكويت', timeZone: 'Asia/Kuwait', utcOffset: '+03:00' },
};

export interface Bounds {
  south: number;
  north: number;
  west: number;
  east: number;
}

/** A box around Oman, from Dhofar to Musandam. */
export const OMAN_BOUNDS: Bounds = { south: 16.5, north: 26.6, west: 51.9, east: 60 };
/** A box around all six. */
export const GULF_BOUNDS: Bounds = { south: 16, north: 32.5, west: 34.5, east: 60 };

/** Oman's posts on the roads to those countries, as places of the catalogue. */
export const BORDER_POSTS = [
  'al-wajajah-border',
  'khatmat-malaha-border',
  'hafeet-border',
  'tibat-border',
  'rub-al-khali-border',
] as const;
export type BorderPost = (typeof BORDER_POSTS)[number];

/** YYYY-MM-DD and HH:MM on the clocks of a country. */
export function wallClockIn(country: Country, instant: Date): { day: Day; time: string } {
  const hours = Number.parseInt(COUNTRIES[country].utcOffset);
  const iso = after(instant, hours * HOUR_MS).toISOString();
  return { day: iso.slice(0, 10), time: iso.slice(11, 16) };
}
