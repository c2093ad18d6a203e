import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { offerStatusOf, SHIPMENT_OFFER_STAGES } from '../../../domain/freight/shipments.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page } from '../../../platform/database/paging.js';
import { sortOf } from '../../../platform/database/sorting.js';
import { findPageOrChanges } from '../../../platform/database/syncing.js';
import { OrderKeeping } from '../shipments/order-keeping.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { WAITS_FOR_ITS_CARRIER } from './load-offer.js';
import {
  type MyOffersQuery,
  OFFER_SORTS,
  type OffersQuery,
  type SortedOffersQuery,
  type SyncedOffersQuery,
} from './shipment-offer.inputs.js';
import { ShipmentOfferMapper } from './shipment-offer.mapper.js';
import { ShipmentOffer } from './shipment-offer.schema.js';
import type { ShipmentOfferView } from './shipment-offer.views.js';

@Injectable()
export class ShipmentOfferQueriesService {
  constructor(
    @InjectModel(ShipmentOffer.name) private readonly offers: Model<ShipmentOffer>,
    private readonly shipments: ShipmentQueriesService,
    private readonly orders: OrderKeeping,
    private readonly mapper: ShipmentOfferMapper,
    private readonly clock: Clock,
  ) {}

  async listOnShipment(actor: Actor, shipmentId: Id, query: OffersQuery): Promise<Page<ShipmentOfferView>> {
    await this.shipments.own(actor, shipmentId, 'client');
    return this.list(actor, { shipmentId }, query);
  }

  async listOnOrder(actor: Actor, orderId: Id, query: OffersQuery): Promise<Page<ShipmentOfferView>> {
    const loads = await this.orders.loadsWith(await this.shipments.own(actor, orderId, 'client'));
    return this.list(actor, { shipmentId: { $in: loads.map(({ _id }) => _id) } }, query);
  }

  listReceived(actor: Actor, query: SyncedOffersQuery): Promise<Page<ShipmentOfferView>> {
    return this.list(actor, { clientId: actor.accountId }, query);
  }

  listMine(actor: Actor, query: MyOffersQuery): Promise<Page<ShipmentOfferView>> {
    const mine = definedOnly({ carrierId: actor.accountId, shipmentId: query.shipmentId });
    return this.list(actor, { ...mine, ...(query.isMyTurn && WAITS_FOR_ITS_CARRIER) }, query);
  }

  private async list(
    actor: Actor,
    scope: QueryFilter<ShipmentOffer>,
    query: SortedOffersQuery,
  ): Promise<Page<ShipmentOfferView>> {
    const stages = SHIPMENT_OFFER_STAGES.filter((stage) => offerStatusOf(stage) === query.status);
    const filter = { ...scope, ...(query.status && { stage: { $in: stages } }) };
    const page = await findPageOrChanges(this.offers, filter, query, {
      now: this.clock.now(),
      sort: sortOf(OFFER_SORTS, query.sort),
    });
    return { ...page, ...(await this.mapper.page(actor, page)) };
  }
}
