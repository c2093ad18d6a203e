import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { found } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { NEWEST_FIRST } from '../../../platform/database/paging.js';
import { Reader } from '../../../platform/database/reader.js';
import { sortOf } from '../../../platform/database/sorting.js';
import { findPageOrChanges, type SyncedPage } from '../../../platform/database/syncing.js';
import { myShipmentsFilter } from './my-shipment-filters.js';
import { carriedBy, involving } from './shipment-situation.js';
import {
  MY_SHIPMENT_SORTS,
  type MyShipmentsQuery,
  type SyncedShipmentsQuery,
} from './shipment-list.inputs.js';
import { ShipmentMapper } from './shipment.mapper.js';
import { Shipment } from './shipment.schema.js';
import type { ShipmentView } from './shipment.views.js';

/** The lists of an account's own shipments, by the page and whole. */
@Injectable()
export class MyShipments {
  constructor(
    @InjectModel(Shipment.name) private readonly shipments: Model<Shipment>,
    private readonly mapper: ShipmentMapper,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor, query: SyncedShipmentsQuery): Promise<SyncedPage<ShipmentView>> {
    const [now, sort] = [this.clock.now(), sortOf(MY_SHIPMENT_SORTS, query.sort)];
    const page = await findPageOrChanges(this.shipments, myShipmentsFilter(actor, query, now), query, {
      now,
      sort,
    });
    return { ...page, ...(await this.mapper.page(actor, page)) };
  }

  /** Numbers can be guessed, so only its parties find a load by one. */
  async idOf(actor: Actor, key: Id | string): Promise<Id> {
    if (typeof key !== 'string') return key;
    return found(await this.shipments.exists({ number: key, ...involving(actor) }))._id;
  }

  /** The whole list, however long. */
  all(actor: Actor, query: MyShipmentsQuery): AsyncGenerator<ShipmentView[]> {
    return this.viewsOf(actor, myShipmentsFilter(actor, query, this.clock.now()));
  }

  /** How much of what a load can have is found in a list, so that its export has the columns for it. */
  async extentOf(actor: Actor, query: MyShipmentsQuery): Promise<{ stopCount: number; hasExtras: boolean }> {
    const stopHas = (part: string): object => ({ $size: `$stops.${part}` });
    const extras = [
      '$order',
      '$containerSize',
      '$borderPost',
      '$waitingTerms',
      '$audience',
      '$costCentre',
      '$sendsTracking',
      ...['until', 'cargo', 'quantity'].map(stopHas),
    ];
    const [extent] = await this.shipments.aggregate<{ stopCount: number; hasExtras: boolean }>([
      { $match: myShipmentsFilter(actor, query, this.clock.now()) },
      {
        $group: { _id: null, stopCount: { $max: { $size: '$stops' } }, hasExtras: { $max: { $or: extras } } },
      },
    ]);
    return extent ?? { stopCount: 2, hasExtras: false };
  }

  allOfAccount(actor: Actor): AsyncGenerator<ShipmentView[]> {
    return this.viewsOf(actor, { $or: [{ clientId: actor.accountId }, ...carriedBy(actor.accountId)] });
  }

  private async *viewsOf(actor: Actor, filter: QueryFilter<Shipment>): AsyncGenerator<ShipmentView[]> {
    for await (const items of new Reader(this.shipments).batches(filter, NEWEST_FIRST))
      yield (await this.mapper.page(actor, { items, total: items.length })).items;
  }
}
