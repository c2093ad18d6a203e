import { Prop } from '@nestjs/mongoose';
import type { PayoutStatus } from '../../../domain/billing/billing.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

/** One transfer to one carrier. The payouts that were prepared together share a run. */
@Stored('payouts')
export class Payout {
  _id!: Id;
  @Prop({ type: String, required: true }) number!: string;
  @IdProp() runId!: Id;
  @IdProp() carrierId!: Id;
  @Prop({ type: String, required: true }) status!: PayoutStatus;
  @Prop({ type: Number, required: true }) amountBaisa!: number;
  /** These two as they stood when it was prepared, which is what the bank file says. */
  @Prop({ type: String, required: true }) beneficiary!: string;
  @Prop({ type: String, required: true }) iban!: string;
  @Prop({ type: String }) bankReference?: string;
  @Prop({ type: String }) reason?: string;
  @Prop({ type: Date }) decidedAt?: Date;
  @Prop({ type: Date, required: true }) created_at!: Date;
}

/** Whom a run would pay, how much and where to. */
export type Payee = Pick<Payout, 'carrierId' | 'beneficiary' | 'iban' | 'amountBaisa'>;
