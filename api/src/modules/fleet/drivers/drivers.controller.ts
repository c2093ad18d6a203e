import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { Command, Lists, Reads, Refuses } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { AbsenceInput, DaysInput } from '../bookings/fleet.inputs.js';
import { CreateDriverInput, DriversQuery, UpdateDriverInput } from './driver.inputs.js';
import { DriverView } from './driver.views.js';
import { DriversService } from './drivers.service.js';

@Controller('drivers')
export class DriversController {
  constructor(private readonly drivers: DriversService) {}

  @Get('my-drivers')
  @Access('carrier')
  @Lists('List my drivers', DriverView)
  listMine(@CurrentActor() actor: Actor, @Query() query: DriversQuery): Promise<Page<DriverView>> {
    return this.drivers.listMine(actor, query);
  }

  @Get(':id')
  @Access('carrier')
  @Reads('Read one of my drivers', DriverView)
  read(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<DriverView> {
    return this.drivers.read(actor, id);
  }

  @Post('create')
  @Access('carrier')
  @Command('Add a driver', 'driver_created', DriverView, 201)
  @Refuses('phone_exist')
  create(@CurrentActor() actor: Actor, @Body() input: CreateDriverInput): Promise<DriverView> {
    return this.drivers.create(actor, input);
  }

  @Put('update/:id')
  @Access('carrier')
  @Command('Edit a driver', 'driver_updated', DriverView)
  @Refuses('booked_for_trip', 'phone_exist')
  update(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: UpdateDriverInput,
  ): Promise<DriverView> {
    return this.drivers.update(actor, id, input);
  }

  @Delete(':id')
  @Access('carrier')
  @Command('Archive a driver that is not booked', 'driver_archived', DriverView)
  @Refuses('booked_for_trip')
  archive(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<DriverView> {
    return this.drivers.setArchived(actor, id, true);
  }

  @Put('restore/:id')
  @Access('carrier', 'admin')
  @Command('Bring an archived driver back', 'driver_restored', DriverView)
  @Refuses('phone_exist')
  restore(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<DriverView> {
    return this.drivers.setArchived(actor, id, false);
  }

  @Put('mark-unavailable/:id')
  @Access('carrier')
  @Command('Keep a driver from being booked for some days', 'driver_updated', DriverView)
  @Refuses('ends_before_start', 'date_in_past', 'booked_for_trip', 'too_many_items')
  markUnavailable(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: AbsenceInput,
  ): Promise<DriverView> {
    return this.drivers.setAbsent(actor, id, input, true);
  }

  @Put('mark-available/:id')
  @Access('carrier')
  @Command('Let a driver be booked for those days again', 'driver_updated', DriverView)
  @Refuses('ends_before_start', 'date_in_past')
  markAvailable(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: DaysInput,
  ): Promise<DriverView> {
    return this.drivers.setAbsent(actor, id, input, false);
  }
}
