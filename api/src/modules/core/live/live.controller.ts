import { Controller, Get, Headers, Res } from '@nestjs/common';
import { ApiHeader, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Access } from '../../../platform/access/access.js';
import { type Bearer, CurrentActor } from '../../../platform/access/actor.js';
import { Documented, Refuses } from '../../../platform/http/answers.js';
import { LiveService } from './live.service.js';

@ApiTags('Notifications')
@Controller('notifications')
export class LiveController {
  constructor(private readonly live: LiveService) {}

  @Get('stream')
  @Access('signed-in')
  @ApiHeader({
    name: 'Last-Event-ID',
    required: false,
    description: 'Replays up to 50 notifications after this one.',
  })
  @Documented('Follow my notifications and changes as server-sent events', undefined, {
    status: 200,
    description:
      'A `notification` event for each new one, and `sync` with `{unreadCount}` whenever my records may have changed. With `changed` it names them, and may have `dealIds` and `spreadMs`.',
    content: { 'text/event-stream': { schema: { type: 'string' } } },
  })
  @Refuses('too_many_requests')
  stream(
    @CurrentActor() actor: Bearer,
    @Res() response: Response,
    @Headers('Last-Event-ID') lastEventId?: string,
  ): void {
    this.live.open(actor, response, lastEventId);
  }
}
