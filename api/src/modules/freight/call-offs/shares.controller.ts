import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { Lists } from '../../../platform/http/answers.js';
import { DaysQuery } from '../../../platform/input/common-inputs.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { LaneSharesView } from './call-off.views.js';
import { SharesService } from './shares.service.js';

@ApiTags('Tenders')
@Controller('tenders')
export class SharesController {
  constructor(private readonly shares: SharesService) {}

  @Get('shares/:id')
  @Access('client', 'admin')
  @Lists("List each lane's loads by carrier against its plan, for the days of their pickups", LaneSharesView)
  list(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Query() query: DaysQuery,
  ): Promise<Page<LaneSharesView>> {
    return this.shares.of(actor, id, query);
  }
}
