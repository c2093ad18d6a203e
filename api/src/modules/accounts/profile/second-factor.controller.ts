import { Body, Controller, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor, type SignedInActor } from '../../../platform/access/actor.js';
import { Duty } from '../../../platform/access/duty.js';
import { Command, Refuses } from '../../../platform/http/answers.js';
import {
  ConfirmSecondFactorInput,
  RemoveSecondFactorInput,
  StartSecondFactorInput,
} from './profile.inputs.js';
import { RecoveryCodesView, SecondFactorSecretView } from './profile.views.js';
import { SecondFactorService } from './second-factor.service.js';

@ApiTags('Profile')
@Controller('profile/second-factor')
export class SecondFactorController {
  constructor(private readonly factor: SecondFactorService) {}

  @Post('start')
  @Access('signed-in')
  @Duty('personal')
  @Command('Get a secret for an authenticator app', 'second_factor_started', SecondFactorSecretView)
  @Refuses('wrong_password', 'second_factor_exists', 'too_many_requests')
  start(
    @CurrentActor() actor: Actor,
    @Body() input: StartSecondFactorInput,
  ): Promise<SecondFactorSecretView> {
    return this.factor.start(actor, input);
  }

  @Put('confirm')
  @Access('signed-in')
  @Duty('personal')
  @Command(
    'Turn my second factor on with its first code, which ends my other tokens',
    'second_factor_added',
    RecoveryCodesView,
  )
  @Refuses('wrong_second_factor', 'second_factor_exists', 'too_many_requests')
  confirm(
    @CurrentActor() actor: SignedInActor,
    @Body() input: ConfirmSecondFactorInput,
  ): Promise<RecoveryCodesView> {
    return this.factor.confirm(actor, input);
  }

  @Put('remove')
  @Access('signed-in')
  @Duty('personal')
  @Command('Turn my second factor off', 'second_factor_removed')
  @Refuses('wrong_password', 'wrong_second_factor', 'not_allowed_now', 'too_many_requests')
  remove(@CurrentActor() actor: Actor, @Body() input: RemoveSecondFactorInput): Promise<void> {
    return this.factor.remove(actor, input);
  }
}
