import { Injectable } from '@nestjs/common';
import type { ImportKind } from '../../../domain/integrations/imports/imports.js';
import { Clock } from '../../../platform/clock.js';
import { ImportedDriverInput } from '../../fleet/drivers/driver.inputs.js';
import { DriversService } from '../../fleet/drivers/drivers.service.js';
import { Roster } from '../../fleet/bookings/roster.js';
import { ImportedTruckInput } from '../../fleet/trucks/truck.inputs.js';
import { TrucksService } from '../../fleet/trucks/trucks.service.js';
import { FleetImporter } from './fleet-importer.js';
import type { Importer } from './importer.js';
import { ShipmentImporter } from './shipment-importer.js';
import { TruckImporter } from './truck-importer.js';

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
    const ofDrivers = new FleetImporter(roster, clock, drivers.kind, ImportedDriverInput);
    this.of = {
      shipments,
      trucks: new TruckImporter(new FleetImporter(roster, clock, trucks.kind, ImportedTruckInput), ofDrivers),
      drivers: ofDrivers,
    };
  }
}
