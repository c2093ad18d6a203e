import { Injectable } from '@nestjs/common';
import type { ImportKind } from '../../domain/imports/imports.js';
import { CreateDriverInput } from '../drivers/driver.inputs.js';
import { DriversService } from '../drivers/drivers.service.js';
import { Roster } from '../fleet/roster.js';
import { CreateTruckInput } from '../trucks/truck.inputs.js';
import { TrucksService } from '../trucks/trucks.service.js';
import { FleetImporter } from './fleet-importer.js';
import type { Importer } from './importer.js';
import { ShipmentImporter } from './shipment-importer.js';

@Injectable()
export class Importers {
  readonly of: Record<ImportKind, Importer>;

  constructor(shipments: ShipmentImporter, roster: Roster, trucks: TrucksService, drivers: DriversService) {
    this.of = {
      shipments,
      trucks: new FleetImporter(roster, trucks.kind, CreateTruckInput),
      drivers: new FleetImporter(roster, drivers.kind, CreateDriverInput),
    };
  }
}
