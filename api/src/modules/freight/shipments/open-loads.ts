import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { loadsFitting } from '../../../domain/fleet/fleet.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { findPage, NEWEST_FIRST, type Page } from '../../../platform/database/paging.js';
import { UsersService } from '../../core/users/users.service.js';
import { TrucksService } from '../../fleet/trucks/trucks.service.js';
import { requestsFilter } from './open-load-filters.js';
import type { RequestsQuery } from './open-load.inputs.js';
import { ShipmentQueriesService } from './shipment-queries.service.js';
import { ShipmentMapper } from './shipment.mapper.js';
import { Shipment } from './shipment.schema.js';
import type { ShipmentView } from './shipment.views.js';

/**
 * It leaps over lapsed loads once they are marked, and passes them unread before. Left to choose an index, MongoDB
 * spends longer choosing than reading.
 */
const FEED_SHORTCUT = {
  index: { isLapsed: 1, ...NEWEST_FIRST, pickUpEndsAt: 1 },
  implied: { isLapsed: null },
} as const;

/** The loads that a carrier may bid on. */
@Injectable()
export class OpenLoads {
  constructor(
    @InjectModel(Shipment.name) private readonly shipments: Model<Shipment>,
    private readonly queries: ShipmentQueriesService,
    private readonly mapper: ShipmentMapper,
    private readonly trucks: TrucksService,
    private readonly users: UsersService,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor, query: RequestsQuery): Promise<Page<ShipmentView>> {
    const fleet = query.fitsMyTrucks
      ? {
          fitting: loadsFitting(await this.trucks.typesRunBy(actor.accountId)),
          countries: (await this.users.byId(actor.accountId))?.countriesServed ?? [],
        }
      : undefined;
    const filter = requestsFilter(actor, query, this.clock.now(), await this.queries.seenBy(actor), fleet);
    const isSearch = (query.q ?? query.id ?? query.orderId) !== undefined;
    const shortcut = isSearch ? undefined : FEED_SHORTCUT;
    return this.mapper.page(actor, await findPage(this.shipments, filter, query, NEWEST_FIRST, shortcut));
  }
}
