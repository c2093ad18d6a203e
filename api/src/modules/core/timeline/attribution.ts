import type { TimelineEvent } from '../../../domain/core/timeline.js';
import { type Id, isAmong } from '../../../platform/database/ids.js';
import type { Parties } from '../users/user.mappers.js';
import type { TimelineRow } from './timeline.schema.js';
import type { TimelineRowView } from './timeline.views.js';

/** The rows whose carrier has a deal with the record's client from then on. */
export const DEAL_EVENTS: TimelineEvent[] = [
  'offer_awarded',
  'offer_accepted',
  'shipment_booked_now',
  'shipment_awarded',
  'shipment_called_off',
];

export interface Viewpoint {
  /** Absent when the client reads. */
  asCarrier: Id | undefined;
  carriersWithDeal: Id[];
}

type Act = Pick<
  TimelineRow,
  'actorAccountId' | 'actorUserId' | 'actorRole' | 'apiKeyName' | 'carrierId' | 'isByLuban' | 'actingReason'
>;

/** Who acted, as far as the reader may know. A person's name is a contact detail, and so waits for the deal. */
export function attributionOf(
  { actorAccountId, actorUserId, actorRole, apiKeyName, carrierId, isByLuban, actingReason }: Act,
  parties: Parties,
  { asCarrier, carriersWithDeal }: Viewpoint,
): Pick<TimelineRowView, 'actor' | 'personName' | 'apiKeyName' | 'isByLuban' | 'actingReason'> {
  if (!actorAccountId || !actorUserId || actorRole === 'admin') return {};
  const actor = parties.view(actorAccountId);
  const isOwnSide = asCarrier ? actorAccountId.equals(asCarrier) : !actorAccountId.equals(carrierId);
  if (isByLuban) return isOwnSide ? { actor, isByLuban, actingReason } : { actor, isByLuban };
  if (apiKeyName) return isOwnSide ? { actor, apiKeyName } : { actor };
  const isNamed = isOwnSide || isAmong(carriersWithDeal, asCarrier ?? actorAccountId);
  return isNamed ? { actor, personName: parties.personName(actorUserId, actorAccountId) } : { actor };
}
