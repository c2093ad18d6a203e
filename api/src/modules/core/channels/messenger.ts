import { Injectable } from '@nestjs/common';
import { after, SECOND_MS } from '../../../domain/core/calendar.js';
import {
  type DeviceChannel,
  isAlwaysTried,
  type MessagePurpose,
  type MessageReason,
  STATUS_WAIT_MS,
} from '../../../domain/core/channels.js';
import type { Note } from '../../../domain/core/message-templates.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import { toId } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { Hooks } from '../../../platform/hooks.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { PayloadOf } from '../../../platform/jobs/job.js';
import type { Letter } from '../../../platform/mail/letter.js';
import { Caps } from './caps.js';
import { Composes } from './channel-hooks.js';
import type { MessageDelivery } from './channel.schema.js';
import { Channels } from './channels.js';
import { ClosedAddresses } from './closed-addresses.js';
import { DELIVER_MESSAGE, Deliveries, type MailEnvelope } from './deliveries.js';
import { Outcomes } from './outcomes.js';
import { WhatsApp } from './providers/whatsapp.js';

const WHATSAPP_GAP_MS = 6 * SECOND_MS;

/** Sends on every channel, and only from jobs: a request never waits for a provider. */
@Injectable()
export class Messenger {
  constructor(
    private readonly channels: Channels,
    private readonly deliveries: Deliveries,
    private readonly outcomes: Outcomes,
    private readonly closed: ClosedAddresses,
    private readonly caps: Caps,
    private readonly limits: RateLimits,
    private readonly hooks: Hooks,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  /** For the job that has made the letter, which fails and is retried while the server is away. */
  async mail(envelope: MailEnvelope, letter: Letter): Promise<void> {
    const delivery = await this.deliveries.beginMail(envelope);
    const closure = await this.closureFor(delivery, envelope.to);
    if (closure) return this.outcomes.skip(delivery, closure);
    await this.deliveries.move(delivery, ['queued'], {
      attempts: delivery.attempts + 1,
      triedAt: this.clock.now(),
    });
    const outcome = await this.channels.email
      .send(envelope.to, letter, delivery._id.toHexString())
      .catch(async (error: unknown) => {
        await this.deliveries.move(delivery, ['queued'], { reason: 'provider_busy' });
        throw error;
      });
    await this.outcomes.ofAttempt(delivery, outcome, envelope.to);
  }

  @OnJob(DELIVER_MESSAGE)
  async deliver({ deliveryId }: PayloadOf<typeof DELIVER_MESSAGE>): Promise<void> {
    const delivery = await this.deliveries.byId(toId(deliveryId));
    if (!delivery || delivery.channel === 'email') return;
    const { status, triedAt = delivery.created_at } = delivery;
    if (status === 'queued') return this.attempt(delivery, delivery.channel);
    const now = this.clock.now();
    if (status === 'sending') {
      // Also after a worker died in the middle of the call.
      const lostAt = after(triedAt, STATUS_WAIT_MS);
      await (lostAt <= now ? this.outcomes.ofSilence(delivery) : this.deliveries.lookAgain(delivery, lostAt));
    } else if (status === 'sent' && delivery.awaitedUntil && delivery.awaitedUntil <= now) {
      await this.transactions.run(() => this.deliveries.fallBack(delivery));
    }
  }

  private async attempt(delivery: MessageDelivery, name: DeviceChannel): Promise<void> {
    const { _id, to, purpose, attempts } = delivery;
    const channel = this.channels[name];
    if (!channel) return this.outcomes.skip(delivery, 'not_set_up');
    const note = (await this.hasArrivedOtherwise(delivery)) ? undefined : await this.compose(delivery);
    const closure = await this.closureFor(delivery, to);
    if (!note || closure) return this.outcomes.skip(delivery, closure ?? 'not_needed');

    const isPaced = channel instanceof WhatsApp && purpose !== 'code';
    if (isPaced && !(await this.limits.allows('whatsapp_by_number', to)))
      return this.deliveries.lookAgain(delivery, after(this.clock.now(), WHATSAPP_GAP_MS));
    const cap = attempts === 0 ? await this.caps.spendOn(delivery) : undefined;
    if (cap) return this.outcomes.skip(delivery, cap);

    const begun = { status: 'sending', attempts: attempts + 1, triedAt: this.clock.now() } as const;
    if (!(await this.deliveries.move(delivery, ['queued'], begun))) return;
    const values = {
      ...note.values,
      stop: `${this.closed.optOutUrlOf(to)}${note.lang === 'ar' ? '?lang=ar' : ''}`,
    };
    const outcome = await channel.send(to, { ...note, values }, _id.toHexString());
    await this.outcomes.ofAttempt({ ...delivery, ...begun }, outcome);
  }

  private async closureFor(
    { channel, purpose }: MessageDelivery,
    address: string,
  ): Promise<MessageReason | undefined> {
    return channel === 'push' || isAlwaysTried(purpose) ? undefined : this.closed.closureOf(channel, address);
  }

  private async hasArrivedOtherwise({ fallbackOf }: MessageDelivery): Promise<boolean> {
    const first = fallbackOf && (await this.deliveries.byId(fallbackOf));
    return first?.status === 'delivered' || first?.status === 'read';
  }

  private compose(delivery: MessageDelivery): Promise<Note | undefined> {
    const composer = this.hooks
      .markedWith(Composes)
      .find(({ label }) => (label as MessagePurpose[]).includes(delivery.purpose));
    if (!composer) throw new Error(`Nothing words a message of the kind ${delivery.purpose}`);
    return composer.call(delivery) as Promise<Note | undefined>;
  }
}
