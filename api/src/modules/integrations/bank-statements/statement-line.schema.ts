import { Prop } from '@nestjs/mongoose';
import type { LineDoubt, LineStatus } from '../../../domain/billing/statement-lines.js';
import type { Day } from '../../../domain/core/calendar.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

/** Money that came into the operator's bank account. */
@Stored('statement_lines')
export class StatementLine {
  _id!: Id;
  /** Unique, and the same in every statement that has the line. */
  @Prop({ type: String, required: true }) key!: string;
  @Prop({ type: String, required: true }) day!: Day;
  @Prop({ type: String }) reference?: string;
  @Prop({ type: String }) referenceKey?: string;
  @Prop({ type: String }) description?: string;
  @Prop({ type: Number, required: true }) amountBaisa!: number;
  @Prop({ type: String, required: true }) fileName!: string;

  @Prop({ type: String, required: true }) status!: LineStatus;
  @Prop({ type: String }) doubt?: LineDoubt;
  /** Whose it is, or while it waits, whose it seems to be. */
  @IdProp({ required: false }) accountId?: Id;
  @IdProp({ required: false }) receiptId?: Id;
  @Prop({ type: String }) reason?: string;
  @Prop({ type: Date, required: true }) created_at!: Date;
}

export type BankLine = Pick<
  StatementLine,
  'key' | 'day' | 'reference' | 'referenceKey' | 'description' | 'amountBaisa'
> & { mayBeDebit?: boolean };
