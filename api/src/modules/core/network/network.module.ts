import { Module } from '@nestjs/common';
import { withModels } from '../../../platform/database/models.js';
import { Audiences } from './audiences.js';
import { CarrierInvitationsService } from './carrier-invitations.service.js';
import { NetworkController } from './network.controller.js';
import { CarrierInvitation, NetworkMember } from './network.schema.js';
import { NetworkService } from './network.service.js';

@Module({
  imports: [withModels(NetworkMember, CarrierInvitation)],
  controllers: [NetworkController],
  providers: [Audiences, NetworkService, CarrierInvitationsService],
  exports: [Audiences, NetworkService, CarrierInvitationsService],
})
export class NetworkModule {}
