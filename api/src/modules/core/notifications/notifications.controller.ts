import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Desk } from '../../../platform/access/desk.js';
import { Duty } from '../../../platform/access/duty.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { Command, Lists, Reads, Refuses } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { NotificationsQuery, SendNotificationInput } from './notification.inputs.js';
import { CountView, NotificationView } from './notification.views.js';
import { NotificationsService } from './notifications.service.js';

@Controller('notifications')
export class NotificationsController {
  constructor(private readonly notifications: NotificationsService) {}

  @Get('my-notifications')
  @Access('signed-in')
  @Lists('List my notifications', NotificationView)
  listMine(
    @CurrentActor() actor: Actor,
    @Query() query: NotificationsQuery,
  ): Promise<Page<NotificationView>> {
    return this.notifications.listMine(actor, query);
  }

  @Get('unread-count')
  @Access('signed-in')
  @Reads('Count my unread notifications', CountView)
  countUnread(@CurrentActor() actor: Actor): Promise<CountView> {
    return this.notifications.countUnread(actor);
  }

  @Put('read-all')
  @Access('signed-in')
  @Duty('personal')
  @Command('Mark all my notifications as read, and count them', 'notifications_read', CountView)
  markAllRead(@CurrentActor() actor: Actor): Promise<CountView> {
    return this.notifications.markAllRead(actor);
  }

  @Put(':id')
  @Access('signed-in')
  @Duty('personal')
  @Command('Mark a notification as read', 'notification_read', NotificationView)
  markRead(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<NotificationView> {
    return this.notifications.markRead(actor, id);
  }

  @Post()
  @Access('signed-in')
  @Desk('support')
  @Command(
    'As an admin, write to a user; as a party, get the notification already made for the other party',
    'notification_sent',
    NotificationView,
    201,
  )
  @Refuses('not_found', 'forbidden')
  send(@CurrentActor() actor: Actor, @Body() input: SendNotificationInput): Promise<NotificationView> {
    return this.notifications.send(actor, input);
  }
}
