import { Injectable } from '@nestjs/common';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor, SignedInActor } from '../../../platform/access/actor.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import type { User } from '../../core/users/user.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { AuthService } from '../auth/auth.service.js';
import { SecondFactors } from '../auth/second-factors.js';
import { SessionsService } from '../auth/sessions.service.js';
import type {
  ConfirmSecondFactorInput,
  RemoveSecondFactorInput,
  StartSecondFactorInput,
} from './profile.inputs.js';
import type { RecoveryCodesView, SecondFactorSecretView } from './profile.views.js';
import { SecurityNotices } from './security-notices.js';

/** A person's own adding and removing of a second factor. */
@Injectable()
export class SecondFactorService {
  constructor(
    private readonly factors: SecondFactors,
    private readonly auth: AuthService,
    private readonly sessions: SessionsService,
    private readonly users: UsersService,
    private readonly security: SecurityNotices,
    private readonly timeline: TimelineService,
    private readonly transactions: Transactions,
  ) {}

  async start(actor: Actor, { currentPassword }: StartSecondFactorInput): Promise<SecondFactorSecretView> {
    await this.auth.requirePassword(await this.stillWithout(actor), currentPassword);
    return this.transactions.run(async () => this.factors.begin(await this.stillWithout(actor)));
  }

  /** Every other sign-in ends, since none of them gave a code. */
  async confirm(actor: SignedInActor, { code }: ConfirmSecondFactorInput): Promise<RecoveryCodesView> {
    await this.stillWithout(actor);
    await this.factors.useUp(actor.userId, code, 'code');
    return this.transactions.run(async () => {
      const user = await this.stillWithout(actor);
      const recoveryCodes = await this.factors.turnOn(user._id);
      await this.sessions.endAll(user._id, { but: actor.sessionId });
      await this.timeline.recordOn('user', user._id, actor, 'second_factor_added');
      await this.security.send(user, 'second_factor_added');
      return { recoveryCodes };
    });
  }

  async remove(actor: Actor, { currentPassword, code }: RemoveSecondFactorInput): Promise<void> {
    const user = found(await this.users.byId(actor.userId));
    if (!user.hasSecondFactor) throw new Refusal('not_allowed_now');
    await this.auth.requirePassword(user, currentPassword);
    await this.factors.useUp(user._id, code, 'code');
    await this.transactions.run(async () => {
      await this.factors.turnOff(user._id);
      await this.timeline.recordOn('user', user._id, actor, 'second_factor_removed');
      await this.security.send(user, 'second_factor_removed');
    });
  }

  private async stillWithout({ userId }: Actor): Promise<User> {
    const user = found(await this.users.byId(userId));
    if (user.hasSecondFactor) throw new Refusal('second_factor_exists');
    return user;
  }
}
