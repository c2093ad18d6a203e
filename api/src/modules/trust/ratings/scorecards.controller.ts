import { Controller, Get, Query } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { Lists, Reads } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { EmptyTrucksQuery } from '../../freight/empty-trucks/empty-truck.inputs.js';
import { CarrierScorecardView, MyScorecardsView, ScorecardsView } from './rating.views.js';
import { ScorecardsService } from './scorecards.service.js';

@Controller('scorecards')
export class ScorecardsController {
  constructor(private readonly scorecards: ScorecardsService) {}

  @Get('my-scorecards')
  @Access('client', 'carrier')
  @Reads('Read my own scorecards', MyScorecardsView)
  readMine(@CurrentActor() actor: Actor): Promise<MyScorecardsView> {
    return this.scorecards.mine(actor);
  }

  @Get('empty-trucks')
  @Access('client')
  @Lists('List the scorecards of the carriers on a page of empty trucks', CarrierScorecardView)
  listOnEmptyTrucks(
    @CurrentActor() actor: Actor,
    @Query() query: EmptyTrucksQuery,
  ): Promise<Page<CarrierScorecardView>> {
    return this.scorecards.onEmptyTrucks(actor, query);
  }

  @Get('shipment/:id')
  @Access('client', 'carrier', 'admin')
  @Reads("Read the scorecards of a load's client, and of its bidders or its carrier", ScorecardsView)
  readOnShipment(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<ScorecardsView> {
    return this.scorecards.onShipment(actor, id);
  }

  @Get('contract/:id')
  @Access('client', 'carrier', 'admin')
  @Reads("Read the scorecards of a contract's client and bidders", ScorecardsView)
  readOnContract(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<ScorecardsView> {
    return this.scorecards.onContract(actor, id);
  }
}
