import { Body, Controller, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BOOKING_REFUSALS } from '../../../domain/fleet/fleet.js';
import { DELIVERY_REFUSALS } from '../../../domain/freight/shipment-checks.js';
import { shipmentWorkflow } from '../../../domain/freight/shipment-workflow.js';
import { Access } from '../../../platform/access/access.js';
import { MayBeDoneByLuban } from '../../../platform/access/acting.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Command, Refuses } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { ShipmentView } from '../shipments/shipment.views.js';
import { AssignInput, AssignSeveralInput } from './assignment.inputs.js';
import { AssignmentService } from './assignment.service.js';
import { ConfirmationsView } from './assignment.views.js';
import { DispatchService } from './dispatch.service.js';
import { INCIDENT_REFUSALS } from './incidents.service.js';
import { BORDER_STEP_REFUSALS, STOP_STEP_REFUSALS } from './progress.service.js';
import { BorderStepInput, IncidentInput, PapersInput, StopStepInput } from './trip.inputs.js';

@ApiTags('Trips')
@Controller('shipments')
export class RoadController {
  constructor(
    private readonly assignment: AssignmentService,
    private readonly dispatch: DispatchService,
  ) {}

  @Put('assign/:id')
  @Access('carrier')
  @Command(
    'Name the truck and the driver for a load that I won without them, or for a call-off',
    'crew_assigned',
    ShipmentView,
  )
  @Refuses(
    shipmentWorkflow.refusalsOf('assign', 'confirm_call_off'),
    'shipment_changed',
    'later_than_asked',
    DELIVERY_REFUSALS,
    BOOKING_REFUSALS,
  )
  assign(@CurrentActor() actor: Actor, @IdParam() id: Id, @Body() input: AssignInput): Promise<ShipmentView> {
    return this.assignment.assign(actor, id, input);
  }

  @Put('assign-several')
  @Access('carrier')
  @Command(
    'Name the crews for several loads, and learn of each how it went',
    'crews_answered',
    ConfirmationsView,
  )
  assignSeveral(@CurrentActor() actor: Actor, @Body() input: AssignSeveralInput): Promise<ConfirmationsView> {
    return this.assignment.assignEach(actor, input.assignments);
  }

  @Put('stop/:id')
  @Access('carrier')
  @MayBeDoneByLuban()
  @Command(
    'Record an arrival at a stop, or its outcome. A repeat changes nothing',
    'progress_recorded',
    ShipmentView,
  )
  @Refuses(STOP_STEP_REFUSALS)
  reportStop(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: StopStepInput,
  ): Promise<ShipmentView> {
    return this.dispatch.reportStop(actor, id, input);
  }

  @Put('border/:id')
  @Access('carrier')
  @MayBeDoneByLuban()
  @Command(
    'Record the arrival at the border, or the clearance. A repeat changes nothing',
    'progress_recorded',
    ShipmentView,
  )
  @Refuses(BORDER_STEP_REFUSALS)
  reportBorder(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: BorderStepInput,
  ): Promise<ShipmentView> {
    return this.dispatch.reportBorder(actor, id, input);
  }

  @Put('incident/:id')
  @Access('carrier')
  @Command('Report a breakdown, an accident, a delay or a refusal', 'incident_reported', ShipmentView)
  @Refuses(INCIDENT_REFUSALS)
  reportIncident(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: IncidentInput,
  ): Promise<ShipmentView> {
    return this.dispatch.reportIncident(actor, id, input);
  }

  @Put('papers/:id')
  @Access('signed-in')
  @Command(
    'Tick the border papers that are ready, and note the customs number',
    'papers_updated',
    ShipmentView,
  )
  @Refuses(shipmentWorkflow.refusalsOf('tick_papers'), 'shipment_changed')
  tickPapers(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: PapersInput,
  ): Promise<ShipmentView> {
    return this.dispatch.tickPapers(actor, id, input);
  }
}
