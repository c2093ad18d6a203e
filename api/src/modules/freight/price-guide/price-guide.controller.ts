import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { Lists, Reads } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { PriceGuideQuery } from './price-guide.inputs.js';
import { PriceGuideService } from './price-guide.service.js';
import { LaneGuideView, PriceGuideView, ReturnLoadView } from './price-guide.views.js';
import { ReturnLoadsService } from './return-loads.service.js';

@ApiTags('Guidance')
@Controller()
export class PriceGuideController {
  constructor(
    private readonly guide: PriceGuideService,
    private readonly returnLoads: ReturnLoadsService,
  ) {}

  @Get('shipments/price-guide')
  @Access('signed-in')
  @Reads('Read what recent loads on a lane went for, as rounded quartiles', PriceGuideView)
  readPriceGuide(@Query() query: PriceGuideQuery): Promise<PriceGuideView> {
    return this.guide.read(query);
  }

  @Get('tenders/price-guide/:id')
  @Access('signed-in')
  @Lists('List the price guide for each lane of a tender', LaneGuideView)
  listForTender(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<Page<LaneGuideView>> {
    return this.guide.forTender(actor, id);
  }

  @Get('shipments/return-loads/:id')
  @Access('carrier')
  @Lists(
    'List the ten open loads that would save my trip the most empty kilometres on its way back',
    ReturnLoadView,
  )
  listReturnLoads(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<Page<ReturnLoadView>> {
    return this.returnLoads.list(actor, id);
  }
}
