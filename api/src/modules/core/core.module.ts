import { Global, Module } from '@nestjs/common';
import { CataloguesModule } from './catalogues/catalogues.module.js';
import { ChannelsModule } from './channels/channels.module.js';
import { FilesModule } from './files/files.module.js';
import { LiveModule } from './live/live.module.js';
import { NetworkModule } from './network/network.module.js';
import { NotificationsModule } from './notifications/notifications.module.js';
import { SettingsModule } from './settings/settings.module.js';
import { TimelineModule } from './timeline/timeline.module.js';
import { UsersModule } from './users/users.module.js';

const MODULES = [
  CataloguesModule,
  FilesModule,
  UsersModule,
  TimelineModule,
  SettingsModule,
  ChannelsModule,
  NotificationsModule,
  LiveModule,
  NetworkModule,
];

/** Global, since every other subject stands on it. */
@Global()
@Module({ imports: MODULES, exports: MODULES })
export class CoreModule {}
