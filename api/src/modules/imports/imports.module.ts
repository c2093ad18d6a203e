import { Module } from '@nestjs/common';
import { withModels } from '../../platform/database/models.js';
import { AddressesModule } from '../addresses/addresses.module.js';
import { ContractMonthsModule } from '../contract-months/contract-months.module.js';
import { ContractsModule } from '../contracts/contracts.module.js';
import { DriversModule } from '../drivers/drivers.module.js';
import { FleetModule } from '../fleet/fleet.module.js';
import { LaneAlertsModule } from '../lane-alerts/lane-alerts.module.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { TrucksModule } from '../trucks/trucks.module.js';
import { UsersModule } from '../users/users.module.js';
import { ExportsService } from './exports.service.js';
import { ImportAnnouncer } from './import-announcer.js';
import { ImportRunner } from './import-runner.js';
import { Import, ImportedLoad, ImportRow } from './import.schema.js';
import { Importers } from './importers.js';
import { ImportsController } from './imports.controller.js';
import { ImportsService } from './imports.service.js';
import {
  DriverSheetsController,
  ShipmentSheetsController,
  TruckSheetsController,
} from './sheets.controller.js';
import { ShipmentImporter } from './shipment-importer.js';

@Module({
  imports: [
    withModels(Import, ImportRow, ImportedLoad),
    UsersModule,
    NotificationsModule,
    LaneAlertsModule,
    FleetModule,
    TrucksModule,
    DriversModule,
    AddressesModule,
    ContractsModule,
    ContractMonthsModule,
    ShipmentsModule,
  ],
  controllers: [ImportsController, ShipmentSheetsController, TruckSheetsController, DriverSheetsController],
  providers: [ExportsService, ImportAnnouncer, Importers, ImportRunner, ImportsService, ShipmentImporter],
})
export class ImportsModule {}
