import { DAY_MS, HOUR_MS, MINUTE_MS } from '@domain/core/calendar';
import type { Translate } from '../../../shared/i18n/labels';

export function describeAge(t: Translate, ageMs: number): string {
  if (ageMs < MINUTE_MS) return t('map.age.now');
  if (ageMs < HOUR_MS) return t('map.age.minutes', { smart_count: Math.floor(ageMs / MINUTE_MS) });
  if (ageMs < 2 * DAY_MS) return t('map.age.hours', { smart_count: Math.floor(ageMs / HOUR_MS) });
  return t('map.age.days', { smart_count: Math.floor(ageMs / DAY_MS) });
}
