import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { AuthModule } from '../auth/auth.module.js';
import { ProfileModule } from '../profile/profile.module.js';
import { AdminsController } from './admins.controller.js';
import { AdminsService } from './admins.service.js';
import { ColleaguesController } from './colleagues.controller.js';
import { ColleaguesService } from './colleagues.service.js';
import { InvitationMail } from './invitation-mail.js';
import { Invitation } from './invitation.schema.js';
import { InvitationsController } from './invitations.controller.js';
import { InvitationsService } from './invitations.service.js';
import { JoiningService } from './joining.service.js';

@Module({
  imports: [withModels(Invitation), AuthModule, ProfileModule],
  controllers: [AdminsController, ColleaguesController, InvitationsController],
  providers: [AdminsService, ColleaguesService, InvitationMail, InvitationsService, JoiningService],
  exports: [ColleaguesService, InvitationsService],
})
export class TeamsModule {}
