import { Body, Controller, Get, Param, Put } from '@nestjs/common';
import { shipmentWorkflow } from '../../../domain/freight/shipment-workflow.js';
import { MILESTONES } from '../../../domain/freight/shipments.js';
import { Access } from '../../../platform/access/access.js';
import { Command, Reads, Refuses } from '../../../platform/http/answers.js';
import { type Download, Downloads } from '../../../platform/http/download.js';
import { INCIDENT_REFUSALS } from './incidents.service.js';
import { LinkHoldersService } from './link-holders.service.js';
import { BORDER_STEP_REFUSALS, STOP_STEP_REFUSALS } from './progress.service.js';
import {
  BorderStepInput,
  DeliverInput,
  IncidentInput,
  PositionInput,
  ProgressInput,
  StopStepInput,
} from './trip.inputs.js';
import { DriverTripView, TrackingView } from './trip.views.js';

/** The token, which is the last segment of a driver link or a tracking link, is the only credential here. */
@Controller()
export class TripLinksController {
  constructor(private readonly linkHolders: LinkHoldersService) {}

  @Get('trips/:token')
  @Access('anyone')
  @Reads('Read the trip of a driver link', DriverTripView)
  @Refuses('link_dead')
  read(@Param('token') token: string): Promise<DriverTripView> {
    return this.linkHolders.read(token);
  }

  @Get('trips/waybill/:token')
  @Access('anyone')
  @Downloads('Print the waybill of a driver link', 'application/pdf')
  @Refuses('shipment_closed', 'not_allowed_now', 'link_dead', 'too_many_requests')
  waybill(@Param('token') token: string): Promise<Download> {
    return this.linkHolders.waybill(token);
  }

  @Put('trips/progress/:token')
  @Access('anyone')
  @Command(
    'Report a milestone. A repeat, or one that the trip has passed, changes nothing',
    'progress_recorded',
    DriverTripView,
  )
  @Refuses(shipmentWorkflow.refusalsOf(...MILESTONES), 'shipment_changed', 'link_dead', 'too_many_requests')
  reach(@Param('token') token: string, @Body() input: ProgressInput): Promise<DriverTripView> {
    return this.linkHolders.reach(token, input);
  }

  @Put('trips/deliver/:token')
  @Access('anyone')
  @Command(
    'Report the delivery with its proof. A repeat changes nothing',
    'shipment_delivered',
    DriverTripView,
  )
  @Refuses(shipmentWorkflow.refusalsOf('deliver'), 'shipment_changed', 'link_dead', 'too_many_requests')
  deliver(@Param('token') token: string, @Body() input: DeliverInput): Promise<DriverTripView> {
    return this.linkHolders.deliver(token, input);
  }

  @Put('trips/stop/:token')
  @Access('anyone')
  @Command(
    'Report an arrival at a stop, or its outcome. A repeat, or one that the trip has passed, changes nothing',
    'progress_recorded',
    DriverTripView,
  )
  @Refuses(STOP_STEP_REFUSALS, 'link_dead', 'too_many_requests')
  reportStop(@Param('token') token: string, @Body() input: StopStepInput): Promise<DriverTripView> {
    return this.linkHolders.reportStop(token, input);
  }

  @Put('trips/border/:token')
  @Access('anyone')
  @Command(
    'Report the arrival at the border, or the clearance. A repeat changes nothing',
    'progress_recorded',
    DriverTripView,
  )
  @Refuses(BORDER_STEP_REFUSALS, 'link_dead', 'too_many_requests')
  reportBorder(@Param('token') token: string, @Body() input: BorderStepInput): Promise<DriverTripView> {
    return this.linkHolders.reportBorder(token, input);
  }

  @Put('trips/incident/:token')
  @Access('anyone')
  @Command(
    'Report a breakdown, an accident, a delay or a refusal. A repeat of its key changes nothing',
    'incident_reported',
    DriverTripView,
  )
  @Refuses(INCIDENT_REFUSALS, 'link_dead', 'too_many_requests')
  reportIncident(@Param('token') token: string, @Body() input: IncidentInput): Promise<DriverTripView> {
    return this.linkHolders.reportIncident(token, input);
  }

  @Put('trips/position/:token')
  @Access('anyone')
  @Command(
    "Share the truck's position. Only the latest is kept, and only until delivery",
    'position_recorded',
  )
  @Refuses('link_dead', 'too_many_requests')
  locate(@Param('token') token: string, @Body() input: PositionInput): Promise<void> {
    return this.linkHolders.locate(token, input);
  }

  @Get('tracking/:token')
  @Access('anyone')
  @Reads('Follow the shipment of a tracking link', TrackingView)
  @Refuses('link_dead')
  track(@Param('token') token: string): Promise<TrackingView> {
    return this.linkHolders.track(token);
  }
}
