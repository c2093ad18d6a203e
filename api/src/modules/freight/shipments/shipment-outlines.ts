import { Injectable } from '@nestjs/common';
import type { QueryFilter } from 'mongoose';
import type { Day } from '../../../domain/core/calendar.js';
import { found } from '../../../domain/errors.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { overdueAt } from './lateness.js';
import { type LoadDetails, loadIn } from './load-details.js';
import { pickedUpOn } from './shipment-filters.js';
import { outlineOf, type ShipmentOutline } from './shipment-outline.js';
import { type Award, Shipment } from './shipment.schema.js';

type Batches = AsyncIterable<ShipmentOutline[]>;

export interface LapsingCallOffs {
  callOff: NonNullable<ShipmentOutline['callOff']> & { confirmBy: Date };
  calledOffAt: Date;
  count: number;
}

export interface LapsingAwards {
  first: Pick<ShipmentOutline, '_id' | 'number'>;
  orderId: Id;
  award: Pick<Award, 'carrierId' | 'awardedAt' | 'confirmBy'>;
  count: number;
}

/** The questions that other modules ask about shipments. None is scoped to a caller unless it takes one. */
@Injectable()
export class ShipmentOutlines {
  constructor(@InjectReader(Shipment) private readonly shipments: Reader<Shipment>) {}

  async byIds(ids: Id[]): Promise<ShipmentOutline[]> {
    return (await this.shipments.byIds(ids)).map(outlineOf);
  }

  async byId(id: Id): Promise<ShipmentOutline> {
    return found((await this.byIds([id]))[0]);
  }

  async haveUnfinished(accountIds: Id[]): Promise<boolean> {
    const own = {
      $or: [
        { clientId: { $in: accountIds } },
        { 'trip.carrierId': { $in: accountIds } },
        { 'award.carrierId': { $in: accountIds } },
      ],
    };
    return (await this.shipments.one({ ...own, stage: { $nin: ['settled', 'cancelled'] } })) !== null;
  }

  /** A carrier's call-offs that a monthly fee includes and that have not ended, by contract month. */
  unfinishedWithinFees(
    carrierId: Id,
  ): Promise<{ _id: { contractId: Id; monthIndex: number }; priceBaisa: number }[]> {
    return this.shipments.aggregate([
      {
        $match: {
          'callOff.carrierId': carrierId,
          'callOff.pricing': 'included',
          stage: { $nin: ['settled', 'cancelled'] },
        },
      },
      {
        $group: {
          _id: { contractId: '$callOff.contractId', monthIndex: '$callOff.monthIndex' },
          priceBaisa: { $sum: '$callOff.priceBaisa' },
        },
      },
    ]);
  }

  /** A client's loads as it could post them again. */
  async *loadsNumbered(clientId: Id, numbers: string[]): AsyncIterable<[ShipmentOutline, LoadDetails]> {
    for await (const batch of this.shipments.batches({ number: { $in: numbers }, clientId }))
      for (const shipment of batch) yield [outlineOf(shipment), loadIn(shipment)];
  }

  withoutOffers(postedBy: Date, pickUpEnds: { after: Date; by: Date }): Batches {
    return this.batches({
      stage: 'receiving_offers',
      pickUpEndsAt: { $gt: pickUpEnds.after, $lte: pickUpEnds.by },
      pendingBidderIds: { $size: 0 },
      created_at: { $lte: postedBy },
    });
  }

  plannedFor(day: Day): Batches {
    return this.batches({ stage: 'planned', ...pickedUpOn(day) });
  }

  unloadedSince(moment: Date): Batches {
    return this.batches({ stage: 'planned', pickUpEndsAt: { $lte: moment } });
  }

  overdue(now: Date): Batches {
    return this.batches(overdueAt(now));
  }

  /** Those of one contract that lapse at the same moment, as a schedule's do, make one group. */
  callOffsLapsing(from: Date, until: Date): Promise<LapsingCallOffs[]> {
    return this.shipments.aggregate([
      { $match: { stage: 'processing', 'callOff.confirmBy': { $gt: from, $lte: until } } },
      {
        $group: {
          _id: { contractId: '$callOff.contractId', confirmBy: '$callOff.confirmBy' },
          callOff: { $first: '$callOff' },
          calledOffAt: { $min: { $ifNull: [{ $last: '$callOff.passed.at' }, '$created_at'] } },
          count: { $sum: 1 },
        },
      },
    ]);
  }

  /** One carrier's loads of one order that lapse at the same moment make one group. */
  awardsLapsing(from: Date, until: Date): Promise<LapsingAwards[]> {
    const orderId = { $ifNull: ['$order.orderId', '$_id'] };
    return this.shipments.aggregate([
      { $match: { stage: 'processing', 'award.confirmBy': { $gt: from, $lte: until } } },
      {
        $group: {
          _id: { orderId, carrierId: '$award.carrierId', confirmBy: '$award.confirmBy' },
          first: { $first: { _id: '$_id', number: '$number' } },
          orderId: { $first: orderId },
          award: { $first: '$award' },
          count: { $sum: 1 },
        },
      },
    ]);
  }

  /** Containers that are a carrier's to take back, and whose free time ends by that day. */
  containersDueBy(day: Day): Batches {
    return this.batches({
      stage: { $in: ['processing', 'planned', 'going'] },
      'containerFreeUntil.day': { $lte: day },
      'stops.isEmptyReturn': true,
    });
  }

  private async *batches(filter: QueryFilter<Shipment>): Batches {
    for await (const shipments of this.shipments.batches(filter)) yield shipments.map(outlineOf);
  }
}
