import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Desk } from '../../../platform/access/desk.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { Command, Lists, Reads, Refuses } from '../../../platform/http/answers.js';
import { type Download, Downloads } from '../../../platform/http/download.js';
import { SPREADSHEET_TYPES } from '../../../platform/http/spreadsheet.js';
import { ReasonInput } from '../../../platform/input/common-inputs.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { PayoutRunsService } from './payout-runs.service.js';
import { MarkPaidInput, PayoutRunInput, PayoutsQuery } from './payout.inputs.js';
import { NextPayoutView, PayoutRunView, PayoutView } from './payout.views.js';
import { PayoutsService } from './payouts.service.js';

@Controller()
export class PayoutsController {
  constructor(
    private readonly payouts: PayoutsService,
    private readonly runs: PayoutRunsService,
  ) {}

  @Get('payouts/my-payouts')
  @Access('carrier', 'admin')
  @Lists('List my payouts; for an admin, all', PayoutView)
  listMine(@CurrentActor() actor: Actor, @Query() query: PayoutsQuery): Promise<Page<PayoutView>> {
    return this.payouts.listMine(actor, query);
  }

  @Get('payouts/next')
  @Access('carrier')
  @Reads('Read when I am next paid, and how much', NextPayoutView)
  next(@CurrentActor() actor: Actor): Promise<NextPayoutView> {
    return this.runs.next(actor);
  }

  @Post('admin/payout-runs')
  @Access('admin')
  @Desk('finance')
  @Command('Prepare a payout for each carrier that is due one', 'payouts_prepared', PayoutRunView, 201)
  @Refuses('nothing_to_pay', 'unknown_carrier', 'approval_required')
  prepare(@CurrentActor() actor: Actor, @Body() input: PayoutRunInput): Promise<PayoutRunView> {
    return this.runs.prepare(actor, input);
  }

  @Get('admin/payout-runs/:id/bank-file')
  @Access('admin')
  @Desk('finance')
  @Downloads('Download the pending payouts of a run, for the bank', SPREADSHEET_TYPES.csv)
  bankFile(@IdParam() id: Id): Promise<Download> {
    return this.runs.bankFile(id);
  }

  @Put('payouts/mark-paid/:id')
  @Access('admin')
  @Desk('finance')
  @Command('Record that the bank paid a payout', 'payout_paid', PayoutView)
  @Refuses('already_decided', 'bank_reference_exist')
  markPaid(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: MarkPaidInput,
  ): Promise<PayoutView> {
    return this.payouts.mark(actor, id, 'mark_paid', input);
  }

  @Put('payouts/mark-failed/:id')
  @Access('admin')
  @Desk('finance')
  @Command('Record that the bank returned a payout', 'payout_failed', PayoutView)
  @Refuses('already_decided', 'bank_reference_exist')
  markFailed(
    @CurrentActor() actor: Actor,
    @IdParam() id: Id,
    @Body() input: ReasonInput,
  ): Promise<PayoutView> {
    return this.payouts.mark(actor, id, 'mark_failed', input);
  }
}
