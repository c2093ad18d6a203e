import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { muscatDayOf, muscatTimeOf } from '../../../domain/core/calendar.js';
import { found, Refusal } from '../../../domain/errors.js';
import { orderOfferWorkflow } from '../../../domain/freight/order-offer-workflow.js';
import { breakdownOf } from '../../../domain/ledger/charges.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { definedOnly } from '../../../platform/database/filters.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { type Page } from '../../../platform/database/paging.js';
import { sortOf } from '../../../platform/database/sorting.js';
import { findPageOrChanges } from '../../../platform/database/syncing.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { WAITS_FOR_ITS_CARRIER } from '../shipment-offers/load-offer.js';
import {
  OFFER_SORTS,
  OffersQuery,
  type SortedOffersQuery,
  type SyncedOffersQuery,
} from '../shipment-offers/shipment-offer.inputs.js';
import { OrderKeeping } from '../shipments/order-keeping.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { partOf } from '../shipments/shipment-situation.js';
import { orderIdOf } from '../shipments/shipment.schema.js';
import { Awarding, chosenAmong, faceAmong } from './awarding.js';
import { OrderOfferMoves, subjectWith } from './order-offer-moves.js';
import { OrderOfferMapper } from './order-offer.mapper.js';
import { OrderOffer, WITH_STATUS } from './order-offer.schema.js';
import {
  AcceptOrderOfferInput,
  CreateOrderOfferInput,
  MyOrderOffersQuery,
  UpdateOrderOfferInput,
} from './order.inputs.js';
import { AcceptedOrderOfferView, OrderOfferView } from './order.views.js';

@Injectable()
export class OrderOffersService {
  constructor(
    @InjectModel(OrderOffer.name) private readonly offers: Model<OrderOffer>,
    private readonly moves: OrderOfferMoves,
    private readonly mapper: OrderOfferMapper,
    private readonly awarding: Awarding,
    private readonly orders: OrderKeeping,
    private readonly shipments: ShipmentQueriesService,
    private readonly shipmentMoves: ShipmentMoves,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async listOnOrder(actor: Actor, id: Id, query: OffersQuery): Promise<Page<OrderOfferView>> {
    return this.list(actor, { orderId: orderIdOf(await this.shipments.own(actor, id, 'client')) }, query);
  }

  listReceived(actor: Actor, query: SyncedOffersQuery): Promise<Page<OrderOfferView>> {
    return this.list(actor, { clientId: actor.accountId }, query);
  }

  listMine(actor: Actor, query: MyOrderOffersQuery): Promise<Page<OrderOfferView>> {
    const mine = definedOnly({ carrierId: actor.accountId, orderId: query.orderId });
    return this.list(actor, { ...mine, ...(query.isMyTurn && WAITS_FOR_ITS_CARRIER) }, query);
  }

  create(actor: Actor, { truckCount, ...input }: CreateOrderOfferInput): Promise<OrderOfferView> {
    const carrierId = actor.accountId;
    return this.command(actor, async () => {
      const loads = await this.orders.loadsWith(await this.shipments.readable(actor, input.orderId));
      const face = faceAmong(loads);
      const { move } = await this.shipmentMoves.beginBid(actor, 'bid', face, input.expectedVersion);
      if (loads.some((load) => partOf(actor, load) === 'bidder')) throw new Refusal('offer_exists');
      const fittingTrucks = await this.awarding.requireFittingTruck(carrierId, face);
      chosenAmong(loads, truckCount);
      const offer: OrderOffer = {
        _id: newId(),
        orderId: orderIdOf(face),
        clientId: face.clientId,
        carrierId,
        stage: 'pending',
        version: 1,
        priceBaisa: input.priceOffered,
        truckCount,
        fittingTrucks,
        acceptedCount: 0,
        created_at: this.clock.now(),
      };
      await this.orders.noteBidder(offer.orderId, carrierId, { isPending: true, isCountered: false });
      const outcome = { event: move.event, tell: { client: 'order_offer_received' } } as const;
      await this.moves.insert(actor, outcome, subjectWith(face), offer, { params: { count: truckCount } });
      return offer;
    });
  }

  update(
    actor: Actor,
    _id: Id,
    { truckCount, priceOffered, expectedVersion }: UpdateOrderOfferInput,
    action: 'edit' | 'stand_by' = 'edit',
  ): Promise<OrderOfferView> {
    return this.command(actor, async () => {
      const step = await this.moves.begin(actor, action, { _id }, expectedVersion);
      if (truckCount !== undefined && truckCount !== step.offer.truckCount) {
        const left = truckCount - step.offer.acceptedCount;
        if (left < 1) throw Refusal.at('truckCount', 'number_too_small');
        chosenAmong(await this.orders.loadsWith(step.subject.face), left);
      }
      const fittingTrucks = await this.awarding.requireFittingTruck(actor.accountId, step.subject.face);
      return this.moves.finish(step, { truckCount, fittingTrucks, priceBaisa: priceOffered, bidOn: null });
    });
  }

  /** Holds the money for every truck that is taken, or takes none. */
  async accept(actor: Actor, _id: Id, input: AcceptOrderOfferInput): Promise<AcceptedOrderOfferView> {
    const { accepted, shipmentIds } = await this.transactions.run(async () => {
      const step = await this.moves.begin(actor, 'accept', { _id }, input.expectedVersion);
      const { offer, subject } = step;
      const left = offer.truckCount - offer.acceptedCount;
      const { truckCount: count = left, expectedTotal = Infinity } = input;
      const loads = chosenAmong(await this.orders.loadsWith(subject.face), count);
      if (count > left) throw Refusal.at('truckCount', 'more_than_offered');
      await this.awarding.requireFittingTruck(offer.carrierId, subject.face);
      const steps = loads.map((load) => this.shipmentMoves.begin(actor, 'award', load));
      const awards = await this.awarding.holdFor(loads, offer.carrierId, offer.priceBaisa, _id);
      const { terms, confirmBy } = found(awards[0]);
      if (count * breakdownOf(offer.priceBaisa, terms).totalBaisa > expectedTotal)
        throw new Refusal('offer_changed');
      await this.moves.finish(
        {
          ...step,
          move: orderOfferWorkflow.decide('accept', { ...step.situation, isPartial: count < left }),
        },
        { acceptedCount: offer.acceptedCount + count },
        { params: { count, day: muscatDayOf(confirmBy), text: muscatTimeOf(confirmBy) } },
      );
      await this.awarding.handOver(steps, awards);
      // Read again, since filling the order has closed what was left of it.
      return {
        accepted: await this.moves.visibleTo(actor, { _id }),
        shipmentIds: loads.map((load) => load._id.toHexString()),
      };
    });
    return { ...(await this.mapper.one(actor, accepted)), shipmentIds };
  }

  private async command(actor: Actor, work: () => Promise<OrderOffer>): Promise<OrderOfferView> {
    return this.mapper.one(actor, await this.transactions.run(work));
  }

  private async list(
    actor: Actor,
    scope: QueryFilter<OrderOffer>,
    query: SortedOffersQuery,
  ): Promise<Page<OrderOfferView>> {
    const filter = { ...scope, ...(query.status && WITH_STATUS[query.status]) };
    const page = await findPageOrChanges(this.offers, filter, query, {
      now: this.clock.now(),
      sort: sortOf(OFFER_SORTS, query.sort),
    });
    return { ...page, ...(await this.mapper.page(actor, page)) };
  }
}
