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
