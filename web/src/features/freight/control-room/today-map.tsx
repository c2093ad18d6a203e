import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { GROUP_OF, type TodayGroup } from '@domain/freight/today';
import { usePlaces } from '../../../shared/catalogues/known-places';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import { MapFrame } from '../map/map-frame';
import type { Mark, TripMarkKind } from '../map/marks';
import { type MappedStop, useRoute } from '../map/use-route';
import type { LiveLoad } from './control-room-queries';

const KIND_OF: Record<TodayGroup, TripMarkKind> = {
  late: 'trip-late',
  waiting: 'trip-waiting',
  unassigned: 'trip-still',
  moving: 'trip-moving',
  booked: 'trip-still',
};

function placeOf({ lastReported, pickUpPlace }: LiveLoad): string {
  return lastReported?.place ?? pickUpPlace;
}

/** Unless a step has been recorded since. */
function positionOf({ position, lastReported }: LiveLoad): LiveLoad['position'] {
  return position && (!lastReported || position.at >= lastReported.at) ? position : undefined;
}

interface TodayMapProps {
  /** The most pressing first, since marks that merge take the look of their first. */
  loads: LiveLoad[];
  /** The one whose way is drawn, alone. */
  shown: LiveLoad | undefined;
  /** The view is framed anew when this changes. */
  choice: string;
  height: number | string;
  onChoose: (ids: string[]) => void;
}

export function TodayMap({ loads, shown, choice, height, onChoose }: TodayMapProps): ReactNode {
  const { t } = useLocale();
  const places = usePlaces(loads.map(placeOf));
  const stops = shown?.places.map((place, index): MappedStop => ({
    place,
    kind: index ? 'drop_off' : 'pickup',
  }));
  const { stopMarks, route } = useRoute(stops ?? [], shown?.borderPost);
  const trips = (shown ? [shown] : loads).flatMap((load): Mark[] => {
    const point = positionOf(load) ?? places.get(placeOf(load));
    const label = [load.number, load.plateNumber, t(`today.standing.${load.standing}`)]
      .filter(Boolean)
      .join(' · ');
    const kind = KIND_OF[GROUP_OF[load.standing]];
    return point ? [{ id: load._id, lat: point.lat, lon: point.lon, kind, label }] : [];
  });
  const marks = [...trips, ...stopMarks];
  return (
    <Stack spacing={0.75}>
      <MapFrame
        height={height}
        label={t('today.mapLabel')}
        marks={marks}
        route={route}
        frame={[...marks, ...(route ?? [])]}
        frameKey={[choice, shown?._id, route?.length].join()}
        onChoose={onChoose}
      />
      <Hint variant="caption">{t(shown ? 'map.approximate' : 'today.mapHint')}</Hint>
    </Stack>
  );
}
