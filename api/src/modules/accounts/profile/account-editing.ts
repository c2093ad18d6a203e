import { Injectable } from '@nestjs/common';
import { verifiedFieldsOf } from '../../../domain/accounts/verification.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { changedBy, type Patch, patched } from '../../../platform/database/patch.js';
import { Upload } from '../../../platform/input/upload.js';
import { sha256 } from '../../../platform/secrets.js';
import { FilesService } from '../../core/files/files.service.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { displayNameOf, User } from '../../core/users/user.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { DriversService } from '../../fleet/drivers/drivers.service.js';
import { requireWholeIdentity } from '../auth/identity.js';
import { AccountDetailsInput } from './profile.inputs.js';

type Details = Patch<AccountDetailsInput>;

const DETAILS = [
  'firstName',
  'lastName',
  'companyName',
  'crNumber',
  'companyLocation',
  'working',
  'phoneNumber',
  'lang',
  'address',
  'vatNumber',
] as const;

export function etagOf(user: User): string {
  return sha256(JSON.stringify(DETAILS.map((field) => user[field]))).slice(0, 16);
}

/** Only real changes go on, so that a form may send back all that it was given. */
export function changesTo(user: User, input: Patch<User>): Patch<User> {
  // As plain values, which is how the stored address compares.
  const sent = { ...input, postalAddress: input.postalAddress && { ...input.postalAddress } };
  return Object.fromEntries(
    changedBy<User>({ letsLubanAct: false, ...user }, sent).map((field) => [field, Reflect.get(sent, field)]),
  );
}

/** Changes to an account's details, by its user or by an admin. */
@Injectable()
export class AccountEditing {
  constructor(
    private readonly users: UsersService,
    private readonly drivers: DriversService,
    private readonly files: FilesService,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
  ) {}

  /** For use inside `FilesService.transaction`. */
  async write(actor: Actor, before: User, changes: Patch<User>, upload: Upload | undefined): Promise<User> {
    // A colleague is a person with two names, whatever the account is.
    const identity = { ...patched(before, changes), ...(before.teamRole && { isIndependent: true }) };
    if (before.role !== 'admin') requireWholeIdentity(identity);
    const picture = await this.files.attach(upload, { accountIds: [], audience: 'public' });
    if (picture) await this.files.release(before.picture);
    const isOtherFirm =
      actor.role !== 'admin' &&
      before.isVerified &&
      verifiedFieldsOf(identity).some((field) => field in changes);
    const user = await this.users.update(before._id, {
      ...changes,
      picture,
      ...(isOtherFirm && { isVerified: false }),
    });
    if (user.isIndependent && !user.teamRole) await this.drivers.followOwner(actor, user._id, before, user);
    if (isOtherFirm) await this.reportLapse(user);
    // The fields and not their values, which would outlive the closing of the account.
    const fields = [...Object.keys(changes), ...(picture ? ['picture'] : [])].join(', ');
    await this.timeline.recordOn('user', user._id, actor, 'profile_edited', { values: { fields } });
    return user;
  }

  private async reportLapse(user: User): Promise<void> {
    await this.timeline.recordOn('user', user._id, 'system', 'user_unverified');
    await this.notifier.warn(user, 'verification_lapsed');
    await this.notifier.tell(
      'system',
      { tell: { admin: 'verification_needed' } },
      {
        accounts: {},
        objectType: 'other',
        objectId: user._id,
        params: { name: displayNameOf(user) },
      },
    );
  }

  editAsAdmin(admin: Actor, userId: Id, input: Details, etag?: string): Promise<void> {
    const { picture, ...sent } = input;
    return this.files.transaction(input, async () => {
      const before = found(await this.users.byId(userId));
      const changes = changesTo(before, sent);
      if (Object.keys(changes).length === 0 && !picture) return;
      if (before.closedAt) throw new Refusal('not_allowed_now');
      if (etag !== undefined && etag !== etagOf(before)) throw new Refusal('account_changed');
      if (changes.phoneNumber && !before.email) throw Refusal.at('phoneNumber', 'phone_is_only_sign_in');
      await this.notifier.warn(
        await this.write(admin, before, changes, picture ?? undefined),
        'profile_edited_by_admin',
      );
    });
  }
}
