import { Prop } from '@nestjs/mongoose';
import type { AdminDuty } from '../../../domain/accounts/admin-duties.js';
import type { Language } from '../../../domain/core/language.js';
import type { ColleagueRole } from '../../../domain/accounts/teams.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

/** Accepting or revoking one deletes it. */
@Stored('invitations')
export class Invitation {
  _id!: Id;
  @IdProp() accountId!: Id;
  @Prop({ type: String, required: true }) email!: string;
  @Prop({ type: String, required: true }) teamRole!: ColleagueRole;
  /** Makes it an invitation to be an admin, from the admin that is `accountId`. `teamRole` then means nothing. */
  @Prop({ type: String }) adminDuty?: AdminDuty;
  @Prop({ type: String, required: true }) lang!: Language;
  /** One for each letter, since a mail job that runs twice must not kill the link that it sent first. */
  @Prop({ type: [String] }) tokenHashes!: string[];
  @Prop({ type: Date, required: true }) expiresAt!: Date;
  @Prop({ type: Date, required: true }) created_at!: Date;
}
