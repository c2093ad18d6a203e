import { Injectable } from '@nestjs/common';
import { after, DAY_MS, HOUR_MS } from '../../../domain/core/calendar.js';
import {
  type Closure,
  DELIVERY_WAIT_MS,
  type MessageReason,
  type MessageStatus,
  type PhoneChannel,
  RETRY_WAITS_MS,
  STATUS_WAIT_MS,
  TRIES_BEFORE_FALLBACK,
} from '../../../domain/core/channels.js';
import { Clock } from '../../../platform/clock.js';
import { toId } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { Hooks } from '../../../platform/hooks.js';
import { readId } from '../../../platform/input/fields.js';
import type { Outcome, Setback } from '../../../platform/outbound/channel.js';
import { OnChannelAlarm, OnChannelEnded } from './channel-hooks.js';
import type { MessageDelivery } from './channel.schema.js';
import { ClosedAddresses } from './closed-addresses.js';
import { Deliveries } from './deliveries.js';
import type { StatusReport } from './providers/provider-call.js';
import { PushDevices } from './push-devices.js';

const UNSENT = ['queued', 'sending'] as const;
/** Statuses repeat and arrive out of order, so a message only ever moves on. One given up for lost may yet arrive. */
const EARLIER = {
  sent: UNSENT,
  delivered: [...UNSENT, 'sent', 'failed'],
  read: [...UNSENT, 'sent', 'failed', 'delivered'],
} satisfies Partial<Record<MessageStatus, readonly MessageStatus[]>>;

/** Somebody without an account cannot say that their number works again. */
const STRANGER_RETRIED_MS = 30 * DAY_MS;
const LONGEST_WAIT_MS = 2 * HOUR_MS;
const JITTER = 0.1;

