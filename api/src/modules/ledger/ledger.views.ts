import { ApiProperty } from '@nestjs/swagger';
import type { DeductionType, LineKind, VatCategory } from '../../domain/ledger/charge-lines.js';
import type { ZeroRateReason } from '../../domain/ledger/charges.js';

/** All in OMR. */
export class BalanceView {
  /** Paid in less charged. Negative when a contracted client owes. */
  balance!: number;
  /** Set aside for trips that have not been settled. */
  held!: number;
  creditLimit!: number;
  /** The balance and the limit, less what is held. */
  available!: number;
  /** What a carrier is owed, apart from payouts that are on their way. */
  earnings!: number;
  /** The part of those earnings that waits for a client to pay, and is not paid out until then. */
  waitingEarnings!: number;
  /** A bill is so long overdue that new holds are refused. */
  isOverdue!: boolean;
  /** To write in the description of a bank transfer, which is then credited without being reported. */
  paymentCode?: string;
}

/** All in OMR. */
export class BreakdownView {
  price!: number;
  /** Zero unless the carrier has a VAT number, and for a load that crosses the border. */
  vat!: number;
  /** What the client pays. */
  total!: number;
  commission!: number;
  commissionVat!: number;
  /** What the carrier earns. */
  earnings!: number;
}

/** What a line of a charge or an invoice is for, and how it is taxed. Amounts are OMR. */
export class LineSubjectView {
  kind!: LineKind;
  /** Of an `other` cost, as its carrier named it. */
  name?: string;
  /** What the two sides agreed to take off the freight. The line is what is left. */
  deduction?: number;
  deductionType?: DeductionType;
  /** These two are set on waiting whose price is exactly their product. */
  paidHours?: number;
  waitingRate?: number;
  /** With `none`, the supplier has no VAT to charge. */
  vatCategory!: VatCategory;
  vatPercent!: number;
  @ApiProperty({ required: false, enum: ['international_transport'] })
  zeroRateReason?: ZeroRateReason;
}

export class ChargeLineView extends LineSubjectView {
  breakdown!: BreakdownView;
}

export class ReceiptView {
  _id!: string;
  accountId!: string;
  /** OMR. */
  amount!: number;
  bankReference!: string;
  created_at!: Date;
}

export class CorrectionView {
  /** The entry's. */
  _id!: string;
  accountId!: string;
  /** OMR. */
  amount!: number;
  reference!: string;
  reason!: string;
  created_at!: Date;
}

/** Percentages. A VAT rate is 0 where whoever would charge it has no VAT number. */
export class RatesView {
  vatPercent!: number;
  commissionPercent!: number;
  commissionVatPercent!: number;
}
