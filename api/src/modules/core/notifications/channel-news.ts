import { Injectable } from '@nestjs/common';
import { found } from '../../../domain/errors.js';
import { Clock } from '../../../platform/clock.js';
import { Transactions } from '../../../platform/database/transactions.js';
import {
  type ChannelAlarm,
  type ChannelEnd,
  OnChannelAlarm,
  OnChannelEnded,
} from '../channels/channel-hooks.js';
import { UsersService } from '../users/users.service.js';
import { Notifier, reminderOf } from './notifier.js';

/** Tells people in the app what has gone wrong with a channel. */
@Injectable()
export class ChannelNews {
  constructor(
    private readonly notifier: Notifier,
    private readonly users: UsersService,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @OnChannelEnded()
  async tellReader({ userId, channel }: ChannelEnd): Promise<void> {
    await this.notifier.warn(found(await this.users.byId(userId)), `${channel}_ended`);
  }

  /** Once a day for each cause. */
  @OnChannelAlarm()
  async tellAdmins({ key, params }: ChannelAlarm): Promise<void> {
    const occasion = [this.clock.today(), ...Object.values(params).map(String)];
    const reminders = (await this.users.adminIds()).map((adminId) =>
      reminderOf(key, occasion, 'admin', adminId, { objectType: 'other', params }),
    );
    await this.transactions.repeatable(() => this.notifier.remind(reminders));
  }
}
