import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { choicesOf } from '../../../domain/core/topics.js';
import type { Change } from '../../../domain/live.js';
import { topicOf } from '../../../domain/notice-topics.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { type Id, toId } from '../../../platform/database/ids.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { JobKind, PayloadOf } from '../../../platform/jobs/job.js';
import { LiveBus } from '../../../platform/jobs/live-bus.js';
import { Outbox, type Work, workOf } from '../../../platform/jobs/outbox.js';
import { Messenger } from '../channels/messenger.js';
import { UsersService } from '../users/users.service.js';
import { noticeLetter } from './notice-letter.js';
import { Notification } from './notification.schema.js';
import { PhoneRoutes } from './phone-routes.js';
import { UnsubscribeLinks } from './unsubscribe-links.js';

const WAKE_STREAMS: JobKind<{ userIds: string; eventKey?: string; change?: string }> = {
  queue: 'live',
  name: 'wake-streams',
};
const MAIL_NOTIFICATION: JobKind<{ notificationId: string }> = {
  queue: 'notification-mail',
  name: 'mail-notification',
};

/** Takes stored notifications to open pages, inboxes and phones, through the queues. */
@Injectable()
export class Couriers {
  constructor(
    @InjectModel(Notification.name) private readonly notifications: Model<Notification>,
    private readonly users: UsersService,
    private readonly outbox: Outbox,
    private readonly bus: LiveBus,
    private readonly messenger: Messenger,
    private readonly phones: PhoneRoutes,
    private readonly unsubscribeLinks: UnsubscribeLinks,
    private readonly limits: RateLimits,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  @OnJob(WAKE_STREAMS)
  wake({ userIds, eventKey, change }: PayloadOf<typeof WAKE_STREAMS>): Promise<void> {
    return this.bus.publish(userIds.split(','), {
      eventKey,
      change: change ? (JSON.parse(change) as Change) : undefined,
    });
  }

  /** `watchers` get no notification, but their open pages are out of date too: wholly, or by `change`. */
  send(notifications: Notification[], watchers: Id[] = [], change?: Change): Promise<void> {
    const userIds = new Set(
      [...notifications.map(({ recipientId }) => recipientId), ...watchers].map(String),
    );
    return this.outbox.addAll([
      ...(userIds.size > 0
        ? [
            workOf(WAKE_STREAMS, {
              userIds: [...userIds].join(),
              ...(change && { change: JSON.stringify(change) }),
            }),
          ]
        : []),
      ...notifications
        .filter(topicOf)
        .map((each) => ({ ...this.mailing(each._id), accountId: each.senderId ?? each.recipientId })),
      ...this.phones.workFor(notifications),
    ]);
  }

  /** For one event that many were told of. Safe to repeat. */
  async sendWidely(
    recipientIds: Id[],
    announcement: Pick<Notification, 'eventKey' | 'key' | 'area'>,
  ): Promise<void> {
    const userIds = [...new Set(recipientIds.map(String))].join();
    await this.outbox.add(WAKE_STREAMS, { userIds, eventKey: announcement.eventKey });
    const topic = topicOf(announcement);
    if (!topic) return;
    await this.phones.routeWidely(recipientIds, announcement.eventKey);
    const readerIds = await this.users.wantingEmail(recipientIds, topic);
    if (readerIds.length === 0) return;
    const unmailed = await this.notifications.distinct('_id', {
      eventKey: announcement.eventKey,
      recipientId: { $in: readerIds },
      mailedAt: { $exists: false },
    });
    await this.outbox.addMissing(unmailed.map((id) => this.mailing(id)));
  }

  /** The row takes the notification's id, so that two can never wait for the same letter. */
  private mailing(id: Id): Work {
    return { ...workOf(MAIL_NOTIFICATION, { notificationId: id.toHexString() }), _id: id };
  }

  @OnJob(MAIL_NOTIFICATION)
  async mail({ notificationId }: PayloadOf<typeof MAIL_NOTIFICATION>): Promise<void> {
    const id = toId(notificationId);
    const notification = await this.notifications.findOne({ _id: id, mailedAt: { $exists: false } }).lean();
    const user = notification && (await this.users.byId(notification.recipientId));
    const topic = notification && topicOf(notification);
    if (!user?.email || !topic || user.isBlocked || !choicesOf(user, 'email')[topic]) return;
    // Else a stranger could fill an inbox by changing an offer again and again.
    const pair = notification.senderId && [notification.senderId, user._id].join();
    if (pair && !(await this.limits.allows('letters_by_sender_and_reader', pair))) return;
    const about = { userId: user._id, subjectId: id, reference: notification.reference };
    await this.messenger.mail(
      { ...about, to: user.email, purpose: 'notice' },
      {
        ...noticeLetter(notification, user, this.config.publicUrl),
        unsubscribeUrl: this.unsubscribeLinks.urlOf(user, topic),
      },
    );
    await this.notifications.updateOne({ _id: id }, { mailedAt: this.clock.now() });
  }
}
