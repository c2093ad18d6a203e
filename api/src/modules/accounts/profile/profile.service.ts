import { Injectable } from '@nestjs/common';
import { TERMS_VERSION } from '../../../domain/back-office/legal.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Patch } from '../../../platform/database/patch.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { FilesService } from '../../core/files/files.service.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import type { User } from '../../core/users/user.schema.js';
import type { UserView } from '../../core/users/user.views.js';
import { UsersService } from '../../core/users/users.service.js';
import { CreditService } from '../../ledger/credit.service.js';
import { AccountEditing, changesTo } from './account-editing.js';
import { GuardedChanges } from './guarded-changes.js';
import { AcceptTermsInput, type UpdateProfileInput } from './profile.inputs.js';

/** All that a colleague has of their own. The rest of a profile is the account's. */
const PERSONAL = ['firstName', 'lastName', 'email', 'lang'];

@Injectable()
export class ProfileService {
  constructor(
    private readonly users: UsersService,
    private readonly editing: AccountEditing,
    private readonly guarded: GuardedChanges,
    private readonly credit: CreditService,
    private readonly files: FilesService,
    private readonly timeline: TimelineService,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async update(actor: Actor, input: UpdateProfileInput): Promise<UserView> {
    const { picture: upload, currentPassword, code, newPhoneCode, ...sent } = input;
    const seen = found(await this.users.byId(actor.userId));
    const changes = seen.teamRole ? await this.colleagueChanges(seen, sent) : changesTo(seen, sent);
    const proven = await this.guarded.prove(seen, changes, { currentPassword, code, newPhoneCode });

    return this.files.transaction(input, async () => {
      const before = found(await this.users.byId(actor.userId));
      const user = await this.editing.write(actor, before, changes, upload ?? undefined);
      return this.credit.userView(await this.guarded.conclude(actor, proven, before, user));
    });
  }

  removePicture(actor: Actor): Promise<UserView> {
    return this.transactions.run(async () => {
      await this.files.release(found(await this.users.byId(actor.userId)).picture);
      return this.credit.userView(await this.users.update(actor.userId, { picture: null }));
    });
  }

  acceptTerms(actor: Actor, { version }: AcceptTermsInput): Promise<UserView> {
    if (version !== TERMS_VERSION) throw new Refusal('terms_changed');
    return this.transactions.run(async () => {
      const user = found(await this.users.byId(actor.userId));
      if (user.consentVersion === version) return this.credit.userView(user);
      await this.timeline.recordOn('user', user._id, actor, 'terms_accepted', { values: { version } });
      return this.credit.userView(
        await this.users.update(user._id, { consentVersion: version, consentAt: this.clock.now() }),
      );
    });
  }

  private async colleagueChanges(colleague: User, sent: Patch<User>): Promise<Patch<User>> {
    const { firstName, lastName, email, lang } = colleague;
    const asShown = { ...(await this.users.ownerOf(colleague)), firstName, lastName, email, lang };
    const changes = changesTo({ ...asShown, phoneNumber: undefined }, sent);
    const ownersField = Object.keys(changes).find((field) => !PERSONAL.includes(field));
    if (ownersField) throw Refusal.at(ownersField, 'not_your_role');
    return changes;
  }
}
