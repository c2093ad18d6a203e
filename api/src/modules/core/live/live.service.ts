import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { SECOND_MS } from '../../../domain/core/calendar.js';
import type { Bearer } from '../../../platform/access/actor.js';
import { TooManyRequests } from '../../../platform/access/rate-limits.js';
import { LiveBus } from '../../../platform/jobs/live-bus.js';
import { NotificationsService } from '../notifications/notifications.service.js';
import { EventStream } from './event-stream.js';
import { LiveFeed } from './live-feed.js';

const HEARTBEAT_MS = 25 * SECOND_MS;
const MAX_STREAMS_PER_USER = 20;
/** Keys follow their owner's feed, and must leave the owner room. */
const MAX_STREAMS_WITH_KEYS = 15;

@Injectable()
export class LiveService {
  constructor(
    private readonly bus: LiveBus,
    private readonly notifications: NotificationsService,
  ) {}

  open(actor: Bearer, response: Response, lastEventId: string | undefined): void {
    const userId = actor.userId.toHexString();
    const most = actor.apiKey ? MAX_STREAMS_WITH_KEYS : MAX_STREAMS_PER_USER;
    if (this.bus.listenersOf(userId).length >= most) throw new TooManyRequests(HEARTBEAT_MS / SECOND_MS);

    const stream = new EventStream(response);
    const feed = new LiveFeed(stream, actor, this.notifications);
    feed.start(lastEventId);
    const stopListening = this.bus.listen(userId, feed);
    const heartbeat = setInterval(() => feed.beat(), HEARTBEAT_MS);
    stream.onClose(() => {
      clearInterval(heartbeat);
      stopListening();
    });
  }
}
