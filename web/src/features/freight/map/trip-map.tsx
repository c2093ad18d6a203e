import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@domain/core/calendar';
import type { Shipment, ShipmentStop } from '../../../shared/api/types';
import { usePlaces } from '../../../shared/catalogues/known-places';
import { nameIn } from '../../../shared/catalogues/names';
import { formatDateTime } from '../../../shared/format/dates';
import type { Translate } from '../../../shared/i18n/labels';
import { useLocale } from '../../../shared/i18n/locale';
import { useNow } from '../../../shared/state/use-now';
import { Hint } from '../../../shared/ui/heading';
import { StatusBadge } from '../../../shared/ui/status-badge';
import { MapFrame } from './map-frame';
import { type Mark, pointOf } from './marks';

const FRESH_FOR_MS = 15 * MINUTE_MS;
const TONE_OF = { none: 'info', old: 'warning', fresh: 'success' } as const;

type MappedShipment = Pick<Shipment, 'stage' | 'position'> & {
  stops: Pick<ShipmentStop, 'kind' | 'place' | 'lat' | 'lon'>[];
};

function describeAge(t: Translate, ageMs: number): string {
  if (ageMs < MINUTE_MS) return t('map.age.now');
  if (ageMs < HOUR_MS) return t('map.age.minutes', { smart_count: Math.floor(ageMs / MINUTE_MS) });
  if (ageMs < 2 * DAY_MS) return t('map.age.hours', { smart_count: Math.floor(ageMs / HOUR_MS) });
  return t('map.age.days', { smart_count: Math.floor(ageMs / DAY_MS) });
}

/** A shipment's stops and, while its trip lasts, where the truck was last seen. */
export function TripMap({ shipment }: { shipment: MappedShipment }): ReactNode {
  const { t, language } = useLocale();
  const now = useNow();
  const isUnderWay = shipment.stage === 'planned' || shipment.stage === 'going';
  const position = isUnderWay ? shipment.position : undefined;
  const ageMs = position ? now.getTime() - Date.parse(position.at) : Infinity;
  const freshness = ageMs > FRESH_FOR_MS ? 'old' : 'fresh';
  const state = position ? freshness : 'none';

  const codes = shipment.stops.map(({ place }) => place);
  const places = usePlaces(codes);
  const marks = shipment.stops.flatMap((stop, index): Mark[] => {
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
  if (position) marks.push({ ...position, kind: `truck-${freshness}`, label: t(`map.truck.${freshness}`) });

  return (
    <Stack spacing={1.25}>
      {isUnderWay && (
        <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', columnGap: 1.25, rowGap: 0.5 }}>
          <span role="status">
            <StatusBadge tone={TONE_OF[state]} label={t(`map.position.${state}`)} />
          </span>
          <Hint>
            {position
              ? t('map.seen', { age: describeAge(t, ageMs), time: formatDateTime(position.at, language) })
              : t('map.noPositionHint')}
          </Hint>
        </Stack>
      )}
      <MapFrame
        height={380}
        label={t('map.tripLabel')}
        marks={marks}
        frame={marks}
        frameKey={[...codes, marks.length].join()}
      />
    </Stack>
  );
}
