import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { tenderWorkflow } from '../../../domain/contracts/tender-workflow.js';
import type { ErrorKey } from '../../../domain/errors.js';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, PageQuery } from '../../../platform/database/paging.js';
import { Command, Lists, Reads, Refuses } from '../../../platform/http/answers.js';
import { OptionalReasonInput, VersionInput } from '../../../platform/input/common-inputs.js';
import { IdParam, QueryOrBody } from '../../../platform/input/input.pipe.js';
import { AUDIENCE_REFUSALS } from '../../core/network/audience.inputs.js';
import { TimelineRowView } from '../../core/timeline/timeline.views.js';
import { AwardsService } from './awards.service.js';
import { TenderBiddingService } from './bidding.service.js';
import { SuggestionsService } from './suggestions.service.js';
import { TenderQueriesService } from './tender-queries.service.js';
import {
  BidInput,
  CreateTenderInput,
  MyTendersQuery,
  SecondRoundInput,
  SuggestionQuery,
  TenderAwardInput,
  TendersQuery,
  UpdateTenderInput,
} from './tender.inputs.js';
import { SuggestedAwardView, TenderSummaryView, TenderView } from './tender.views.js';
import { TendersService } from './tenders.service.js';

const DATE_REFUSALS: ErrorKey[] = ['date_in_past', 'date_too_far', 'opens_too_late'];

@ApiTags('Tenders')
@Controller('tenders')
export class TendersController {
  constructor(
    private readonly queries: TenderQueriesService,
    private readonly tenders: TendersService,
    private readonly bidding: TenderBiddingService,
    private readonly suggestions: SuggestionsService,
    private readonly awards: AwardsService,
  ) {}

  @Get('my-tenders')
  @Access('signed-in')
  @Lists('List the tenders that I posted or bid on; for an admin, all', TenderSummaryView)
  listMine(@CurrentActor() actor: Actor, @Query() query: MyTendersQuery): Promise<Page<TenderSummaryView>> {
    return this.queries.listMine(actor, query);
  }

  @Get('available')
  @Access('carrier')
  @Lists('List the open tenders that I can bid on', TenderSummaryView)
  listAvailable(
    @CurrentActor() actor: Actor,
    @Query() query: TendersQuery,
  ): Promise<Page<TenderSummaryView>> {
    return this.queries.listAvailable(actor, query);
  }

  @Get('timeline/:id')
  @Access('client', 'admin')
  @Lists('List what happened to my tender', TimelineRowView)
  listTimeline(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Query() query: PageQuery,
  ): Promise<Page<TimelineRowView>> {
    return this.queries.listTimeline(actor, id, query);
  }

  @Get('suggested-award/:id')
  @Access('client', 'admin')
  @Reads('Read the cheapest award that covers the most, within the caps that I name', SuggestedAwardView)
  @Refuses('bids_sealed')
  suggest(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Query() query: SuggestionQuery,
  ): Promise<SuggestedAwardView> {
    return this.suggestions.suggest(actor, id, query);
  }

  @Get(':id')
  @Access('signed-in')
  @Reads('Read a tender with its lanes, and with the bids that I may see', TenderView)
  read(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<TenderView> {
    return this.queries.read(actor, id);
  }

  @Post('create')
  @Access('client')
  @Command('Publish a tender, or keep it as a draft', 'tender_created', TenderView, 201)
  @Refuses(DATE_REFUSALS, AUDIENCE_REFUSALS)
  create(@CurrentActor() actor: Actor, @Body() input: CreateTenderInput): Promise<TenderView> {
    return this.tenders.create(actor, input);
  }

  @Put('update/:id')
  @Access('client')
  @Command(
    'Edit a draft, or the title, notes, close and audience of an open tender',
    'tender_updated',
    TenderView,
  )
  @Refuses(
    tenderWorkflow.refusalsOf('amend'),
    'tender_changed',
    'lanes_frozen',
    'tender_published',
    DATE_REFUSALS,
    AUDIENCE_REFUSALS,
  )
  update(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: UpdateTenderInput,
  ): Promise<TenderView> {
    return this.tenders.update(actor, id, input);
  }

  @Put('publish/:id')
  @Access('client')
  @Command('Publish a draft, which freezes its lanes', 'tender_published', TenderView)
  @Refuses(tenderWorkflow.refusalsOf('publish'), 'tender_changed', DATE_REFUSALS)
  publish(@CurrentActor() actor: Actor, @IdParam() id: Id, @Body() input: VersionInput): Promise<TenderView> {
    return this.tenders.publish(actor, id, input);
  }

  @Put('bid/:id')
  @Access('carrier')
  @Command('Bid on any of the lanes. It is sealed until the close', 'bid_saved', TenderView)
  @Refuses(tenderWorkflow.refusalsOf('bid'), 'tender_changed', 'unknown_lane', 'listed_twice')
  bid(@CurrentActor() actor: Actor, @IdParam() id: Id, @Body() input: BidInput): Promise<TenderView> {
    return this.bidding.bid(actor, id, input);
  }

  @Put('withdraw-bid/:id')
  @Access('carrier')
  @Command('Withdraw my bid, during the first round', 'bid_withdrawn', TenderView)
  @Refuses(tenderWorkflow.refusalsOf('withdraw_bid'), 'tender_changed')
  withdraw(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: VersionInput,
  ): Promise<TenderView> {
    return this.bidding.withdraw(actor, id, input);
  }

  @Put('close/:id')
  @Access('client')
  @Command('Bring the close forward to now, and open the bids', 'tender_closed', TenderView)
  @Refuses(tenderWorkflow.refusalsOf('close'), 'tender_changed')
  close(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: OptionalReasonInput,
  ): Promise<TenderView> {
    return this.tenders.close(actor, id, input);
  }

  @Put('second-round/:id')
  @Access('client')
  @Command('Ask a short list to bid again', 'second_round_opened', TenderView)
  @Refuses(
    tenderWorkflow.refusalsOf('second_round'),
    'tender_changed',
    'unknown_carrier',
    'carrier_unavailable',
    DATE_REFUSALS,
  )
  askAgain(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: SecondRoundInput,
  ): Promise<TenderView> {
    return this.tenders.askAgain(actor, id, input);
  }

  @Put('award/:id')
  @Access('client')
  @Command(
    'Award the lanes, which sends each winner and backup a contract to sign',
    'tender_awarded',
    TenderView,
  )
  @Refuses(
    tenderWorkflow.refusalsOf('award'),
    'tender_changed',
    'unknown_lane',
    'listed_twice',
    'lane_awarded',
    'no_bid_on_lane',
    'above_bid_limit',
    'above_lane_volume',
    'backups_without_primary',
    'carrier_unavailable',
  )
  award(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: TenderAwardInput,
  ): Promise<TenderView> {
    return this.awards.award(actor, id, input);
  }

  @Put('cancel/:id')
  @Access('client', 'admin')
  @Command('Cancel a tender. Bids that were sealed stay so', 'tender_cancelled', TenderView)
  @Refuses(tenderWorkflow.refusalsOf('cancel'), 'tender_changed')
  cancel(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: OptionalReasonInput,
  ): Promise<TenderView> {
    return this.tenders.cancel(actor, id, input);
  }

  @Delete(':id')
  @Access('client')
  @Command('Delete a draft', 'tender_deleted')
  @Refuses(tenderWorkflow.refusalsOf('delete'), 'tender_changed')
  delete(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @QueryOrBody(VersionInput) input: VersionInput,
  ): Promise<void> {
    return this.tenders.delete(actor, id, input);
  }
}
