import { Injectable } from '@nestjs/common';
import { OFFER_STATUSES, type OfferStatus } from '../../../domain/core/offers.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Condition, definedOnly } from '../../../platform/database/filters.js';
import { type Id, toId } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { ChoiceField, IdField } from '../../../platform/input/fields.js';
import { displayNameOf } from '../../core/users/user.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { OrderOfferMapper } from '../../freight/orders/order-offer.mapper.js';
import { OrderOffer, WITH_STATUS } from '../../freight/orders/order-offer.schema.js';
import { ShipmentListing } from '../../freight/shipments/shipment-listing.js';
import { AccountSearch } from './account-search.js';
import { DatedFilter } from './list-query.js';
import { routesOf } from './resource-routes.js';
import { type Resource, withId } from './resource.js';
import { OrderOfferRow } from './rows.views.js';

export class OrderOffersFilter extends DatedFilter {
  @ChoiceField(OFFER_STATUSES, { optional: true }) status?: OfferStatus;
  @IdField({ optional: true }) orderId?: Id;
  @IdField({ optional: true }) clientId?: Id;
  @IdField({ optional: true }) carrierId?: Id;
}

/** The offers that name no truck. */
@Injectable()
export class OrderOffersResource implements Resource<OrderOffer, OrderOffersFilter, OrderOfferRow> {
  constructor(
    @InjectReader(OrderOffer) readonly reader: Reader<OrderOffer>,
    private readonly shipments: ShipmentListing,
    private readonly mapper: OrderOfferMapper,
    private readonly users: UsersService,
    private readonly search: AccountSearch,
  ) {}

  async conditions({
    q,
    status,
    orderId,
    clientId,
    carrierId,
  }: OrderOffersFilter): Promise<Condition<OrderOffer>[]> {
    return [
      await this.search.condition<OrderOffer>(q, ['clientId', 'carrierId'], async (query) => [
        { orderId: { $in: await this.shipments.idsMatching(query) } },
      ]),
      definedOnly({ orderId, clientId, carrierId }),
      status && WITH_STATUS[status],
    ];
  }

  async rowsOf(admin: Actor, offers: OrderOffer[]): Promise<OrderOfferRow[]> {
    const { items } = await this.mapper.page(admin, { items: offers, total: 0 });
    const clients = await this.users.parties(offers.map(({ clientId }) => clientId));
    return items.map((view) => ({
      ...withId(view),
      shipmentNumber: view.shipment.number,
      clientName: clients.name(toId(view.clientId)),
      carrierName: displayNameOf(view.carrierId),
    }));
  }
}

export const ORDER_OFFER_ROUTES = routesOf(OrderOffersResource, {
  name: 'order-offers',
  filter: OrderOffersFilter,
  row: OrderOfferRow,
  sorts: {
    status: 'stage',
    priceOffered: 'priceBaisa',
    truckCount: 'truckCount',
    acceptedCount: 'acceptedCount',
    shipmentNumber: 'orderId',
  },
  columns: [
    'shipmentNumber',
    'status',
    'stage',
    'clientName',
    'carrierName',
    { amount: 'priceOffered' },
    'truckCount',
    'acceptedCount',
  ],
});
