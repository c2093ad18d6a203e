import { isolate } from '@domain/core/language';
import type { TruckBan } from '@domain/core/truck-bans';
import type { Translate } from '../../../shared/i18n/labels';

export function describeBan(
  t: Translate,
  { from, until, note }: Pick<TruckBan, 'from' | 'until' | 'note'>,
): string {
  return [t('stops.warning.truck_ban', { from, until }), note && isolate(note)].filter(Boolean).join(' ');
}
