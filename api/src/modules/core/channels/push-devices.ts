import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { NEWEST_FIRST } from '../../../platform/database/paging.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { PushDevice } from './channel.schema.js';

const DEVICES_PER_USER = 10;

@Injectable()
export class PushDevices {
  constructor(
    @InjectModel(PushDevice.name) private readonly devices: Model<PushDevice>,
    private readonly clock: Clock,
  ) {}

  /** A browser serves whoever last signed in on it. Beyond the limit, the oldest goes. */
  @InTransaction()
  async keep(device: Omit<PushDevice, '_id' | 'created_at'>): Promise<void> {
    const { userId, sessionId, endpoint } = device;
    await this.devices.deleteMany({ userId, sessionId, endpoint: { $ne: endpoint } });
    // Under a new id, so that nothing which waits for its last user reaches this one.
    await this.devices.deleteOne({ endpoint, userId: { $ne: userId } });
    await this.devices.updateOne({ endpoint }, { ...device, created_at: this.clock.now() }, { upsert: true });
    const surplus = await this.devices.find({ userId }).sort(NEWEST_FIRST).skip(DEVICES_PER_USER).lean();
    for (const { _id } of surplus) await this.drop(_id);
  }

  byId(id: Id): Promise<PushDevice | null> {
    return this.devices.findById(id).lean();
  }

  of(userIds: Id[]): Promise<PushDevice[]> {
    return this.devices.find({ userId: { $in: userIds } }).lean();
  }

  async drop(_id: Id): Promise<boolean> {
    return (await this.devices.deleteOne({ _id })).deletedCount > 0;
  }

  async dropOfSession(userId: Id, sessionId: Id): Promise<void> {
    await this.devices.deleteMany({ userId, sessionId });
  }

  async dropAll(userId: Id, butOfSession?: Id): Promise<void> {
    await this.devices.deleteMany({ userId, ...(butOfSession && { sessionId: { $ne: butOfSession } }) });
  }
}
