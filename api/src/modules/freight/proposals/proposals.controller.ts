import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { BOOKING_REFUSALS } from '../../../domain/fleet/fleet.js';
import { proposalWorkflow } from '../../../domain/freight/proposal-workflow.js';
import { shipmentWorkflow } from '../../../domain/freight/shipment-workflow.js';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, PageQuery } from '../../../platform/database/paging.js';
import { Command, Lists, Reads, Refuses } from '../../../platform/http/answers.js';
import { OptionalReasonInput } from '../../../platform/input/common-inputs.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { AnswersService } from './answers.service.js';
import { ProposalQueriesService } from './proposal-queries.service.js';
import { AcceptProposalInput, DecideInput, ProposeInput } from './proposal.inputs.js';
import { ProposalView } from './proposal.views.js';
import { ProposingService } from './proposing.service.js';
import { CHANGE_REFUSALS } from './replanning.js';

@Controller('proposals')
export class ProposalsController {
  constructor(
    private readonly queries: ProposalQueriesService,
    private readonly proposing: ProposingService,
    private readonly answers: AnswersService,
  ) {}

  @Get('shipment/:id')
  @Access('signed-in')
  @Lists('List the proposals on a shipment of mine', ProposalView)
  listOnShipment(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Query() query: PageQuery,
  ): Promise<Page<ProposalView>> {
    return this.queries.listOnShipment(actor, id, query);
  }

  @Get(':id')
  @Access('signed-in')
  @Reads('Read a proposal that I made or received', ProposalView)
  read(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<ProposalView> {
    return this.queries.read(actor, id);
  }

  @Post('create')
  @Access('client', 'carrier')
  @Command(
    'Propose a change, claim an extra or propose a deduction. Nothing changes until it is accepted',
    'proposal_created',
    ProposalView,
    201,
  )
  @Refuses(
    shipmentWorkflow.refusalsOf('propose_change', 'claim_extra', 'propose_deduction'),
    CHANGE_REFUSALS,
    'not_found',
    'shipment_changed',
    'not_for_this_kind',
    'nothing_changed',
    'price_is_fixed',
    'unknown_stop',
    'amount_above_price',
    'waiting_already_claimed',
    'too_many_proposals',
    'client_unavailable',
  )
  create(@CurrentActor() actor: Actor, @Body() input: ProposeInput): Promise<ProposalView> {
    return this.proposing.create(actor, input);
  }

  @Put('accept/:id')
  @Access('client', 'carrier')
  @Command(
    'Accept a proposal: rebook, move the hold or settle, and tell everyone. All of it or none',
    'proposal_accepted',
    ProposalView,
  )
  @Refuses(
    proposalWorkflow.refusalsOf('accept'),
    'proposal_changed',
    CHANGE_REFUSALS,
    BOOKING_REFUSALS,
    'account_overdue',
    'credit_insufficient',
  )
  accept(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: AcceptProposalInput,
  ): Promise<ProposalView> {
    return this.answers.accept(actor, id, input);
  }

  @Put('decline/:id')
  @Access('client', 'carrier')
  @Command('Decline a proposal', 'proposal_declined', ProposalView)
  @Refuses(proposalWorkflow.refusalsOf('decline'), 'proposal_changed')
  decline(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: OptionalReasonInput,
  ): Promise<ProposalView> {
    return this.answers.decline(actor, id, input);
  }

  @Put('withdraw/:id')
  @Access('client', 'carrier')
  @Command('Withdraw my proposal', 'proposal_withdrawn', ProposalView)
  @Refuses(proposalWorkflow.refusalsOf('withdraw'), 'proposal_changed')
  withdraw(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: OptionalReasonInput,
  ): Promise<ProposalView> {
    return this.answers.withdraw(actor, id, input);
  }

  @Put('refer/:id')
  @Access('carrier')
  @Command(
    'Take an extra to an admin, once it is declined or has had no answer for three days',
    'proposal_referred',
    ProposalView,
  )
  @Refuses(proposalWorkflow.refusalsOf('refer'), 'proposal_changed', 'waiting_already_claimed')
  refer(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: OptionalReasonInput,
  ): Promise<ProposalView> {
    return this.answers.refer(actor, id, input);
  }

  @Put('decide/:id')
  @Access('admin')
  @Command('Award all, part or none of an extra that was taken to an admin', 'proposal_decided', ProposalView)
  @Refuses(proposalWorkflow.refusalsOf('decide'), 'proposal_changed', 'amount_above_claim')
  decide(@CurrentActor() actor: Actor, @IdParam() id: Id, @Body() input: DecideInput): Promise<ProposalView> {
    return this.answers.decide(actor, id, input);
  }
}
