import { type Change, changedByNews, mergedChange, spreadMsOver, type Sync } from '../../../domain/live.js';
import type { Bearer } from '../../../platform/access/actor.js';
import type { Listener, News } from '../../../platform/jobs/live-bus.js';
import { toNotificationView } from '../notifications/notification.mapper.js';
import type { NotificationView } from '../notifications/notification.views.js';
import type { NotificationsService } from '../notifications/notifications.service.js';
import type { EventStream } from './event-stream.js';

const LATEST = 50;

/** What one open stream has sent, and what it owes. */
export class LiveFeed implements Listener {
  /** The oldest first. */
  private known = new Set<string>();
  private unreadCount = 0;
  private queue: Promise<void> = Promise.resolve();
  private readonly untold: (Change | undefined)[] = [];

  constructor(
    private readonly stream: EventStream,
    private readonly actor: Bearer,
    private readonly notifications: NotificationsService,
  ) {}

  /** Sends what came after `lastEventId`, which is nothing on a first connection. */
  start(lastEventId: string | undefined): void {
    void this.enqueue(async () => {
      const latest = await this.notifications.latest(this.actor, LATEST);
      const index = lastEventId === undefined ? 0 : latest.findIndex(({ _id }) => _id === lastEventId);
      this.known = new Set(index < 0 ? [] : latest.slice(index).map(({ _id }) => _id));
      await this.catchUp(latest);
    });
  }

  /** Many wakes in a row make one refresh. */
  wake(change?: Change): void {
    if (this.untold.push(change) > 1) return;
    void this.enqueue(async () => {
      const merged = mergedChange(this.untold.splice(0));
      await this.catchUp(await this.notifications.latest(this.actor, LATEST), merged);
    });
  }

  /** Thousands may hear of it together, so it reads that one notification, and adds to the count that it knows. */
  hear({ eventKey, streams }: News): Promise<void> {
    return this.enqueue(async () => {
      const copy = await this.notifications.copyOf({ eventKey, recipientId: this.actor.userId });
      if (!copy) return;
      // A refresh may have sent it already, without naming what it has changed.
      if (this.sendOnce(toNotificationView(copy, this.actor.lang)) && !copy.isRead) this.unreadCount += 1;
      this.sync({ changed: changedByNews(copy.key), spreadMs: spreadMsOver(streams) });
    });
  }

  beat(): void {
    void this.enqueue(() => this.stream.ping());
  }

  end(): void {
    this.stream.end();
  }

  /** Any failure ends the stream, and the caller's next connection catches up or is told why not. */
  private enqueue(step: () => Promise<void> | void): Promise<void> {
    this.queue = this.queue
      .then(async () => ((await this.actor.isStillAdmitted()) ? step() : this.end()))
      .catch(() => this.end());
    return this.queue;
  }

  private async catchUp(latest: NotificationView[], change?: Change): Promise<void> {
    const oldestFirst = latest.toReversed();
    for (const notification of oldestFirst) this.sendOnce(notification);
    this.known = new Set(oldestFirst.map(({ _id }) => _id));
    this.unreadCount = (await this.notifications.countUnread(this.actor)).count;
    this.sync(change);
  }

  private sendOnce(notification: NotificationView): boolean {
    if (this.known.has(notification._id)) return false;
    this.stream.send('notification', notification, notification._id);
    this.known.add(notification._id);
    // Twice what a refresh looks at, so that it meets nothing that was sent and forgotten.
    if (this.known.size > 2 * LATEST) this.known = new Set([...this.known].slice(1));
    return true;
  }

  private sync(particulars?: Omit<Sync, 'unreadCount'>): void {
    this.stream.send('sync', { unreadCount: this.unreadCount, ...particulars });
  }
}
