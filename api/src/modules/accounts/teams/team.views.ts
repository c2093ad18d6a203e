import type { AdminDuty } from '../../../domain/accounts/admin-duties.js';
import type { Language } from '../../../domain/core/language.js';
import type { ColleagueRole } from '../../../domain/accounts/teams.js';

export class ColleagueView {
  _id!: string;
  accountId!: string;
  teamRole!: ColleagueRole;
  email!: string;
  firstName?: string;
  lastName?: string;
  /** A public path: open `/uploads{picture}`. */
  picture?: string;
  lastSignInAt?: Date;
  created_at!: Date;
}

export class InvitationView {
  _id!: string;
  email!: string;
  teamRole!: ColleagueRole;
  /** Set on an invitation to be an admin, in place of `teamRole`. */
  adminDuty?: AdminDuty;
  lang!: Language;
  expiresAt!: Date;
  /** Sending it again gives it a new link and a new week. */
  isExpired!: boolean;
  created_at!: Date;
}

/** An invitation as the holder of its link sees it. */
export class ReceivedInvitationView {
  accountName!: string;
  email!: string;
  teamRole!: ColleagueRole;
  /** Set on an invitation to be an admin, in place of `teamRole`. */
  adminDuty?: AdminDuty;
  lang!: Language;
  expiresAt!: Date;
}
