import { Controller, Get, Query } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import type { Page } from '../../../platform/database/paging.js';
import { Lists, Reads } from '../../../platform/http/answers.js';
import { ShipmentView } from '../shipments/shipment.views.js';
import { FindLoadsQuery, TodayQuery } from './control-room.inputs.js';
import { ControlRoomService } from './control-room.service.js';
import { TodayView } from './control-room.views.js';

@Controller('control-room')
export class ControlRoomController {
  constructor(private readonly room: ControlRoomService) {}

  @Get('today')
  @Access('client', 'carrier')
  @Reads('Read my live loads with their arrival estimates, the late, waiting and unassigned first', TodayView)
  readToday(@CurrentActor() actor: Actor, @Query() query: TodayQuery): Promise<TodayView> {
    return this.room.today(actor, query);
  }

  @Get('search')
  @Access('client', 'carrier')
  @Lists('Find up to eight loads by number, reference or plate', ShipmentView)
  findLoads(@CurrentActor() actor: Actor, @Query() query: FindLoadsQuery): Promise<Page<ShipmentView>> {
    return this.room.find(actor, query);
  }
}
