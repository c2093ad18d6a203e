import { Module } from '@nestjs/common';
import { withStampedModel } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { FleetModule } from '../../fleet/fleet.module.js';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { BookNowController } from './book-now.controller.js';
import { BookNowService } from './book-now.service.js';
import { OfferReviews } from './offer-reviews.js';
import { OfferStandings } from './offer-standing.js';
import { ShipmentOfferMoves } from './shipment-offer-moves.js';
import { ShipmentOfferQueriesService } from './shipment-offer-queries.service.js';
import { ShipmentOfferMapper } from './shipment-offer.mapper.js';
import { ShipmentOffer } from './shipment-offer.schema.js';
import { ShipmentOffersController } from './shipment-offers.controller.js';
import { ShipmentOffersService } from './shipment-offers.service.js';

@Module({
  imports: [withStampedModel(ShipmentOffer), FleetModule, ShipmentsModule],
  controllers: [ShipmentOffersController, BookNowController],
  providers: [
    ShipmentOfferMoves,
    ShipmentOfferQueriesService,
    OfferStandings,
    OfferReviews,
    BookNowService,
    ShipmentOfferMapper,
    ShipmentOffersService,
    readerOf(ShipmentOffer),
  ],
  exports: [BookNowService, OfferReviews, ShipmentOfferMoves, ShipmentOfferMapper, readerOf(ShipmentOffer)],
})
export class ShipmentOffersModule {}
