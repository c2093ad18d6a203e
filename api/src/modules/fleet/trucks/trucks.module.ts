import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { BookingsModule } from '../bookings/bookings.module.js';
import { DriversModule } from '../drivers/drivers.module.js';
import { Truck } from './truck.schema.js';
import { TrucksController } from './trucks.controller.js';
import { TrucksService } from './trucks.service.js';

@Module({
  imports: [withModels(Truck), BookingsModule, DriversModule],
  controllers: [TrucksController],
  providers: [TrucksService, readerOf(Truck)],
  exports: [TrucksService, readerOf(Truck)],
})
export class TrucksModule {}
