import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { type DeviceChannel, isDaytime, nextMorning, PHONE_CHANNELS } from '../../../domain/core/channels.js';
import { choicesOf } from '../../../domain/core/topics.js';
import { needsAnswer, topicOf } from '../../../domain/notice-topics.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, lookupIn, toId } from '../../../platform/database/ids.js';
import { InTransaction, Transactions } from '../../../platform/database/transactions.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { JobKind, PayloadOf } from '../../../platform/jobs/job.js';
import { type Work, workOf } from '../../../platform/jobs/outbox.js';
import type { PushDevice } from '../channels/channel.schema.js';
import { Channels } from '../channels/channels.js';
import { Deliveries, type Draft } from '../channels/deliveries.js';
import { PushDevices } from '../channels/push-devices.js';
import { type User, verifiedPhoneOf } from '../users/user.schema.js';
import { UsersService } from '../users/users.service.js';
import { Notification } from './notification.schema.js';

const ROUTE_NOTIFICATIONS: JobKind<{ notificationIds: string }> = {
  queue: 'live',
  name: 'route-notifications',
};
const BATCH_SIZE = 200;
const UNROUTED = { isRouted: { $ne: true } };

type Route = Pick<Draft, 'channel' | 'to' | 'fallsBack'>;

/** Each push device, and one message to the number: by WhatsApp if that was chosen, or else by SMS. */
function routesOf(notification: Notification, reader: User, devices: PushDevice[]): Route[] {
  const topic = topicOf(notification);
  if (!topic || reader.isBlocked) return [];
  const wants = (channel: DeviceChannel): boolean => choicesOf(reader, channel)[topic];
  const [number, channel] = [verifiedPhoneOf(reader), PHONE_CHANNELS.find(wants)];
  const fallsBack = channel === 'whatsapp' && (wants('sms') || needsAnswer(notification.key));
  return [
    ...(wants('push') ? devices.map(({ _id }): Route => ({ channel: 'push', to: _id.toHexString() })) : []),
    ...(number && channel ? [{ channel, to: number, fallsBack }] : []),
  ];
}

/** Decides which notifications go to a phone, by which channel, and whether now or in the morning's digest. */
@Injectable()
export class PhoneRoutes {
  constructor(
    @InjectModel(Notification.name) private readonly notifications: Model<Notification>,
    private readonly users: UsersService,
    private readonly devices: PushDevices,
    private readonly channels: Channels,
    private readonly deliveries: Deliveries,
    private readonly limits: RateLimits,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  private get isOn(): boolean {
    return this.channels.reachPhones || this.channels.push !== undefined;
  }

  /** For a command's outbox, so that the command itself reads nobody's choices. */
  workFor(notifications: Notification[]): Work[] {
    const notificationIds = notifications.filter(topicOf).map(({ _id }) => _id.toHexString());
    return this.isOn && notificationIds.length > 0
      ? [workOf(ROUTE_NOTIFICATIONS, { notificationIds: notificationIds.join() })]
      : [];
  }

  @OnJob(ROUTE_NOTIFICATIONS)
  async routeStored({ notificationIds }: PayloadOf<typeof ROUTE_NOTIFICATIONS>): Promise<void> {
    await this.route(
      await this.notifications
        .find({ _id: { $in: notificationIds.split(',').map(toId) }, ...UNROUTED })
        .lean(),
    );
  }

  /** For one event that many were told of. Safe to repeat. */
  async routeWidely(recipientIds: Id[], eventKey: string): Promise<void> {
    for (let from = 0; this.isOn && from < recipientIds.length; from += BATCH_SIZE) {
      const recipientId = { $in: recipientIds.slice(from, from + BATCH_SIZE) };
      await this.route(await this.notifications.find({ eventKey, recipientId, ...UNROUTED }).lean());
    }
  }

  private async route(notifications: Notification[]): Promise<void> {
    const readerIds = notifications.map(({ recipientId }) => recipientId);
    const devices = await this.devices.of(readerIds);
    const withDevice = devices.map(({ userId }) => userId);
    const readerOf = lookupIn(await this.users.withPhoneOrAmong(readerIds, withDevice));
    const drafts: Draft[] = [];
    for (const notification of notifications) {
      const reader = readerOf(notification.recipientId);
      if (!reader) continue;
      const own = devices.filter(({ userId }) => userId.equals(reader._id));
      for (const route of routesOf(notification, reader, own))
        drafts.push(await this.draftOf(notification, route));
    }
    if (drafts.length > 0) await this.transactions.run(() => this.queueOnce(drafts));
  }

  /** A repeat at another hour, or past a limit, would choose otherwise: the digest for what has gone already. */
  @InTransaction()
  private async queueOnce(drafts: Draft[]): Promise<void> {
    const waiting = { _id: { $in: drafts.flatMap(({ subjectIds }) => subjectIds) }, ...UNROUTED };
    const fresh = new Set((await this.notifications.distinct('_id', waiting)).map(String));
    await this.notifications.updateMany(waiting, { isRouted: true });
    await this.deliveries.queue(drafts.filter(({ subjectIds }) => fresh.has(String(subjectIds[0]))));
  }

  private async draftOf(notification: Notification, route: Route): Promise<Draft> {
    const { _id, recipientId: userId, senderId, reference } = notification;
    const [common, reader] = [{ ...route, userId, subjectIds: [_id] }, `${route.channel}:${route.to}`];
    if (await this.goesAtOnce(notification, route))
      return {
        ...common,
        key: `notice:${_id.toHexString()}:${reader}`,
        purpose: topicOf(notification) === 'market' ? 'market' : 'notice',
        senderId,
        reference,
      };
    const notBefore = nextMorning(this.clock.now());
    return { ...common, key: `digest:${notBefore.toISOString()}:${reader}`, purpose: 'digest', notBefore };
  }

  /** Push costs nothing, and a load is gone by tomorrow. Neither is worth waking anybody for. */
  private async goesAtOnce(notification: Notification, route: Route): Promise<boolean> {
    const isWorthItByDay = route.channel === 'push' || topicOf(notification) === 'market';
    const isDue = needsAnswer(notification.key) || (isWorthItByDay && isDaytime(this.clock.now()));
    return isDue && this.isNoFlood(notification, route);
  }

  private async isNoFlood(notification: Notification, { channel, to }: Route): Promise<boolean> {
    const [topic, pair] = [topicOf(notification), [notification.senderId, to].join()];
    if (channel === 'push')
      return !notification.senderId || this.limits.allows('letters_by_sender_and_reader', pair);
    if (topic !== 'market' && topic !== 'offers' && topic !== 'messages') return true;
    const kind = topic === 'market' ? topic : 'bargaining';
    return (
      (await this.limits.allows(`${kind}_by_sender_and_number`, pair)) &&
      this.limits.allows(`${kind}_by_number`, to)
    );
  }
}
