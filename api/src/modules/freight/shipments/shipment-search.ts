import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { toLatinDigits } from '../../../domain/core/input/text.js';
import { mayEnter, type Side } from '../../../domain/core/roles.js';
import type { Actor } from '../../../platform/access/actor.js';
import { matchingWords } from '../../../platform/database/filters.js';
import { NEWEST_FIRST } from '../../../platform/database/paging.js';
import { byNumber, byPartyWords, byWholeNumber } from './shipment-filters.js';
import { ShipmentQueriesService } from './shipment-queries.service.js';
import { involving } from './shipment-situation.js';
import { Shipment } from './shipment.schema.js';

const NUMBER = /^#?(sh)?[- ]?\d{1,9}$/i;

/** Finds a load by whatever somebody on the phone might quote. */
@Injectable()
export class ShipmentSearch {
  constructor(
    @InjectModel(Shipment.name) private readonly shipments: Model<Shipment>,
    private readonly queries: ShipmentQueriesService,
  ) {}

  /** The load with that number comes first, and then the newest. */
  async find(actor: Actor, side: Side, query: string, count: number): Promise<Shipment[]> {
    const typed = toLatinDigits(query);
    const numbered = NUMBER.test(typed) ? await this.numbered(actor, side, typed) : [];
    if (numbered.length > 0 && byWholeNumber(typed)) return numbered;
    const matching = { $or: [byPartyWords(query), { 'trip.truckWords': matchingWords(query) }] };
    const others = await this.shipments
      .find({ $and: [involving(actor, side), matching], _id: { $nin: numbered.map(({ _id }) => _id) } })
      .sort(NEWEST_FIRST)
      .limit(count - numbered.length)
      .lean();
    return [...numbered, ...others];
  }

  /** A carrier also finds a load that is open to it, but only by what is public. */
  private async numbered(actor: Actor, side: Side, typed: string): Promise<Shipment[]> {
    const $or = [involving(actor, side)];
    if (side === 'carrier' && mayEnter(actor.role, side))
      $or.push({
        stage: 'receiving_offers',
        clientId: { $ne: actor.accountId },
        ...(await this.queries.seenBy(actor)),
      });
    return this.shipments.find({ ...byNumber(typed), $or }).lean();
  }
}
