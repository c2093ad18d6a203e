import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor, type SignedInActor } from '../../../platform/access/actor.js';
import { Duty } from '../../../platform/access/duty.js';
import { Exports } from '../../../platform/fairness/exports.js';
import { Command, Reads, Refuses } from '../../../platform/http/answers.js';
import type { Download } from '../../../platform/http/download.js';
import { ClosingCheck } from './closing-check.js';
import { ClosingService } from './closing.service.js';
import { DataDownloadService } from './data-download.service.js';
import { CloseAccountInput } from './privacy.inputs.js';
import { ClosingCheckView } from './privacy.views.js';

@ApiTags('Profile')
@Controller('profile')
export class PrivacyController {
  constructor(
    private readonly download: DataDownloadService,
    private readonly check: ClosingCheck,
    private readonly closing: ClosingService,
  ) {}

  @Get('my-data')
  @Access('signed-in')
  @Duty('personal')
  @Exports(
    'Download all that is stored about me, and about the account if I own it, as one JSON file',
    'application/json',
  )
  downloadData(@CurrentActor() actor: SignedInActor): Promise<Download> {
    return this.download.of(actor);
  }

  @Get('closing-check')
  @Access('client', 'carrier')
  @Duty('ownership')
  @Reads('Read what keeps my account from being closed', ClosingCheckView)
  checkClosing(@CurrentActor() actor: Actor): Promise<ClosingCheckView> {
    return this.check.of(actor);
  }

  @Put('close')
  @Access('client', 'carrier')
  @Duty('ownership')
  @Command('Close my account for good, which anonymises it and keeps its financial records', 'account_closed')
  @Refuses('wrong_password', 'code_required', 'wrong_code', 'account_in_use', 'too_many_requests')
  close(@CurrentActor() actor: Actor, @Body() input: CloseAccountInput): Promise<void> {
    return this.closing.close(actor, input);
  }
}
