import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { addDays, endOf } from '../../../domain/core/calendar.js';
import type { Side } from '../../../domain/core/roles.js';
import { MOST_LIVE_LOADS } from '../../../domain/freight/today.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Filter, IN_FRONT } from './shipment-filters.js';
import { Shipment } from './shipment.schema.js';

/** Each filter names its stages, so that an index of only the live loads serves it, however long the history. */
@Injectable()
export class LiveLoads {
  constructor(
    @InjectModel(Shipment.name) private readonly shipments: Model<Shipment>,
    private readonly clock: Clock,
  ) {}

  /** What is booked and not yet delivered, and a client's loads for today and tomorrow that nobody has taken. */
  of(accountId: Id, side: Side): Promise<Shipment[]> {
    const soon = { $gt: this.clock.now(), $lte: endOf({ day: addDays(this.clock.today(), 1) }) };
    const ofClient: Filter = {
      clientId: accountId,
      stage: { $in: ['receiving_offers', 'processing', 'planned', 'going'] },
      $or: [{ stage: { $ne: 'receiving_offers' } }, { pickUpEndsAt: soon, ...IN_FRONT }],
    };
    const ofCarrier: Filter[] = [
      { 'trip.carrierId': accountId, stage: { $in: ['planned', 'going'] } },
      { 'callOff.carrierId': accountId, stage: 'processing' },
      { 'award.carrierId': accountId, stage: 'processing' },
    ];
    const live =
      side === 'client'
        ? this.shipments.find(ofClient).hint('live_of_clientId')
        : this.shipments.find({ $or: ofCarrier });
    return live.sort({ pickUpEndsAt: 1 }).limit(MOST_LIVE_LOADS).lean();
  }
}
