import { Body, Controller, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { FILE_REFUSALS } from '../../../domain/integrations/imports/import-errors.js';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Desk } from '../../../platform/access/desk.js';
import type { Id } from '../../../platform/database/ids.js';
import { Command, Refuses } from '../../../platform/http/answers.js';
import { ReasonInput } from '../../../platform/input/common-inputs.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { StatementImport } from './statement-import.js';
import { StatementLinesService } from './statement-lines.service.js';
import { CreditLineInput, SettleCardsInput, StatementInput } from './statement.inputs.js';
import { StatementLineView, StatementView } from './statement.views.js';

@ApiTags('TopUps')
@Controller('admin')
export class StatementsController {
  constructor(
    private readonly statements: StatementImport,
    private readonly lines: StatementLinesService,
  ) {}

  @Post('statements/import')
  @Access('admin')
  @Desk('finance')
  @Command(
    'Credit the lines of a bank statement that match, and keep the others for a person',
    'statement_read',
    StatementView,
  )
  @Refuses(FILE_REFUSALS, 'too_many_credits', 'too_many_requests')
  import(@CurrentActor() admin: Actor, @Body() input: StatementInput): Promise<StatementView> {
    return this.statements.run(admin, input);
  }

  @Put('statement-lines/credit/:id')
  @Access('admin')
  @Desk('finance')
  @Command('Credit a waiting line to a client', 'line_credited', StatementLineView)
  @Refuses('already_decided', 'unknown_client', 'bank_reference_exist', 'approval_required')
  credit(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: CreditLineInput,
  ): Promise<StatementLineView> {
    return this.lines.credit(admin, id, input);
  }

  @Put('statement-lines/ignore/:id')
  @Access('admin')
  @Desk('finance')
  @Command('Set aside a waiting line that no client is to be credited for', 'line_ignored', StatementLineView)
  @Refuses('already_decided')
  ignore(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: ReasonInput,
  ): Promise<StatementLineView> {
    return this.lines.ignore(admin, id, input);
  }

  @Put('statement-lines/settle-cards/:id')
  @Access('admin')
  @Desk('finance')
  @Command(
    'Record a waiting line as card payments that the gateway has paid over',
    'cards_settled',
    StatementLineView,
  )
  @Refuses('already_decided', 'above_card_takings')
  settleCards(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: SettleCardsInput,
  ): Promise<StatementLineView> {
    return this.lines.settleCards(admin, id, input);
  }
}
