import { Injectable } from '@nestjs/common';
import { PHONE_CHANNELS } from '../../../domain/core/channels.js';
import { choosing, type Topic, TOPICS } from '../../../domain/core/topics.js';
import { found, Refusal } from '../../../domain/errors.js';
import { Config, keyFor } from '../../../platform/config/config.js';
import { toId } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { isSameSecret, signatureOf } from '../../../platform/secrets.js';
import { ClosedAddresses } from '../channels/closed-addresses.js';
import type { User } from '../users/user.schema.js';
import { UsersService } from '../users/users.service.js';

const TOKEN = /^([a-z]+)-([\da-f]{24})/;
const SIGNATURE_LENGTH = 24;

/** Links that turn off one topic of a reader's e-mail, or a number's messages. They need no sign-in, and do nothing else. */
@Injectable()
export class UnsubscribeLinks {
  private readonly key: Buffer;

  constructor(
    private readonly users: UsersService,
    private readonly closed: ClosedAddresses,
    private readonly transactions: Transactions,
    private readonly config: Config,
  ) {
    this.key = keyFor(config, 'unsubscribe links');
  }

  urlOf(reader: User, topic: Topic): string {
    return `${this.config.publicUrl}/unsubscribe/${this.tokenOf(reader, topic)}?lang=${reader.lang}`;
  }

  async follow(token: string): Promise<void> {
    const number = this.closed.numberIn(token);
    if (number) {
      return this.transactions.run(async () => {
        for (const channel of PHONE_CHANNELS) await this.closed.close(channel, number, 'opted_out');
      });
    }
    const [, name, id] = TOKEN.exec(token) ?? [];
    const topic = TOPICS.find((each) => each === name);
    if (!topic || !id) throw new Refusal('not_found');
    await this.transactions.run(async () => {
      const reader = await this.users.byId(toId(id));
      if (!reader || !isSameSecret(token, this.tokenOf(reader, topic))) throw new Refusal('not_found');
      await this.users.update(reader._id, choosing(reader, 'email', { [topic]: false }));
    });
  }

  /** A driver or a receiver has no profile to turn them on again in. */
  async undo(token: string): Promise<void> {
    const number = found(this.closed.numberIn(token));
    await this.transactions.run(async () => {
      for (const channel of PHONE_CHANNELS) await this.closed.reopen(channel, number);
    });
  }

  /** The address is signed too, so whoever holds a former one has no say. */
  private tokenOf({ _id, email = '' }: User, topic: Topic): string {
    const claim = `${topic}-${_id.toHexString()}`;
    const signature = signatureOf(`${claim}\n${email}`, this.key).toString('base64url');
    return claim + signature.slice(0, SIGNATURE_LENGTH);
  }
}
