import { useFormContext, useWatch } from 'react-hook-form';
import { crossesBorder } from '@domain/freight/borders';
import { useLocale } from '../../../../shared/i18n/locale';
import type { ShipmentValues } from './shipment-values';
import { isEnd, routeOf, type StopKey } from './stop-values';

/** The stops of the form that this is in, in order, and their places so far. */
export function useRoute(): { route: StopKey[]; places: string[]; isAbroad: boolean } {
  const { control } = useFormContext<ShipmentValues>();
  const [between, returnsEmpty] = useWatch({ control, name: ['between', 'returnsEmpty'] });
  const route = routeOf({ between, returnsEmpty });
  const places = useWatch({ control, name: route.map((key) => `${key}Place` as const) });
  return { route, places, isAbroad: crossesBorder(places.map((place) => ({ place }))) };
}

/** "Pickup", "Stop 2" or "Empty return". */
export function useStopTitle(key: StopKey): string {
  const { t } = useLocale();
  const { route } = useRoute();
  return isEnd(key) || key === 'emptyReturn'
    ? t(`shipments.stop.${key}`)
    : t('stops.numbered', { number: route.indexOf(key) + 1 });
}
