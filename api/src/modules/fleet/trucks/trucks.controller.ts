import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { Command, Lists, Reads, Refuses } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { AbsenceInput, DaysInput } from '../bookings/fleet.inputs.js';
import { CreateTruckInput, TrucksQuery, UpdateTruckInput } from './truck.inputs.js';
import { TruckView } from './truck.views.js';
import { TrucksService } from './trucks.service.js';

@Controller('trucks')
export class TrucksController {
  constructor(private readonly trucks: TrucksService) {}

  @Get('my-trucks')
  @Access('carrier')
  @Lists('List my trucks', TruckView)
  listMine(@CurrentActor() actor: Actor, @Query() query: TrucksQuery): Promise<Page<TruckView>> {
    return this.trucks.listMine(actor, query);
  }

  @Get(':id')
  @Access('carrier')
  @Reads('Read one of my trucks', TruckView)
  read(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<TruckView> {
    return this.trucks.read(actor, id);
  }

  @Post('create')
  @Access('carrier')
  @Command('Add a truck', 'truck_created', TruckView, 201)
  @Refuses('plate_exist', 'unknown_driver', 'driver_archived')
  create(@CurrentActor() actor: Actor, @Body() input: CreateTruckInput): Promise<TruckView> {
    return this.trucks.create(actor, input);
  }

  @Put('update/:id')
  @Access('carrier')
  @Command('Edit a truck', 'truck_updated', TruckView)
  @Refuses('booked_for_trip', 'plate_exist', 'unknown_driver', 'driver_archived')
  update(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: UpdateTruckInput,
  ): Promise<TruckView> {
    return this.trucks.update(actor, id, input);
  }

  @Delete(':id')
  @Access('carrier')
  @Command('Archive a truck that is not booked', 'truck_archived', TruckView)
  @Refuses('booked_for_trip')
  archive(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<TruckView> {
    return this.trucks.setArchived(actor, id, true);
  }

  @Put('restore/:id')
  @Access('carrier', 'admin')
  @Command('Bring an archived truck back', 'truck_restored', TruckView)
  @Refuses('plate_exist')
  restore(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<TruckView> {
    return this.trucks.setArchived(actor, id, false);
  }

  @Put('mark-unavailable/:id')
  @Access('carrier')
  @Command('Keep a truck from being booked for some days', 'truck_updated', TruckView)
  @Refuses('ends_before_start', 'date_in_past', 'booked_for_trip', 'too_many_items')
  markUnavailable(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: AbsenceInput,
  ): Promise<TruckView> {
    return this.trucks.setAbsent(actor, id, input, true);
  }

  @Put('mark-available/:id')
  @Access('carrier')
  @Command('Let a truck be booked for those days again', 'truck_updated', TruckView)
  @Refuses('ends_before_start', 'date_in_past')
  markAvailable(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: DaysInput,
  ): Promise<TruckView> {
    return this.trucks.setAbsent(actor, id, input, false);
  }
}
