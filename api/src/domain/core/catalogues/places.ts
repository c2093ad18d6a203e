import { COUNTRIES, type Country } from './countries.js';
import { GAZETTEER } from './gazetteer.js';
import { LOCALITIES } from './localities.js';
import { MAIN_PLACES, type Place } from './main-places.js';
import { indexByName, type Named } from './name-index.js';
import { placeFinder, type SpeltPlace } from './place-finder.js';
import { PLACE_SPELLINGS } from './place-spellings.js';
import { findPlaceAbroad, PLACES_ABROAD, SPELT_ABROAD } from './places-abroad.js';

export type { Place };

export const GOVERNORATES: readonly Named[] = GAZETTEER.map(({ code, nameEn, nameAr }) => ({
  code,
  nameEn,
  nameAr,
}));

/** Names repeat across the country, so a locality's carries its wilayat's wherever it is shown or written. */
function localitiesOf(wilayat: Place): SpeltPlace[] {
  const beside = (name: string, wilayatName: string): string =>
    ` ${name} `.includes(` ${wilayatName} `) ? name : `${name} (${wilayatName})`;
  return (LOCALITIES[wilayat.code] ?? []).map(([code, nameEn, nameAr, position, ...otherNames]) => ({
    place: {
      code,
      nameEn: beside(nameEn, wilayat.nameEn),
      nameAr: beside(nameAr, wilayat.nameAr),
      kind: 'locality',
      country: 'OM',
      governorate: wilayat.governorate,
      wilayat: wilayat.code,
      ...position,
    },
    names: [nameEn, nameAr, ...otherNames],
  }));
}

const spelt: SpeltPlace[] = [
  ...MAIN_PLACES.map((place) => ({
    place,
    names: [place.nameEn, place.nameAr, ...(PLACE_SPELLINGS[place.code] ?? [])],
  })),
  ...MAIN_PLACES.flatMap(localitiesOf),
];
const finder = placeFinder(spelt, GOVERNORATES);
const index = indexByName(
  spelt.map(({ place, names }) => ({
    item: place,
    otherNames: names,
    keywords: GOVERNORATES.filter(({ code }) => code === place.governorate).flatMap(({ nameEn, nameAr }) => [
      nameEn,
      nameAr,
    ]),
  })),
);

const abroad = indexByName(
  SPELT_ABROAD.map(({ place, names }) => ({
    item: place,
    otherNames: names,
    keywords: [COUNTRIES[place.country].nameEn, COUNTRIES[place.country].nameAr],
  })),
);

/** Oman's main places, and then its localities. */
export const PLACES: readonly Place[] = spelt.map(({ place }) => place);

export function placeByCode(code: string): Place | undefined {
  return index.byCode(code) ?? abroad.byCode(code);
}

/** For a code that was checked on its way in. */
export function knownPlace(code: string): Place {
  const place = placeByCode(code);
  if (!place) throw new Error(`The catalogue has no place ${code}`);
  return place;
}

/** A locality's wilayat, or any other place itself. */
export function mainCodeOf(code: string): string {
  return placeByCode(code)?.wilayat ?? code;
}

/** A lane runs between whole wilayats, or its few loads would be split among their quarters. */
export function mainLaneOf(...codes: string[]): string {
  return codes.map(mainCodeOf).join(' ');
}

/** A place and, if it is a wilayat, its localities. */
export function codesWithin(code: string): string[] {
  return [code, ...(LOCALITIES[code] ?? []).map(([locality]) => locality)];
}

/** The one place in Oman meant by a code, or by a whole name in either script and any common spelling. */
export function findPlace(text: string): Place | undefined {
  const coded = index.byCode(text);
  if (coded) return coded;
  const [place, rival] = finder.meantBy(text);
  return rival ? undefined : place;
}

/** A name abroad is matched only as it is spelt, and before an Omani village that sounds like it. */
export function findPlaceAnywhere(text: string): Place | undefined {
  return placeByCode(text) ?? findPlaceAbroad(text) ?? findPlace(text);
}

/** Those of a country, or of all. A place that the query names exactly comes first. */
export function placesIn(country: Country | 'all', query = ''): readonly Place[] {
  const atHome = (): readonly Place[] => (query ? searchPlaces(query) : PLACES);
  if (country === 'OM') return atHome();
  const away = query ? abroad.search(query) : PLACES_ABROAD;
  if (country !== 'all') return away.filter((place) => place.country === country);
  const [home, named] = [atHome(), query ? findPlaceAnywhere(query) : undefined];
  const isMain = ({ wilayat }: Place): boolean => !wilayat;
  return [
    ...new Set([
      ...(named ? [named] : []),
      ...(away.length > 0 ? home.filter(isMain) : []),
      ...away,
      ...home,
    ]),
  ];
}

/** Places with words that begin as the query's do, or failing that, those that are spelt much like it. */
export function searchPlaces(query: string): Place[] {
  const matches = index.search(query);
  return matches.length > 0
    ? matches
    : [...new Set([...finder.meantBy(query), ...finder.beginningLike(query)])];
}
