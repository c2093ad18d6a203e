import { Injectable } from '@nestjs/common';
import type { ImportKind } from '../../../domain/integrations/imports/imports.js';
import { Clock } from '../../../platform/clock.js';
import { ImportedDriverInput } from '../../fleet/drivers/driver.inputs.js';
import { DriversService } from '../../fleet/drivers/drivers.service.js';
import { Roster } from '../../fleet/bookings/roster.js';
import { CreateTruckInput } from '../../fleet/trucks/truck.inputs.js';
import { TrucksService } from '../../fleet/trucks/trucks.service.js';
import { FleetImporter } from './fleet-importer.js';
import type { Importer } from './importer.js';
import { ShipmentImporter } from './shipment-importer.js';

@Injectable()
export class Importers {
  readonly of: Record<ImportKind, Importer>;

  constructor(
    shipments: ShipmentImporter,
    roster: Roster,
    trucks: TrucksService,
    drivers: DriversService,
    clock: Clock,
  ) {
    this.of = {
      shipments,
      trucks: new FleetImporter(roster, clock, trucks.kind, CreateTruckInput),
      drivers: new FleetImporter(roster, clock, drivers.kind, ImportedDriverInput),
    };
  }
}
