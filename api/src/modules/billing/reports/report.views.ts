import type { InvoiceType } from '../../../domain/billing/billing.js';
import type { Book } from '../../../domain/ledger/books.js';
import type { VatCategory } from '../../../domain/ledger/charge-lines.js';

export class TrialBalanceRowView {
  book!: Book;
  accountId?: string;
  name?: string;
  debit!: number;
  credit!: number;
}

/** Amounts are OMR, here and in the other reports. */
export class TrialBalanceView {
  date!: string;
  rows!: TrialBalanceRowView[];
  debit!: number;
  credit!: number;
}

export class AgesView {
  notYetDue!: number;
  overdue1To30!: number;
  overdue31To60!: number;
  overdue61To90!: number;
  overdueOver90!: number;
  total!: number;
}

export class DebtorView extends AgesView {
  accountId!: string;
  name!: string;
  creditLimit!: number;
}

/** A carrier that credit notes or adjustments have left owing. Its next earnings pay the debt. */
export class CarrierDebtView {
  accountId!: string;
  name!: string;
  total!: number;
}

export class AgedDebtView {
  date!: string;
  /** The largest debt first. */
  rows!: DebtorView[];
  totals!: AgesView;
  carriers!: CarrierDebtView[];
}

export class VatRowView {
  /** Commission is the platform's own supply, and freight a carrier's. */
  type!: InvoiceType;
  carrierId?: string;
  name?: string;
  vatPercent!: number;
  vatCategory!: VatCategory;
  documentCount!: number;
  /** Net of credit notes, like the VAT. */
  taxableAmount!: number;
  vat!: number;
}

export class VatSummaryView {
  rows!: VatRowView[];
  /** On the commission, which the operator declares. */
  platformVat!: number;
  /** On the freight, which was passed on to the carriers to declare. */
  carriersVat!: number;
}
