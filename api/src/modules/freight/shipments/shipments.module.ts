import { Module } from '@nestjs/common';
import { withStampedModel } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { FleetModule } from '../../fleet/fleet.module.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { LaneAlertsModule } from '../lane-alerts/lane-alerts.module.js';
import { ActingNotices } from './acting-notices.js';
import { LiveLoads } from './live-loads.js';
import { MyShipments } from './my-shipments.js';
import { OpenLoads } from './open-loads.js';
import { OrderKeeping } from './order-keeping.js';
import { PlanningService } from './planning.service.js';
import { ShipmentAddressing } from './shipment-addressing.js';
import { ShipmentAnnouncer } from './shipment-announcer.js';
import { ShipmentCommands } from './shipment-commands.js';
import { ShipmentDrafts } from './shipment-drafts.js';
import { ShipmentEditing } from './shipment-editing.js';
import { ShipmentEraser } from './shipment-eraser.js';
import { ShipmentFigures } from './shipment-figures.js';
import { ShipmentListing } from './shipment-listing.js';
import { ShipmentMoves } from './shipment-moves.js';
import { ShipmentOutlines } from './shipment-outlines.js';
import { ShipmentQueriesService } from './shipment-queries.service.js';
import { ShipmentRecords } from './shipment-records.js';
import { ShipmentRenamer } from './shipment-renamer.js';
import { ShipmentSearch } from './shipment-search.js';
import { ShipmentMapper } from './shipment.mapper.js';
import { Shipment } from './shipment.schema.js';
import { ShipmentsController } from './shipments.controller.js';
import { ShipmentsService } from './shipments.service.js';
import { TripLinks } from './trip-links.js';
import { TripMessages } from './trip-messages.js';
import { TruckDiaries } from './truck-diaries.js';

@Module({
  imports: [withStampedModel(Shipment), LaneAlertsModule, LedgerModule, FleetModule],
  controllers: [ShipmentsController],
  providers: [
    ActingNotices,
    ShipmentAddressing,
    PlanningService,
    ShipmentAnnouncer,
    ShipmentMoves,
    ShipmentQueriesService,
    LiveLoads,
    ShipmentSearch,
    MyShipments,
    OpenLoads,
    TruckDiaries,
    ShipmentMapper,
    ShipmentsService,
    TripLinks,
    TripMessages,
    readerOf(Shipment),
    ShipmentEraser,
    ShipmentEditing,
    OrderKeeping,
    ShipmentRenamer,
    ShipmentDrafts,
    ShipmentFigures,
    ShipmentListing,
    ShipmentOutlines,
    ShipmentRecords,
    ShipmentCommands,
  ],
  exports: [
    ShipmentEditing,
    OrderKeeping,
    PlanningService,
    ShipmentAnnouncer,
    ShipmentMapper,
    ShipmentMoves,
    ShipmentQueriesService,
    LiveLoads,
    ShipmentSearch,
    MyShipments,
    OpenLoads,
    TruckDiaries,
    ShipmentsService,
    ShipmentDrafts,
    ShipmentFigures,
    ShipmentListing,
    ShipmentOutlines,
    ShipmentRecords,
    ShipmentCommands,
  ],
})
export class ShipmentsModule {}
