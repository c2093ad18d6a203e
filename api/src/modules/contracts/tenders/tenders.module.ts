import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { ContractOffersModule } from '../contract-offers/contract-offers.module.js';
import { ContractsModule } from '../contracts/contracts.module.js';
import { AwardsService } from './awards.service.js';
import { TenderBiddingService } from './bidding.service.js';
import { SuggestionsService } from './suggestions.service.js';
import { TenderAnnouncer } from './tender-announcer.js';
import { TenderBids } from './tender-bids.js';
import { TenderMoves } from './tender-moves.js';
import { TenderQueriesService } from './tender-queries.service.js';
import { TenderMapper } from './tender.mapper.js';
import { Tender, TenderBid } from './tender.schema.js';
import { TendersController } from './tenders.controller.js';
import { TendersService } from './tenders.service.js';

@Module({
  imports: [withModels(Tender, TenderBid), ContractsModule, ContractOffersModule],
  controllers: [TendersController],
  providers: [
    AwardsService,
    SuggestionsService,
    TenderAnnouncer,
    TenderBiddingService,
    TenderBids,
    TenderMapper,
    TenderMoves,
    TenderQueriesService,
    TendersService,
    readerOf(Tender),
  ],
  exports: [TenderBiddingService, TenderMapper, TenderQueriesService, readerOf(Tender)],
})
export class TendersModule {}
