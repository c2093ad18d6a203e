import { Body, Controller, Delete, Get, Put, Query } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor, type SignedInActor } from '../../../platform/access/actor.js';
import { Duty } from '../../../platform/access/duty.js';
import { CurrentVisitor, type Visitor } from '../../../platform/access/visitor.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, PageQuery } from '../../../platform/database/paging.js';
import { Command, Lists, Reads, Refuses } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { UserView } from '../../core/users/user.views.js';
import { SessionView } from '../auth/auth.views.js';
import { DevicesService } from './devices.service.js';
import { PasswordChangeService } from './password-change.service.js';
import {
  AcceptTermsInput,
  ChangePasswordInput,
  EmailPreferencesInput,
  UpdateProfileInput,
} from './profile.inputs.js';
import { ProfileService } from './profile.service.js';
import { DeviceView, EmailPreferencesView } from './profile.views.js';
import { ReachService } from './reach.service.js';

@Controller('profile')
export class ProfileController {
  constructor(
    private readonly profile: ProfileService,
    private readonly passwords: PasswordChangeService,
    private readonly devices: DevicesService,
    private readonly reach: ReachService,
  ) {}

  @Put()
  @Access('signed-in')
  @Duty('personal')
  @Command('Edit my profile', 'profile_updated', UserView)
  @Refuses(
    'wrong_password',
    'code_required',
    'wrong_code',
    'account_changed',
    'iban_locked',
    'email_exist',
    'phone_exist',
    'not_your_role',
    'too_many_requests',
  )
  update(@CurrentActor() actor: Actor, @Body() input: UpdateProfileInput): Promise<UserView> {
    return this.profile.update(actor, input);
  }

  @Delete('picture')
  @Access('signed-in')
  @Duty('personal')
  @Command('Remove my picture', 'profile_updated', UserView)
  removePicture(@CurrentActor() actor: Actor): Promise<UserView> {
    return this.profile.removePicture(actor);
  }

  @Put('change-password')
  @Access('signed-in')
  @Duty('personal')
  @Command(
    'Change my password, which ends all my tokens and answers a new one',
    'password_updated',
    SessionView,
  )
  @Refuses('wrong_password', 'too_many_requests')
  changePassword(
    @CurrentActor() actor: Actor,
    @CurrentVisitor() visitor: Visitor,
    @Body() input: ChangePasswordInput,
  ): Promise<SessionView> {
    return this.passwords.change(actor, visitor, input);
  }

  @Put('accept-terms')
  @Access('signed-in')
  @Duty('personal')
  @Command('Accept the present terms and privacy policy', 'terms_accepted', UserView)
  @Refuses('terms_changed')
  acceptTerms(@CurrentActor() actor: Actor, @Body() input: AcceptTermsInput): Promise<UserView> {
    return this.profile.acceptTerms(actor, input);
  }

  @Get('email-preferences')
  @Access('signed-in')
  @Duty('personal')
  @Reads('Read which e-mails I get', EmailPreferencesView)
  readEmailPreferences(@CurrentActor() actor: Actor): Promise<EmailPreferencesView> {
    return this.reach.emailChoices(actor);
  }

  @Put('email-preferences')
  @Access('signed-in')
  @Duty('personal')
  @Command('Choose which e-mails I get', 'profile_updated', EmailPreferencesView)
  chooseEmails(
    @CurrentActor() actor: Actor,
    @Body() input: EmailPreferencesInput,
  ): Promise<EmailPreferencesView> {
    return this.reach.chooseEmails(actor, input);
  }

  @Get('devices')
  @Access('signed-in')
  @Duty('personal')
  @Lists('List where I am signed in: this device, then the last used', DeviceView)
  listDevices(@CurrentActor() actor: SignedInActor, @Query() query: PageQuery): Promise<Page<DeviceView>> {
    return this.devices.list(actor, query);
  }

  @Delete('devices')
  @Access('signed-in')
  @Duty('personal')
  @Command('Sign out everywhere but here', 'devices_signed_out')
  signOutOthers(@CurrentActor() actor: SignedInActor): Promise<void> {
    return this.devices.signOutOthers(actor);
  }

  @Delete('devices/:id')
  @Access('signed-in')
  @Duty('personal')
  @Command('Sign a device out', 'devices_signed_out')
  signOut(@CurrentActor() actor: SignedInActor, @IdParam() id: Id): Promise<void> {
    return this.devices.signOut(actor, id);
  }
}
