import { setTimeout as sleep } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DelayedError, type Job, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { SECOND_MS } from '../../domain/core/calendar.js';
import { Config } from '../config/config.js';
import { type Id, toId } from '../database/ids.js';
import { Log } from '../log.js';
import { Deferred } from './deferred.js';
import { JobHandlers } from './job-handlers.js';
import { AGAIN, type JobData, type JobEnd, QUEUE_NAMES, type QueueName } from './job.js';
import { Outbox } from './outbox.js';
import { RecentCallers } from './recent-callers.js';
import { connectToRedis } from './redis.js';

const CONCURRENCY: Record<QueueName, number> = {
  mail: 4,
  live: 8,
  'notification-mail': 4,
  push: 32,
  whatsapp: 32,
  sms: 8,
  'fan-out': 2,
  documents: 2,
  imports: 1,
  // They mostly wait for other people's servers.
  webhooks: 16,
  // More than there are sweeps, each of which runs once at a time, so that none waits for another.
  sweeps: 64,
};
/** For all workers together, and below what the providers allow. */
const JOBS_A_SECOND: Partial<Record<QueueName, number>> = { whatsapp: 60, sms: 10 };
const SHUTDOWN_GRACE_MS = 10 * SECOND_MS;

@Injectable()
export class Workers implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly redis: Redis;
  private readonly jobsInHand = new Set<Promise<void>>();
  private workers: Worker<JobData>[] = [];

  constructor(
    private readonly outbox: Outbox,
    private readonly handlers: JobHandlers,
    private readonly callers: RecentCallers,
    private readonly log: Log,
    config: Config,
  ) {
    this.redis = connectToRedis(config.redisUrl);
  }

  onApplicationBootstrap(): void {
    this.workers = QUEUE_NAMES.map((name) =>
      new Worker<JobData>(name, (job, token) => this.track(this.takeTurn(job, token)), {
        connection: this.redis,
        concurrency: CONCURRENCY[name],
        ...(JOBS_A_SECOND[name] && { limiter: { max: JOBS_A_SECOND[name], duration: SECOND_MS } }),
        // BullMQ would give a job up at its second stall, unseen by the outbox. Ours are safe to repeat.
        maxStalledCount: 1_000,
        runRetryDelay: SECOND_MS,
      }).on('error', (err) => {
        // An outage raises one of these at each attempt to reconnect, and the relay reports it already.
        this.log.pino[this.redis.status === 'ready' ? 'warn' : 'debug']({ err, queue: name }, 'worker error');
      }),
    );
  }

  /** Lets jobs in hand finish, within a limit. What is cut short is still in the outbox. */
  async beforeApplicationShutdown(): Promise<void> {
    // A gentle close talks to Redis, and would wait for ever while it is away.
    const isRedisAway = this.redis.status !== 'ready';
    const closing = this.workers.map((worker) => worker.close(isRedisAway));
    await Promise.race([
      Promise.allSettled([...closing, ...this.jobsInHand]),
      sleep(SHUTDOWN_GRACE_MS, undefined, { ref: false }),
    ]);
    this.redis.disconnect();
  }

  private track(work: Promise<void>): Promise<void> {
    this.jobsInHand.add(work);
    return work.finally(() => this.jobsInHand.delete(work));
  }

  private async takeTurn(job: Job<JobData>, token: string | undefined): Promise<void> {
    const startedMs = Date.now();
    const { end, accountId } = await this.process(job);
    if (end !== AGAIN) return;
    // While others are calling it rests for twice as long as it has worked, which leaves them the database.
    // It keeps its place at the worker meanwhile, or the next long job would work through the rest.
    const isCrowded = await this.callers.includeOtherThan(accountId?.toHexString()).catch(() => true);
    if (isCrowded) await sleep(2 * (Date.now() - startedMs));
    await job.moveToDelayed(Date.now(), token);
    throw new DelayedError();
  }

  private async process(job: Job<JobData>): Promise<{ end?: JobEnd; accountId?: Id }> {
    const rowId = job.data.outboxId ? toId(job.data.outboxId) : undefined;
    try {
      const row = rowId && (await this.outbox.find(rowId));
      const isDoneAlready = row === null;
      if (isDoneAlready) return {};
      const end = await this.handlers.run(job.name, row?.payload);
      if (row && end !== AGAIN) await this.outbox.markDone(row._id);
      if (row) await this.outbox.markAdvanced(row);
      return { end, accountId: row?.accountId };
    } catch (err) {
      const attempt = job.attemptsMade + 1;
      this.log.pino.error({ err, job: job.name, jobId: job.id, attempt }, 'job failed');
      const isNoBacklog = err instanceof Deferred || attempt >= (job.opts.attempts ?? 1);
      if (rowId && isNoBacklog) await this.outbox.markFailed(rowId);
      throw err;
    }
  }
}
