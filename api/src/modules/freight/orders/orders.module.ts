import { Module } from '@nestjs/common';
import { withStampedModel } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { FleetModule } from '../../fleet/fleet.module.js';
import { ShipmentOffersModule } from '../shipment-offers/shipment-offers.module.js';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { TripsModule } from '../trips/trips.module.js';
import { Awarding } from './awarding.js';
import { OrderOfferMoves } from './order-offer-moves.js';
import { OrderOfferMapper } from './order-offer.mapper.js';
import { OrderOffer } from './order-offer.schema.js';
import { OrderOffersController } from './order-offers.controller.js';
import { OrderOffersService } from './order-offers.service.js';
import { OrdersController } from './orders.controller.js';
import { OrdersService } from './orders.service.js';

@Module({
  imports: [withStampedModel(OrderOffer), FleetModule, ShipmentsModule, ShipmentOffersModule, TripsModule],
  controllers: [OrdersController, OrderOffersController],
  providers: [
    Awarding,
    OrderOfferMapper,
    OrderOfferMoves,
    OrderOffersService,
    OrdersService,
    readerOf(OrderOffer),
  ],
  exports: [OrderOfferMapper, readerOf(OrderOffer)],
})
export class OrdersModule {}
