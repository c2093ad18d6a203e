import { ApiProperty } from '@nestjs/swagger';
import {
  APPROVAL_KINDS,
  APPROVAL_STATUSES,
  type ApprovalKind,
  type ApprovalStatus,
} from '../../../domain/back-office/approvals.js';

export class PayeeView {
  carrierId!: string;
  beneficiary!: string;
  iban!: string;
  /** OMR. */
  amount!: number;
}

export class ApprovalView {
  _id!: string;
  @ApiProperty({ enum: APPROVAL_KINDS })
  kind!: ApprovalKind;
  @ApiProperty({ enum: APPROVAL_STATUSES })
  status!: ApprovalStatus;
  accountId?: string;
  /** OMR. A credit note's is without VAT, and a payout run's is what it paid once it is approved. */
  amount?: number;
  /** The bank's, or the number of the invoice. */
  reference?: string;
  /** While a payout run waits, whom it will pay. Once it is approved, what was asked for and could no longer be paid. */
  payees?: PayeeView[];
  /** These two are of an adjustment. */
  side?: string;
  direction?: string;
  /** As its requester typed it. */
  reason?: string;
  requestedBy!: string;
  decidedBy?: string;
  /** Why it was declined. */
  answer?: string;
  /** Of the payout run that it led to. */
  runId?: string;
  decidedAt?: Date;
  created_at!: Date;
}
