import { Prop } from '@nestjs/mongoose';
import type { OfferSituation } from '../../../domain/core/offer-workflow.js';
import { changesBetween, type LoadTerms, wordChanges } from '../../../domain/freight/term-changes.js';
import type { NoticeParams } from '../../../domain/notices.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Part } from '../../../platform/database/models.js';
import { COUNTERED } from '../../core/offers/counter-offer.schema.js';
import { offerSituationOf } from '../../core/offers/offer-situation.js';
import { StoredOffer } from '../../core/offers/offer.schema.js';
import { termsIn } from '../shipments/shipment-editing.js';
import { laneOf } from '../shipments/shipment-tidings.js';
import type { Shipment } from '../shipments/shipment.schema.js';
import { toChangeViews } from '../shipments/stop.mapper.js';
import type { TermChangeView } from '../shipments/stop.views.js';

/** What an offer on a load holds, whether or not it names a truck. */
@Part()
export class LoadOffer extends StoredOffer {
  /** The load as its carrier last saw it. Set from an edit of the load until the carrier stands by the offer, or edits it. */
  @Prop({ type: Object }) bidOn?: LoadTerms;
}

export function loadOfferSituationOf<Stage extends string>(
  actor: Actor,
  offer: LoadOffer & { stage: Stage },
  { pickUpEndsAt }: Shipment,
  now: Date,
): OfferSituation<Stage> & { hasPickupPassed: boolean } {
  return {
    ...offerSituationOf(actor, offer, offer.stage),
    hasPickupPassed: pickUpEndsAt <= now,
    obstacle: offer.bidOn && 'load_changed',
  };
}

/** The changes and the notification for an offer whose load has been edited. */
export function resetOf(
  { bidOn }: LoadOffer,
  before: LoadTerms,
  load: Shipment,
): [{ bidOn: LoadTerms }, { params: NoticeParams }] {
  const params = { ...laneOf(load), ...wordChanges(changesBetween(before, termsIn(load))) };
  return [{ bidOn: bidOn ?? before }, { params }];
}

export function loadChangesOf(
  { bidOn, stage }: LoadOffer & { stage: string },
  load: Shipment,
): TermChangeView[] | undefined {
  return bidOn && stage === 'pending' ? toChangeViews(bidOn, termsIn(load)) : undefined;
}

export const WAITS_FOR_ITS_CARRIER = {
  stage: 'pending' as const,
  $or: [COUNTERED, { bidOn: { $exists: true } }],
};
