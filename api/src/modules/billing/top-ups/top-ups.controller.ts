import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Desk } from '../../../platform/access/desk.js';
import { Duty } from '../../../platform/access/duty.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { Command, Lists, Refuses } from '../../../platform/http/answers.js';
import { ReasonInput } from '../../../platform/input/common-inputs.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { ConfirmTopUpInput, ReportTopUpInput, TopUpsQuery } from './top-up.inputs.js';
import { TopUpView } from './top-up.views.js';
import { TopUpsService } from './top-ups.service.js';

@Controller('top-ups')
export class TopUpsController {
  constructor(private readonly topUps: TopUpsService) {}

  @Get('my-top-ups')
  @Access('client', 'admin')
  @Lists('List the transfers I reported; for an admin, all', TopUpView)
  listMine(@CurrentActor() actor: Actor, @Query() query: TopUpsQuery): Promise<Page<TopUpView>> {
    return this.topUps.listMine(actor, query);
  }

  @Post('create')
  @Access('client')
  @Duty('money')
  @Command('Report a bank transfer with its slip', 'top_up_reported', TopUpView, 201)
  @Refuses('date_in_future', 'bank_reference_exist', 'too_many_top_ups')
  report(@CurrentActor() actor: Actor, @Body() input: ReportTopUpInput): Promise<TopUpView> {
    return this.topUps.report(actor, input);
  }

  @Put('confirm/:id')
  @Access('admin')
  @Desk('finance')
  @Command('Confirm a reported transfer, which credits it', 'top_up_confirmed', TopUpView)
  @Refuses('already_decided', 'bank_reference_exist', 'approval_required')
  confirm(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: ConfirmTopUpInput,
  ): Promise<TopUpView> {
    return this.topUps.confirm(actor, id, input);
  }

  @Put('refuse/:id')
  @Access('admin')
  @Desk('finance')
  @Command('Refuse a reported transfer, and tell the client why', 'top_up_refused', TopUpView)
  @Refuses('already_decided')
  refuse(@CurrentActor() actor: Actor, @IdParam() id: Id, @Body() input: ReasonInput): Promise<TopUpView> {
    return this.topUps.refuse(actor, id, input);
  }
}
