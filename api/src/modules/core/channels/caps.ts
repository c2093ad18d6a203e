import { Injectable } from '@nestjs/common';
import type { Cap } from '../../../domain/core/channels.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import { Hooks } from '../../../platform/hooks.js';
import { SettingsService } from '../settings/settings.service.js';
import { OnChannelAlarm } from './channel-hooks.js';
import type { MessageDelivery } from './channel.schema.js';

const MARKET_SHARE = 0.5;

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
  async spendOn(delivery: MessageDelivery): Promise<Cap | undefined> {
    const { channel, purpose, to, notice = '' } = delivery;
    if (channel === 'push' || purpose === 'code') return undefined;
    // By kind, so that a flood of one warning cannot hide another.
    if (purpose === 'security')
      return (await this.limits.allows('security_messages_by_kind', `${notice} ${to}`))
        ? undefined
        : 'reader_cap';
    if (purpose === 'market' && !(await this.spendOnMarket())) return 'daily_cap';
    if (purpose !== 'market' && !(await this.spendOfSender(delivery))) return 'sender_cap';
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

  /** One load goes to hundreds, so all news of the market has a share of its own, and never a client's. */
  private async spendOnMarket(): Promise<boolean> {
    const { dailyMessageCap } = await this.settings.current();
    return (
      (await this.limits.tally('daily_total', `market ${this.clock.today()}`)) <=
      dailyMessageCap * MARKET_SHARE
    );
  }

  private async spendOfSender({ senderId, userId, to, reference = '' }: MessageDelivery): Promise<boolean> {
    if (!senderId) return true;
    const sender = senderId.toHexString();
    return (
      (userId !== undefined ||
        (await this.limits.allows('link_messages_by_load', `${sender} ${reference}`))) &&
      (await this.limits.allows('paid_messages_by_sender_and_number', `${sender} ${to}`)) &&
      this.limits.allows('paid_messages_by_sender', sender)
    );
  }
}
