import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, PageQuery } from '../../../platform/database/paging.js';
import { Command, Lists, Reads, Refuses } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { NextFreeView } from '../shipments/open-load.views.js';
import { OpenLoadView } from '../shipments/open-load.views.js';
import { TruckDiaries } from '../shipments/truck-diaries.js';
import { AdvertsService } from './adverts.service.js';
import { EmptyTruckSearch } from './empty-truck-search.js';
import { AdvertiseTruckInput, EmptyTrucksQuery, SendLoadInput } from './empty-truck.inputs.js';
import { EmptyTruckView, MyEmptyTruckView, SentLoadView } from './empty-truck.views.js';
import { SentLoadsService } from './sent-loads.service.js';

@Controller('empty-trucks')
export class EmptyTrucksController {
  constructor(
    private readonly adverts: AdvertsService,
    private readonly search: EmptyTruckSearch,
    private readonly sentLoads: SentLoadsService,
    private readonly diaries: TruckDiaries,
  ) {}

  @Get('my-adverts')
  @Access('carrier')
  @Lists('List the trucks that I advertise as empty', MyEmptyTruckView)
  listMine(@CurrentActor() actor: Actor, @Query() query: PageQuery): Promise<Page<MyEmptyTruckView>> {
    return this.adverts.listMine(actor, query);
  }

  @Get('next-free/:id')
  @Access('carrier')
  @Reads("Read when and where one of my trucks is next free, by the truck's id", NextFreeView)
  readNextFree(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<NextFreeView> {
    return this.diaries.readNextFree(actor, id);
  }

  @Get('available')
  @Access('client')
  @Lists('List the empty trucks that carriers advertise', EmptyTruckView)
  list(@CurrentActor() actor: Actor, @Query() query: EmptyTrucksQuery): Promise<Page<EmptyTruckView>> {
    return this.search.list(actor, query);
  }

  @Get('fitting-loads/:id')
  @Access('client')
  @Lists('List my open loads that I can send to an empty truck, the nearest first', OpenLoadView)
  listFitting(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Query() query: PageQuery,
  ): Promise<Page<OpenLoadView>> {
    return this.sentLoads.listFitting(actor, id, query);
  }

  @Get(':id')
  @Access('client')
  @Reads('Read the advert of an empty truck', EmptyTruckView)
  read(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<EmptyTruckView> {
    return this.search.read(actor, id);
  }

  @Post('create')
  @Access('carrier')
  @Command(
    'Advertise an empty truck, in place of any advert that it has',
    'truck_advertised',
    MyEmptyTruckView,
    201,
  )
  @Refuses(
    'date_in_past',
    'ends_before_start',
    'date_too_far',
    'carrier_not_verified',
    'unknown_truck',
    'truck_archived',
    'document_expired',
    'truck_unavailable',
    'truck_busy',
    'too_many_adverts',
  )
  create(@CurrentActor() actor: Actor, @Body() input: AdvertiseTruckInput): Promise<MyEmptyTruckView> {
    return this.adverts.advertise(actor, input);
  }

  @Post('send-load')
  @Access('client')
  @Command(
    "Send a load to an empty truck's carrier, which may then bid on it",
    'load_sent',
    SentLoadView,
    201,
  )
  @Refuses(
    'not_found',
    'shipment_closed',
    'pickup_passed',
    'truck_wrong_body',
    'truck_too_small',
    'truck_not_offered_then',
    'too_many_items',
    'too_many_loads_sent',
  )
  sendLoad(@CurrentActor() actor: Actor, @Body() input: SendLoadInput): Promise<SentLoadView> {
    return this.sentLoads.send(actor, input);
  }

  @Delete(':id')
  @Access('carrier')
  @Command('Withdraw the advert of an empty truck', 'advert_withdrawn')
  withdraw(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<void> {
    return this.adverts.withdraw(actor, id);
  }
}
