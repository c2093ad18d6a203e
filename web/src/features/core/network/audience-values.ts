import type { AudienceKind, WideAudience } from '@domain/core/audiences';
import { type Day, toIso } from '@domain/core/calendar';
import { sessionStore } from '../../../shared/api/session';
import type { Party, Shipment } from '../../../shared/api/types';
import { joinDayAndTime, splitDayAndTime } from '../../../shared/forms/day-and-time';

/** Named as the API names its objections. */
export interface AudienceValues {
  audience: AudienceKind;
  namedCarriers: Party[];
  opensToMarketAt: Day;
  opensToMarketTime: string;
}

export type Addressed = Pick<Shipment, 'audience' | 'audienceCarriers' | 'opensToMarketAt' | 'isPrivate'>;

/** A record's own audience, or the account's usual one for a new record. */
export function audienceValuesOf({
  audience,
  audienceCarriers = [],
  opensToMarketAt = '',
}: Addressed): AudienceValues {
  const [day, time] = splitDayAndTime(opensToMarketAt);
  return {
    audience: Array.isArray(audience)
      ? 'named'
      : (audience ?? sessionStore.get()?.defaultAudience ?? 'market'),
    namedCarriers: audienceCarriers,
    opensToMarketAt: day,
    opensToMarketTime: time,
  };
}

/** A copy is as private as its original, and otherwise as the account prefers. */
export function copiedAudienceValues({ isPrivate, audience, audienceCarriers }: Addressed): AudienceValues {
  return audienceValuesOf(isPrivate ? { audience, audienceCarriers } : {});
}

export function audienceIn({
  audience,
  namedCarriers,
  opensToMarketAt: day,
  opensToMarketTime: time,
}: AudienceValues): { audience: WideAudience | string[]; opensToMarketAt: string } {
  return {
    audience: audience === 'named' ? namedCarriers.map(({ _id }) => _id) : audience,
    opensToMarketAt: audience === 'market' || !day ? '' : toIso(joinDayAndTime(day, time || '00:00')),
  };
}
