import { Body, Controller, Put } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Desk } from '../../../platform/access/desk.js';
import type { Id } from '../../../platform/database/ids.js';
import { Command, Refuses } from '../../../platform/http/answers.js';
import { ReasonInput } from '../../../platform/input/common-inputs.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { UserView } from '../../core/users/user.views.js';
import { UserAdminService } from './user-admin.service.js';

@Controller('admin/users')
export class UserAdminController {
  constructor(private readonly userAdmin: UserAdminService) {}

  @Put('block/:id')
  @Access('admin')
  @Command('Block a user, and end their tokens', 'user_blocked', UserView)
  @Refuses('not_allowed_now')
  block(@CurrentActor() admin: Actor, @IdParam() id: Id, @Body() input: ReasonInput): Promise<UserView> {
    return this.userAdmin.apply(admin, 'block', id, input);
  }

  @Put('unblock/:id')
  @Access('admin')
  @Command('Let a blocked user sign in again', 'user_unblocked', UserView)
  @Refuses('not_allowed_now')
  unblock(@CurrentActor() admin: Actor, @IdParam() id: Id, @Body() input: ReasonInput): Promise<UserView> {
    return this.userAdmin.apply(admin, 'unblock', id, input);
  }

  @Put('require-password-reset/:id')
  @Access('admin')
  @Command('Make a user reset their password, and end their tokens', 'password_reset_required', UserView)
  @Refuses('not_allowed_now')
  requirePasswordReset(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: ReasonInput,
  ): Promise<UserView> {
    return this.userAdmin.apply(admin, 'require_password_reset', id, input);
  }

  @Put('grant-hybrid/:id')
  @Access('admin')
  @Command('Let a client or carrier act as both', 'hybrid_granted', UserView)
  @Refuses('not_allowed_now')
  grantHybrid(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: ReasonInput,
  ): Promise<UserView> {
    return this.userAdmin.apply(admin, 'grant_hybrid', id, input);
  }

  @Put('verify/:id')
  @Access('admin')
  @Command('Mark a carrier as verified', 'user_verified', UserView)
  @Refuses('not_allowed_now')
  verify(@CurrentActor() admin: Actor, @IdParam() id: Id, @Body() input: ReasonInput): Promise<UserView> {
    return this.userAdmin.apply(admin, 'verify', id, input);
  }

  @Put('unverify/:id')
  @Access('admin')
  @Command('Take away the mark of a verified carrier', 'user_unverified', UserView)
  @Refuses('not_allowed_now')
  unverify(@CurrentActor() admin: Actor, @IdParam() id: Id, @Body() input: ReasonInput): Promise<UserView> {
    return this.userAdmin.apply(admin, 'unverify', id, input);
  }

  @Put('remove-second-factor/:id')
  @Access('admin')
  @Desk('all')
  @Command(
    'Take away the second factor of a user who has lost it, and end their tokens',
    'second_factor_removed',
    UserView,
  )
  @Refuses('not_allowed_now')
  removeSecondFactor(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: ReasonInput,
  ): Promise<UserView> {
    return this.userAdmin.apply(admin, 'remove_second_factor', id, input);
  }
}
