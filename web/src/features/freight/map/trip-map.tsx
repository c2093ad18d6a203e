import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { MINUTE_MS } from '@domain/core/calendar';
import type { Shipment } from '../../../shared/api/types';
import { formatDateTime } from '../../../shared/format/dates';
import { useLocale } from '../../../shared/i18n/locale';
import { useNow } from '../../../shared/state/use-now';
import { Hint } from '../../../shared/ui/heading';
import { StatusBadge } from '../../../shared/ui/status-badge';
import { describeAge } from './age';
import { Arrival } from './arrival';
import { MapFrame } from './map-frame';
import { type MappedStop, useRoute } from './use-route';

const FRESH_FOR_MS = 15 * MINUTE_MS;
const TONE_OF = { none: 'info', old: 'warning', fresh: 'success' } as const;

type MappedShipment = Pick<Shipment, 'stage' | 'position' | 'arrival' | 'dropOffPlace'> & {
  stops: MappedStop[];
  border?: { post: string };
};

/** A shipment's stops and its way and, while its trip lasts, where the truck was last seen and when it is expected. */
export function TripMap({ shipment }: { shipment: MappedShipment }): ReactNode {
  const { t, language } = useLocale();
  const now = useNow();
  const isUnderWay = shipment.stage === 'planned' || shipment.stage === 'going';
  const position = isUnderWay ? shipment.position : undefined;
  const ageMs = position ? now.getTime() - Date.parse(position.at) : Infinity;
  const freshness = ageMs > FRESH_FOR_MS ? 'old' : 'fresh';
  const state = position ? freshness : 'none';

  const { stopMarks: marks, route } = useRoute(shipment.stops, shipment.border?.post);
  if (position) marks.push({ ...position, kind: `truck-${freshness}`, label: t(`map.truck.${freshness}`) });

  return (
    <Stack spacing={1.25}>
      {shipment.arrival && <Arrival arrival={shipment.arrival} place={shipment.dropOffPlace} now={now} />}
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
        route={route}
        frame={[...marks, ...(route ?? [])]}
        frameKey={[...shipment.stops.map(({ place }) => place), marks.length, route?.length].join()}
      />
      {route && <Hint variant="caption">{t('map.approximate')}</Hint>}
    </Stack>
  );
}
