import { ApiProperty, OmitType } from '@nestjs/swagger';
import {
  LINE_DOUBTS,
  LINE_OUTCOMES,
  LINE_STATUSES,
  type LineDoubt,
  type LineOutcome,
  type LineStatus,
} from '../../../domain/billing/statement-lines.js';
import { SheetView } from '../imports/import.views.js';

export class StatementRowView {
  /** As a spreadsheet program numbers it. */
  line!: number;
  /** These three are as they were read, or as they were written if they could not be. */
  reference?: string;
  description?: string;
  writtenAmount?: string;
  /** OMR, unless the row is refused. */
  amount?: number;
  @ApiProperty({ enum: LINE_OUTCOMES })
  outcome!: LineOutcome;
  @ApiProperty({ enum: LINE_DOUBTS, required: false })
  doubt?: LineDoubt;
  /** Why it is refused, as the key of an error. A debit is `not_a_credit`. */
  error?: string;
  accountId?: string;
}

export class StatementCountsView {
  credited!: number;
  /** Recorded by hand before. */
  known!: number;
  waiting!: number;
  /** Came with an earlier statement. */
  repeated!: number;
  refused!: number;
}

export class StatementView extends OmitType(SheetView, ['rows', 'counts'] as const) {
  /** False for a dry run, and while there are `questions`. The outcomes then say what would happen. */
  isPosted!: boolean;
  counts!: StatementCountsView;
  /** OMR. */
  creditedAmount!: number;
  rows!: StatementRowView[];
}

export class StatementLineView {
  _id!: string;
  date!: string;
  reference?: string;
  description?: string;
  /** OMR. */
  amount!: number;
  fileName!: string;
  @ApiProperty({ enum: LINE_STATUSES })
  status!: LineStatus;
  /** Why it waits, or why it did. */
  @ApiProperty({ enum: LINE_DOUBTS, required: false })
  doubt?: LineDoubt;
  /** Whose it is, or while it waits, whose it seems to be. */
  accountId?: string;
  receiptId?: string;
  reason?: string;
  created_at!: Date;
}
