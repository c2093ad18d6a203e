import { type Bounds, bounds, type Layer, layerGroup } from 'leaflet';
import { COUNTRIES } from '@domain/core/catalogues/countries';
import { MAIN_PLACES, mainPlaceByCode, type Place } from '@domain/core/catalogues/main-places';
import { placeAbroadByCode, PLACES_ABROAD } from '@domain/core/catalogues/places-abroad';
import type { Point } from '@domain/core/catalogues/roads';
import type { Language } from '@domain/core/language';
import { nameIn } from '../../../shared/catalogues/names';
import { labelLayer, pixelOf } from './mark-layers';
import type { Mark } from './marks';

type Region = Point & { nameEn: string; nameAr: string; kind: 'state' | 'sea'; fromZoom?: number };

const REGIONS: Region[] = [
  { ...COUNTRIES.AE, nameEn: 'UAE', kind: 'state', lat: 23.55, lon: 54.2 },
  { ...COUNTRIES.SA, kind: 'state', lat: 21, lon: 52.6 },
  { ...COUNTRIES.SA, kind: 'state', lat: 22.8, lon: 44.5 },
  { ...COUNTRIES.QA, kind: 'state', lat: 25.6, lon: 51.15 },
  { ...COUNTRIES.KW, kind: 'state', lat: 29.6, lon: 47.3 },
  { ...COUNTRIES.BH, kind: 'state', lat: 25.95, lon: 50.55, fromZoom: 7 },
  { nameEn: 'Yemen', nameAr: 'اليمن', kind: 'state', lat: 17.2, lon: 51.4 },
  { nameEn: 'Iran', nameAr: 'إيران', kind: 'state', lat: 26.6, lon: 58.6 },
  { nameEn: 'Sea of Oman', nameAr: 'بحر عُمان', kind: 'sea', lat: 24.7, lon: 58.7 },
  { nameEn: 'Arabian Sea', nameAr: 'بحر العرب', kind: 'sea', lat: 17.6, lon: 58 },
  { nameEn: 'Arabian Gulf', nameAr: 'الخليج العربي', kind: 'sea', lat: 26.2, lon: 53.2 },
];

const LANDMARKS = ['muscat', 'sohar', 'salalah'];

/** In the order in which they get room. */
const FIRST_TOWNS =
  'muscat sohar salalah nizwa sur duqm ibri haima khasab al-buraimi dubai abu-dhabi doha riyadh dammam kuwait-city jeddah thumrait ibra adam'
    .split(' ')
    .flatMap((code) => mainPlaceByCode(code) ?? placeAbroadByCode(code) ?? []);
const TOWNS_BY_ZOOM: [fromZoom: number, towns: readonly Place[]][] = [
  [0, FIRST_TOWNS],
  [6.5, [...MAIN_PLACES, ...PLACES_ABROAD].filter(({ kind }) => kind === 'wilayat' || kind === 'city')],
  [8.5, [...MAIN_PLACES, ...PLACES_ABROAD]],
];

/** Generous for both scripts, since measuring would take a layout of each name. */
const LETTER_PX = 7.5;

function roomFor(point: Point, zoom: number, text: string, belowPx: number): Bounds {
  const [at, halfWidth] = [pixelOf(point, zoom), Math.max(12, (text.length * LETTER_PX) / 2) + 2];
  return bounds(at.subtract([halfWidth, 9]), at.add([halfWidth, belowPx]));
}

/** States, seas and as many towns as have room beside the marks. */
export function namesLayer(language: Language, marks: Mark[], zoom: number): Layer {
  const taken = marks.flatMap((mark) => (mark.id ? [] : roomFor(mark, zoom, mark.label, 34)));
  const trips = marks.flatMap((mark) => (mark.id ? roomFor(mark, zoom, '', 0) : []));
  const fits = (room: Bounds, avoided = trips): boolean =>
    ![...taken, ...avoided].some((other) => other.overlaps(room)) && taken.push(room) > 0;
  // A trip's mark has no name, so the town that it covers keeps its own, which stands below.
  const below = (room: Bounds): Bounds => bounds(room.getTopLeft().add([0, 14]), room.getBottomRight());

  const towns = new Set(TOWNS_BY_ZOOM.flatMap(([fromZoom, each]) => (zoom >= fromZoom ? each : [])));
  const layers = [...towns].flatMap((town) => {
    const name = nameIn(language, town).replace(/ \(.*/, '');
    // The cities that people find their way by are named however many trucks crowd them.
    const avoided = LANDMARKS.includes(town.code) ? [] : trips;
    return fits(below(roomFor(town, zoom, name, 26)), avoided)
      ? labelLayer(town, 'map-mark map-mark-town', name)
      : [];
  });
  for (const { kind, fromZoom = 0, ...region } of REGIONS) {
    const name = nameIn(language, region);
    if (zoom >= fromZoom && fits(roomFor(region, zoom, name, 9)))
      layers.push(labelLayer(region, `map-region map-${kind}`, name, -1_000));
  }
  return layerGroup(layers);
}
