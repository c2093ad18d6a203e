import { Injectable } from '@nestjs/common';
import { found, Refusal } from '../../../domain/errors.js';
import type { Bearer, SignedInActor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import type { Visitor } from '../../../platform/access/visitor.js';
import { Clock } from '../../../platform/clock.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { type User, verifiedPhoneOf } from '../../core/users/user.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { CreditService } from '../../ledger/credit.service.js';
import type { CodeSignInInput, SignInInput } from './auth.inputs.js';
import type { SessionView } from './auth.views.js';
import { isRightPassword } from './passwords.js';
import { PhoneCodes, type ProvenCode } from './phone-codes.js';
import { SecondFactors } from './second-factors.js';
import { SessionsService } from './sessions.service.js';

@Injectable()
export class AuthService {
  constructor(
    private readonly users: UsersService,
    private readonly sessions: SessionsService,
    private readonly codes: PhoneCodes,
    private readonly secondFactors: SecondFactors,
    private readonly credit: CreditService,
    private readonly transactions: Transactions,
    private readonly rateLimits: RateLimits,
    private readonly clock: Clock,
  ) {}

  async signIn(visitor: Visitor, { email, password, code }: SignInInput): Promise<SessionView> {
    await this.rateLimits.count('sign_in_by_address', visitor.address);
    const fromHere = `${email} ${visitor.address}`;
    const guesser = (await this.rateLimits.hasCounted('sign_in_from_usual_address', fromHere))
      ? fromHere
      : email;
    await this.rateLimits.count('sign_in_by_account', guesser);
    const user = await this.users.byEmail(email);
    if (!user || !(await isRightPassword(password, user.passwordHash)))
      throw new Refusal('wrong_credentials');
    await this.rateLimits.forgive('sign_in_by_account', guesser);
    await this.secondFactors.require(user, code, 'code');
    await this.rateLimits.allows('sign_in_from_usual_address', fromHere);
    return this.admit(user, visitor);
  }

  /** Only whoever holds the phone learns that its number has no account, and the code then still serves to register. */
  async signInByCode(visitor: Visitor, input: CodeSignInInput): Promise<SessionView> {
    const { phoneNumber, code, secondFactorCode } = input;
    await this.rateLimits.count('sign_in_by_address', visitor.address);
    const proven = await this.codes.prove(phoneNumber, code);
    await this.codes.rememberHolder(proven, visitor);
    const holder = await this.users.byPhone(phoneNumber);
    if (holder?.phoneVerifiedAt)
      await this.secondFactors.require(holder, secondFactorCode, 'secondFactorCode');
    return this.transactions.run(async () => {
      const user = await this.users.byPhone(phoneNumber);
      if (!user?.phoneVerifiedAt || user.role === 'admin') throw new Refusal('no_account_by_phone');
      await this.codes.useUp(proven);
      return this.admit(user, visitor);
    });
  }

  /** Signs in a user who has just proved their password or their phone. */
  admit(proven: User, visitor: Visitor): Promise<SessionView> {
    return this.transactions.run(async () => {
      // Writing the user makes this conflict with a block or a reset, so no session slips past either.
      const user = await this.users.update(proven._id, { lastSignInAt: this.clock.now() });
      if (user.passwordHash !== proven.passwordHash) throw new Refusal('wrong_credentials');
      return { ...(await this.credit.userView(user)), access_token: await this.sessions.open(user, visitor) };
    });
  }

  /** For changes that a stolen token must not be enough for. Guesses count as failed sign-ins. */
  async requirePassword(user: User, password: string | undefined): Promise<void> {
    if (!password) throw Refusal.at('currentPassword', 'required');
    const guesser = user.email ?? user._id.toHexString();
    await this.rateLimits.count('sign_in_by_account', guesser);
    if (!(await isRightPassword(password, user.passwordHash)))
      throw Refusal.at('currentPassword', 'wrong_password');
    await this.rateLimits.forgive('sign_in_by_account', guesser);
  }

  /** The password, or a code from somebody who has none. The caller uses that code up. */
  async requireProof(
    user: User,
    proofs: { currentPassword?: string; code?: string },
  ): Promise<ProvenCode | undefined> {
    const number = verifiedPhoneOf(user);
    if (number && !user.passwordHash) return this.codes.prove(number, proofs.code);
    await this.requirePassword(user, proofs.currentPassword);
    return undefined;
  }

  async current(actor: Bearer): Promise<SessionView> {
    return {
      ...(await this.credit.userView(found(await this.users.byId(actor.userId)))),
      access_token: actor.token,
    };
  }

  async signOut(actor: SignedInActor): Promise<void> {
    await this.sessions.end(actor.userId, actor.sessionId);
  }
}
