import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { Lists } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { WaitingService } from './waiting.service.js';
import { UsualWaitView } from './waiting.views.js';

@ApiTags('Guidance')
@Controller('shipments')
export class WaitingController {
  constructor(private readonly waiting: WaitingService) {}

  @Get('usual-waits/:id')
  @Access('signed-in')
  @Lists(
    "List how long trucks usually stay at a load's stops, where five trips of three carriers tell",
    UsualWaitView,
  )
  listUsualWaits(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<Page<UsualWaitView>> {
    return this.waiting.usualWaits(actor, id);
  }
}
