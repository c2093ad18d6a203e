import { PHONE_CHANNELS, type PhoneChannel } from '../../../domain/core/channels.js';
import { type Language, LANGUAGES } from '../../../domain/core/language.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { type Side, SIDES } from '../../../domain/core/roles.js';
import { CodeField } from '../../../platform/input/code-fields.js';
import {
  ChoiceField,
  EmailField,
  FlagField,
  NewPasswordField,
  PasswordConfirmationField,
  PhoneField,
  SecretField,
  TextField,
} from '../../../platform/input/fields.js';
import { PictureField, type Upload } from '../../../platform/input/upload.js';

const OF_A_PERSON = { optional: true, description: 'Required of an independent person.' };
const OF_A_COMPANY = { optional: true, description: 'Required of a company.' };
const OF_THE_VISITOR = {
  optional: true,
  description: 'By default, that of `Accept-Language`, or else English.',
};

/** Who an account is, at registration and on the profile. */
export class IdentityInput {
  @TextField({ ...OF_A_PERSON, maxLength: LIMITS.nameLength })
  firstName?: string;

  @TextField({ ...OF_A_PERSON, maxLength: LIMITS.nameLength })
  lastName?: string;

  @TextField({ ...OF_A_COMPANY, maxLength: LIMITS.nameLength })
  companyName?: string;

  @TextField({ ...OF_A_COMPANY, maxLength: LIMITS.crNumberLength, isCode: true })
  crNumber?: string;

  @TextField({ ...OF_A_COMPANY, maxLength: LIMITS.addressLength })
  companyLocation?: string;

  @TextField({ optional: true, maxLength: LIMITS.nameLength, description: "The client's business sector." })
  working?: string;

  @PictureField()
  picture?: Upload;
}

/** The first four fields stand in the order in which they are checked. */
export class RegisterInput extends IdentityInput {
  @NewPasswordField()
  password!: string;

  @PasswordConfirmationField()
  confirmPassword!: string;

  @EmailField()
  email!: string;

  @PhoneField()
  phoneNumber!: string;

  @ChoiceField(SIDES)
  role!: Side;

  @FlagField({
    optional: true,
    description: 'By default, true when neither companyName nor crNumber is sent.',
  })
  isIndependent?: boolean;

  @ChoiceField(LANGUAGES, OF_THE_VISITOR)
  lang?: Language;
}

function SecondFactorField(): PropertyDecorator {
  return CodeField({
    optional: true,
    description: 'For a user with a second factor: a code from the authenticator app, or a recovery code.',
  });
}

export class SignInInput {
  @EmailField()
  email!: string;

  @SecretField()
  password!: string;

  @SecondFactorField()
  code?: string;
}

export class RequestCodeInput {
  @PhoneField()
  phoneNumber!: string;

  @ChoiceField(PHONE_CHANNELS, { optional: true, description: 'By default WhatsApp, and SMS if that fails.' })
  channel?: PhoneChannel;

  @ChoiceField(LANGUAGES, OF_THE_VISITOR)
  lang?: Language;
}

class PhoneCodeInput {
  @PhoneField()
  phoneNumber!: string;

  @CodeField()
  code!: string;
}

export class CodeSignInInput extends PhoneCodeInput {
  @SecondFactorField()
  secondFactorCode?: string;
}

export class RegisterByPhoneInput extends PhoneCodeInput {
  @TextField({ maxLength: LIMITS.nameLength })
  firstName!: string;

  @TextField({ maxLength: LIMITS.nameLength })
  lastName!: string;

  @ChoiceField(LANGUAGES, OF_THE_VISITOR)
  lang?: Language;

  @FlagField({ optional: true, description: 'Opts in to WhatsApp for every topic. By default, true.' })
  wantsMessages?: boolean;

  @FlagField({ optional: true, description: 'Takes the number from an account that holds it unverified.' })
  claimsNumber?: boolean;
}

export class VerifyEmailInput {
  @SecretField() token!: string;
}

export class ForgotPasswordInput {
  @EmailField()
  email!: string;
}

export class ResetPasswordInput {
  @NewPasswordField()
  password!: string;

  @PasswordConfirmationField({ optional: true })
  confirmPassword?: string;

  @SecretField({ whenMissing: 'invalid_token' })
  resetToken!: string;
}
