import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { ContractingModule } from '../../contracts/contracting.module.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { TripsModule } from '../trips/trips.module.js';
import { CallOffPosting } from './call-off-posting.js';
import { CallOffTurns } from './call-off-turns.js';
import { LaneTurns } from './call-off.schema.js';
import { CallOffsController } from './call-offs.controller.js';
import { CallOffsService } from './call-offs.service.js';
import { EndingService } from './ending.service.js';
import { LaneRouting } from './lane-routing.js';
import { PassingDown } from './passing-down.js';
import { PerformanceService } from './performance.service.js';
import { QuoteService } from './quote.service.js';
import { RunningContractsController } from './running-contracts.controller.js';
import { ScheduleRunner } from './schedule-runner.js';
import { Schedule } from './schedule.schema.js';
import { SchedulesController } from './schedules.controller.js';
import { SchedulesService } from './schedules.service.js';
import { SharesController } from './shares.controller.js';
import { SharesService } from './shares.service.js';

@Module({
  imports: [withModels(Schedule, LaneTurns), LedgerModule, ContractingModule, ShipmentsModule, TripsModule],
  controllers: [CallOffsController, RunningContractsController, SchedulesController, SharesController],
  providers: [
    CallOffsService,
    EndingService,
    LaneRouting,
    PassingDown,
    PerformanceService,
    SharesService,
    QuoteService,
    ScheduleRunner,
    SchedulesService,
    readerOf(Schedule),
    CallOffPosting,
    CallOffTurns,
  ],
  exports: [readerOf(Schedule), CallOffPosting, LaneRouting],
})
export class CallOffsModule {}
