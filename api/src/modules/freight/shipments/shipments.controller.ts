import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { LOAD_REFUSALS } from '../../../domain/freight/shipment-checks.js';
import { shipmentWorkflow } from '../../../domain/freight/shipment-workflow.js';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, PageQuery } from '../../../platform/database/paging.js';
import { Command, Lists, Reads, ReadsOrNull, Refuses, Syncs } from '../../../platform/http/answers.js';
import { IdParam, IdOrNumberParam } from '../../../platform/input/input.pipe.js';
import { AUDIENCE_REFUSALS } from '../../core/network/audience.inputs.js';
import { TimelineRowView } from '../../core/timeline/timeline.views.js';
import { MyShipments } from './my-shipments.js';
import { RequestsQuery } from './open-load.inputs.js';
import { OpenLoadView } from './open-load.views.js';
import { OpenLoads } from './open-loads.js';
import { ShipmentEditing } from './shipment-editing.js';
import { SyncedShipmentsQuery } from './shipment-list.inputs.js';
import { ShipmentQueriesService } from './shipment-queries.service.js';
import { ReferenceQuery, UpdateShipmentInput } from './shipment.inputs.js';
import { ReferenceUseView, ShipmentView } from './shipment.views.js';
import { ShipmentsService } from './shipments.service.js';

@Controller('shipments')
export class ShipmentsController {
  constructor(
    private readonly shipments: ShipmentsService,
    private readonly editing: ShipmentEditing,
    private readonly queries: ShipmentQueriesService,
    private readonly mine: MyShipments,
    private readonly openLoads: OpenLoads,
  ) {}

  @Get('my-shipments')
  @Access('signed-in')
  @Syncs('List the shipments I posted or have the trip of; for an admin, all', ShipmentView)
  listMine(@CurrentActor() actor: Actor, @Query() query: SyncedShipmentsQuery): Promise<Page<ShipmentView>> {
    return this.mine.list(actor, query);
  }

  @Get('requests')
  @Access('carrier', 'admin')
  @Lists('List the loads that are receiving offers', OpenLoadView)
  @Refuses('not_found')
  listRequests(@CurrentActor() actor: Actor, @Query() query: RequestsQuery): Promise<Page<OpenLoadView>> {
    return this.openLoads.list(actor, query);
  }

  @Get('reference-use')
  @Access('client')
  @ReadsOrNull(
    'Say whether unfinished loads of mine carry a reference, whatever its case and punctuation',
    ReferenceUseView,
  )
  async readReferenceUse(
    @CurrentActor() actor: Actor,
    @Query() query: ReferenceQuery,
  ): Promise<ReferenceUseView | null> {
    return (await this.queries.referencesInUse(actor.accountId, [query.reference]))[0] ?? null;
  }

  @Get(':id')
  @Access('signed-in')
  @Reads('Read a shipment', ShipmentView)
  async read(@CurrentActor() actor: Actor, @IdOrNumberParam('SH') key: Id | string): Promise<ShipmentView> {
    return this.queries.read(actor, await this.mine.idOf(actor, key));
  }

  @Get('timeline/:id')
  @Access('signed-in')
  @Lists('List what happened to a shipment, for its owner and its haulier', TimelineRowView)
  listTimeline(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Query() query: PageQuery,
  ): Promise<Page<TimelineRowView>> {
    return this.queries.listTimeline(actor, id, query);
  }

  @Put('update/:id')
  @Access('client', 'admin')
  @Command(
    'Edit a load that has no pending offer or with `resetOffers`, its Book now price until it is booked, or the contacts, reference and container until delivery. An order is edited as one',
    'shipment_updated',
    ShipmentView,
  )
  @Refuses(shipmentWorkflow.refusalsOf('edit'), 'shipment_changed', LOAD_REFUSALS, AUDIENCE_REFUSALS)
  update(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: UpdateShipmentInput,
  ): Promise<ShipmentView> {
    return this.editing.update(actor, id, input);
  }

  @Put('renew-tracking-link/:id')
  @Access('client')
  @Command(
    'Replace the tracking link, so that the old one stops working',
    'tracking_link_renewed',
    ShipmentView,
  )
  renewTrackingLink(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<ShipmentView> {
    return this.shipments.renewTrackingLink(actor, id);
  }
}
