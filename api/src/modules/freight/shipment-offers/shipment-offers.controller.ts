import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { BOOKING_REFUSALS, CREW_REFUSALS } from '../../../domain/fleet/fleet.js';
import { DELIVERY_REFUSALS } from '../../../domain/freight/shipment-checks.js';
import { shipmentOfferWorkflow } from '../../../domain/freight/shipment-offer-workflow.js';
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
import { ShipmentOfferMoves } from './shipment-offer-moves.js';
import { ShipmentOfferQueriesService } from './shipment-offer-queries.service.js';
import {
  AcceptOfferInput,
  CreateShipmentOfferInput,
  MyOffersQuery,
  OffersQuery,
  SyncedOffersQuery,
  UpdateShipmentOfferInput,
} from './shipment-offer.inputs.js';
import { ShipmentOfferMapper } from './shipment-offer.mapper.js';
import type { ShipmentOffer } from './shipment-offer.schema.js';
import { ShipmentOfferView } from './shipment-offer.views.js';
import { ShipmentOffersService } from './shipment-offers.service.js';

@Controller('shipment-offers')
export class ShipmentOffersController extends OfferRoutes<ShipmentOffer, ShipmentOfferView>(
  ShipmentOfferView,
  'pickup_passed',
) {
  constructor(
    private readonly offers: ShipmentOffersService,
    private readonly queries: ShipmentOfferQueriesService,
    private readonly moves: ShipmentOfferMoves,
    private readonly mapper: ShipmentOfferMapper,
  ) {
    super(moves, mapper);
  }

  @Get('shipment/:id')
  @Access('client', 'admin')
  @Lists('List the offers on my shipment', ShipmentOfferView)
  listOnShipment(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Query() query: OffersQuery,
  ): Promise<Page<ShipmentOfferView>> {
    return this.queries.listOnShipment(actor, id, query);
  }

  @Get('order/:id')
  @Access('client', 'admin')
  @Lists('List the offers that name a truck, on all the loads of my order', ShipmentOfferView)
  listOnOrder(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Query() query: OffersQuery,
  ): Promise<Page<ShipmentOfferView>> {
    return this.queries.listOnOrder(actor, id, query);
  }

  @Get('received')
  @Access('client')
  @Syncs('List the offers that name a truck, on all my loads', ShipmentOfferView)
  listReceived(
    @CurrentActor() actor: Actor,
    @Query() query: SyncedOffersQuery,
  ): Promise<Page<ShipmentOfferView>> {
    return this.queries.listReceived(actor, query);
  }

  @Get('my-offers')
  @Access('carrier')
  @Syncs('List the offers I made on loads', ShipmentOfferView)
  listMine(@CurrentActor() actor: Actor, @Query() query: MyOffersQuery): Promise<Page<ShipmentOfferView>> {
    return this.queries.listMine(actor, query);
  }

  @Post('create')
  @Access('carrier')
  @Command(
    'Bid on a load with a truck and a driver, which books nothing',
    'offer_created',
    ShipmentOfferView,
    201,
  )
  @Refuses(
    shipmentWorkflow.refusalsOf('bid'),
    'shipment_changed',
    'not_found',
    DELIVERY_REFUSALS,
    CREW_REFUSALS,
  )
  create(@CurrentActor() actor: Actor, @Body() input: CreateShipmentOfferInput): Promise<ShipmentOfferView> {
    return this.offers.create(actor, input);
  }

  @Put('update/:id')
  @Access('carrier')
  @Command('Edit my pending offer', 'offer_updated', ShipmentOfferView)
  @Refuses(shipmentOfferWorkflow.refusalsOf('edit'), 'offer_changed', DELIVERY_REFUSALS, CREW_REFUSALS)
  update(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: UpdateShipmentOfferInput,
  ): Promise<ShipmentOfferView> {
    return this.offers.update(actor, id, input);
  }

  @Put('stand-by/:id')
  @Access('carrier')
  @Command('Keep my offer as it is, on a load that has changed', 'offer_reaffirmed', ShipmentOfferView)
  @Refuses(shipmentOfferWorkflow.refusalsOf('stand_by'), 'offer_changed', DELIVERY_REFUSALS, CREW_REFUSALS)
  standBy(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: VersionInput,
  ): Promise<ShipmentOfferView> {
    return this.offers.update(actor, id, input, 'stand_by');
  }

  @Put('counter/:id')
  @Access('client')
  @Command(
    'Name a lower price, in place of any counter that is still open',
    'offer_countered',
    ShipmentOfferView,
  )
  @Refuses(shipmentOfferWorkflow.refusalsOf('counter'), 'offer_changed', 'counter_not_lower')
  async counter(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: CounterInput,
  ): Promise<ShipmentOfferView> {
    const move = { action: 'counter', priceBaisa: input.priceOffered } as const;
    return this.mapper.one(actor, await this.moves.bargain(actor, id, move, input));
  }

  @Put('accept/:id')
  @Access('client')
  @MayBeDoneByLuban()
  @Command(
    'Accept an offer: hold the money, book the truck and driver, and reject the rest',
    'offer_accepted',
    ShipmentOfferView,
  )
  @Refuses(
    shipmentOfferWorkflow.refusalsOf('accept'),
    'offer_changed',
    'shipment_closed',
    'shipment_changed',
    'account_overdue',
    'credit_insufficient',
    BOOKING_REFUSALS,
  )
  accept(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: AcceptOfferInput,
  ): Promise<ShipmentOfferView> {
    return this.offers.accept(actor, id, input);
  }

  @Put('reject/:id')
  @Access('client', 'admin')
  @Command('Reject a pending offer', 'offer_rejected', ShipmentOfferView)
  @Refuses('offer_closed', 'offer_changed')
  async reject(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: OptionalReasonInput,
  ): Promise<ShipmentOfferView> {
    return this.mapper.one(actor, await this.moves.end(actor, id, 'reject', input));
  }
}
