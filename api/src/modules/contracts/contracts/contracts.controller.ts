import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { contractWorkflow } from '../../../domain/contracts/contract-workflow.js';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, PageQuery } from '../../../platform/database/paging.js';
import { Command, Lists, Reads, Refuses } from '../../../platform/http/answers.js';
import { VersionInput } from '../../../platform/input/common-inputs.js';
import { IdParam, QueryOrBody, IdOrNumberParam } from '../../../platform/input/input.pipe.js';
import { AUDIENCE_REFUSALS } from '../../core/network/audience.inputs.js';
import { TimelineRowView } from '../../core/timeline/timeline.views.js';
import { ContractQueriesService } from './contract-queries.service.js';
import {
  ContractsQuery,
  MyContractsQuery,
  PostContractInput,
  UpdateContractInput,
} from './contract.inputs.js';
import { ContractView } from './contract.views.js';
import { ContractsService } from './contracts.service.js';

@Controller('contracts')
export class ContractsController {
  constructor(
    private readonly contracts: ContractsService,
    private readonly queries: ContractQueriesService,
  ) {}

  @Get('my-contracts')
  @Access('signed-in')
  @Lists('List the contracts I posted or bid on; for an admin, all', ContractView)
  listMine(@CurrentActor() actor: Actor, @Query() query: MyContractsQuery): Promise<Page<ContractView>> {
    return this.queries.listMine(actor, query);
  }

  @Get('requests')
  @Access('carrier', 'admin')
  @Lists('List the contracts that are receiving offers', ContractView)
  listAvailable(@CurrentActor() actor: Actor, @Query() query: ContractsQuery): Promise<Page<ContractView>> {
    return this.queries.listAvailable(actor, query);
  }

  @Get(':id')
  @Access('signed-in')
  @Reads('Read a contract', ContractView)
  read(@CurrentActor() actor: Actor, @IdOrNumberParam('CT') key: Id | string): Promise<ContractView> {
    return this.queries.read(actor, key);
  }

  @Get('timeline/:id')
  @Access('signed-in')
  @Lists(
    "List what happened to a contract, for its owner and bidders; a bidder sees no rival's steps",
    TimelineRowView,
  )
  listTimeline(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Query() query: PageQuery,
  ): Promise<Page<TimelineRowView>> {
    return this.queries.listTimeline(actor, id, query);
  }

  @Post('create')
  @Access('client')
  @Command('Post a contract', 'contract_created', ContractView, 201)
  @Refuses(contractWorkflow.refusalsOf('renew'), 'not_found', AUDIENCE_REFUSALS)
  create(@CurrentActor() actor: Actor, @Body() input: PostContractInput): Promise<ContractView> {
    return this.contracts.create(actor, input);
  }

  @Put('update/:id')
  @Access('client', 'admin')
  @Command(
    'Edit a contract that has no offers, or give one its missing file',
    'contract_updated',
    ContractView,
  )
  @Refuses(
    'not_allowed_now',
    'contract_closed',
    'contract_has_offers',
    'contract_changed',
    'terms_from_tender',
    AUDIENCE_REFUSALS,
  )
  update(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: UpdateContractInput,
  ): Promise<ContractView> {
    return this.contracts.update(actor, id, input);
  }

  @Delete(':id')
  @Access('client', 'admin')
  @Command('Delete a contract that has no offers', 'contract_deleted')
  @Refuses('contract_has_offers', 'contract_closed', 'contract_changed')
  delete(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @QueryOrBody(VersionInput) input: VersionInput,
  ): Promise<void> {
    return this.contracts.delete(actor, id, input);
  }
}
