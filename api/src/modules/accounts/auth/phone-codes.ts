import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { addDays, after, SECOND_MS, startOfDay } from '../../../domain/core/calendar.js';
import { CODE_RULES, isGulfNumber } from '../../../domain/core/channels.js';
import { canDial } from '../../../domain/core/input/dialling.js';
import type { Note } from '../../../domain/core/message-templates.js';
import { Refusal } from '../../../domain/errors.js';
import { RateLimits, TooManyRequests } from '../../../platform/access/rate-limits.js';
import type { Visitor } from '../../../platform/access/visitor.js';
import { Clock } from '../../../platform/clock.js';
import { Config, keyFor } from '../../../platform/config/config.js';
import { newId } from '../../../platform/database/ids.js';
import { InTransaction, Transactions } from '../../../platform/database/transactions.js';
import { isSameSecret, randomToken, signatureOf } from '../../../platform/secrets.js';
import { Caps } from '../../core/channels/caps.js';
import { Composes } from '../../core/channels/channel-hooks.js';
import type { MessageDelivery } from '../../core/channels/channel.schema.js';
import { Channels } from '../../core/channels/channels.js';
import { Deliveries } from '../../core/channels/deliveries.js';
import type { RequestCodeInput } from './auth.inputs.js';
import { PhoneCode } from './auth.schema.js';

/** A code that was right, and that its command has yet to use up. */
export type ProvenCode = Pick<PhoneCode, '_id' | 'phoneNumber'> & { field: string };

/** One-time codes, which prove that somebody holds a number. Nothing here asks whether the number has an account. */
@Injectable()
export class PhoneCodes {
  private readonly key: Buffer;

  constructor(
    @InjectModel(PhoneCode.name) private readonly codes: Model<PhoneCode>,
    private readonly channels: Channels,
    private readonly deliveries: Deliveries,
    private readonly caps: Caps,
    private readonly limits: RateLimits,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
    config: Config,
  ) {
    this.key = keyFor(config, 'phone codes');
  }

  /** A new code ends the number's earlier one. */
  async send(visitor: Visitor, { phoneNumber, channel = 'whatsapp', lang }: RequestCodeInput): Promise<void> {
    if (!this.channels.reachPhones) throw new Refusal('channel_not_set_up');
    if (!isGulfNumber(phoneNumber)) throw Refusal.at('phoneNumber', 'phone_outside_gulf');
    // An Omani range may be newer than the numbering plan that we have.
    if (!/^\+968\d{8}$/.test(phoneNumber) && !canDial(phoneNumber))
      throw Refusal.at('phoneNumber', 'invalid_phone_format');
    await this.countRequest(visitor, phoneNumber);

    await this.transactions.run(async () => {
      const [_id, expiresAt] = [newId(), after(this.clock.now(), CODE_RULES.lifeMs)];
      await this.codes.deleteOne({ phoneNumber });
      await this.codes.create({
        _id,
        phoneNumber,
        seed: randomToken(),
        triesLeft: CODE_RULES.tries,
        expiresAt,
      });
      await this.deliveries.queue([
        {
          key: `code:${_id.toHexString()}`,
          channel: this.channels.sms ? channel : 'whatsapp',
          fallsBack: true,
          to: phoneNumber,
          purpose: 'code',
          lang: lang ?? visitor.lang,
          subjectIds: [_id],
        },
      ]);
    });
  }

  /** Comes before the command's transaction, whose rollback would give a wrong guess back. */
  async prove(phoneNumber: string, typed: string | undefined, field = 'code'): Promise<ProvenCode> {
    if (!typed) throw Refusal.at(field, 'code_required');
    // The try is taken before the comparison, so that guesses sent at once get no more than five.
    const code = await this.codes
      .findOneAndUpdate({ phoneNumber, ...this.live() }, { $inc: { triesLeft: -1 } })
      .lean();
    if (!code || !isSameSecret(typed, this.digitsOf(code))) throw Refusal.at(field, 'wrong_code');
    // The command may yet be refused for another reason, and be sent again.
    await this.codes.updateOne({ _id: code._id }, { $inc: { triesLeft: 1 } });
    return { _id: code._id, phoneNumber, field };
  }

  /** From then on, a stranger's requests for this number do not keep its holder from asking at this address. */
  async rememberHolder({ phoneNumber }: ProvenCode, { address }: Visitor): Promise<void> {
    await this.limits.allows('code_from_usual_address', `${phoneNumber} ${address}`);
  }

  @InTransaction()
  async useUp(...codes: (ProvenCode | undefined)[]): Promise<void> {
    for (const { _id, field } of codes.filter((code) => code !== undefined))
      if ((await this.codes.deleteOne({ _id })).deletedCount === 0) throw Refusal.at(field, 'wrong_code');
  }

  @Composes('code')
  async compose({ subjectIds: [_id], lang = 'en' }: MessageDelivery): Promise<Note | undefined> {
    const code = await this.codes.findOne({ _id, ...this.live() }).lean();
    return code ? { template: 'luban_code', lang, values: { code: this.digitsOf(code) } } : undefined;
  }

  private async countRequest({ address }: Visitor, phoneNumber: string): Promise<void> {
    await this.limits.count('code_by_address', address);
    const fromHere = `${phoneNumber} ${address}`;
    const asker = (await this.limits.hasCounted('code_from_usual_address', fromHere))
      ? fromHere
      : phoneNumber;
    await this.limits.count('code_by_number', asker);
    await this.limits.count('code_by_number_in_a_day', asker);
    if (await this.caps.spendOfToday('dailyCodeCap')) return;
    const untilTomorrowMs = +startOfDay(addDays(this.clock.today(), 1)) - +this.clock.now();
    throw new TooManyRequests(Math.ceil(untilTomorrowMs / SECOND_MS));
  }

  private live(): object {
    return { triesLeft: { $gt: 0 }, expiresAt: { $gt: this.clock.now() } };
  }

  /** A plain hash of six digits is undone in a moment. This one needs a key that the database does not hold. */
  private digitsOf({ seed }: PhoneCode): string {
    const hash = signatureOf(seed, this.key).readUIntBE(0, 6);
    return String(hash % 10 ** CODE_RULES.digits).padStart(CODE_RULES.digits, '0');
  }
}
