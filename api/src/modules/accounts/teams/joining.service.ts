import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Refusal } from '../../../domain/errors.js';
import { TERMS_VERSION } from '../../../domain/back-office/legal.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import type { Visitor } from '../../../platform/access/visitor.js';
import { Clock } from '../../../platform/clock.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { sha256 } from '../../../platform/secrets.js';
import { AuthService } from '../auth/auth.service.js';
import type { SessionView } from '../auth/auth.views.js';
import { hashPassword } from '../auth/passwords.js';
import { UsersService } from '../../core/users/users.service.js';
import { RegistrationService } from '../auth/registration.service.js';
import { ColleaguesService } from './colleagues.service.js';
import { Invitation } from './invitation.schema.js';
import type { AcceptInvitationInput } from './team.inputs.js';
import type { ReceivedInvitationView } from './team.views.js';

/** Invitations as the holder of a link handles them. */
@Injectable()
export class JoiningService {
  constructor(
    @InjectModel(Invitation.name) private readonly invitations: Model<Invitation>,
    private readonly colleagues: ColleaguesService,
    private readonly users: UsersService,
    private readonly registration: RegistrationService,
    private readonly auth: AuthService,
    private readonly transactions: Transactions,
    private readonly rateLimits: RateLimits,
    private readonly clock: Clock,
  ) {}

  /** Changes nothing, since mail scanners open links too. */
  async read(visitor: Visitor, token: string): Promise<ReceivedInvitationView> {
    await this.rateLimits.count('invitation_by_address', visitor.address);
    const { accountId, email, teamRole, adminDuty, lang, expiresAt } = await this.opened(token);
    return { accountName: await this.users.nameOf(accountId), email, teamRole, adminDuty, lang, expiresAt };
  }

  async accept(visitor: Visitor, input: AcceptInvitationInput): Promise<SessionView> {
    await this.rateLimits.count('invitation_by_address', visitor.address);
    const passwordHash = await hashPassword(input.password);
    return this.transactions.run(async () => {
      const { _id, accountId, email, teamRole, adminDuty, lang } = await this.opened(input.token);
      await this.invitations.deleteOne({ _id });
      const person = {
        email,
        emailVerifiedAt: this.clock.now(),
        firstName: input.firstName,
        lastName: input.lastName,
        lang: input.lang ?? lang,
        passwordHash,
        consentVersion: TERMS_VERSION,
        consentAt: this.clock.now(),
      };
      const user = await (adminDuty
        ? this.registration.openAccount({ ...person, role: 'admin', adminDuty, isIndependent: true })
        : this.colleagues.add(accountId, { ...person, teamRole }));
      return this.auth.admit(user, visitor);
    });
  }

  private async opened(token: string): Promise<Invitation> {
    const invitation = await this.invitations
      .findOne({ tokenHashes: sha256(token), expiresAt: { $gt: this.clock.now() } })
      .lean();
    if (!invitation) throw new Refusal('invitation_dead');
    return invitation;
  }
}
