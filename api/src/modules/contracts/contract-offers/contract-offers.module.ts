import { Module } from '@nestjs/common';
import { withStampedModel } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { ContractsModule } from '../contracts/contracts.module.js';
import { MonthlyFeesModule } from '../monthly-fees/monthly-fees.module.js';
import { AwardRecords } from './award-records.js';
import { ContractClosingController } from './contract-closing.controller.js';
import { ContractOfferMoves } from './contract-offer-moves.js';
import { ContractOfferQueriesService } from './contract-offer-queries.service.js';
import { ContractOfferMapper } from './contract-offer.mapper.js';
import { ContractOffer } from './contract-offer.schema.js';
import { ContractOffersController } from './contract-offers.controller.js';
import { ContractOffersService } from './contract-offers.service.js';
import { DecisionsService } from './decisions.service.js';

@Module({
  imports: [withStampedModel(ContractOffer), ContractsModule, MonthlyFeesModule],
  controllers: [ContractOffersController, ContractClosingController],
  providers: [
    ContractOffersService,
    ContractOfferMapper,
    DecisionsService,
    ContractOfferMoves,
    ContractOfferQueriesService,
    readerOf(ContractOffer),
    AwardRecords,
  ],
  exports: [ContractOfferMapper, ContractOfferMoves, readerOf(ContractOffer)],
})
export class ContractOffersModule {}
