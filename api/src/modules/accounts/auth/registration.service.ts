import { Injectable } from '@nestjs/common';
import { TERMS_VERSION } from '../../../domain/back-office/legal.js';
import { TOPICS } from '../../../domain/core/topics.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import type { Visitor } from '../../../platform/access/visitor.js';
import { Clock } from '../../../platform/clock.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { FilesService } from '../../core/files/files.service.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { actorOf } from '../../core/users/user.mappers.js';
import type { User } from '../../core/users/user.schema.js';
import { type NewOwner, UsersService } from '../../core/users/users.service.js';
import { DriversService } from '../../fleet/drivers/drivers.service.js';
import { LedgerService } from '../../ledger/ledger.service.js';
import type { RegisterByPhoneInput, RegisterInput } from './auth.inputs.js';
import { AuthService } from './auth.service.js';
import type { SessionView } from './auth.views.js';
import { type Identity, requireWholeIdentity } from './identity.js';
import { hashPassword } from './passwords.js';
import { PhoneCodes } from './phone-codes.js';

const EVERY_TOPIC = Object.fromEntries(TOPICS.map((topic) => [topic, true]));

function identityOf(input: RegisterInput): Identity {
  const { firstName, lastName, companyName, crNumber, companyLocation } = input;
  const isIndependent = input.isIndependent ?? (!companyName && !crNumber);
  const identity = {
    isIndependent,
    firstName,
    lastName,
    companyLocation,
    ...(!isIndependent && { companyName, crNumber }),
  };
  requireWholeIdentity(identity);
  return identity;
}

@Injectable()
export class RegistrationService {
  constructor(
    private readonly users: UsersService,
    private readonly auth: AuthService,
    private readonly codes: PhoneCodes,
    private readonly notifier: Notifier,
    private readonly drivers: DriversService,
    private readonly ledger: LedgerService,
    private readonly files: FilesService,
    private readonly timeline: TimelineService,
    private readonly transactions: Transactions,
    private readonly rateLimits: RateLimits,
    private readonly clock: Clock,
  ) {}

  async register(visitor: Visitor, input: RegisterInput): Promise<SessionView> {
    const identity = identityOf(input);
    await this.rateLimits.count('register_by_address', visitor.address);
    await this.rateLimits.count('register_by_account', input.email);
    const passwordHash = await hashPassword(input.password);

    return this.files.transaction(input, async () =>
      this.welcome(visitor, {
        ...identity,
        role: input.role,
        email: input.email,
        phoneNumber: input.phoneNumber,
        working: input.working,
        lang: input.lang ?? visitor.lang ?? 'en',
        picture: await this.files.attach(input.picture, { accountIds: [], audience: 'public' }),
        passwordHash,
      }),
    );
  }

  async registerByPhone(visitor: Visitor, input: RegisterByPhoneInput): Promise<SessionView> {
    const { phoneNumber } = input;
    await this.rateLimits.count('register_by_address', visitor.address);
    const proven = await this.codes.prove(phoneNumber, input.code);
    await this.codes.rememberHolder(proven, visitor);

    return this.transactions.run(async () => {
      await this.codes.useUp(proven);
      if (input.claimsNumber) await this.release(phoneNumber);
      return this.welcomeOwnerDriver(visitor, input);
    });
  }

  /** For a number that has just been proved. */
  welcomeOwnerDriver(visitor: Visitor, details: Omit<RegisterByPhoneInput, 'code'>): Promise<SessionView> {
    const { phoneNumber, firstName, lastName, lang, wantsMessages = true } = details;
    return this.transactions.run(() =>
      this.welcome(visitor, {
        role: 'carrier',
        isIndependent: true,
        firstName,
        lastName,
        phoneNumber,
        phoneVerifiedAt: this.clock.now(),
        lang: lang ?? visitor.lang ?? 'en',
        channelChoices: wantsMessages ? { whatsapp: EVERY_TOPIC } : undefined,
      }),
    );
  }

  /** For the command line. No route makes an admin. */
  async createAdmin(details: { email: string; password: string; firstName: string }): Promise<User> {
    const { email, firstName } = details;
    const passwordHash = await hashPassword(details.password);
    return this.openAccount({
      role: 'admin',
      email,
      firstName,
      passwordHash,
      lang: 'en',
      isIndependent: true,
    });
  }

  private async welcome(visitor: Visitor, owner: NewOwner): Promise<SessionView> {
    const user = await this.openAccount({
      ...owner,
      consentVersion: TERMS_VERSION,
      consentAt: this.clock.now(),
    });
    const { role, isIndependent, firstName, lastName, phoneNumber, lang } = user;
    const hasDeclinedMessages = user.phoneVerifiedAt !== undefined && !user.channelChoices;
    if (role === 'carrier' && isIndependent && firstName && lastName && phoneNumber)
      await this.drivers.create(actorOf(user), {
        firstName,
        lastName,
        phoneNumber,
        lang,
        ...(hasDeclinedMessages && { wantsMessages: false }),
      });
    return this.auth.admit(user, visitor);
  }

  /** Else anybody could keep a driver out for good, by typing his number first. */
  private async release(phoneNumber: string): Promise<void> {
    const holder = await this.users.byPhone(phoneNumber);
    if (!holder || holder.phoneVerifiedAt) return;
    await this.users.update(holder._id, { phoneNumber: null });
    await this.timeline.recordOn('user', holder._id, 'system', 'phone_claimed');
    await this.notifier.warn(holder, 'phone_claimed');
  }

  openAccount(owner: NewOwner): Promise<User> {
    return this.transactions.run(async () => {
      const user = await this.users.createOwner(owner);
      if (user.role !== 'admin') await this.ledger.openWallet(user.accountId);
      await this.timeline.recordOn('user', user._id, actorOf(user), 'user_registered');
      return user;
    });
  }
}
