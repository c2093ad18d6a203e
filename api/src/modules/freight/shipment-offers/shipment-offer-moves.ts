import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import type { DayOrInstant } from '../../../domain/core/calendar.js';
import { hasOpenCounter } from '../../../domain/core/counter-offers.js';
import {
  adviceOn,
  type ShipmentOfferMove,
  type ShipmentOfferSituation,
  shipmentOfferWorkflow,
} from '../../../domain/freight/shipment-offer-workflow.js';
import type { ShipmentOfferStage } from '../../../domain/freight/shipments.js';
import { endsOf, latestAt } from '../../../domain/freight/stops.js';
import type { LoadTerms } from '../../../domain/freight/term-changes.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { changedBy, type Patch, toUpdate, under } from '../../../platform/database/patch.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { OfferMoves } from '../../core/offers/offer-moves.js';
import { OnNewRates } from '../../core/settings/settings.service.js';
import { OnErasure } from '../../core/users/erasure.js';
import { OnNewFace } from '../../core/users/users.service.js';
import { OrderKeeping } from '../shipments/order-keeping.js';
import { type NewTerms, OnNewTerms } from '../shipments/shipment-editing.js';
import { ERASED_CREW } from '../shipments/shipment-eraser.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { askedDeliveryOf, orderIdOf, type Shipment } from '../shipments/shipment.schema.js';
import { loadOfferSituationOf, resetOf } from './load-offer.js';
import { looksAlike, type Standing } from './offer-standing.js';
import { ShipmentOffer } from './shipment-offer.schema.js';

function timesIn({ stops }: LoadTerms): DayOrInstant[] {
  const { pickUp, dropOff } = endsOf(stops);
  return [pickUp.date, latestAt(dropOff)];
}

@Injectable()
export class ShipmentOfferMoves extends OfferMoves<
  ShipmentOffer,
  Shipment,
  ShipmentOfferMove,
  ShipmentOfferSituation
> {
  protected readonly workflow = shipmentOfferWorkflow;
  protected readonly subjectType = 'shipment';

  constructor(
    @InjectModel(ShipmentOffer.name) protected readonly offers: Model<ShipmentOffer>,
    private readonly shipments: ShipmentQueriesService,
    private readonly shipmentMoves: ShipmentMoves,
    private readonly orders: OrderKeeping,
  ) {
    super();
  }

  @OnErasure()
  async erase(accountId: Id): Promise<void> {
    await this.offers.updateMany({ carrierId: accountId }, under('crew', ERASED_CREW));
    await this.offers.updateMany({ clientId: accountId }, { $unset: { bidOn: '' } });
  }

  @OnNewTerms()
  async reset({ actor, before, loads }: NewTerms): Promise<void> {
    for (const load of loads.filter(({ offerCount }) => offerCount > 0)) {
      const isRetimed = !isDeepStrictEqual(timesIn(before), timesIn(load));
      for (const offer of await this.offers.find(this.filterFor(load, ['pending'])).lean()) {
        const [changes, remarks] = resetOf(offer, before, load);
        // A promise that was made for other dates gives way to what the client now asks, which the carrier sees before it stands by.
        await this.finish(
          this.follow(actor, 'reset', offer, load),
          { ...changes, ...(isRetimed && { delivering: askedDeliveryOf(load) }) },
          remarks,
        );
      }
    }
  }

  @OnNewFace()
  showAnew(carrierId: Id): Promise<void> {
    return this.outdate({ carrierId, stage: 'pending' });
  }

  @OnNewRates()
  priceAnew(): Promise<void> {
    return this.outdate({ stage: 'pending' });
  }

  /** Ends the offers on a load that is about to be taken, as one of `taken` loads of its order. */
  @InTransaction()
  async outbid(actor: Actor | 'system', shipment: Shipment, taken = 1): Promise<void> {
    const { openCount = 0 } = (await this.orders.talliesOf([shipment]))(orderIdOf(shipment)) ?? {};
    await this.endAll(actor, openCount > taken ? 'outbid_in_order' : 'outbid', shipment);
  }

  /** Brings a pending offer up to what a review has found, and tells of each difference that shows. */
  @InTransaction()
  async amend(offer: ShipmentOffer, shipment: Shipment, standing: Standing): Promise<void> {
    if (changedBy(offer, standing).length === 0) return;
    const isRestated = !looksAlike(offer.crew, standing.crew);
    const version = offer.version + Number(isRestated);
    await this.offers.updateOne({ _id: offer._id }, toUpdate({ ...standing, version }));
    if (isRestated) await this.reportOwn(this.workflow.move('restate'), shipment, offer);

    // Its carrier has been told to look at it again anyway.
    if (offer.bidOn) return;
    const { obstacle } = standing;
    if (offer.obstacle && !obstacle) await this.reportOwn(this.workflow.move('clear'), shipment, offer);
    if (obstacle && !offer.obstacle) {
      const { event, tell } = this.workflow.move('obstruct');
      await this.reportOwn({ event, tell: { ...tell, carrier: adviceOn(obstacle) } }, shipment, offer);
    }
  }

  situationOf(actor: Actor, offer: ShipmentOffer, shipment: Shipment): ShipmentOfferSituation {
    return loadOfferSituationOf(actor, offer, shipment, this.clock.now());
  }

  protected subjectOf({ shipmentId }: ShipmentOffer): Promise<Shipment> {
    return this.shipments.byId(shipmentId);
  }

  protected filterFor({ _id }: Shipment, stages: readonly ShipmentOfferStage[]): QueryFilter<ShipmentOffer> {
    return { shipmentId: _id, stage: { $in: stages } };
  }

  protected storedAs(stage: ShipmentOfferStage, reason?: string): Patch<ShipmentOffer> {
    return { stage, ...(stage === 'rejected' && { rejectionReason: reason }) };
  }

  protected async noteOnSubject(
    { action, offer }: { action: string; offer: ShipmentOffer },
    moved: ShipmentOffer,
  ): Promise<void> {
    const { shipmentId, carrierId } = offer;
    if (action === 'reject' || action === 'withdraw')
      await this.shipmentMoves.countOffer(shipmentId, carrierId, action);
    if (hasOpenCounter(moved) !== hasOpenCounter(offer))
      await this.shipmentMoves.noteCounter(shipmentId, carrierId, hasOpenCounter(moved));
  }
}
