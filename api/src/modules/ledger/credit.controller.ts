import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { Access } from '../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../platform/access/actor.js';
import { Desk } from '../../platform/access/desk.js';
import type { Id } from '../../platform/database/ids.js';
import { Command, Creates, Reads, Refuses } from '../../platform/http/answers.js';
import { IdParam } from '../../platform/input/input.pipe.js';
import { UserView } from '../core/users/user.views.js';
import { CorrectionsService } from './corrections.service.js';
import { CreditService } from './credit.service.js';
import { AdjustmentInput, ReceiptInput, RefundInput, TermsInput } from './ledger.inputs.js';
import { BalanceView, CorrectionView, ReceiptView } from './ledger.views.js';
import { ReceiptsService } from './receipts.service.js';

@Controller()
export class CreditController {
  constructor(
    private readonly credit: CreditService,
    private readonly receipts: ReceiptsService,
    private readonly corrections: CorrectionsService,
  ) {}

  @Get('credit/my-balance')
  @Access('client', 'carrier')
  @Reads('Read my balance, holds, limit and earnings', BalanceView)
  balance(@CurrentActor() actor: Actor): Promise<BalanceView> {
    return this.credit.balance(actor);
  }

  @Post('admin/receipts')
  @Access('admin')
  @Desk('finance')
  @Creates("Record a client's bank transfer", 'receipt_recorded', ReceiptView)
  @Refuses('unknown_client', 'bank_reference_exist', 'approval_required')
  recordReceipt(@CurrentActor() admin: Actor, @Body() input: ReceiptInput): Promise<ReceiptView> {
    return this.receipts.record(admin, input);
  }

  @Post('admin/refunds')
  @Access('admin')
  @Desk('finance')
  @Command(
    "Record a transfer of a client's unheld credit back to its bank",
    'refund_recorded',
    CorrectionView,
    201,
  )
  @Refuses('unknown_client', 'refund_above_credit', 'bank_reference_exist', 'approval_required')
  refund(@CurrentActor() admin: Actor, @Body() input: RefundInput): Promise<CorrectionView> {
    return this.corrections.refund(admin, input);
  }

  @Post('admin/adjustments')
  @Access('admin')
  @Desk('finance')
  @Command(
    "Adjust a balance or earnings at the platform's own cost or gain",
    'balance_adjusted',
    CorrectionView,
    201,
  )
  @Refuses('unknown_client', 'unknown_carrier', 'credit_insufficient', 'approval_required')
  adjust(@CurrentActor() admin: Actor, @Body() input: AdjustmentInput): Promise<CorrectionView> {
    return this.corrections.adjust(admin, input);
  }

  @Put('admin/users/set-terms/:id')
  @Access('admin')
  @Desk('finance')
  @Command('Grant or end monthly terms, with their credit limit', 'terms_set', UserView)
  @Refuses('not_allowed_now', 'approval_required')
  setTerms(@CurrentActor() admin: Actor, @IdParam() id: Id, @Body() input: TermsInput): Promise<UserView> {
    return this.credit.setTerms(admin, id, input);
  }
}
