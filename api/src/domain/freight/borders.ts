import { type BorderPost, FOREIGN_COUNTRIES, type ForeignCountry } from '../core/catalogues/countries.js';
import { countryOf } from '../core/catalogues/places-abroad.js';
import type { Side } from '../core/roles.js';

/** The names are stored, so they never change. */
export const CLIENTS_PAPERS = [
  'bayan',
  'commercial_invoice',
  'packing_list',
  'certificate_of_origin',
  'permits',
] as const;
const CARRIERS_PAPERS = ['manifest', 'orange_card', 'naql_document', 'saudi_visa'] as const;
export const BORDER_PAPERS = [...CLIENTS_PAPERS, ...CARRIERS_PAPERS] as const;
export type BorderPaper = (typeof BORDER_PAPERS)[number];

const FOR_SAUDI_ARABIA: readonly BorderPaper[] = ['naql_document', 'saudi_visa'];

type Route = readonly { place: string }[];

/** The countries besides Oman in which a load stops. */
export function countriesAbroadOf(stops: Route): ForeignCountry[] {
  const countries = stops.map(({ place }) => countryOf(place));
  return FOREIGN_COUNTRIES.filter((country) => countries.includes(country));
}

export function crossesBorder(stops: Route): boolean {
  return countriesAbroadOf(stops).length > 0;
}

/** The index of the first stop beyond the border, or -1. */
export function firstBeyondBorder(stops: Route): number {
  const isHome = stops.map(({ place }) => countryOf(place) === 'OM');
  return isHome.indexOf(!isHome[0]);
}

/** The roads to Qatar, Bahrain and Kuwait all pass through Saudi Arabia. */
export function papersFor(stops: Route, post: BorderPost): BorderPaper[] {
  const entersSaudiArabia =
    post === 'rub-al-khali-border' || countriesAbroadOf(stops).some((country) => country !== 'AE');
  return BORDER_PAPERS.filter((paper) => entersSaudiArabia || !FOR_SAUDI_ARABIA.includes(paper));
}

export function whosePaper(paper: BorderPaper): Side {
  return CLIENTS_PAPERS.some((each) => each === paper) ? 'client' : 'carrier';
}

export function servesRoute(countriesServed: readonly string[] | undefined, stops: Route): boolean {
  return countriesAbroadOf(stops).every((country) => countriesServed?.includes(country));
}
