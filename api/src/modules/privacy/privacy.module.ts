import { Module } from '@nestjs/common';
import { AddressesModule } from '../addresses/addresses.module.js';
import { ApiKeysModule } from '../api-keys/api-keys.module.js';
import { AuthModule } from '../auth/auth.module.js';
import { BillsModule } from '../bills/bills.module.js';
import { CallOffsModule } from '../call-offs/call-offs.module.js';
import { ContractOffersModule } from '../contract-offers/contract-offers.module.js';
import { ContractsModule } from '../contracts/contracts.module.js';
import { DriversModule } from '../drivers/drivers.module.js';
import { FilesModule } from '../files/files.module.js';
import { InvoicesModule } from '../invoices/invoices.module.js';
import { LaneAlertsModule } from '../lane-alerts/lane-alerts.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { MessagesModule } from '../messages/messages.module.js';
import { NotificationsModule } from '../notifications/notifications.module.js';
import { PayoutsModule } from '../payouts/payouts.module.js';
import { ProfileModule } from '../profile/profile.module.js';
import { RatingsModule } from '../ratings/ratings.module.js';
import { ShipmentOffersModule } from '../shipment-offers/shipment-offers.module.js';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { TeamsModule } from '../teams/teams.module.js';
import { TimelineModule } from '../timeline/timeline.module.js';
import { TopUpsModule } from '../top-ups/top-ups.module.js';
import { TrucksModule } from '../trucks/trucks.module.js';
import { UsersModule } from '../users/users.module.js';
import { WebhooksModule } from '../webhooks/webhooks.module.js';
import { ClosingCheck } from './closing-check.js';
import { ClosingService } from './closing.service.js';
import { DataDownloadService } from './data-download.service.js';
import { OwnRecords } from './own-records.js';
import { PrivacyController } from './privacy.controller.js';

@Module({
  imports: [
    FilesModule,
    UsersModule,
    TimelineModule,
    NotificationsModule,
    LedgerModule,
    TrucksModule,
    DriversModule,
    AuthModule,
    ProfileModule,
    TeamsModule,
    ApiKeysModule,
    AddressesModule,
    LaneAlertsModule,
    WebhooksModule,
    ContractsModule,
    ContractOffersModule,
    ShipmentsModule,
    ShipmentOffersModule,
    TopUpsModule,
    PayoutsModule,
    InvoicesModule,
    BillsModule,
    CallOffsModule,
    RatingsModule,
    MessagesModule,
  ],
  controllers: [PrivacyController],
  providers: [ClosingCheck, ClosingService, DataDownloadService, OwnRecords],
})
export class PrivacyModule {}
