import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { CLOSED_ACCOUNT_NAME } from '../../../domain/back-office/privacy.js';
import { AREAS, homeAreaOf, mayEnter } from '../../../domain/core/roles.js';
import { searchWordsOf } from '../../../domain/core/search.js';
import { found, Refusal } from '../../../domain/errors.js';
import { READ_MARKS } from '../../../domain/live.js';
import type { Actor } from '../../../platform/access/actor.js';
import { sharedRead } from '../../../platform/database/batching.js';
import { definedOnly } from '../../../platform/database/filters.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { findPage, NEWEST_FIRST, type Page } from '../../../platform/database/paging.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { TimelineService } from '../timeline/timeline.service.js';
import { OnErasure } from '../users/erasure.js';
import { UsersService } from '../users/users.service.js';
import { Couriers } from './couriers.js';
import type { NotificationsQuery, SendNotificationInput } from './notification.inputs.js';
import { toNotificationView } from './notification.mapper.js';
import { type CopyOfEvent, identityOf, Notification } from './notification.schema.js';
import type { CountView, NotificationView } from './notification.views.js';
import { Notifier } from './notifier.js';

@Injectable()
export class NotificationsService {
  constructor(
    @InjectModel(Notification.name) private readonly notifications: Model<Notification>,
    private readonly users: UsersService,
    private readonly timeline: TimelineService,
    private readonly transactions: Transactions,
    private readonly notifier: Notifier,
    private readonly couriers: Couriers,
  ) {}

  @OnErasure()
  async erase(accountId: Id): Promise<void> {
    await this.notifications.deleteMany({ recipientId: accountId });
    await this.notifications.updateMany(
      { senderId: accountId, 'params.name': { $exists: true } },
      { 'params.name': CLOSED_ACCOUNT_NAME },
    );
  }

  async listMine(actor: Actor, query: NotificationsQuery): Promise<Page<NotificationView>> {
    const filter = { recipientId: actor.userId, ...definedOnly({ isRead: query.isRead }) };
    const sort = query.unreadFirst ? { isRead: 1 as const, ...NEWEST_FIRST } : NEWEST_FIRST;
    const { items, total } = await findPage(this.notifications, filter, query, sort);
    return { items: items.map((notification) => toNotificationView(notification, actor.lang)), total };
  }

  async latest({ userId, lang }: Actor, limit: number): Promise<NotificationView[]> {
    const latest = await this.notifications
      .find({ recipientId: userId })
      .sort(NEWEST_FIRST)
      .limit(limit)
      .lean();
    return latest.map((notification) => toNotificationView(notification, lang));
  }

  /** A user's copy of something that many were told. */
  readonly copyOf = sharedRead(async (asked: readonly CopyOfEvent[]) => {
    const copies = await this.notifications
      .find({
        eventKey: { $in: [...new Set(asked.map(({ eventKey }) => eventKey))] },
        recipientId: { $in: asked.map(({ recipientId }) => recipientId) },
      })
      .lean<Notification[]>();
    const byName = new Map(copies.map((copy) => [identityOf(copy), copy]));
    return asked.map((each) => byName.get(identityOf(each)));
  });

  async countUnread(actor: Actor): Promise<CountView> {
    return { count: await this.notifications.countDocuments({ recipientId: actor.userId, isRead: false }) };
  }

  async markRead(actor: Actor, id: Id): Promise<NotificationView> {
    const notification = await this.notifications
      .findOneAndUpdate({ _id: id, recipientId: actor.userId }, { isRead: true }, { returnDocument: 'after' })
      .lean();
    const view = toNotificationView(found(notification), actor.lang);
    await this.couriers.send([], [actor.userId], READ_MARKS);
    return view;
  }

  async markAllRead({ userId }: Actor): Promise<CountView> {
    const { modifiedCount } = await this.notifications.updateMany(
      { recipientId: userId, isRead: false },
      { isRead: true },
    );
    await this.couriers.send([], [userId], READ_MARKS);
    return { count: modifiedCount };
  }

  async send(actor: Actor, input: SendNotificationInput): Promise<NotificationView> {
    const notification =
      actor.role === 'admin'
        ? await this.transactions.run(() => this.write(actor, input))
        : await this.alreadySent(actor, input);
    return toNotificationView(notification, actor.lang);
  }

  private async write(admin: Actor, input: SendNotificationInput): Promise<Notification> {
    if (!input.content) throw Refusal.at('content', 'required');
    const { role } = found(await this.users.byId(input.to));
    const asked = AREAS.find((area) => area === input.userType && mayEnter(role, area));
    const [notification] = await this.notifier.store([
      {
        recipientId: input.to,
        eventKey: newId().toHexString(),
        senderId: admin.accountId,
        key: 'message',
        params: { text: input.content },
        searchWords: searchWordsOf(input.content),
        area: asked ?? homeAreaOf(role) ?? 'carrier',
        objectType: (input.objectId && input.notificationType) ?? 'other',
        objectId: input.objectId,
      },
    ]);
    await this.timeline.recordOn('user', input.to, admin, 'message_sent', {
      values: { content: input.content },
    });
    return found(notification);
  }

  /** Only a party's own move makes a notification in their name, so finding one proves that they are a party. */
  private async alreadySent(actor: Actor, { to, objectId }: SendNotificationInput): Promise<Notification> {
    const notification =
      objectId &&
      (await this.notifications
        .findOne({
          recipientId: to,
          senderId: actor.accountId,
          // Neither an announcement nor word of a message tells of a move.
          key: { $nin: ['contract_posted', 'thread_unread'] },
          $or: [{ objectId }, { offerId: objectId }],
        })
        .sort(NEWEST_FIRST)
        .lean());
    if (!notification) throw new Refusal('forbidden');
    return notification;
  }
}
