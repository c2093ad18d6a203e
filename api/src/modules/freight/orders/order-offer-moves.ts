import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { hasOpenCounter } from '../../../domain/core/counter-offers.js';
import type { TimelineEvent } from '../../../domain/core/timeline.js';
import {
  type OrderOfferMove,
  type OrderOfferSituation,
  type OrderOfferStage,
  orderOfferWorkflow,
} from '../../../domain/freight/order-offer-workflow.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Patch } from '../../../platform/database/patch.js';
import { OfferMoves, type OfferSubject } from '../../core/offers/offer-moves.js';
import { OnNewRates } from '../../core/settings/settings.service.js';
import type { TimelineEntry } from '../../core/timeline/timeline.service.js';
import { OnErasure } from '../../core/users/erasure.js';
import { OnNewFace } from '../../core/users/users.service.js';
import { loadOfferSituationOf, resetOf } from '../shipment-offers/load-offer.js';
import { OnOrderClosed, type OrderClosing, OrderKeeping } from '../shipments/order-keeping.js';
import { type NewTerms, OnNewTerms } from '../shipments/shipment-editing.js';
import { orderIdOf, Shipment } from '../shipments/shipment.schema.js';
import { faceAmong } from './awarding.js';
import { OrderOffer } from './order-offer.schema.js';

/** An order, by the load that stands for it. */
export interface OrderSubject extends OfferSubject {
  face: Shipment;
}

export function subjectWith(face: Shipment): OrderSubject {
  return { _id: orderIdOf(face), number: face.number, face };
}

/** What becomes of the offers on an order, by how its last open load left the market. */
const ENDINGS: Partial<Record<TimelineEvent, OrderOfferMove>> = {
  shipment_cancelled: 'close',
  shipment_expired: 'lapse',
};

@Injectable()
export class OrderOfferMoves extends OfferMoves<
  OrderOffer,
  OrderSubject,
  OrderOfferMove,
  OrderOfferSituation
> {
  protected readonly workflow = orderOfferWorkflow;
  protected readonly subjectType = 'shipment';

  constructor(
    @InjectModel(OrderOffer.name) protected readonly offers: Model<OrderOffer>,
    private readonly orders: OrderKeeping,
  ) {
    super();
  }

  @OnNewFace()
  showAnew(carrierId: Id): Promise<void> {
    return this.outdate({ carrierId, stage: 'pending' });
  }

  @OnNewRates()
  priceAnew(): Promise<void> {
    return this.outdate({ stage: 'pending' });
  }

  @OnErasure()
  async erase(clientId: Id): Promise<void> {
    await this.offers.updateMany({ clientId }, { $unset: { bidOn: '' } });
  }

  @OnNewTerms()
  async reset({ actor, before, loads }: NewTerms): Promise<void> {
    const subject = subjectWith(faceAmong(loads));
    for (const offer of await this.offers.find(this.filterFor(subject, ['pending'])).lean())
      await this.finish(this.follow(actor, 'reset', offer, subject), ...resetOf(offer, before, subject.face));
  }

  /** As the system's doing, so that no rival's notification names the winner. */
  @OnOrderClosed()
  endWithOrder({ shipment, event, reason }: OrderClosing): Promise<void> {
    return this.endAll('system', ENDINGS[event] ?? 'outbid', subjectWith(shipment), { reason });
  }

  situationOf(actor: Actor, offer: OrderOffer, { face }: OrderSubject): OrderOfferSituation {
    return loadOfferSituationOf(actor, offer, face, this.clock.now());
  }

  protected async subjectOf({ orderId }: OrderOffer): Promise<OrderSubject> {
    return subjectWith((await this.orders.facesOf([orderId]))(orderId));
  }

  protected filterFor({ _id }: OrderSubject, stages: readonly OrderOfferStage[]): QueryFilter<OrderOffer> {
    return { orderId: _id, stage: { $in: stages } };
  }

  protected storedAs(stage: OrderOfferStage, reason?: string): Patch<OrderOffer> {
    return { stage, ...(stage === 'rejected' && { rejectionReason: reason }) };
  }

  protected override referenceTo(orderOfferId: Id): Pick<TimelineEntry, 'orderOfferId'> {
    return { orderOfferId };
  }

  protected noteOnSubject({ action }: { action: string }, moved: OrderOffer): Promise<void> {
    const isPending = moved.stage === 'pending' && action !== 'withdraw';
    return this.orders.noteBidder(moved.orderId, moved.carrierId, {
      isPending,
      isCountered: hasOpenCounter(moved),
    });
  }
}
