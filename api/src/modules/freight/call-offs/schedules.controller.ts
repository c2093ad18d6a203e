import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { LOAD_REFUSALS } from '../../../domain/freight/shipment-checks.js';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, PageQuery } from '../../../platform/database/paging.js';
import { Command, Lists, Refuses } from '../../../platform/http/answers.js';
import { VersionInput } from '../../../platform/input/common-inputs.js';
import { IdParam, QueryOrBody } from '../../../platform/input/input.pipe.js';
import { ScheduleView } from './call-off.views.js';
import { CreateScheduleInput, UpdateScheduleInput } from './schedule.inputs.js';
import { SchedulesService } from './schedules.service.js';

@Controller('schedules')
export class SchedulesController {
  constructor(private readonly schedules: SchedulesService) {}

  @Get('contract/:contractId')
  @Access('signed-in')
  @Lists('List the weekly schedules of a running contract, for its two parties and admins', ScheduleView)
  @Refuses('contract_not_running')
  list(
    @CurrentActor() actor: Actor,
    @IdParam('contractId') contractId: Id,
    @Query() query: PageQuery,
  ): Promise<Page<ScheduleView>> {
    return this.schedules.list(actor, contractId, query);
  }

  @Post('create')
  @Access('client')
  @Command(
    'Set a weekly pattern, whose loads are called off three days ahead, from tomorrow on',
    'schedule_saved',
    ScheduleView,
    201,
  )
  @Refuses(
    'too_many_schedules',
    'unknown_lane',
    'contract_ended',
    'contract_not_running',
    'not_found',
    LOAD_REFUSALS,
    'contract_is_domestic',
    'off_lane',
  )
  create(@CurrentActor() actor: Actor, @Body() input: CreateScheduleInput): Promise<ScheduleView> {
    return this.schedules.create(actor, input);
  }

  @Put('update/:id')
  @Access('client')
  @Command('Change, pause or resume a schedule. Loads that it has made stay', 'schedule_saved', ScheduleView)
  @Refuses(
    'schedule_changed',
    'contract_ended',
    'contract_not_running',
    LOAD_REFUSALS,
    'contract_is_domestic',
    'off_lane',
  )
  update(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: UpdateScheduleInput,
  ): Promise<ScheduleView> {
    return this.schedules.update(actor, id, input);
  }

  @Delete(':id')
  @Access('client')
  @Command('Remove a schedule. Loads that it has made stay', 'schedule_deleted')
  @Refuses('schedule_changed', 'contract_not_running')
  delete(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @QueryOrBody(VersionInput) input: VersionInput,
  ): Promise<void> {
    return this.schedules.delete(actor, id, input);
  }
}
