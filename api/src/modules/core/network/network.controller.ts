import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { CurrentVisitor, type Visitor } from '../../../platform/access/visitor.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, PageQuery } from '../../../platform/database/paging.js';
import { Command, Lists, Reads, Refuses } from '../../../platform/http/answers.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { CarrierInvitationsService } from './carrier-invitations.service.js';
import {
  AcceptCarrierInvitationInput,
  AddCarrierInput,
  CarrierSearchQuery,
  DefaultAudienceInput,
  InviteCarrierInput,
  NetworkQuery,
} from './network.inputs.js';
import { NetworkService } from './network.service.js';
import {
  CarrierInvitationView,
  DefaultAudienceView,
  InvitingClientView,
  NetworkCarrierView,
} from './network.views.js';

@ApiTags('Own carriers')
@Controller('network')
export class NetworkController {
  constructor(
    private readonly network: NetworkService,
    private readonly invitations: CarrierInvitationsService,
  ) {}

  @Get('my-carriers')
  @Access('client')
  @Lists('List my approved and blocked carriers', NetworkCarrierView)
  listMine(@CurrentActor() actor: Actor, @Query() query: NetworkQuery): Promise<Page<NetworkCarrierView>> {
    return this.network.listMine(actor, query);
  }

  @Get('search')
  @Access('client')
  @Lists('Find up to twenty carriers by name', NetworkCarrierView)
  search(
    @CurrentActor() actor: Actor,
    @Query() query: CarrierSearchQuery,
  ): Promise<Page<NetworkCarrierView>> {
    return this.network.search(actor, query);
  }

  @Post('add')
  @Access('client')
  @Command('Approve or block a carrier. A blocked one is not told', 'carrier_added', NetworkCarrierView, 201)
  @Refuses('unknown_carrier', 'network_full')
  add(@CurrentActor() actor: Actor, @Body() input: AddCarrierInput): Promise<NetworkCarrierView> {
    return this.network.add(actor, input);
  }

  @Put('default-audience')
  @Access('client')
  @Command(
    'Choose who sees what I post without naming an audience',
    'default_audience_set',
    DefaultAudienceView,
  )
  setDefaultAudience(
    @CurrentActor() actor: Actor,
    @Body() input: DefaultAudienceInput,
  ): Promise<DefaultAudienceView> {
    return this.network.setDefaultAudience(actor, input);
  }

  @Get('my-invitations')
  @Access('client')
  @Lists('List my invitations that no carrier has accepted yet', CarrierInvitationView)
  listInvitations(
    @CurrentActor() actor: Actor,
    @Query() query: PageQuery,
  ): Promise<Page<CarrierInvitationView>> {
    return this.invitations.listMine(actor, query);
  }

  @Post('invite')
  @Access('client')
  @Command(
    'Invite a carrier by e-mail, whether or not it has an account',
    'invitation_sent',
    CarrierInvitationView,
    201,
  )
  @Refuses('network_full', 'too_many_requests')
  invite(@CurrentActor() actor: Actor, @Body() input: InviteCarrierInput): Promise<CarrierInvitationView> {
    return this.invitations.invite(actor, input);
  }

  @Delete('invitations/:id')
  @Access('client')
  @Command("Revoke a carrier's invitation", 'invitation_revoked')
  revoke(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<void> {
    return this.invitations.revoke(actor, id);
  }

  @Get('invitations/received/:token')
  @Access('anyone')
  @Reads("Read whose invitation a carrier's link is", InvitingClientView)
  @Refuses('too_many_requests', 'invitation_dead')
  readInvitation(
    @CurrentVisitor() visitor: Visitor,
    @Param('token') token: string,
  ): Promise<InvitingClientView> {
    return this.invitations.read(visitor, token);
  }

  @Post('invitations/accept')
  @Access('carrier')
  @Command("Become one of a client's approved carriers", 'invitation_accepted', InvitingClientView)
  @Refuses('invitation_dead', 'own_request')
  accept(
    @CurrentActor() actor: Actor,
    @Body() input: AcceptCarrierInvitationInput,
  ): Promise<InvitingClientView> {
    return this.invitations.accept(actor, input);
  }

  @Delete(':id')
  @Access('client')
  @Command("Forget that I approved or blocked a carrier, by the carrier's id", 'carrier_removed')
  remove(@CurrentActor() actor: Actor, @IdParam() id: Id): Promise<void> {
    return this.network.remove(actor, id);
  }
}