/** What follows from a provider's answer or status: the log, a retry, the fallback, a closed address, an alarm. */
@Injectable()
export class Outcomes {
  constructor(
    private readonly deliveries: Deliveries,
    private readonly closed: ClosedAddresses,
    private readonly devices: PushDevices,
    private readonly hooks: Hooks,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  /** `address` is for e-mail, whose row does not hold it. */
  async ofAttempt(delivery: MessageDelivery, outcome: Outcome, address = delivery.to): Promise<void> {
    if (!outcome.trouble) {
      const { providerId } = outcome;
      await this.deliveries.move(delivery, UNSENT, {
        status: 'sent',
        providerId,
        reason: null,
        detail: null,
      });
      return;
    }
    const { trouble: reason, detail } = outcome;
    await this.transactions.run(async () => {
      // A code that comes twice does no harm, and its reader is waiting.
      if (reason === 'no_answer' && !(delivery.purpose === 'code' && this.deliveries.canFallBack(delivery))) {
        if (await this.deliveries.move(delivery, ['sending'], { reason, detail }))
          await this.deliveries.lookAgain(delivery, after(this.clock.now(), STATUS_WAIT_MS));
      } else await this.retryOrGiveUp(delivery, outcome, address);
    });
  }

  /** For a call that got no answer, and of which no status has told since. */
  ofSilence(delivery: MessageDelivery): Promise<void> {
    const setback = { trouble: 'no_answer', detail: delivery.detail ?? 'interrupted' } as const;
    return this.transactions.run(() => this.retryOrGiveUp(delivery, setback, delivery.to));
  }

  /** A status of a message that is not ours, or no longer in the log, is passed over. */
  ofReport(channel: PhoneChannel, { messageId = '', providerId, status }: StatusReport): Promise<void> {
    return this.transactions.run(async () => {
      const id = readId(messageId);
      const delivery = id.ok
        ? await this.deliveries.byId(id.value)
        : await this.deliveries.byProviderId(providerId);
      if (delivery?.channel !== channel) return;
      if (typeof status === 'object') {
        if (await this.giveUp(delivery, status, delivery.to)) await this.raiseAlarm(delivery, status);
        return;
      }
      await this.deliveries.move(delivery, EARLIER[status], {
        status,
        providerId,
        reason: null,
        detail: null,
      });
      if (status === 'sent') await this.awaitDelivery(delivery);
    });
  }

  skip(delivery: MessageDelivery, reason: MessageReason): Promise<void> {
    return this.transactions.run(async () => {
      const isSkipped = await this.deliveries.move(delivery, UNSENT, { status: 'skipped', reason });
      if (isSkipped && (reason === 'refused' || reason === 'not_set_up'))
        await this.deliveries.fallBack(delivery);
    });
  }

  /** Only a status starts this wait, or an operator whose webhook is not set up would pay for everything twice. */
  private async awaitDelivery(delivery: MessageDelivery): Promise<void> {
    if (delivery.awaitedUntil || delivery.purpose === 'code' || !this.deliveries.canFallBack(delivery))
      return;
    const awaitedUntil = after(this.clock.now(), DELIVERY_WAIT_MS);
    if (await this.deliveries.move(delivery, ['sent'], { awaitedUntil }))
      await this.deliveries.lookAgain(delivery, awaitedUntil);
  }

  private async retryOrGiveUp(delivery: MessageDelivery, setback: Setback, address: string): Promise<void> {
    const waitMs = this.retryWaitOf(delivery, setback);
    const { trouble: reason, detail } = setback;
    if (waitMs === undefined) await this.giveUp(delivery, setback, address);
    else if (await this.deliveries.move(delivery, ['sending'], { status: 'queued', reason, detail }))
      await this.deliveries.lookAgain(delivery, after(this.clock.now(), waitMs));
    await this.raiseAlarm(delivery, setback);
  }

  private retryWaitOf(delivery: MessageDelivery, { trouble, waitMs = 0 }: Setback): number | undefined {
    if (trouble !== 'provider_busy' && trouble !== 'provider_setup' && trouble !== 'no_answer')
      return undefined;
    const { purpose, attempts } = delivery;
    const mayBeBrief = trouble === 'provider_busy' && purpose !== 'code' && attempts < TRIES_BEFORE_FALLBACK;
    if (this.deliveries.canFallBack(delivery) && !mayBeBrief) return undefined;
    const usualMs = RETRY_WAITS_MS[attempts - 1];
    return usualMs && Math.min(Math.max(usualMs, waitMs), LONGEST_WAIT_MS) * (1 + JITTER * Math.random());
  }

  private async giveUp(
    delivery: MessageDelivery,
    { trouble, detail }: Setback,
    address: string,
  ): Promise<boolean> {
    // An answer that says busy does not undo the status of an earlier attempt, which has just said sent.
    const from = delivery.status === 'sent' ? (['sent'] as const) : UNSENT;
    if (!(await this.deliveries.move(delivery, from, { status: 'failed', reason: trouble, detail })))
      return false;
    if (trouble === 'refused' || trouble === 'opted_out') await this.end(delivery, trouble, address);
    if (trouble !== 'opted_out') await this.deliveries.fallBack(delivery);
    return true;
  }

  private async end({ channel, userId }: MessageDelivery, closure: Closure, address: string): Promise<void> {
    const until =
      userId || closure === 'opted_out' ? undefined : after(this.clock.now(), STRANGER_RETRIED_MS);
    const hasEnded =
      channel === 'push'
        ? (await this.devices.drop(toId(address))) && userId && (await this.devices.of([userId])).length === 0
        : await this.closed.close(channel, address, closure, until);
    if (hasEnded && userId) await this.hooks.run(OnChannelEnded, { userId, channel });
  }

  private async raiseAlarm({ channel }: MessageDelivery, { trouble, detail }: Setback): Promise<void> {
    if (trouble !== 'provider_setup') return;
    const params = { name: channel === 'sms' ? 'Twilio' : 'WhatsApp', text: detail };
    await this.hooks.run(OnChannelAlarm, { key: 'provider_refusing', params });
  }
}
