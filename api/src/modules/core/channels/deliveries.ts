import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { after, DAY_MS } from '../../../domain/core/calendar.js';
import { type DeviceChannel, isGulfNumber, type MessageStatus } from '../../../domain/core/channels.js';
import { canDial } from '../../../domain/core/input/dialling.js';
import { Clock } from '../../../platform/clock.js';
import { definedOnly } from '../../../platform/database/filters.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { type Patch, toUpdate } from '../../../platform/database/patch.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import type { JobKind } from '../../../platform/jobs/job.js';
import { Outbox, type Work, workOf } from '../../../platform/jobs/outbox.js';
import { OnErasure } from '../users/erasure.js';
import { MessageDelivery } from './channel.schema.js';
import { Channels } from './channels.js';

const KEPT_MS = 90 * DAY_MS;
const DIGEST_SIZE = 500;

/** Each goes to the queue of its own channel, so that one provider's outage holds up no other. */
export const DELIVER_MESSAGE: JobKind<{ deliveryId: string }> = { queue: 'push', name: 'deliver-message' };

type Envelope = Pick<
  MessageDelivery,
  'to' | 'purpose' | 'lang' | 'userId' | 'senderId' | 'subjectIds' | 'notice' | 'reference'
>;
export type MailEnvelope = Omit<Envelope, 'lang' | 'subjectIds'> & { subjectId?: Id };
export type Draft = Envelope &
  Pick<MessageDelivery, 'fallsBack' | 'fallbackOf'> & {
    key: string;
    channel: DeviceChannel;
    notBefore?: Date;
  };

/** The delivery log, which is also the line in which messages wait. */
@Injectable()
export class Deliveries {
  constructor(
    @InjectModel(MessageDelivery.name) private readonly deliveries: Model<MessageDelivery>,
    private readonly channels: Channels,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @OnErasure()
  async erase(accountId: Id): Promise<void> {
    await this.deliveries.deleteMany({ userId: accountId });
    // The numbers of its drivers and receivers.
    await this.deliveries.deleteMany({ senderId: accountId, userId: { $exists: false } });
  }

  /** A code's row names no user, since asking for one must not look the number up. */
  async eraseCodesTo(number: string): Promise<void> {
    await this.deliveries.deleteMany({ to: number, purpose: 'code' });
  }

  /** Passes over what has been queued before and what no channel can carry. A digest that is waiting takes in more. */
  @InTransaction()
  async queue(wanted: Draft[]): Promise<void> {
    const drafts = wanted.flatMap((draft) => this.onItsChannel(draft) ?? []);
    if (drafts.length === 0) return;
    const known = new Set(
      await this.deliveries.distinct('key', { key: { $in: drafts.map(({ key }) => key) } }),
    );
    const fresh = new Set(drafts.filter(({ key }) => !known.has(key) && known.add(key)));
    const rows = [...fresh].map(({ notBefore, ...draft }) => ({ row: this.rowOf(draft), notBefore }));
    await this.deliveries.insertMany(rows.map(({ row }) => row));
    await this.outbox.addAll(rows.map(({ row, notBefore }) => this.workFor(row, notBefore)));

    const additions = drafts.filter((draft) => draft.purpose === 'digest' && !fresh.has(draft));
    if (additions.length === 0) return;
    await this.deliveries.bulkWrite(
      additions.map(({ key, subjectIds }) => ({
        updateOne: {
          filter: { key },
          update: { $push: { subjectIds: { $each: subjectIds, $slice: -DIGEST_SIZE } } },
        },
      })),
    );
  }

  canFallBack({ channel, fallsBack = false, to }: MessageDelivery): boolean {
    return fallsBack && channel === 'whatsapp' && this.carries('sms', to);
  }

  /** Safe to repeat. */
  @InTransaction()
  async fallBack(delivery: MessageDelivery): Promise<void> {
    if (!this.canFallBack(delivery)) return;
    const { _id, to, purpose, lang, userId, senderId, subjectIds, notice, reference } = delivery;
    const envelope = { to, purpose, lang, userId, senderId, subjectIds, notice, reference };
    await this.queue([
      { ...envelope, key: `fallback:${_id.toHexString()}`, channel: 'sms', fallbackOf: _id },
    ]);
  }

  lookAgain(delivery: MessageDelivery, at: Date): Promise<void> {
    return this.outbox.addAll([this.workFor(delivery, at)]);
  }

  /** A letter's retries share one row. */
  async beginMail({ to, subjectId, ...envelope }: MailEnvelope): Promise<MessageDelivery> {
    const letter = {
      ...envelope,
      channel: 'email' as const,
      to: to.replace(/(?<=^.).*(?=@)/u, '…'),
      subjectIds: subjectId ? [subjectId] : [],
    };
    const waiting = await this.deliveries.findOne({ ...definedOnly(letter), status: 'queued' }).lean();
    if (waiting) return waiting;
    const row = this.rowOf(letter);
    await this.deliveries.create(row);
    return row;
  }

  byId(id: Id): Promise<MessageDelivery | null> {
    return this.deliveries.findById(id).lean();
  }

  byProviderId(providerId: string): Promise<MessageDelivery | null> {
    return this.deliveries.findOne({ providerId }).lean();
  }

  /** False if it is no longer in one of those states, since a status may arrive at any moment. */
  async move(
    { _id }: MessageDelivery,
    from: readonly MessageStatus[],
    patch: Patch<MessageDelivery>,
  ): Promise<boolean> {
    return (
      (await this.deliveries.updateOne({ _id, status: { $in: from } }, toUpdate(patch))).matchedCount > 0
    );
  }

  private onItsChannel(draft: Draft): Draft | undefined {
    if (this.carries(draft.channel, draft.to)) return draft;
    return draft.fallsBack && this.carries('sms', draft.to) ? { ...draft, channel: 'sms' } : undefined;
  }

  private carries(channel: DeviceChannel, to: string): boolean {
    if (!this.channels[channel]) return false;
    return channel === 'push' || (channel === 'sms' ? isGulfNumber(to) : isGulfNumber(to) || canDial(to));
  }

  private rowOf(draft: Envelope & Pick<MessageDelivery, 'channel'>): MessageDelivery {
    const now = this.clock.now();
    return {
      ...draft,
      _id: newId(),
      status: 'queued',
      attempts: 0,
      expiresAt: after(now, KEPT_MS),
      created_at: now,
    };
  }

  private workFor({ _id, channel, userId, senderId }: MessageDelivery, notBefore?: Date): Work {
    // A push endpoint is its reader's choice, so a slow one has to hold up that reader only.
    const accountId = channel === 'push' ? userId : senderId;
    return {
      ...workOf(DELIVER_MESSAGE, { deliveryId: _id.toHexString() }),
      queue: channel === 'email' ? 'mail' : channel,
      ...(accountId && { accountId }),
      notBefore,
    };
  }
}
