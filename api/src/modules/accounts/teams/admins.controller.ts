import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Desk } from '../../../platform/access/desk.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, PageQuery } from '../../../platform/database/paging.js';
import { Command, Lists, Refuses } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { UserView } from '../../core/users/user.views.js';
import { AdminsService } from './admins.service.js';
import { InvitationsService } from './invitations.service.js';
import { InviteAdminInput, SetDutyInput } from './team.inputs.js';
import { InvitationView } from './team.views.js';

@ApiTags('Team')
@Controller('admin')
export class AdminsController {
  constructor(
    private readonly admins: AdminsService,
    private readonly invitations: InvitationsService,
  ) {}

  @Get('invitations')
  @Access('admin')
  @Desk('all')
  @Lists('List my invitations to be an admin that nobody has accepted yet', InvitationView)
  listInvitations(@CurrentActor() admin: Actor, @Query() query: PageQuery): Promise<Page<InvitationView>> {
    return this.invitations.listMine(admin, query);
  }

  @Post('invitations')
  @Access('admin')
  @Desk('all')
  @Command('Invite an admin by e-mail, with a duty', 'invitation_sent', InvitationView, 201)
  @Refuses('already_invited', 'already_in_team', 'email_exist', 'team_full', 'too_many_requests')
  invite(@CurrentActor() admin: Actor, @Body() input: InviteAdminInput): Promise<InvitationView> {
    return this.admins.invite(admin, input);
  }

  @Delete('invitations/:id')
  @Access('admin')
  @Desk('all')
  @Command('Revoke my invitation to be an admin', 'invitation_revoked')
  revoke(@CurrentActor() admin: Actor, @IdParam() id: Id): Promise<void> {
    return this.invitations.revoke(admin, id);
  }

  @Put('users/set-duty/:id')
  @Access('admin')
  @Desk('all')
  @Command('Give an admin another duty, at once', 'duty_set', UserView)
  @Refuses('last_full_admin')
  setDuty(@CurrentActor() admin: Actor, @IdParam() id: Id, @Body() input: SetDutyInput): Promise<UserView> {
    return this.admins.setDuty(admin, id, input);
  }
}
