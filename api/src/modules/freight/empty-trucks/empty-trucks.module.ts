import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { FleetModule } from '../../fleet/fleet.module.js';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { AdvertsService } from './adverts.service.js';
import { EmptyTruckSearch } from './empty-truck-search.js';
import { EmptyTruck, SentLoad } from './empty-truck.schema.js';
import { EmptyTrucksController } from './empty-trucks.controller.js';
import { SentLoadsService } from './sent-loads.service.js';

@Module({
  imports: [withModels(EmptyTruck, SentLoad), FleetModule, ShipmentsModule],
  controllers: [EmptyTrucksController],
  providers: [AdvertsService, EmptyTruckSearch, SentLoadsService],
  exports: [AdvertsService, EmptyTruckSearch, SentLoadsService],
})
export class EmptyTrucksModule {}
