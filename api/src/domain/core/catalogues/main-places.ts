import type { Country } from './countries.js';
import { GAZETTEER, type PlaceKind, type Position } from './gazetteer.js';
import type { Named } from './name-index.js';

export interface Place extends Named, Position {
  kind: PlaceKind;
  country: Country;
  /** The governorate's code. Abroad, the country's in lower case. */
  governorate: string;
  /** Of a locality only: the code of the wilayat that it lies in. */
  wilayat?: string;
}

/** The wilayats and the freight sites. */
export const MAIN_PLACES: readonly Place[] = GAZETTEER.flatMap((governorate) =>
  governorate.places.map(([code, nameEn, nameAr, kind, position]) => ({
    code,
    nameEn,
    nameAr,
    kind,
    country: 'OM' as const,
    governorate: governorate.code,
    ...position,
  })),
);

export function mainPlaceByCode(code: string): Place | undefined {
  return MAIN_PLACES.find((place) => place.code === code);
}
