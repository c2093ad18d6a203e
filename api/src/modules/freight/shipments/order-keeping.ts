import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import type { TimelineEvent } from '../../../domain/core/timeline.js';
import { found } from '../../../domain/errors.js';
import type { ShipmentStage } from '../../../domain/freight/shipments.js';
import { Clock } from '../../../platform/clock.js';
import { countIf } from '../../../platform/database/filters.js';
import { type Id, isAmong, lookupIn } from '../../../platform/database/ids.js';
import type { Patch } from '../../../platform/database/patch.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { defineHook, Hooks } from '../../../platform/hooks.js';
import type { Mover } from './shipment-situation.js';
import { LoadDocument, orderIdOf, Shipment } from './shipment.schema.js';

/** How the last open load of an order left the market. */
export interface OrderClosing {
  mover: Mover;
  shipment: Shipment;
  event: TimelineEvent;
  reason?: string;
}

/** Marks a method that acts when an order needs no more trucks, in the same transaction. */
export const OnOrderClosed = defineHook<OrderClosing>();

export interface OrderTally {
  _id: Id;
  /** Those that have a carrier bound to them. */
  coveredCount: number;
  openCount: number;
  cancelledCount: number;
  /** Those that carriers have bid on or taken, and whose terms therefore stand. */
  boundCount: number;
  /** The open load that stands for the others. */
  openShipmentId?: Id | null;
}

export function inOrder(orderId: Id): QueryFilter<Shipment> {
  return { $or: [{ _id: orderId }, { 'order.orderId': orderId }] };
}

const OPEN = { stage: 'receiving_offers' } as const;

/** Keeps the loads of an order in step with each other. An order has no record but its loads. */
@Injectable()
export class OrderKeeping {
  constructor(
    @InjectModel(Shipment.name) private readonly shipments: Model<Shipment>,
    private readonly hooks: Hooks,
    private readonly clock: Clock,
  ) {}

  /** By their numbers. */
  async loadsWith(shipment: Shipment): Promise<Shipment[]> {
    return shipment.order
      ? this.shipments
          .find({ 'order.orderId': shipment.order.orderId })
          .sort({ 'order.truckNumber': 1 })
          .lean()
      : [shipment];
  }

  /** For each order, the open load that stands for it, or else its first. */
  async facesOf(orderIds: Id[]): Promise<(orderId: Id) => Shipment> {
    const candidates = await this.shipments
      .find({
        $or: [
          { _id: { $in: orderIds } },
          { 'order.orderId': { $in: orderIds }, ...OPEN, isBehind: { $ne: true } },
        ],
      })
      .lean();
    return (orderId) => {
      const own = candidates.filter((each) => orderIdOf(each).equals(orderId));
      return found(own.find(({ stage, isBehind }) => stage === OPEN.stage && !isBehind) ?? own[0]);
    };
  }

  /** Reads nothing for lone loads. */
  async talliesOf(shipments: Shipment[]): Promise<(orderId: Id) => OrderTally | undefined> {
    const orderIds = shipments.flatMap(({ order }) => order?.orderId ?? []);
    return lookupIn(orderIds.length > 0 ? await this.tally({ 'order.orderId': { $in: orderIds } }) : []);
  }

  tally(filter: QueryFilter<Shipment>): Promise<OrderTally[]> {
    const isIn = (...stages: ShipmentStage[]): object => ({ $in: ['$stage', stages] });
    const isTaken = { $not: isIn('receiving_offers', 'cancelled') };
    return this.shipments.aggregate([
      { $match: filter },
      {
        $group: {
          _id: { $ifNull: ['$order.orderId', '$_id'] },
          coveredCount: countIf({ $and: [isTaken, { $or: ['$trip', '$award'] }] }),
          openCount: countIf(isIn('receiving_offers')),
          cancelledCount: countIf(isIn('cancelled')),
          boundCount: countIf({ $or: [isTaken, { $size: '$pendingBidderIds' }] }),
          openShipmentId: {
            $min: { $cond: [{ $and: [isIn('receiving_offers'), { $not: '$isBehind' }] }, '$_id', null] },
          },
        },
      },
    ]);
  }

  /** What a load that comes back to the market takes over from the open ones of its order. */
  @InTransaction()
  async rejoining({ order }: Shipment): Promise<Patch<Shipment>> {
    const open = order && (await this.latchAndFindOpen(order.orderId));
    if (!open) return {};
    const { orderBidderIds = [], counteredBidderIds = [] } = open;
    return {
      isBehind: true,
      bookNowPriceBaisa: open.bookNowPriceBaisa ?? null,
      orderBidderIds,
      pendingBidderIds: orderBidderIds,
      counteredBidderIds: counteredBidderIds.filter((id) => isAmong(orderBidderIds, id)),
    };
  }

  /** After a load has left the market. Takes the load as it was. */
  @InTransaction()
  async afterLeaving(closing: OrderClosing): Promise<void> {
    const { order, orderBidderIds = [] } = closing.shipment;
    const open = order && (await this.latchAndFindOpen(order.orderId));
    if (open?.isBehind) await this.shipments.updateOne({ _id: open._id }, { $unset: { isBehind: '' } });
    if (!open && (order || orderBidderIds.length > 0)) await this.hooks.run(OnOrderClosed, closing);
  }

  /** An offer on an order counts as one on each of its open loads. */
  @InTransaction()
  async noteBidder(
    orderId: Id,
    carrierId: Id,
    { isPending, isCountered }: Record<'isPending' | 'isCountered', boolean>,
  ): Promise<void> {
    await this.latch(orderId);
    const bidder = { pendingBidderIds: carrierId, orderBidderIds: carrierId };
    const countered = { counteredBidderIds: carrierId };
    await this.shipments.updateMany(
      { ...inOrder(orderId), ...OPEN },
      {
        $addToSet: { ...(isPending && bidder), ...(isCountered && countered) },
        $pull: { ...(!isPending && bidder), ...(!isCountered && countered) },
        $min: { firstOfferAt: this.clock.now() },
      },
    );
  }

  @InTransaction()
  async setDocuments(orderId: Id, documents: LoadDocument[]): Promise<void> {
    await this.shipments.updateMany(inOrder(orderId), { documents });
  }

  @InTransaction()
  async latch(orderId: Id): Promise<void> {
    await this.shipments.updateOne(
      { _id: orderId, order: { $exists: true } },
      { $inc: { 'order.latch': 1 } },
    );
  }

  private async latchAndFindOpen(orderId: Id): Promise<Shipment | null> {
    await this.latch(orderId);
    return this.shipments
      .findOne({ 'order.orderId': orderId, ...OPEN })
      .sort({ isBehind: 1, 'order.truckNumber': 1 })
      .lean();
  }
}
