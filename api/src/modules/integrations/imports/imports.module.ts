import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { BillingModule } from '../../billing/billing.module.js';
import { ContractingModule } from '../../contracts/contracting.module.js';
import { FleetModule } from '../../fleet/fleet.module.js';
import { FreightModule } from '../../freight/freight.module.js';
import { ColumnMemory } from './column-memory.js';
import { ExportsService } from './exports.service.js';
import { ImportAnnouncer } from './import-announcer.js';
import { ImportRunner } from './import-runner.js';
import { ImportTurns } from './import-turns.js';
import { Import, ImportedLoad, ImportRow, RememberedColumns } from './import.schema.js';
import { Importers } from './importers.js';
import { ImportsController } from './imports.controller.js';
import { ImportsService } from './imports.service.js';
import {
  DriverSheetsController,
  ShipmentSheetsController,
  TenderSheetsController,
  TruckSheetsController,
} from './sheets.controller.js';
import { ShipmentImporter } from './shipment-importer.js';
import { TenderSheets } from './tender-sheets.js';

@Module({
  imports: [
    withModels(Import, ImportRow, ImportedLoad, RememberedColumns),
    FreightModule,
    FleetModule,
    ContractingModule,
    BillingModule,
  ],
  controllers: [
    ImportsController,
    ShipmentSheetsController,
    TruckSheetsController,
    DriverSheetsController,
    TenderSheetsController,
  ],
  providers: [
    ColumnMemory,
    ExportsService,
    ImportAnnouncer,
    Importers,
    ImportRunner,
    ImportsService,
    ImportTurns,
    ShipmentImporter,
    TenderSheets,
  ],
  exports: [ColumnMemory],
})
export class ImportsModule {}
