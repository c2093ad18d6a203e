import { Body, Controller, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BOOKING_REFUSALS } from '../../../domain/fleet/fleet.js';
import { DELIVERY_REFUSALS, LOAD_REFUSALS } from '../../../domain/freight/shipment-checks.js';
import { shipmentWorkflow } from '../../../domain/freight/shipment-workflow.js';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Command, Refuses } from '../../../platform/http/answers.js';
import { OptionalReasonInput } from '../../../platform/input/common-inputs.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { ShipmentView } from '../shipments/shipment.views.js';
import { AssignmentService } from '../trips/assignment.service.js';
import { ConfirmationsView } from '../trips/assignment.views.js';
import { ConfirmCallOffInput, ConfirmCallOffsInput, PostToMarketInput } from './call-off.inputs.js';
import { CallOffsService } from './call-offs.service.js';

@ApiTags('CallOffs')
@Controller('shipments')
export class CallOffsController {
  constructor(
    private readonly callOffs: CallOffsService,
    private readonly assignment: AssignmentService,
  ) {}

  @Put('confirm-call-off/:id')
  @Access('carrier')
  @Command('Confirm a call-off, which books a truck and a driver', 'call_off_confirmed', ShipmentView)
  @Refuses(
    shipmentWorkflow.refusalsOf('confirm_call_off'),
    'shipment_changed',
    DELIVERY_REFUSALS,
    BOOKING_REFUSALS,
  )
  confirm(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: ConfirmCallOffInput,
  ): Promise<ShipmentView> {
    return this.assignment.assign(actor, id, input, 'confirm_call_off');
  }

  @Put('confirm-call-offs')
  @Access('carrier')
  @Command(
    'Confirm several call-offs, and learn of each how it went',
    'call_offs_answered',
    ConfirmationsView,
  )
  confirmEach(@CurrentActor() actor: Actor, @Body() input: ConfirmCallOffsInput): Promise<ConfirmationsView> {
    return this.assignment.assignEach(actor, input.confirmations, 'confirm_call_off');
  }

  @Put('decline-call-off/:id')
  @Access('carrier')
  @Command(
    "Decline a call-off, which counts against me if it binds me. On a tender's lane it passes to the next carrier",
    'call_off_declined',
    ShipmentView,
  )
  @Refuses(shipmentWorkflow.refusalsOf('decline'), 'shipment_changed')
  decline(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: OptionalReasonInput,
  ): Promise<ShipmentView> {
    return this.callOffs.decline(actor, id, input);
  }

  @Put('post-to-market/:id')
  @Access('client')
  @Command('Post a failed call-off as a new spot load, and answer that', 'shipment_created', ShipmentView)
  @Refuses(shipmentWorkflow.refusalsOf('post_to_market'), 'shipment_changed', LOAD_REFUSALS)
  postToMarket(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: PostToMarketInput,
  ): Promise<ShipmentView> {
    return this.callOffs.postToMarket(actor, id, input);
  }
}
