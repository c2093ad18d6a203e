import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor, type SignedInActor } from '../../../platform/access/actor.js';
import { Duty } from '../../../platform/access/duty.js';
import { Command, Reads, Refuses } from '../../../platform/http/answers.js';
import { UserView } from '../../core/users/user.views.js';
import { EmailChecks } from '../auth/email-checks.js';
import { ChannelChoiceInput, PushDeviceInput, VerifyPhoneInput } from './reach.inputs.js';
import { ReachService } from './reach.service.js';
import { ChannelsView } from './reach.views.js';

@ApiTags('Profile')
@Controller('profile')
export class ReachController {
  constructor(
    private readonly reach: ReachService,
    private readonly emailChecks: EmailChecks,
  ) {}

  @Put('verify-phone')
  @Access('signed-in')
  @Duty('personal')
  @Command('Verify my number, which can then sign me in and get messages', 'profile_updated', UserView)
  @Refuses('wrong_password', 'wrong_code', 'not_allowed_now', 'account_changed', 'too_many_requests')
  verifyPhone(@CurrentActor() actor: Actor, @Body() input: VerifyPhoneInput): Promise<UserView> {
    return this.reach.verifyPhone(actor, input);
  }

  @Post('verify-email')
  @Access('signed-in')
  @Duty('personal')
  @Command('E-mail me a link that verifies my address, unless it is verified', 'verification_sent')
  @Refuses('email_required', 'too_many_requests')
  verifyEmail(@CurrentActor() actor: Actor): Promise<void> {
    return this.emailChecks.request(actor);
  }

  @Get('channels')
  @Access('signed-in')
  @Duty('personal')
  @Reads('Read what I hear of, on each channel', ChannelsView)
  readChannels(@CurrentActor() actor: Actor): Promise<ChannelsView> {
    return this.reach.read(actor);
  }

  @Put('channels')
  @Access('signed-in')
  @Duty('personal')
  @Command('Choose what I hear of on one channel', 'profile_updated', ChannelsView)
  @Refuses('channel_not_set_up')
  chooseChannel(@CurrentActor() actor: Actor, @Body() input: ChannelChoiceInput): Promise<ChannelsView> {
    return this.reach.choose(actor, input);
  }

  @Put('push')
  @Access('signed-in')
  @Duty('personal')
  @Command('Push my notifications to this browser, until it is signed out', 'profile_updated')
  @Refuses('channel_not_set_up', 'private_address', 'too_many_requests')
  keepDevice(@CurrentActor() actor: SignedInActor, @Body() input: PushDeviceInput): Promise<void> {
    return this.reach.keepDevice(actor, input);
  }

  @Delete('push')
  @Access('signed-in')
  @Duty('personal')
  @Command('Stop pushing to this browser', 'profile_updated')
  dropDevice(@CurrentActor() actor: SignedInActor): Promise<void> {
    return this.reach.dropDevice(actor);
  }
}
