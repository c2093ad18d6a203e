import { Injectable } from '@nestjs/common';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { requireDesk } from '../../../platform/access/duty.js';
import type { Id } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import type { ReasonInput } from '../../../platform/input/common-inputs.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import type { UserView } from '../../core/users/user.views.js';
import { UsersService } from '../../core/users/users.service.js';
import { CreditService } from '../../ledger/credit.service.js';
import { Lockout } from './lockout.js';
import { actionsOn, deskFor, type MeasureName, MEASURES } from './measures.js';
import { SecondFactors } from './second-factors.js';
import { SessionsService } from './sessions.service.js';

/** What an admin can do to a user's access, each with a reason. */
@Injectable()
export class UserAdminService {
  constructor(
    private readonly users: UsersService,
    private readonly sessions: SessionsService,
    private readonly lockout: Lockout,
    private readonly secondFactors: SecondFactors,
    private readonly credit: CreditService,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
  ) {}

  apply(admin: Actor, name: MeasureName, userId: Id, { reason }: ReasonInput): Promise<UserView> {
    const { patch, event, ends, notice } = MEASURES[name];
    return this.transactions.run(async () => {
      const before = found(await this.users.byId(userId));
      requireDesk(admin, deskFor(name, before));
      if (!actionsOn(before, admin).includes(name)) throw new Refusal('not_allowed_now');
      // Two admins who block each other at once would otherwise leave none.
      if (before.role === 'admin') await this.users.lockAccount(admin.accountId);
      if (name === 'remove_second_factor') await this.secondFactors.erase(userId);
      const user = await this.users.update(userId, patch);
      if (ends === 'sessions') await this.sessions.endAll(userId);
      if (ends === 'all_access') await this.lockout.apply(userId);
      await this.timeline.recordOn('user', userId, admin, event, { reason });
      if (notice) await this.notifier.warn(user, notice);
      return this.credit.userView(user);
    });
  }
}
