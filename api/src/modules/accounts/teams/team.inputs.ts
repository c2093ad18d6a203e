import { ADMIN_DUTIES, type AdminDuty } from '../../../domain/accounts/admin-duties.js';
import { type Language, LANGUAGES } from '../../../domain/core/language.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { COLLEAGUE_ROLES, type ColleagueRole } from '../../../domain/accounts/teams.js';
import { ReasonInput } from '../../../platform/input/common-inputs.js';
import { Without } from '../../../platform/input/field.js';
import {
  ChoiceField,
  EmailField,
  NewPasswordField,
  PasswordConfirmationField,
  SecretField,
  TextField,
} from '../../../platform/input/fields.js';

export class TeamRoleInput {
  @ChoiceField(COLLEAGUE_ROLES, {
    description:
      'An operator runs loads, contracts, offers and the fleet. Finance handles bills and transfers.',
  })
  teamRole!: ColleagueRole;
}

export class InviteInput extends TeamRoleInput {
  @EmailField()
  email!: string;

  @ChoiceField(LANGUAGES, { optional: true, description: "Of the e-mail. By default, the sender's." })
  lang?: Language;
}

export class InviteAdminInput extends Without(InviteInput, ['teamRole']) {
  @ChoiceField(ADMIN_DUTIES) adminDuty!: AdminDuty;
}

export class SetDutyInput extends ReasonInput {
  @ChoiceField(ADMIN_DUTIES) adminDuty!: AdminDuty;
}

export class AcceptInvitationInput {
  @SecretField({ description: 'The last segment of the link in the e-mail.' })
  token!: string;

  @TextField({ maxLength: LIMITS.nameLength })
  firstName!: string;

  @TextField({ maxLength: LIMITS.nameLength })
  lastName!: string;

  @NewPasswordField()
  password!: string;

  @PasswordConfirmationField({ optional: true })
  confirmPassword?: string;

  @ChoiceField(LANGUAGES, { optional: true, description: "By default, the invitation's." })
  lang?: Language;
}
