import { Body, Controller, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Desk } from '../../../platform/access/desk.js';
import type { Id } from '../../../platform/database/ids.js';
import { Command, Refuses } from '../../../platform/http/answers.js';
import { ReasonInput } from '../../../platform/input/common-inputs.js';
import { IdParam } from '../../../platform/input/input.pipe.js';
import { RequestApprovalInput } from './approval.inputs.js';
import { ApprovalView } from './approval.views.js';
import { ApprovalsService } from './approvals.service.js';

@ApiTags('Console')
@Controller('admin/approvals')
export class ApprovalsController {
  constructor(private readonly approvals: ApprovalsService) {}

  @Post()
  @Access('admin')
  @Desk('finance')
  @Command('Ask a second admin to carry out a movement of money', 'approval_requested', ApprovalView, 201)
  @Refuses('not_found', 'unknown_carrier', 'nothing_to_pay')
  request(@CurrentActor() admin: Actor, @Body() input: RequestApprovalInput): Promise<ApprovalView> {
    return this.approvals.request(admin, input);
  }

  @Put('approve/:id')
  @Access('admin')
  @Desk('finance')
  @Command("Carry out another admin's request", 'approval_granted', ApprovalView)
  @Refuses(
    'own_approval',
    'already_decided',
    'unknown_client',
    'unknown_carrier',
    'bank_reference_exist',
    'refund_above_credit',
    'credit_insufficient',
    'not_a_freight_invoice',
    'credit_note_above_invoice',
    'nothing_to_pay',
    'not_allowed_now',
  )
  approve(@CurrentActor() admin: Actor, @IdParam() id: Id): Promise<ApprovalView> {
    return this.approvals.approve(admin, id);
  }

  @Put('decline/:id')
  @Access('admin')
  @Desk('finance')
  @Command("Decline another admin's request, and tell them why", 'approval_declined', ApprovalView)
  @Refuses('own_approval', 'already_decided')
  decline(
    @CurrentActor() admin: Actor,
    @IdParam() id: Id,
    @Body() input: ReasonInput,
  ): Promise<ApprovalView> {
    return this.approvals.decline(admin, id, input);
  }

  @Put('withdraw/:id')
  @Access('admin')
  @Desk('finance')
  @Command('Withdraw my request', 'approval_withdrawn', ApprovalView)
  @Refuses('not_allowed_now', 'already_decided')
  withdraw(@CurrentActor() admin: Actor, @IdParam() id: Id): Promise<ApprovalView> {
    return this.approvals.withdraw(admin, id);
  }
}
