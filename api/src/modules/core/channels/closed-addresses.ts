import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { ChannelName, Closure } from '../../../domain/core/channels.js';
import { Clock } from '../../../platform/clock.js';
import { Config, keyFor } from '../../../platform/config/config.js';
import { toUpdate } from '../../../platform/database/patch.js';
import { isSameSecret, sha256, signatureOf } from '../../../platform/secrets.js';
import { ClosedAddress } from './channel.schema.js';

const TOKEN = /^phone-(\d{7,15})-/;
/** Short, since every SMS pays for it. */
const SIGNATURE_LENGTH = 12;

/** The addresses that have refused a channel or opted out of it, and the link by which a number does so. */
@Injectable()
export class ClosedAddresses {
  private readonly key: Buffer;

  constructor(
    @InjectModel(ClosedAddress.name) private readonly closed: Model<ClosedAddress>,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {
    this.key = keyFor(config, 'opt-out links');
  }

  async closureOf(channel: ChannelName, address: string): Promise<Closure | undefined> {
    const current = { expiresAt: { $not: { $lte: this.clock.now() } } };
    return (await this.closed.findOne({ channel, addressHash: sha256(address), ...current }).lean())?.closure;
  }

  /** False if it was closed already. A refusal never takes the place of a person's own no. */
  async close(channel: ChannelName, address: string, closure: Closure, until?: Date): Promise<boolean> {
    const before = await this.closureOf(channel, address);
    if (before !== 'opted_out') {
      const update = toUpdate({ closure, expiresAt: until ?? null });
      await this.closed.updateOne({ channel, addressHash: sha256(address) }, update, { upsert: true });
    }
    return !before;
  }

  async reopen(channel: ChannelName, address: string): Promise<void> {
    await this.closed.deleteOne({ channel, addressHash: sha256(address) });
  }

  optOutUrlOf(number: string): string {
    return `${this.config.publicUrl}/unsubscribe/${this.tokenOf(number)}`;
  }

  numberIn(token: string): string | undefined {
    const [, digits] = TOKEN.exec(token) ?? [];
    return digits && isSameSecret(token, this.tokenOf(`+${digits}`)) ? `+${digits}` : undefined;
  }

  private tokenOf(number: string): string {
    const signature = signatureOf(number, this.key).toString('hex');
    return `phone-${number.slice(1)}-${signature.slice(0, SIGNATURE_LENGTH)}`;
  }
}
