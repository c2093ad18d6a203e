import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR, APP_PIPE, DiscoveryModule } from '@nestjs/core';
import { MongooseModule } from '@nestjs/mongoose';
import { AccessGuard } from './access/access.guard.js';
import { RateLimits } from './access/rate-limits.js';
import { Clock } from './clock.js';
import { Config } from './config/config.js';
import { CONNECTION_OPTIONS } from './database/connection.js';
import { withModels } from './database/models.js';
import { RecordNumbers } from './database/record-numbers.js';
import { Transactions } from './database/transactions.js';
import { ExportTurns } from './fairness/exports.js';
import { FairShareInterceptor } from './fairness/fair-share.interceptor.js';
import { UploadQuota } from './fairness/upload-quota.js';
import { HeavyWork } from './heavy-work/heavy-work.js';
import { Hooks } from './hooks.js';
import { ErrorFilter } from './http/errors.js';
import { HealthController } from './http/health.controller.js';
import { IdempotencyKeys, KeyedCommand } from './http/idempotency-keys.js';
import { IdempotencyInterceptor } from './http/idempotency.interceptor.js';
import { OutageWatch } from './http/outage-watch.js';
import { RequestMetrics } from './http/request-metrics.js';
import { IgnoredFieldsInterceptor } from './input/ignored-fields.interceptor.js';
import { InputPipe } from './input/input.pipe.js';
import { MultipartInterceptor } from './input/multipart.interceptor.js';
import { JobHandlers } from './jobs/job-handlers.js';
import { LiveBus } from './jobs/live-bus.js';
import { Outbox, OutboxRow } from './jobs/outbox.js';
import { Queues } from './jobs/queues.js';
import { RecentCallers } from './jobs/recent-callers.js';
import { Log } from './log.js';
import { Mailer } from './mail/mailer.js';
import { RefusedLetters } from './mail/refused-letters.js';
import { AddressGuard } from './outbound/address-guard.js';
import { GuardedPost } from './outbound/guarded-post.js';
import { Resolver } from './outbound/resolver.js';
import { Typesetter } from './pdf/typesetter.js';
import { DiskRoom } from './storage/disk-room.js';
import { FileStorage } from './storage/file-storage.js';
import { UploadRoomInterceptor } from './storage/upload-room.interceptor.js';

const SERVICES = [
  AddressGuard,
  DiskRoom,
  ExportTurns,
  FileStorage,
  GuardedPost,
  HeavyWork,
  Hooks,
  IdempotencyKeys,
  JobHandlers,
  LiveBus,
  RecentCallers,
  Log,
  Mailer,
  OutageWatch,
  Outbox,
  Queues,
  RateLimits,
  RecordNumbers,
  RefusedLetters,
  RequestMetrics,
  Resolver,
  Transactions,
  Typesetter,
  UploadQuota,
];

@Module({})
export class PlatformModule {
  static with(config: Config, clock: Clock): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      imports: [
        DiscoveryModule,
        MongooseModule.forRoot(config.mongodbUri, CONNECTION_OPTIONS),
        withModels(OutboxRow, KeyedCommand),
      ],
      controllers: [HealthController],
      providers: [
        ...SERVICES,
        { provide: Config, useValue: config },
        { provide: Clock, useValue: clock },
        { provide: APP_GUARD, useClass: AccessGuard },
        { provide: APP_INTERCEPTOR, useClass: FairShareInterceptor },
        { provide: APP_INTERCEPTOR, useClass: MultipartInterceptor },
        { provide: APP_INTERCEPTOR, useClass: IgnoredFieldsInterceptor },
        // After the form has been read, since its content is part of what a key stands for.
        { provide: APP_INTERCEPTOR, useClass: IdempotencyInterceptor },
        // After that, since an answer that is given again needs no room.
        { provide: APP_INTERCEPTOR, useClass: UploadRoomInterceptor },
        { provide: APP_PIPE, useClass: InputPipe },
        { provide: APP_FILTER, useClass: ErrorFilter },
      ],
      exports: [...SERVICES, Clock, Config],
    };
  }
}
