import { Module } from '@nestjs/common';
import { ContractingModule } from '../../contracts/contracting.module.js';
import { FleetModule } from '../../fleet/fleet.module.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { ShipmentOffersModule } from '../shipment-offers/shipment-offers.module.js';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { AssignmentService } from './assignment.service.js';
import { CancellationService } from './cancellation.service.js';
import { DispatchService } from './dispatch.service.js';
import { IncidentsService } from './incidents.service.js';
import { LinkHoldersService } from './link-holders.service.js';
import { Overruns } from './overruns.js';
import { ProgressService } from './progress.service.js';
import { Reckoning } from './reckoning.js';
import { RoadController } from './road.controller.js';
import { SettlementService } from './settlement.service.js';
import { TripLinksController } from './trip-links.controller.js';
import { TripsController } from './trips.controller.js';
import { Waybills } from './waybills.js';

@Module({
  imports: [LedgerModule, FleetModule, ShipmentsModule, ShipmentOffersModule, ContractingModule],
  controllers: [TripLinksController, TripsController, RoadController],
  providers: [
    AssignmentService,
    CancellationService,
    DispatchService,
    IncidentsService,
    LinkHoldersService,
    Overruns,
    ProgressService,
    SettlementService,
    Waybills,
    Reckoning,
  ],
  exports: [AssignmentService, CancellationService, Reckoning, SettlementService],
})
export class TripsModule {}
