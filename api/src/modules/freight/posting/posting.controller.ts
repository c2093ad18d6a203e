import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { contractWorkflow } from '../../../domain/contracts/contract-workflow.js';
import { LOAD_REFUSALS } from '../../../domain/freight/shipment-checks.js';
import { Access } from '../../../platform/access/access.js';
import { MayBeDoneByLuban } from '../../../platform/access/acting.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Command, Refuses } from '../../../platform/http/answers.js';
import { AUDIENCE_REFUSALS } from '../../core/network/audience.inputs.js';
import { CallOffPosting } from '../call-offs/call-off-posting.js';
import { PostShipmentInput } from '../shipments/shipment.inputs.js';
import { ShipmentView } from '../shipments/shipment.views.js';
import { ShipmentsService } from '../shipments/shipments.service.js';

/** The one route that makes both kinds of load, which is why it comes after both. */
@ApiTags('Shipments')
@Controller('shipments')
export class PostingController {
  constructor(
    private readonly market: ShipmentsService,
    private readonly callOffs: CallOffPosting,
  ) {}

  @Post('create')
  @Access('client')
  @MayBeDoneByLuban()
  @Command(
    'Post a load or an order to the market, or call it off under a contract or on a lane. Answers its first load',
    'shipment_created',
    ShipmentView,
    201,
  )
  @Refuses(
    contractWorkflow.refusalsOf('call_off'),
    LOAD_REFUSALS,
    'not_found',
    'price_is_fixed',
    'contract_is_domestic',
    'outside_contract_term',
    'account_overdue',
    'credit_insufficient',
    'truck_wrong_body',
    'truck_too_small',
    'unknown_lane',
    'off_lane',
    'lane_has_no_carrier',
    AUDIENCE_REFUSALS,
  )
  create(@CurrentActor() actor: Actor, @Body() input: PostShipmentInput): Promise<ShipmentView> {
    return (input.contractId ?? input.laneId)
      ? this.callOffs.post(actor, input)
      : this.market.create(actor, input);
  }
}
