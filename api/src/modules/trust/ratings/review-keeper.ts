import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { found } from '../../../domain/errors.js';
import { ratingClosesAt, ratingPromptAt } from '../../../domain/trust/ratings.js';
import type { Id } from '../../../platform/database/ids.js';
import { OnChange, type TimelineEntry } from '../../core/timeline/timeline.service.js';
import { OnErasure } from '../../core/users/erasure.js';
import { ShipmentOutlines } from '../../freight/shipments/shipment-outlines.js';
import { FIELDS_OF, TripReview } from './trip-review.schema.js';

/** Opens a trip's review in the transaction of its delivery, and takes a closed account's words out of it. */
@Injectable()
export class ReviewKeeper {
  constructor(
    @InjectModel(TripReview.name) private readonly reviews: Model<TripReview>,
    private readonly shipments: ShipmentOutlines,
  ) {}

  @OnChange()
  async follow(entries: TimelineEntry[]): Promise<void> {
    for (const { event, subjectId } of entries)
      if (event === 'shipment_delivered') await this.open(subjectId);
  }

  private async open(shipmentId: Id): Promise<void> {
    const shipment = await this.shipments.byId(shipmentId);
    const deliveredAt = found(shipment.endedAt);
    await this.reviews.create({
      _id: shipmentId,
      clientId: shipment.clientId,
      carrierId: found(shipment.carrierId),
      isOnTime: shipment.wasOnTime,
      publishAt: ratingClosesAt(deliveredAt),
      promptAt: ratingPromptAt(deliveredAt),
      created_at: deliveredAt,
    });
  }

  /** The stars stay, since they are the other side's record. */
  @OnErasure()
  async eraseComments(accountId: Id): Promise<void> {
    for (const { account, given } of Object.values(FIELDS_OF))
      await this.reviews.updateMany({ [account]: accountId }, { $unset: { [`${given}.comment`]: '' } });
  }
}
