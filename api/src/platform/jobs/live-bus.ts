import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import type { Redis } from 'ioredis';
import type { Change } from '../../domain/live.js';
import { Config } from '../config/config.js';
import { Queues } from './queues.js';
import { connectToRedis } from './redis.js';

const [CHANGES, NEWS] = ['luban:live', 'luban:news'];
/** The streams of one slice share their queries, and other requests have a turn between two slices. */
const SLICE = 25;

/** One notification that many users were given. */
export interface News {
  eventKey: string;
  /** How many of this process's streams hear of it. */
  streams: number;
}

/** Why some users are woken: for one notification that they share, or for a named change. */
export interface Cause {
  eventKey?: string;
  change?: Change;
}

export interface Listener {
  wake(change?: Change): void;
  /** Resolves when it has been passed on, and never rejects. */
  hear(news: News): Promise<void>;
  /** The process is stopping. */
  end(): void;
}

/**
 * Tells every API process that something has changed for some users. A message carries only ids:
 * listeners read what is new from MongoDB, so a lost one costs time and no content.
 */
@Injectable()
export class LiveBus implements BeforeApplicationShutdown {
  private readonly listeners = new Map<string, Set<Listener>>();
  private subscriber?: Redis;
  private isClosed = false;

  constructor(
    private readonly queues: Queues,
    private readonly config: Config,
  ) {}

  beforeApplicationShutdown(): void {
    this.close();
  }

  /** For jobs only. */
  async publish(userIds: string[], cause: Cause): Promise<void> {
    const redis = this.queues.redis();
    await ((cause.eventKey ?? cause.change)
      ? redis.publish(NEWS, JSON.stringify({ ...cause, userIds }))
      : redis.publish(CHANGES, userIds.join()));
  }

  listenersOf(userId: string): Listener[] {
    return [...(this.listeners.get(userId) ?? [])];
  }

  /** Answers the way to stop listening. */
  listen(userId: string, listener: Listener): () => void {
    if (this.isClosed) listener.end();
    else this.subscriber ??= this.subscribe();
    const own = this.listeners.get(userId) ?? new Set();
    this.listeners.set(userId, own.add(listener));
    return () => {
      if (own.delete(listener) && own.size === 0) this.listeners.delete(userId);
    };
  }

  /** Comes before the HTTP server's own closing, which would otherwise wait for every open stream. */
  close(): void {
    this.isClosed = true;
    this.subscriber?.disconnect();
    for (const listener of this.all()) listener.end();
  }

  private all(): Listener[] {
    return [...this.listeners.values()].flatMap((own) => [...own]);
  }

  private async spread({ eventKey, change, userIds }: Cause & { userIds: string[] }): Promise<void> {
    const listeners = userIds.flatMap((userId) => this.listenersOf(userId));
    if (!eventKey) {
      for (const listener of listeners) listener.wake(change);
      return;
    }
    const news = { eventKey, streams: listeners.length };
    for (let first = 0; first < listeners.length; first += SLICE)
      await Promise.all(listeners.slice(first, first + SLICE).map((listener) => listener.hear(news)));
  }

  private subscribe(): Redis {
    const redis = connectToRedis(this.config.redisUrl);
    // Work that waits for Redis is reported by the relay.
    redis.on('error', () => undefined);
    redis.on('message', (channel: string, message: string) => {
      void this.spread(
        channel === NEWS
          ? (JSON.parse(message) as Cause & { userIds: string[] })
          : { userIds: message.split(',') },
      );
    });
    // Whatever was published before this subscription has been missed.
    redis.on('ready', () => {
      redis.subscribe(CHANGES, NEWS).then(
        () => this.all().forEach((listener) => listener.wake()),
        () => undefined,
      );
    });
    return redis;
  }
}
