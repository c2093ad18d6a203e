import type { Point } from '@domain/core/catalogues/roads';
import { api } from '../../../shared/api/client';
import { useRead } from '../../../shared/api/reads';
import type { ShipmentStop } from '../../../shared/api/types';
import { usePlaces } from '../../../shared/catalogues/known-places';
import { nameIn } from '../../../shared/catalogues/names';
import { useLocale } from '../../../shared/i18n/locale';
import { type Mark, pointOf } from './marks';

export type MappedStop = Pick<ShipmentStop, 'kind' | 'place' | 'lat' | 'lon'>;

/** A load's stops, and the way between them once that has been read. */
export function useRoute(stops: MappedStop[], borderPost?: string): { stopMarks: Mark[]; route?: Point[] } {
  const { language } = useLocale();
  const codes = stops.map(({ place }) => place);
  const places = usePlaces(codes);
  const query = { place: codes, borderPost };
  const way = useRead(['route', query], () => api.GET('/api/v0.1/catalogues/route', { params: { query } }), {
    staleTime: 'static',
    enabled: codes.length > 0,
  });
  const stopMarks = stops.flatMap((stop, index): Mark[] => {
    const place = places.get(stop.place);
    const point = pointOf(place, stop.lat, stop.lon);
    const name = place ? nameIn(language, place) : stop.place;
    // A container's return is usually where it came from, and would hide that mark.
    const isRevisit = index > 1 && stop.lat === undefined && codes.indexOf(stop.place) < index;
    const label = codes.length > 2 ? `${index + 1} ${name}` : name;
    return point && !isRevisit
      ? [{ ...point, kind: stop.kind === 'pickup' ? 'pickup' : 'drop-off', label }]
      : [];
  });
  return { stopMarks, route: way.data?.path };
}
