import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { contractWorkflow } from '../../../domain/contracts/contract-workflow.js';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Command, Reads, Refuses } from '../../../platform/http/answers.js';
import { OptionalReasonInput } from '../../../platform/input/common-inputs.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { ContractView } from '../../contracts/contracts/contract.views.js';
import { EndContractInput, QuoteQuery } from './call-off.inputs.js';
import { CallOffQuoteView, PerformanceView } from './call-off.views.js';
import { EndingService } from './ending.service.js';
import { PerformanceService } from './performance.service.js';
import { QuoteService } from './quote.service.js';

@ApiTags('Contracts')
@Controller('contracts')
export class RunningContractsController {
  constructor(
    private readonly performance: PerformanceService,
    private readonly quotes: QuoteService,
    private readonly ending: EndingService,
  ) {}

  @Get('performance/:id')
  @Access('signed-in')
  @Reads('Read how an awarded contract is going, for its two parties and admins', PerformanceView)
  @Refuses('contract_not_running')
  readPerformance(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<PerformanceView> {
    return this.performance.of(actor, id);
  }

  @Get('call-off-quote/:id')
  @Access('client')
  @Reads('Read what calling off a load for a day would cost', CallOffQuoteView)
  @Refuses(
    'contract_ended',
    'contract_unfunded',
    'contract_not_running',
    'outside_contract_term',
    'unknown_lane',
    'lane_has_no_carrier',
  )
  quote(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Query() query: QuoteQuery,
  ): Promise<CallOffQuoteView> {
    return this.quotes.of(actor, id, query);
  }

  @Put('give-notice/:id')
  @Access('client', 'carrier')
  @Command("Give 30 days' notice, which cancels the call-offs after that day", 'notice_given', ContractView)
  @Refuses('notice_given', 'ends_before_notice', 'contract_not_running', 'contract_ended', 'contract_changed')
  giveNotice(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: OptionalReasonInput,
  ): Promise<ContractView> {
    return this.ending.giveNotice(actor, id, input);
  }

  @Put('end/:id')
  @Access('admin')
  @Command(
    'End a running contract today, and cancel the call-offs that are not loaded',
    'contract_ended',
    ContractView,
  )
  @Refuses('contract_ended', 'contract_not_running', 'contract_changed', 'shipment_changed')
  end(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: EndContractInput,
  ): Promise<ContractView> {
    return this.ending.end(admin, 'end', id, input);
  }

  @Put('end-unfunded/:id')
  @Access('client', 'carrier')
  @Command(
    'End my contract today, once its fee has gone unfunded for seven days',
    'contract_ended',
    ContractView,
  )
  @Refuses(contractWorkflow.refusalsOf('end_unfunded'), 'contract_changed')
  endUnfunded(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: OptionalReasonInput,
  ): Promise<ContractView> {
    return this.ending.end(actor, 'end_unfunded', id, input);
  }
}
