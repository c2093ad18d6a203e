import { Injectable } from '@nestjs/common';
import { Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import type { Id } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { OnSafeguardWeakened } from '../../core/settings/settings.service.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { toUserView } from '../../core/users/user.mappers.js';
import type { UserView } from '../../core/users/user.views.js';
import { UsersService } from '../../core/users/users.service.js';
import { hashPassword } from '../auth/passwords.js';
import { SecondFactors } from '../auth/second-factors.js';
import { SessionsService } from '../auth/sessions.service.js';
import { SecurityNotices } from '../profile/security-notices.js';
import { InvitationsService } from './invitations.service.js';
import type { InviteAdminInput, SetDutyInput } from './team.inputs.js';
import type { InvitationView } from './team.views.js';

/** The operator's own staff. */
@Injectable()
export class AdminsService {
  constructor(
    private readonly invitations: InvitationsService,
    private readonly users: UsersService,
    private readonly secondFactors: SecondFactors,
    private readonly sessions: SessionsService,
    private readonly security: SecurityNotices,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly limits: RateLimits,
    private readonly transactions: Transactions,
  ) {}

  @OnSafeguardWeakened()
  tellTheOthers(admin: Actor): Promise<void> {
    return this.notifier.tell(
      admin,
      { tell: { admin: 'safeguard_weakened' } },
      { accounts: {}, objectType: 'other' },
    );
  }

  invite(admin: Actor, { email, lang, adminDuty }: InviteAdminInput): Promise<InvitationView> {
    const teamRole = adminDuty === 'finance' ? 'finance' : 'operator';
    return this.invitations.create(admin, { email, lang, adminDuty, teamRole });
  }

  setDuty(admin: Actor, id: Id, { adminDuty, reason }: SetDutyInput): Promise<UserView> {
    return this.transactions.run(async () => {
      const before = await this.users.byId(id);
      if (before?.role !== 'admin') throw new Refusal('not_found');
      const user = await this.users.update(id, { adminDuty });
      const [keeperId] = await this.users.adminIds('all');
      if (!keeperId) throw new Refusal('last_full_admin');
      // Writing the one who is left makes this conflict with a rival change that counts on this admin.
      await this.users.lockAccount(keeperId);
      if (adminDuty !== 'all') await this.invitations.revokeAll(id);
      await this.timeline.recordOn('user', id, admin, 'admin_duty_set', { reason, values: { adminDuty } });
      await this.notifier.warn(user, 'admin_duty_changed');
      return toUserView(user, user, 0);
    });
  }

  /** For whoever has the server: a new password, no second factor and no block. The duty stays as it is. */
  async recover(email: string, password: string): Promise<void> {
    const passwordHash = await hashPassword(password);
    const { _id } = await this.transactions.run(async () => {
      const user = await this.users.byEmail(email);
      if (user?.role !== 'admin') throw new Refusal('not_found');
      await this.secondFactors.turnOff(user._id);
      await this.users.update(user._id, { passwordHash, isBlocked: false, mustResetPassword: false });
      await this.sessions.endAll(user._id);
      await this.timeline.recordOn('user', user._id, 'system', 'admin_recovered');
      await this.security.send(user, 'password_changed');
      return user;
    });
    await this.limits.forgive('sign_in_by_account', email);
    await this.limits.forgive('second_factor_by_account', _id.toHexString());
  }
}
