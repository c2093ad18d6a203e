import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { findPage, NEWEST_FIRST, type Page } from '../../../platform/database/paging.js';
import { Reader } from '../../../platform/database/reader.js';
import { sortOf } from '../../../platform/database/sorting.js';
import { myShipmentsFilter } from './my-shipment-filters.js';
import { carriedBy } from './shipment-situation.js';
import { MY_SHIPMENT_SORTS, type MyShipmentsQuery } from './shipment-list.inputs.js';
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

  async list(actor: Actor, query: MyShipmentsQuery): Promise<Page<ShipmentView>> {
    return this.mapper.page(
      actor,
      await findPage(
        this.shipments,
        myShipmentsFilter(actor, query, this.clock.now()),
        query,
        sortOf(MY_SHIPMENT_SORTS, query.sort),
      ),
    );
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
