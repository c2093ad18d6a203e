import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import type { TimelineEvent } from '../../../domain/core/timeline.js';
import { found } from '../../../domain/errors.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, lookupIn } from '../../../platform/database/ids.js';
import { InTransaction, Transactions } from '../../../platform/database/transactions.js';
import { Sweep, sweepEach } from '../../../platform/jobs/job-handlers.js';
import { OnChange, type TimelineEntry } from '../../core/timeline/timeline.service.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { OfferStandings } from './offer-standing.js';
import { ShipmentOfferMoves } from './shipment-offer-moves.js';
import { ShipmentOffer } from './shipment-offer.schema.js';

const OF_THE_ACCOUNT: readonly TimelineEvent[] = ['user_blocked', 'user_unblocked'];
/** These book one truck and one driver, and free none. */
const OF_A_CREW: readonly TimelineEvent[] = [
  'shipment_planned',
  'shipment_booked_now',
  'shipment_assigned',
  'call_off_confirmed',
];
/** These change a carrier's trucks or drivers, or free them. */
const OF_THE_FLEET: readonly TimelineEvent[] = [
  'fleet_edited',
  'fleet_archived',
  'fleet_restored',
  'shipment_crew_swapped',
  'shipment_replanned',
  'shipment_delivered',
  'shipment_cancelled',
  'shipment_backed_out',
  'shipment_abandoned',
  'shipment_written_off',
  'call_off_terminated',
];

/** Keeps pending offers true to their trucks, drivers and carriers, in the transaction that changes those. */
@Injectable()
export class OfferReviews {
  constructor(
    @InjectModel(ShipmentOffer.name) private readonly offers: Model<ShipmentOffer>,
    private readonly shipments: ShipmentQueriesService,
    private readonly standings: OfferStandings,
    private readonly moves: ShipmentOfferMoves,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @OnChange()
  async follow(changes: TimelineEntry[]): Promise<void> {
    for (const { event, subjectId, carrierId, crew } of changes) {
      if (OF_THE_ACCOUNT.includes(event)) await this.reviewAccount(subjectId);
      if (OF_THE_FLEET.includes(event) && carrierId) await this.review(carrierId);
      if (OF_A_CREW.includes(event) && carrierId)
        await this.review(
          carrierId,
          crew && { $or: [{ 'crew.truckId': crew.truckId }, { 'crew.driverId': crew.driverId }] },
        );
    }
  }

  @Sweep('review-offers')
  async reviewDue(): Promise<void> {
    const due = { stage: 'pending', reviewAt: { $lte: this.clock.now() } } as const;
    await sweepEach(await this.offers.distinct('carrierId', due), (carrierId) =>
      this.transactions.run(() => this.review(carrierId, due)),
    );
  }

  /** For an offer that accepting has just found fault with: it may have been made in the instant that its truck changed. */
  async reviewOne(_id: Id): Promise<void> {
    const offer = await this.offers.findById(_id).select('carrierId').lean();
    if (offer) await this.transactions.run(() => this.review(offer.carrierId, { _id }));
  }

  private async reviewAccount(accountId: Id): Promise<void> {
    await this.review(accountId);
    const received = { clientId: accountId, stage: 'pending' } as const;
    for (const carrierId of await this.offers.distinct('carrierId', received))
      await this.review(carrierId, received);
  }

  @InTransaction()
  async review(carrierId: Id, only: QueryFilter<ShipmentOffer> = {}): Promise<void> {
    const offers = await this.offers.find({ ...only, carrierId, stage: 'pending' }).lean();
    if (offers.length === 0) return;
    const shipmentOf = lookupIn(await this.shipments.byIds(offers.map(({ shipmentId }) => shipmentId)));
    const judge = await this.standings.judgeOf(carrierId, offers);
    for (const offer of offers) {
      const shipment = found(shipmentOf(offer.shipmentId));
      await this.moves.amend(offer, shipment, judge(offer, shipment));
    }
  }
}
