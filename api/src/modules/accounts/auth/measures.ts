import { type AdminDuty, servesAt } from '../../../domain/accounts/admin-duties.js';
import type { NoticeKey } from '../../../domain/notices.js';
import { ACCOUNT_ACTIONS, type AccountAction, mayEnter, SIDES } from '../../../domain/core/roles.js';
import type { TimelineEvent } from '../../../domain/core/timeline.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Patch } from '../../../platform/database/patch.js';
import { User } from '../../core/users/user.schema.js';

export interface Measure {
  appliesTo: (user: User, admin: Actor) => boolean;
  /** Who may take it, if not operations. */
  desk?: AdminDuty;
  patch: Patch<User>;
  event: TimelineEvent;
  /** The user's own tokens, or every way into the account. */
  ends?: 'sessions' | 'all_access';
  /** What the user is told. One who is shut out reads nothing. */
  notice?: NoticeKey;
}

export type MeasureName = Exclude<AccountAction, 'set_terms'>;

export const MEASURES: Record<MeasureName, Measure> = {
  verify: {
    appliesTo: (user) => mayEnter(user.role, 'carrier') && !user.isVerified,
    patch: { isVerified: true, isVerificationWithdrawn: null },
    event: 'user_verified',
    notice: 'account_verified',
  },
  unverify: {
    appliesTo: (user) => user.isVerified === true,
    patch: { isVerified: false, isVerificationWithdrawn: true },
    event: 'user_unverified',
    notice: 'verification_withdrawn',
  },
  grant_hybrid: {
    appliesTo: (user) => SIDES.some((side) => side === user.role),
    patch: { role: 'hybrid' },
    event: 'user_made_hybrid',
    notice: 'account_made_hybrid',
  },
  require_password_reset: {
    // Without an address there would be no link to reset it by.
    appliesTo: (user) => !user.mustResetPassword && user.email !== undefined,
    patch: { mustResetPassword: true },
    event: 'password_reset_required',
    ends: 'sessions',
  },
  block: {
    appliesTo: (user, admin) => !user.isBlocked && !user._id.equals(admin.userId),
    patch: { isBlocked: true },
    event: 'user_blocked',
    ends: 'all_access',
  },
  unblock: { appliesTo: (user) => user.isBlocked, patch: { isBlocked: false }, event: 'user_unblocked' },
  remove_second_factor: {
    appliesTo: (user, admin) => user.hasSecondFactor === true && !user._id.equals(admin.userId),
    desk: 'all',
    patch: { hasSecondFactor: null },
    event: 'second_factor_removed',
    ends: 'sessions',
    notice: 'second_factor_removed',
  },
};

/** Only an admin with all duties takes a measure on another admin. */
export function deskFor(action: AccountAction, user: User): AdminDuty {
  if (user.role === 'admin') return 'all';
  return action === 'set_terms' ? 'finance' : (MEASURES[action].desk ?? 'operations');
}

export function actionsOn(user: User, admin: Actor): AccountAction[] {
  if (user.closedAt) return [];
  // A colleague has nothing of their own but the way in.
  const actions = user.teamRole ? (['remove_second_factor'] as const) : ACCOUNT_ACTIONS;
  return actions.filter(
    (action) =>
      servesAt(deskFor(action, user), admin.adminDuty) &&
      (action === 'set_terms' ? user.role !== 'admin' : MEASURES[action].appliesTo(user, admin)),
  );
}
