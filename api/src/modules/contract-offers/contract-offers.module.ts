import { Module } from '@nestjs/common';
import { withModels } from '../../platform/database/models.js';
import { readerOf } from '../../platform/database/reader.js';
import { ContractMonthsModule } from '../contract-months/contract-months.module.js';
import { ContractsModule } from '../contracts/contracts.module.js';
import { FilesModule } from '../files/files.module.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { SettingsModule } from '../settings/settings.module.js';
import { TimelineModule } from '../timeline/timeline.module.js';
import { UsersModule } from '../users/users.module.js';
import { AwardRecords } from './award-records.js';
import { BargainingService } from './bargaining.service.js';
import { BidsService } from './bids.service.js';
import { ContractClosingController } from './contract-closing.controller.js';
import { ContractOfferMapper } from './contract-offer.mapper.js';
import { ContractOffer } from './contract-offer.schema.js';
import { ContractOffersController } from './contract-offers.controller.js';
import { DecisionsService } from './decisions.service.js';
import { OfferMoves } from './offer-moves.js';
import { OfferQueriesService } from './offer-queries.service.js';

@Module({
  imports: [
    withModels(ContractOffer),
    FilesModule,
    UsersModule,
    TimelineModule,
    SettingsModule,
    NotificationsModule,
    ContractsModule,
    ContractMonthsModule,
  ],
  controllers: [ContractOffersController, ContractClosingController],
  providers: [
    BargainingService,
    BidsService,
    ContractOfferMapper,
    DecisionsService,
    OfferMoves,
    OfferQueriesService,
    readerOf(ContractOffer),
    AwardRecords,
  ],
  exports: [ContractOfferMapper, readerOf(ContractOffer)],
})
export class ContractOffersModule {}
