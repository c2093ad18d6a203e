import { Module } from '@nestjs/common';
import { AddressesModule } from './addresses/addresses.module.js';
import { CallOffsModule } from './call-offs/call-offs.module.js';
import { ControlRoomModule } from './control-room/control-room.module.js';
import { EmptyTrucksModule } from './empty-trucks/empty-trucks.module.js';
import { EvidenceModule } from './evidence/evidence.module.js';
import { LaneAlertsModule } from './lane-alerts/lane-alerts.module.js';
import { LoadDocumentsModule } from './load-documents/load-documents.module.js';
import { OrdersModule } from './orders/orders.module.js';
import { PostingModule } from './posting/posting.module.js';
import { PriceGuideModule } from './price-guide/price-guide.module.js';
import { ProposalsModule } from './proposals/proposals.module.js';
import { QuestionsModule } from './questions/questions.module.js';
import { ShipmentOffersModule } from './shipment-offers/shipment-offers.module.js';
import { ShipmentsModule } from './shipments/shipments.module.js';
import { TripsModule } from './trips/trips.module.js';
import { WaitingModule } from './waiting/waiting.module.js';

const MODULES = [
  AddressesModule,
  LaneAlertsModule,
  ShipmentsModule,
  ShipmentOffersModule,
  TripsModule,
  OrdersModule,
  LoadDocumentsModule,
  QuestionsModule,
  CallOffsModule,
  ProposalsModule,
  WaitingModule,
  ControlRoomModule,
  EvidenceModule,
  PostingModule,
  EmptyTrucksModule,
  PriceGuideModule,
];

@Module({ imports: MODULES, exports: MODULES })
export class FreightModule {}
