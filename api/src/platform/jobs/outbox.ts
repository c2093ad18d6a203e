import { Injectable } from '@nestjs/common';
import { InjectModel, Prop } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { after, MINUTE_MS, SECOND_MS } from '../../domain/core/calendar.js';
import { Clock } from '../clock.js';
import { isDuplicateKey } from '../database/database-errors.js';
import { type Id, IdProp, newId } from '../database/ids.js';
import { Stored } from '../database/models.js';
import { writeTogether } from '../database/open-transaction.js';
import { type JobKind, type JobPayload, QUEUE_NAMES, type QueueName } from './job.js';

const RELAY_BATCH = 200;
const LONGEST_LINE = 10_000;
const RELAY_AGAIN_MS = 15 * SECOND_MS;

const URGENT: QueueName[] = ['mail', 'live'];

export type Work = Pick<OutboxRow, 'queue' | 'name' | 'payload' | 'accountId'> & {
  _id?: Id;
  notBefore?: Date;
};

export function workOf<Payload extends JobPayload>(
  { queue, name }: JobKind<Payload>,
  payload: Payload,
): Work {
  return { queue, name, payload };
}

@Stored('outbox')
export class OutboxRow {
  _id!: Id;
  @Prop({ type: String, required: true }) queue!: QueueName;
  @Prop({ type: String, required: true }) name!: string;
  @Prop({ type: Object }) payload?: JobPayload;
  /** The account that asked for the work. It waits behind that account's earlier work, and not in front of anyone else's. */
  @IdProp({ required: false }) accountId?: Id;
  /** When the relay next offers the row to its queue. */
  @Prop({ type: Date, required: true }) relayAt!: Date;
  /** Set once every attempt has failed, or one was `Deferred`. */
  @Prop({ type: Date }) failedAt?: Date;
  /** From when it counts as waiting: for work that was put off, when it falls due, and for an account's, its last progress. */
  @Prop({ type: Date, required: true }) created_at!: Date;
}

/**
 * Work that a command leaves for later. A row is written in the command's transaction and stays
 * until its job has succeeded, so that even an emptied Redis loses nothing.
 */
@Injectable()
export class Outbox {
  constructor(
    @InjectModel(OutboxRow.name) private readonly rows: Model<OutboxRow>,
    private readonly clock: Clock,
  ) {}

  add<Payload extends JobPayload>(kind: JobKind<Payload>, payload: Payload, accountId?: Id): Promise<void> {
    return this.addAll([{ ...workOf(kind, payload), ...(accountId && { accountId }) }]);
  }

  addAll(work: Work[]): Promise<void> {
    return writeTogether(this.insert, this.rowsFor(work));
  }

  /** Outside a transaction, for work with ids of its own. What is waiting already is passed over. */
  async addMissing(work: Work[]): Promise<void> {
    try {
      if (work.length > 0) await this.rows.collection.insertMany(this.rowsFor(work), { ordered: false });
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
    }
  }

  /** The rows of the urgent queues are taken by themselves, so that no backlog of the others holds them up. */
  async due(): Promise<OutboxRow[]> {
    const dueIn = (queues: QueueName[]): Promise<OutboxRow[]> =>
      this.rows
        .find({ queue: { $in: queues }, relayAt: { $lte: this.clock.now() } })
        .sort({ relayAt: 1 })
        .limit(RELAY_BATCH)
        .select('queue name accountId')
        .lean();
    return (
      await Promise.all([URGENT, QUEUE_NAMES.filter((queue) => !URGENT.includes(queue))].map(dueIn))
    ).flat();
  }

  /** For each of these rows of one queue, how many of its account's stand before it. */
  async placesInLine(queue: QueueName, rows: OutboxRow[]): Promise<number[]> {
    const accountIds = rows.flatMap(({ accountId }) => accountId ?? []);
    if (accountIds.length === 0) return rows.map(() => 0);
    const lines = await this.rows.aggregate<{ _id: Id; length: number }>([
      { $match: { accountId: { $in: accountIds }, queue, _id: { $nin: rows.map(({ _id }) => _id) } } },
      { $group: { _id: '$accountId', length: { $sum: 1 } } },
    ]);
    const lengths = new Map(lines.map(({ _id, length }) => [_id.toHexString(), length]));
    return rows.map(({ accountId }) => {
      if (!accountId) return 0;
      const place = lengths.get(accountId.toHexString()) ?? 0;
      lengths.set(accountId.toHexString(), place + 1);
      return Math.min(place, LONGEST_LINE);
    });
  }

  /** Work that waits only for its own account's is no sign that the queues have stopped. */
  async markAdvanced({ queue, accountId }: OutboxRow): Promise<void> {
    if (!accountId) return;
    const now = this.clock.now();
    await this.rows.updateMany(
      { accountId, queue, created_at: { $lt: after(now, -MINUTE_MS) } },
      { created_at: now },
    );
  }

  async markRelayed(ids: Id[]): Promise<void> {
    const relayAt = after(this.clock.now(), RELAY_AGAIN_MS);
    await this.rows.updateMany({ _id: { $in: ids } }, { relayAt });
  }

  find(id: Id): Promise<OutboxRow | null> {
    return this.rows.findById(id).lean();
  }

  async markDone(id: Id): Promise<void> {
    await this.rows.deleteOne({ _id: id });
  }

  /** The row is still offered, so that it returns to the board if Redis loses its failed job. */
  async markFailed(id: Id): Promise<void> {
    await this.rows.updateOne({ _id: id }, { failedAt: this.clock.now() });
  }

  async discardFailed(ids: Id[]): Promise<void> {
    await this.rows.deleteMany({ _id: { $in: ids }, failedAt: { $exists: true } });
  }

  async backlog(): Promise<{ count: number; oldestAt?: Date; failedCount: number }> {
    const waiting = { failedAt: null, created_at: { $lte: this.clock.now() } };
    const [count, oldest, failedCount] = await Promise.all([
      this.rows.countDocuments(waiting),
      this.rows.findOne(waiting).sort({ created_at: 1 }).lean(),
      this.rows.countDocuments({ failedAt: { $type: 'date' } }),
    ]);
    return { count, oldestAt: oldest?.created_at, failedCount };
  }

  async discardAll(queue: QueueName): Promise<void> {
    await this.rows.deleteMany({ queue });
  }

  private readonly insert = (rows: OutboxRow[]): Promise<unknown> =>
    this.rows.insertMany(rows, { lean: true });

  private rowsFor(work: Work[]): OutboxRow[] {
    const now = this.clock.now();
    return work.map(({ notBefore = now, ...each }) => ({
      _id: newId(),
      ...each,
      relayAt: notBefore,
      created_at: notBefore,
    }));
  }
}
