import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { muscatDayOf } from '../../../domain/core/calendar.js';
import { type Side, SIDES } from '../../../domain/core/roles.js';
import type { NoticeKey, NoticeParams } from '../../../domain/notices.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { Sweep, sweepEach } from '../../../platform/jobs/job-handlers.js';
import { Notifier, reminderOf } from '../../core/notifications/notifier.js';
import { UsersService } from '../../core/users/users.service.js';
import { ShipmentOutlines } from '../../freight/shipments/shipment-outlines.js';
import { FIELDS_OF, TripReview } from './trip-review.schema.js';

interface Notice {
  key: NoticeKey;
  to: Side;
  /** What it goes out once for: by default, the trip. */
  occasion?: (Id | string)[];
  params?: NoticeParams;
}

/** Whether and when a side is told never depends on a rating that is still hidden from it. */
@Injectable()
export class RatingNotices {
  constructor(
    @InjectModel(TripReview.name) private readonly reviews: Model<TripReview>,
    private readonly shipments: ShipmentOutlines,
    private readonly users: UsersService,
    private readonly notifier: Notifier,
    private readonly clock: Clock,
  ) {}

  @Sweep('prompt-ratings')
  promptDue(): Promise<void> {
    return this.sweep('promptAt', (review) => this.prompt(review));
  }

  @Sweep('announce-ratings')
  announceDue(): Promise<void> {
    return this.sweep('announceAt', (review) => this.announce(review));
  }

  async tell(review: TripReview, { key, to, occasion = [review._id], params }: Notice): Promise<void> {
    const accountId = review[FIELDS_OF[to].account];
    if ((await this.users.byId(accountId))?.closedAt) return;
    const { _id, number, pickUpPlace, destinationPlace } = await this.shipments.byId(review._id);
    await this.notifier.remind([
      reminderOf(key, occasion, to, accountId, {
        objectType: 'shipment',
        objectId: _id,
        reference: number,
        params: { from: pickUpPlace, to: destinationPlace, ...params },
      }),
    ]);
  }

  /** Two firms that run many trips together are asked once for each day's deliveries. */
  private async prompt(review: TripReview): Promise<void> {
    if (review.publishAt <= this.clock.now()) return;
    const occasion = [review.clientId, review.carrierId, muscatDayOf(review.created_at)];
    const params = { day: muscatDayOf(review.publishAt) };
    for (const to of SIDES.filter((side) => !review[FIELDS_OF[side].given]))
      await this.tell(review, { key: 'rating_invited', to, occasion, params });
  }

  /** The side that rated second saw the other's rating there and then. */
  private async announce(review: TripReview): Promise<void> {
    for (const to of SIDES) {
      const { given, received } = FIELDS_OF[to];
      const wasSecond = review[given]?.created_at.getTime() === review.publishAt.getTime();
      if (review[received]?.stars && !wasSecond) await this.tell(review, { key: 'rating_published', to });
    }
  }

  private async sweep(
    dueAt: 'promptAt' | 'announceAt',
    handle: (review: TripReview) => Promise<void>,
  ): Promise<void> {
    const due = await this.reviews.find({ [dueAt]: { $lte: this.clock.now() } }).lean();
    await sweepEach(due, async (review) => {
      await handle(review);
      await this.reviews.updateOne({ _id: review._id }, { $unset: { [dueAt]: '' } });
    });
  }
}
