import { Injectable } from '@nestjs/common';
import type { QueryFilter } from 'mongoose';
import { addDays, type Day } from '../../../domain/core/calendar.js';
import type { Lane } from '../../../domain/freight/return-loads.js';
import {
  type ShipmentStage,
  type ShipmentStatus,
  STAGES_OF_STATUS,
} from '../../../domain/freight/shipments.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import {
  between,
  type Condition,
  definedOnly,
  matchingWords,
  whether,
  withinDays,
  withinPlace,
} from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { lateAt } from './lateness.js';
import { inOrder } from './order-keeping.js';
import { byPartyWords } from './shipment-filters.js';
import { carriedBy, IN_DISPUTE } from './shipment-situation.js';
import { ShipmentMapper } from './shipment.mapper.js';
import { Shipment } from './shipment.schema.js';
import type { ShipmentView } from './shipment.views.js';

/** All that the console knows of a stored shipment, which it only hands back. */
export type Listed = Pick<Shipment, '_id' | 'number'>;

type Ids = Record<'clientId' | 'carrierId' | 'contractId' | 'truckId' | 'driverId' | 'orderId', Id>;
type Flags = Record<
  'hasNoOffers' | 'hasBookNow' | 'isLate' | 'isDisputed' | 'isCrossBorder' | 'isContainer',
  boolean
>;
type Choices = Lane & { status: ShipmentStatus; stage: ShipmentStage; truckType: string };
export type ListingFilter = Partial<Ids & Flags & Choices & Record<'pickUpFrom' | 'pickUpTo', Day>>;

export const PARTY_FIELDS = ['clientId', 'trip.carrierId', 'callOff.carrierId', 'award.carrierId'];

/** The fields of a view that the list can be sorted by, each with its stored path. */
export const SHIPMENT_SORTS = {
  number: 'number',
  stage: 'stage',
  pickUpPlace: 'pickUpPlace',
  dropOffPlace: 'dropOffPlace',
  truckType: 'truckType',
  weightKg: 'weightKg',
  status: 'stage',
  pickUpDate: 'pickUpEndsAt',
  dropOffDate: 'dropOffDate.day',
  numberOffers: 'offerCount',
  agreedPrice: 'trip.priceBaisa',
};

export function matchingOwnWords(query: string): QueryFilter<Shipment>[] {
  return [byPartyWords(query), { 'trip.truckWords': matchingWords(query) }];
}

/** What the console's filters, sorts and searches mean for a stored shipment. */
@Injectable()
export class ShipmentListing {
  constructor(
    @InjectReader(Shipment) readonly reader: Reader<Listed>,
    private readonly mapper: ShipmentMapper,
    private readonly clock: Clock,
  ) {}

  conditions(filter: ListingFilter): Condition<Shipment>[] {
    const { status, stage, clientId, pickUpPlace, dropOffPlace, truckType } = filter;
    return [
      definedOnly({
        stage,
        clientId,
        pickUpPlace: withinPlace(pickUpPlace),
        dropOffPlace: withinPlace(dropOffPlace),
        truckType,
        'callOff.contractId': filter.contractId,
        $or: filter.carrierId && carriedBy(filter.carrierId),
        'trip.crew.truckId': filter.truckId,
        'trip.crew.driverId': filter.driverId,
        'pickUpDate.day': between(filter.pickUpFrom, filter.pickUpTo),
        // No load is posted after its pickup, whose window ends by the next day. This spares reading the newer ones.
        created_at: withinDays(undefined, filter.pickUpTo && addDays(filter.pickUpTo, 1)),
      }),
      status && { stage: { $in: STAGES_OF_STATUS[status] } },
      whether<Shipment>(filter.hasNoOffers, { stage: 'receiving_offers', pendingBidderIds: [] }),
      whether<Shipment>(filter.hasBookNow, { bookNowPriceBaisa: { $exists: true } }),
      filter.orderId && inOrder(filter.orderId),
      whether<Shipment>(filter.isCrossBorder, { borderPost: { $exists: true } }),
      whether<Shipment>(filter.isContainer, { containerSize: { $exists: true } }),
      whether<Shipment>(filter.isDisputed, IN_DISPUTE),
      whether<Shipment>(filter.isLate, lateAt(this.clock.now())),
    ];
  }

  async views(admin: Actor, listed: Listed[]): Promise<ShipmentView[]> {
    const { items } = await this.mapper.page(admin, { items: listed as Shipment[], total: 0 });
    return items;
  }

  idsMatching(query: string): Promise<Id[]> {
    return this.reader.ids(byPartyWords(query));
  }
}
