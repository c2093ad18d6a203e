import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { orderOfferWorkflow } from '../../../domain/freight/order-offer-workflow.js';
import { shipmentWorkflow } from '../../../domain/freight/shipment-workflow.js';
import { Access } from '../../../platform/access/access.js';
import { MayBeDoneByLuban } from '../../../platform/access/acting.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { Command, Lists, Refuses, Syncs } from '../../../platform/http/answers.js';
import { OptionalReasonInput, VersionInput } from '../../../platform/input/common-inputs.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { CounterInput } from '../../core/offers/counter-offer.inputs.js';
import { OfferRoutes } from '../../core/offers/offer-routes.js';
import { OffersQuery, SyncedOffersQuery } from '../shipment-offers/shipment-offer.inputs.js';
import { OrderOfferMoves } from './order-offer-moves.js';
import { OrderOfferMapper } from './order-offer.mapper.js';
import type { OrderOffer } from './order-offer.schema.js';
import { OrderOffersService } from './order-offers.service.js';
import {
  AcceptOrderOfferInput,
  CreateOrderOfferInput,
  MyOrderOffersQuery,
  UpdateOrderOfferInput,
} from './order.inputs.js';
import { AcceptedOrderOfferView, OrderOfferView } from './order.views.js';

@Controller('order-offers')
export class OrderOffersController extends OfferRoutes<OrderOffer, OrderOfferView>(
  OrderOfferView,
  'pickup_passed',
) {
  constructor(
    private readonly offers: OrderOffersService,
    private readonly moves: OrderOfferMoves,
    private readonly mapper: OrderOfferMapper,
  ) {
    super(moves, mapper);
  }

  @Get('order/:id')
  @Access('client', 'admin')
  @Lists('List the offers without a truck on my order', OrderOfferView)
  listOnOrder(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Query() query: OffersQuery,
  ): Promise<Page<OrderOfferView>> {
    return this.offers.listOnOrder(actor, id, query);
  }

  @Get('received')
  @Access('client')
  @Syncs('List the offers without a truck on all my orders', OrderOfferView)
  listReceived(
    @CurrentActor() actor: Actor,
    @Query() query: SyncedOffersQuery,
  ): Promise<Page<OrderOfferView>> {
    return this.offers.listReceived(actor, query);
  }

  @Get('my-offers')
  @Access('carrier')
  @Syncs('List the offers I made without a truck', OrderOfferView)
  listMine(@CurrentActor() actor: Actor, @Query() query: MyOrderOffersQuery): Promise<Page<OrderOfferView>> {
    return this.offers.listMine(actor, query);
  }

  @Post('create')
  @Access('carrier')
  @Command('Offer trucks for an order or a lone load, and name none', 'offer_created', OrderOfferView, 201)
  @Refuses(
    shipmentWorkflow.refusalsOf('bid'),
    'shipment_changed',
    'not_found',
    'no_fitting_truck',
    'too_many_trucks',
  )
  create(@CurrentActor() actor: Actor, @Body() input: CreateOrderOfferInput): Promise<OrderOfferView> {
    return this.offers.create(actor, input);
  }

  @Put('update/:id')
  @Access('carrier')
  @Command('Edit what is left of my pending offer', 'offer_updated', OrderOfferView)
  @Refuses(orderOfferWorkflow.refusalsOf('edit'), 'offer_changed', 'too_many_trucks', 'no_fitting_truck')
  update(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: UpdateOrderOfferInput,
  ): Promise<OrderOfferView> {
    return this.offers.update(actor, id, input);
  }

  @Put('stand-by/:id')
  @Access('carrier')
  @Command('Keep my offer as it is, on a load that has changed', 'offer_reaffirmed', OrderOfferView)
  @Refuses(orderOfferWorkflow.refusalsOf('stand_by'), 'offer_changed', 'no_fitting_truck')
  standBy(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: VersionInput,
  ): Promise<OrderOfferView> {
    return this.offers.update(actor, id, input, 'stand_by');
  }

  @Put('counter/:id')
  @Access('client')
  @Command(
    'Name a lower price for each truck, in place of any counter that is still open',
    'offer_countered',
    OrderOfferView,
  )
  @Refuses(orderOfferWorkflow.refusalsOf('counter'), 'offer_changed', 'counter_not_lower')
  async counter(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: CounterInput,
  ): Promise<OrderOfferView> {
    const move = { action: 'counter', priceBaisa: input.priceOffered } as const;
    return this.mapper.one(actor, await this.moves.bargain(actor, id, move, input));
  }

  @Put('accept/:id')
  @Access('client')
  @MayBeDoneByLuban()
  @Command(
    'Accept all or some of the trucks, and hold the money for each',
    'offer_accepted',
    AcceptedOrderOfferView,
  )
  @Refuses(
    orderOfferWorkflow.refusalsOf('accept'),
    'offer_changed',
    'too_many_trucks',
    'more_than_offered',
    'no_fitting_truck',
    'account_overdue',
    'credit_insufficient',
  )
  accept(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: AcceptOrderOfferInput,
  ): Promise<AcceptedOrderOfferView> {
    return this.offers.accept(actor, id, input);
  }

  @Put('reject/:id')
  @Access('client', 'admin')
  @Command('Reject what is left of a pending offer', 'offer_rejected', OrderOfferView)
  @Refuses('offer_closed', 'offer_changed')
  async reject(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: OptionalReasonInput,
  ): Promise<OrderOfferView> {
    return this.mapper.one(actor, await this.moves.end(actor, id, 'reject', input));
  }
}
