import { Injectable } from '@nestjs/common';
import { after } from '../../../domain/core/calendar.js';
import { PAYOUT_HOLD_MS } from '../../../domain/core/channels.js';
import { Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Patch } from '../../../platform/database/patch.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { Channels } from '../../core/channels/channels.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { type User, verifiedPhoneOf } from '../../core/users/user.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { AuthService } from '../auth/auth.service.js';
import { PasswordResetService } from '../auth/password-reset.service.js';
import { PhoneCodes, type ProvenCode } from '../auth/phone-codes.js';
import type { UpdateProfileInput } from './profile.inputs.js';
import { SecurityNotices } from './security-notices.js';

const CHANGES = { email: 'email_changed', iban: 'iban_changed', phoneNumber: 'phone_changed' } as const;
type Guarded = keyof typeof CHANGES;

type Proofs = Pick<UpdateProfileInput, 'currentPassword' | 'code' | 'newPhoneCode'>;

export interface ProvenChange {
  /** The user as they were when they gave their proofs. */
  seen: User;
  fields: Guarded[];
  codes: (ProvenCode | undefined)[];
  newPhone?: ProvenCode;
}

/** Changes to the address, the IBAN and a verified number: whoever can make them can take the account or its payouts. */
@Injectable()
export class GuardedChanges {
  constructor(
    private readonly users: UsersService,
    private readonly auth: AuthService,
    private readonly codes: PhoneCodes,
    private readonly channels: Channels,
    private readonly passwordReset: PasswordResetService,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly security: SecurityNotices,
    private readonly clock: Clock,
  ) {}

  /** Comes before the transaction, since wrong guesses have to count. */
  async prove(seen: User, changes: Patch<User>, proofs: Proofs): Promise<ProvenChange> {
    const number = verifiedPhoneOf(seen);
    const fields = (Object.keys(CHANGES) as Guarded[]).filter(
      (field) => field in changes && (field !== 'phoneNumber' || number),
    );
    if (fields.length === 0) return { seen, fields, codes: [] };
    // Else a stolen password would do, by way of the thief's own number.
    if (fields.includes('iban') && seen.ibanLockedUntil && seen.ibanLockedUntil > this.clock.now())
      throw Refusal.at('iban', 'iban_locked');

    // A password stands for a lost phone when the number is changed, but never when the IBAN is.
    const ownCode = await this.auth.requireProof(seen, proofs);
    // An operator who has turned the provider off again must not lock those with a password out of their IBAN.
    if (!number || (!this.channels.reachPhones && !ownCode)) return { seen, fields, codes: [ownCode] };
    const ibanCode =
      fields.includes('iban') && !ownCode ? await this.codes.prove(number, proofs.code) : undefined;
    const newPhone = changes.phoneNumber
      ? await this.codes.prove(changes.phoneNumber, proofs.newPhoneCode, 'newPhoneCode')
      : undefined;
    return { seen, fields, codes: [ownCode, ibanCode], newPhone };
  }

  /** After the change is written. Answers the user as they then are. */
  @InTransaction()
  async conclude(
    actor: Actor,
    { seen, fields, codes, newPhone }: ProvenChange,
    before: User,
    user: User,
  ): Promise<User> {
    if (verifiedPhoneOf(before) !== verifiedPhoneOf(seen)) throw new Refusal('account_changed');
    await this.codes.useUp(...codes, newPhone);
    for (const field of fields) {
      const values = { from: before[field] ?? '', to: user[field] ?? '' };
      await this.timeline.recordOn('user', user._id, actor, CHANGES[field], { values });
      await this.notifier.warn(user, CHANGES[field]);
      await this.security.send(before, CHANGES[field]);
    }
    if (fields.includes('email')) await this.passwordReset.endLinks(user._id);
    if (!verifiedPhoneOf(before) || fields.every((field) => field === 'email')) return user;

    const now = this.clock.now();
    return this.users.update(user._id, {
      payoutsHeldUntil: after(now, PAYOUT_HOLD_MS),
      ...(newPhone && { phoneVerifiedAt: now }),
      ...(newPhone && !codes.some(Boolean) && { ibanLockedUntil: after(now, PAYOUT_HOLD_MS) }),
    });
  }
}
