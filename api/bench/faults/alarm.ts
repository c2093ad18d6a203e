import type { mongo } from 'mongoose';
import { MINUTE_MS } from '../../src/domain/core/calendar.js';
import type { OutboxRow } from '../../src/platform/jobs/outbox.js';
import { until } from '../rig/processes.js';
import type { Installation } from './installation.js';

/** Longer than the five minutes that work may wait. */
const AGEING_MS = 6 * MINUTE_MS;

/** `luban_work_flowing`, as Prometheus would read it. */
export class Alarm {
  private readonly outbox: mongo.Collection<OutboxRow>;

  constructor(private readonly installation: Installation) {
    this.outbox = installation.cluster.client.db().collection('outbox');
  }

  async isRaised(): Promise<boolean> {
    return (await this.installation.metric('luban_work_flowing')) !== 1;
  }

  clears(): Promise<void> {
    return until('the alarm is off', async () => !(await this.isRaised()), 500);
  }

  /**
   * Spares the run a wait of five minutes for each fault. It lets the work that is waiting now have its turn, apart
   * from any of `stuckQueue`, and then makes whatever is left of it that much older.
   */
  async isRaisedLater(stuckQueue?: OutboxRow['queue']): Promise<boolean> {
    // By id, since a row that is stamped already may be committed only after the wait below.
    const waiting = { _id: { $in: await this.outbox.distinct('_id', { created_at: { $lte: new Date() } }) } };
    const untried = {
      ...waiting,
      failedAt: { $exists: false },
      ...(stuckQueue && { queue: { $ne: stuckQueue } }),
    };
    await until('the waiting work has had its turn', async () => !(await this.outbox.findOne(untried)), 250);
    await this.outbox.updateMany(waiting, [
      { $set: { created_at: { $subtract: ['$created_at', AGEING_MS] } } },
    ]);
    return this.isRaised();
  }
}
