import { Body, Controller, Get, Put } from '@nestjs/common';
import { BOOKING_REFUSALS } from '../../../domain/fleet/fleet.js';
import { shipmentWorkflow } from '../../../domain/freight/shipment-workflow.js';
import { MILESTONES } from '../../../domain/freight/shipments.js';
import { Access } from '../../../platform/access/access.js';
import { MayBeDoneByLuban } from '../../../platform/access/acting.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Command, Refuses } from '../../../platform/http/answers.js';
import { type Download, Downloads } from '../../../platform/http/download.js';
import { OptionalReasonInput } from '../../../platform/input/common-inputs.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { ShipmentView } from '../shipments/shipment.views.js';
import { CancellationService } from './cancellation.service.js';
import { DispatchService } from './dispatch.service.js';
import { SettlementService } from './settlement.service.js';
import {
  CancelInput,
  DeliverInput,
  DisputeInput,
  ProgressInput,
  ResolveDisputeInput,
  ResumeTripInput,
  SwapInput,
} from './trip.inputs.js';

@Controller('shipments')
export class TripsController {
  constructor(
    private readonly dispatch: DispatchService,
    private readonly settlement: SettlementService,
    private readonly cancellation: CancellationService,
  ) {}

  @Get('waybill/:id')
  @Access('signed-in')
  @Downloads('Print the waybill of a shipment that has a carrier', 'application/pdf')
  @Refuses('shipment_closed', 'not_allowed_now')
  waybill(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<Download> {
    return this.dispatch.waybill(actor, id);
  }

  @Put('progress/:id')
  @Access('carrier')
  @MayBeDoneByLuban()
  @Command('Record a milestone for the driver. A repeat changes nothing', 'progress_recorded', ShipmentView)
  @Refuses(shipmentWorkflow.refusalsOf(...MILESTONES), 'shipment_changed')
  reach(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: ProgressInput,
  ): Promise<ShipmentView> {
    return this.dispatch.reach(actor, id, input);
  }

  @Put('deliver/:id')
  @Access('carrier')
  @MayBeDoneByLuban()
  @Command('Record the delivery with its proof. A repeat changes nothing', 'shipment_delivered', ShipmentView)
  @Refuses(shipmentWorkflow.refusalsOf('deliver'), 'shipment_changed')
  deliver(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: DeliverInput,
  ): Promise<ShipmentView> {
    return this.dispatch.deliver(actor, id, input);
  }

  @Put('swap/:id')
  @Access('carrier', 'admin')
  @Command(
    'Change the truck or the driver, or name neither for a new driver link; the old link dies',
    'crew_swapped',
    ShipmentView,
  )
  @Refuses(shipmentWorkflow.refusalsOf('swap'), 'shipment_changed', BOOKING_REFUSALS)
  swap(@CurrentActor() actor: Actor, @IdParam() id: Id, @Body() input: SwapInput): Promise<ShipmentView> {
    return this.dispatch.swap(actor, id, input);
  }

  @Put('back-out/:id')
  @Access('carrier')
  @Command('Give back a planned trip, or a load that I won without a truck', 'backed_out', ShipmentView)
  @Refuses(shipmentWorkflow.refusalsOf('back_out'), 'shipment_changed')
  backOut(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: OptionalReasonInput,
  ): Promise<ShipmentView> {
    return this.cancellation.backOut(actor, id, input);
  }

  @Put('cancel/:id')
  @Access('client', 'admin')
  @Command('Cancel a shipment, for the fee that it shows', 'shipment_cancelled', ShipmentView)
  @Refuses(shipmentWorkflow.refusalsOf('cancel'), 'shipment_changed', 'fee_changed', 'amount_above_price')
  cancel(@CurrentActor() actor: Actor, @IdParam() id: Id, @Body() input: CancelInput): Promise<ShipmentView> {
    return this.cancellation.cancel(actor, id, input);
  }

  @Put('confirm-delivery/:id')
  @Access('client')
  @Command('Confirm the delivery, which pays the carrier', 'delivery_confirmed', ShipmentView)
  @Refuses(shipmentWorkflow.refusalsOf('confirm'), 'shipment_changed')
  confirm(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: OptionalReasonInput,
  ): Promise<ShipmentView> {
    return this.settlement.confirm(actor, id, input);
  }

  @Put('dispute/:id')
  @Access('client')
  @Command(
    'Dispute a delivery, or a trip that is on its way, which keeps the money held',
    'delivery_disputed',
    ShipmentView,
  )
  @Refuses(
    shipmentWorkflow.refusalsOf('dispute'),
    'shipment_changed',
    'amount_above_price',
    'too_many_proposals',
  )
  dispute(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: DisputeInput,
  ): Promise<ShipmentView> {
    return this.settlement.dispute(actor, id, input);
  }

  @Put('resolve-dispute/:id')
  @Access('admin')
  @Command(
    'Settle a disputed delivery, or cancel a disputed trip, at a given amount',
    'dispute_resolved',
    ShipmentView,
  )
  @Refuses(shipmentWorkflow.refusalsOf('resolve_dispute'), 'shipment_changed', 'amount_above_price')
  resolveDispute(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: ResolveDisputeInput,
  ): Promise<ShipmentView> {
    return this.settlement.resolveDispute(actor, id, input);
  }

  @Put('resume/:id')
  @Access('admin')
  @Command('Close the dispute of a trip that is on its way, and let it go on', 'trip_resumed', ShipmentView)
  @Refuses(shipmentWorkflow.refusalsOf('resume'), 'shipment_changed')
  resume(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: ResumeTripInput,
  ): Promise<ShipmentView> {
    return this.settlement.resume(actor, id, input);
  }
}
