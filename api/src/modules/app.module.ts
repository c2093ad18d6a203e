import { type DynamicModule, Module } from '@nestjs/common';
import { Clock } from '../platform/clock.js';
import type { Config } from '../platform/config/config.js';
import { WorkerModule } from '../platform/jobs/worker.module.js';
import { PlatformModule } from '../platform/platform.module.js';
import { AddressesModule } from './addresses/addresses.module.js';
import { AdminModule } from './admin/admin.module.js';
import { ApiKeysModule } from './api-keys/api-keys.module.js';
import { AuthModule } from './auth/auth.module.js';
import { BillsModule } from './bills/bills.module.js';
import { CallOffsModule } from './call-offs/call-offs.module.js';
import { CataloguesModule } from './catalogues/catalogues.module.js';
import { ContractMonthsModule } from './contract-months/contract-months.module.js';
import { ContractOffersModule } from './contract-offers/contract-offers.module.js';
import { ContractsModule } from './contracts/contracts.module.js';
import { DashboardModule } from './dashboard/dashboard.module.js';
import { DriversModule } from './drivers/drivers.module.js';
import { FilesModule } from './files/files.module.js';
import { FleetModule } from './fleet/fleet.module.js';
import { GuidanceModule } from './guidance/guidance.module.js';
import { ImportsModule } from './imports/imports.module.js';
import { InvoicesModule } from './invoices/invoices.module.js';
import { LaneAlertsModule } from './lane-alerts/lane-alerts.module.js';
import { LedgerModule } from './ledger/ledger.module.js';
import { LiveModule } from './live/live.module.js';
import { MessagesModule } from './messages/messages.module.js';
import { NotificationsModule } from './notifications/notifications.module.js';
import { OperationsModule } from './operations/operations.module.js';
import { PayoutsModule } from './payouts/payouts.module.js';
import { PrivacyModule } from './privacy/privacy.module.js';
import { ProfileModule } from './profile/profile.module.js';
import { RatingsModule } from './ratings/ratings.module.js';
import { RemindersModule } from './reminders/reminders.module.js';
import { ReportsModule } from './reports/reports.module.js';
import { SettingsModule } from './settings/settings.module.js';
import { ShipmentOffersModule } from './shipment-offers/shipment-offers.module.js';
import { ShipmentsModule } from './shipments/shipments.module.js';
import { SiteModule } from './site/site.module.js';
import { TeamsModule } from './teams/teams.module.js';
import { TimelineModule } from './timeline/timeline.module.js';
import { TopUpsModule } from './top-ups/top-ups.module.js';
import { TripsModule } from './trips/trips.module.js';
import { TrucksModule } from './trucks/trucks.module.js';
import { UsersModule } from './users/users.module.js';
import { WebhooksModule } from './webhooks/webhooks.module.js';

/** In order: each module uses only the ones before it. */
const MODULES = [
  CataloguesModule,
  FilesModule,
  UsersModule,
  TimelineModule,
  SettingsModule,
  NotificationsModule,
  SiteModule,
  LedgerModule,
  FleetModule,
  TrucksModule,
  DriversModule,
  AuthModule,
  LiveModule,
  ProfileModule,
  TeamsModule,
  ApiKeysModule,
  AddressesModule,
  LaneAlertsModule,
  ContractsModule,
  ContractMonthsModule,
  ContractOffersModule,
  ShipmentsModule,
  ShipmentOffersModule,
  TripsModule,
  CallOffsModule,
  ImportsModule,
  RatingsModule,
  MessagesModule,
  GuidanceModule,
  TopUpsModule,
  PayoutsModule,
  InvoicesModule,
  BillsModule,
  WebhooksModule,
  ReportsModule,
  RemindersModule,
  PrivacyModule,
  AdminModule,
  DashboardModule,
  OperationsModule,
];

@Module({})
export class AppModule {
  static with(
    config: Config,
    { runsJobs, clock = new Clock() }: { runsJobs: boolean; clock?: Clock },
  ): DynamicModule {
    return {
      module: AppModule,
      imports: [PlatformModule.with(config, clock), ...MODULES, ...(runsJobs ? [WorkerModule] : [])],
    };
  }
}
