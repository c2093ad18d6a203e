import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Duty } from '../../../platform/access/duty.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, PageQuery } from '../../../platform/database/paging.js';
import { Command, Lists } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { InboxService } from './inbox.service.js';
import { InboxQuery, MarkReadInput } from './message.inputs.js';
import { InboxThreadView, ThreadView } from './message.views.js';
import { ThreadsService } from './threads.service.js';

@Controller('threads')
export class ThreadsController {
  constructor(
    private readonly threads: ThreadsService,
    private readonly inbox: InboxService,
  ) {}

  @Get('my-threads')
  @Access('client', 'carrier')
  @Lists('List all my conversations, the latest message first', InboxThreadView)
  listMine(@CurrentActor() actor: Actor, @Query() query: InboxQuery): Promise<Page<InboxThreadView>> {
    return this.inbox.list(actor, query);
  }

  @Get('subject/:id')
  @Access('client', 'carrier')
  @Lists('List my threads on a shipment or a contract, with their unread counts', ThreadView)
  listOn(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Query() query: PageQuery,
  ): Promise<Page<ThreadView>> {
    return this.threads.listOn(actor, id, query);
  }

  @Put('mark-read/:id')
  @Access('client', 'carrier')
  @Duty('personal')
  @Command('Mark a thread on a shipment or a contract as read, up to a message', 'thread_read', ThreadView)
  markRead(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: MarkReadInput,
  ): Promise<ThreadView> {
    return this.threads.markRead(actor, id, input);
  }
}
