import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { TimelineModule } from '../timeline/timeline.module.js';
import { UsersModule } from '../users/users.module.js';
import { BroadcastsController } from './broadcasts.controller.js';
import { BroadcastsService } from './broadcasts.service.js';
import { ChannelNews } from './channel-news.js';
import { Couriers } from './couriers.js';
import { NoticeNotes } from './notice-notes.js';
import { Notification } from './notification.schema.js';
import { NotificationsController } from './notifications.controller.js';
import { NotificationsService } from './notifications.service.js';
import { Notifier } from './notifier.js';
import { PhoneRoutes } from './phone-routes.js';
import { UnsubscribeLinks } from './unsubscribe-links.js';
import { UnsubscribeController } from './unsubscribe.controller.js';

@Module({
  imports: [withModels(Notification), UsersModule, TimelineModule],
  controllers: [NotificationsController, BroadcastsController, UnsubscribeController],
  providers: [
    NotificationsService,
    Notifier,
    BroadcastsService,
    readerOf(Notification),
    Couriers,
    PhoneRoutes,
    NoticeNotes,
    ChannelNews,
    UnsubscribeLinks,
  ],
  exports: [Notifier, readerOf(Notification), NotificationsService],
})
export class NotificationsModule {}
