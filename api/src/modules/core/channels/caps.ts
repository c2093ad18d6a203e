import { Injectable } from '@nestjs/common';
import { type Cap, isAlwaysTried } from '../../../domain/core/channels.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import { Hooks } from '../../../platform/hooks.js';
import { SettingsService } from '../settings/settings.service.js';
import { OnChannelAlarm } from './channel-hooks.js';
import type { MessageDelivery } from './channel.schema.js';

/** Bounds what WhatsApp and SMS can cost. Codes have a total of their own, so that neither kind can starve the other. */
@Injectable()
export class Caps {
  constructor(
    private readonly limits: RateLimits,
    private readonly settings: SettingsService,
    private readonly hooks: Hooks,
    private readonly clock: Clock,
  ) {}

  /** Counts a message, and names the cap that it goes beyond. The total comes last, so that a flood cannot use it up. */
  async spendOn({ channel, purpose, to, senderId }: MessageDelivery): Promise<Cap | undefined> {
    // A security notice follows a code, and is bounded by those.
    if (channel === 'push' || isAlwaysTried(purpose)) return undefined;
    if (senderId && !(await this.limits.allows('paid_messages_by_sender', senderId.toHexString())))
      return 'sender_cap';
    if (!(await this.limits.allows('paid_messages_by_number', to))) return 'reader_cap';
    return (await this.spendOfToday('dailyMessageCap')) ? undefined : 'daily_cap';
  }

  /** False once the day's total is spent. */
  async spendOfToday(total: 'dailyMessageCap' | 'dailyCodeCap'): Promise<boolean> {
    const count = (await this.settings.current())[total];
    if ((await this.limits.tally('daily_total', `${total} ${this.clock.today()}`)) <= count) return true;
    const key = total === 'dailyCodeCap' ? 'code_cap_reached' : 'message_cap_reached';
    await this.hooks.run(OnChannelAlarm, { key, params: { count } });
    return false;
  }
}
