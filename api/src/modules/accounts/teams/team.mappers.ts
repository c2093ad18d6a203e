import { emailOf } from '../../core/users/user.mappers.js';
import type { Colleague } from '../../core/users/user.schema.js';
import type { Invitation } from './invitation.schema.js';
import type { ColleagueView, InvitationView } from './team.views.js';

export function toColleagueView(colleague: Colleague): ColleagueView {
  return {
    _id: colleague._id.toHexString(),
    accountId: colleague.accountId.toHexString(),
    teamRole: colleague.teamRole,
    email: emailOf(colleague),
    firstName: colleague.firstName,
    lastName: colleague.lastName,
    picture: colleague.picture,
    lastSignInAt: colleague.lastSignInAt,
    created_at: colleague.created_at,
  };
}

export function toInvitationView(invitation: Invitation, now: Date): InvitationView {
  const { _id, email, teamRole, adminDuty, lang, expiresAt, created_at } = invitation;
  return {
    _id: _id.toHexString(),
    email,
    teamRole,
    adminDuty,
    lang,
    expiresAt,
    isExpired: expiresAt <= now,
    created_at,
  };
}
