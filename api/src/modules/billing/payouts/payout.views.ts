import type { PayoutFlag, PayoutStatus } from '../../../domain/billing/billing.js';

export class PayoutView {
  _id!: string;
  number!: string;
  runId!: string;
  carrierId!: string;
  status!: PayoutStatus;
  /** OMR. */
  amount!: number;
  beneficiary!: string;
  iban!: string;
  bankReference?: string;
  /** Set while it is pending and should not be paid, which leaves it out of the bank file. */
  flag?: PayoutFlag;
  /** Why it failed. */
  reason?: string;
  decidedAt?: Date;
  created_at!: Date;
}

export class SkippedCarrierView {
  carrierId!: string;
  /** OMR that would have been paid. */
  amount!: number;
  reason!: 'no_iban' | 'blocked' | 'unverified' | 'on_hold';
}

export class PayoutRunView {
  _id!: string;
  payouts!: PayoutView[];
  /** Carriers that are owed money and cannot be paid. */
  skipped!: SkippedCarrierView[];
}

export class NextPayoutView {
  schedule!: 'weekly' | 'monthly';
  /** The day on which it is expected. Absent when nothing is owed. */
  date?: string;
  /** OMR, of what has been earned so far and waits for no client. */
  amount!: number;
  /** OMR that has gone to the bank, and that it has not yet confirmed. */
  onItsWay!: number;
  /** OMR of monthly fees that is kept back until their months' last loads have ended. */
  heldBack?: number;
}
