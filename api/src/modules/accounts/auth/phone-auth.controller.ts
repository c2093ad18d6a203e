import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { CurrentVisitor, type Visitor } from '../../../platform/access/visitor.js';
import { Command, Reads, Refuses, TakesBody } from '../../../platform/http/answers.js';
import { CodeSignInInput, RegisterByPhoneInput, RequestCodeInput } from './auth.inputs.js';
import { AuthService } from './auth.service.js';
import { SessionView } from './auth.views.js';
import { PhoneCodes } from './phone-codes.js';
import { RegistrationService } from './registration.service.js';

@ApiTags('Auth')
@Controller('auth')
export class PhoneAuthController {
  constructor(
    private readonly codes: PhoneCodes,
    private readonly auth: AuthService,
    private readonly registration: RegistrationService,
  ) {}

  @Post('request-code')
  @Access('anyone')
  @Command('Send a code to a Gulf number, whether or not it has an account', 'code_sent')
  @Refuses('phone_outside_gulf', 'channel_not_set_up', 'too_many_requests')
  requestCode(@CurrentVisitor() visitor: Visitor, @Body() input: RequestCodeInput): Promise<void> {
    return this.codes.send(visitor, input);
  }

  @Post('authenticate-code')
  @Access('anyone')
  @TakesBody()
  @Reads('Sign in with a verified number and its code', SessionView)
  @Refuses(
    'wrong_code',
    'no_account_by_phone',
    'second_factor_required',
    'wrong_second_factor',
    'account_blocked',
    'mobile_user',
    'require_reset_password',
    'too_many_requests',
  )
  signIn(@CurrentVisitor() visitor: Visitor, @Body() input: CodeSignInInput): Promise<SessionView> {
    return this.auth.signInByCode(visitor, input);
  }

  @Post('register-by-phone')
  @Access('anyone')
  @TakesBody()
  @Reads("Open an owner-driver's account with a number and its code, and sign in", SessionView, 201)
  @Refuses('wrong_code', 'phone_exist', 'too_many_requests')
  register(@CurrentVisitor() visitor: Visitor, @Body() input: RegisterByPhoneInput): Promise<SessionView> {
    return this.registration.registerByPhone(visitor, input);
  }
}
