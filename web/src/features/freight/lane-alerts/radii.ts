import { LANE_ALERTS } from '@domain/freight/lane-alerts';
import type { Translate } from '../../../shared/i18n/labels';

export const USUAL_RADIUS = String(LANE_ALERTS.usualRadiusKm);
export const RADII_KM = [0, 25, LANE_ALERTS.usualRadiusKm, 100, 200, LANE_ALERTS.widestRadiusKm].map(String);

export function radiusInWords(km: number | string, t: Translate): string {
  return Number(km) === 0 ? t('laneAlerts.exactly') : t('laneAlerts.within', { km });
}

export function radiusIn(params: URLSearchParams): string | undefined {
  return RADII_KM.find((km) => km === params.get('radiusKm'));
}
