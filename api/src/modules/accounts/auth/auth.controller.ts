import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Bearer, CurrentActor, type SignedInActor } from '../../../platform/access/actor.js';
import { BeforeSecondFactor } from '../../../platform/access/desk.js';
import { Duty } from '../../../platform/access/duty.js';
import { CurrentVisitor, type Visitor } from '../../../platform/access/visitor.js';
import { Command, Reads, Refuses, TakesBody } from '../../../platform/http/answers.js';
import {
  ForgotPasswordInput,
  RegisterInput,
  ResetPasswordInput,
  SignInInput,
  VerifyEmailInput,
} from './auth.inputs.js';
import { AuthService } from './auth.service.js';
import { SessionView } from './auth.views.js';
import { EmailChecks } from './email-checks.js';
import { PasswordResetService } from './password-reset.service.js';
import { RegistrationService } from './registration.service.js';

@Controller('auth')
export class AuthController {
  constructor(
    private readonly auth: AuthService,
    private readonly registration: RegistrationService,
    private readonly passwordReset: PasswordResetService,
    private readonly emailChecks: EmailChecks,
  ) {}

  @Post('register')
  @Access('anyone')
  @TakesBody()
  @Reads('Open a client or carrier account, and sign in', SessionView, 201)
  @Refuses('email_exist', 'phone_exist', 'too_many_requests')
  register(@CurrentVisitor() visitor: Visitor, @Body() input: RegisterInput): Promise<SessionView> {
    return this.registration.register(visitor, input);
  }

  @Post('authenticate')
  @Access('anyone')
  @TakesBody()
  @Reads('Sign in', SessionView)
  @Refuses(
    'wrong_credentials',
    'second_factor_required',
    'wrong_second_factor',
    'account_blocked',
    'mobile_user',
    'require_reset_password',
    'too_many_requests',
  )
  signIn(@CurrentVisitor() visitor: Visitor, @Body() input: SignInInput): Promise<SessionView> {
    return this.auth.signIn(visitor, input);
  }

  @Get('current')
  @Access('signed-in')
  @BeforeSecondFactor()
  @Reads("Read the signed-in user, or an API key's owner, with the token that was sent", SessionView)
  @Refuses('mobile_user')
  current(@CurrentActor() actor: Bearer): Promise<SessionView> {
    return this.auth.current(actor);
  }

  @Post('logout')
  @Access('signed-in')
  @Duty('personal')
  @Command('End the token that was sent', 'logged_out')
  signOut(@CurrentActor() actor: SignedInActor): Promise<void> {
    return this.auth.signOut(actor);
  }

  @Put('forgot-password')
  @Access('anyone')
  @Command('E-mail a link for choosing a new password', 'reset_email_sent')
  @Refuses('no_user_email', 'too_many_requests')
  forgotPassword(@CurrentVisitor() visitor: Visitor, @Body() input: ForgotPasswordInput): Promise<void> {
    return this.passwordReset.request(visitor, input);
  }

  @Put('reset-password')
  @Access('anyone')
  @Command('Set a new password, and end all tokens', 'password_updated')
  @Refuses('invalid_token', 'too_many_requests')
  resetPassword(@CurrentVisitor() visitor: Visitor, @Body() input: ResetPasswordInput): Promise<void> {
    return this.passwordReset.reset(visitor, input);
  }

  @Put('verify-email')
  @Access('anyone')
  @Command('Verify an address, with the last segment of the link that was sent to it', 'email_verified')
  @Refuses('link_dead')
  verifyEmail(@Body() { token }: VerifyEmailInput): Promise<void> {
    return this.emailChecks.confirm(token);
  }
}
