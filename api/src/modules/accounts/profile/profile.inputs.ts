import type { Day } from '../../../domain/core/calendar.js';
import { FOREIGN_COUNTRIES, type ForeignCountry } from '../../../domain/core/catalogues/countries.js';
import type { PostalAddress } from '../../../domain/core/postal-address.js';
import type { TopicChoices } from '../../../domain/core/topics.js';
import { type Language, LANGUAGES } from '../../../domain/core/language.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { CodeField, IbanField, VatNumberField } from '../../../platform/input/code-fields.js';
import { PatchOf } from '../../../platform/input/field.js';
import {
  ChoiceField,
  DayField,
  EmailField,
  FlagField,
  NewPasswordField,
  PasswordConfirmationField,
  PhoneField,
  SecretField,
  TextField,
} from '../../../platform/input/fields.js';
import { ChoiceListField } from '../../../platform/input/list-field.js';
import { PostalAddressField } from '../../core/users/postal-address.inputs.js';
import { IdentityInput } from '../auth/auth.inputs.js';

/** All of a profile that an admin may correct too. */
export class AccountDetailsInput extends IdentityInput {
  @PhoneField()
  phoneNumber!: string;

  @ChoiceField(LANGUAGES)
  lang!: Language;

  @TextField({
    optional: true,
    multiline: true,
    maxLength: LIMITS.addressLength,
    description: 'For invoices.',
  })
  address?: string;

  @PostalAddressField()
  postalAddress?: PostalAddress;

  @VatNumberField({ optional: true, description: 'OM and ten digits. A carrier that has one charges VAT.' })
  vatNumber?: string;
}

class ProfileInput extends AccountDetailsInput {
  @EmailField({ description: 'Changing it needs currentPassword.' })
  email!: string;

  @IbanField({
    optional: true,
    description: 'Changing it needs currentPassword, and code once the number is verified.',
  })
  iban?: string;

  @ChoiceListField(FOREIGN_COUNTRIES, { optional: true, description: 'Where a carrier drives besides Oman.' })
  countriesServed?: ForeignCountry[];

  @FlagField({
    optional: true,
    description: 'Lets Luban post, accept and record steps for the account when asked.',
  })
  letsLubanAct?: boolean;
}

export class UpdateProfileInput extends PatchOf(ProfileInput) {
  @SecretField({ optional: true })
  currentPassword?: string;

  @CodeField({
    optional: true,
    description: "Sent to the account's verified number. It also stands for a password that there is not.",
  })
  code?: string;

  @CodeField({
    optional: true,
    description: 'Sent to the new number. Changing a verified one needs it, and currentPassword.',
  })
  newPhoneCode?: string;
}

export class ChangePasswordInput {
  @SecretField() currentPassword!: string;
  @NewPasswordField() password!: string;
  @PasswordConfirmationField({ optional: true }) confirmPassword?: string;
}

/** A topic that is left out stays as it is. */
export class EmailPreferencesInput implements Partial<TopicChoices> {
  @FlagField({ optional: true }) offers?: boolean;
  @FlagField({ optional: true }) trips?: boolean;
  @FlagField({ optional: true }) contracts?: boolean;
  @FlagField({ optional: true }) money?: boolean;
  @FlagField({ optional: true }) reminders?: boolean;
  @FlagField({ optional: true }) announcements?: boolean;
  @FlagField({ optional: true }) messages?: boolean;
  @FlagField({ optional: true }) market?: boolean;
  @FlagField({ optional: true }) desk?: boolean;
}

export class AcceptTermsInput {
  @DayField({ description: 'The version that was read, which the legal pages show.' }) version!: Day;
}

export class StartSecondFactorInput {
  @SecretField() currentPassword!: string;
}

export class ConfirmSecondFactorInput {
  @CodeField({ description: 'From the authenticator app.' }) code!: string;
}

export class RemoveSecondFactorInput extends StartSecondFactorInput {
  @CodeField({ description: 'From the authenticator app, or a recovery code.' }) code!: string;
}
