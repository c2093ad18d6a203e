import type { BillStatus } from '../../../domain/billing/billing.js';
import type { Side } from '../../../domain/core/roles.js';
import type { EntryKind } from '../../../domain/ledger/books.js';
import type { BreakdownView, ChargeLineView } from '../../ledger/ledger.views.js';
import type { InvoiceSummaryView } from '../invoices/invoice.views.js';

/** One entry of the ledger, as one side of an account sees it. */
export class MovementView {
  _id!: string;
  kind!: EntryKind;
  /** The shipment's number, the bank's reference, or the like. */
  reference!: string;
  /** OMR, positive when in the account's favour. */
  amount!: number;
  /** OMR: the client's balance or the carrier's earnings after it. */
  balanceAfter!: number;
  /** Of a charge or a credit note. */
  breakdown?: BreakdownView;
  /** What that is the sum of. */
  lines?: ChargeLineView[];
  reason?: string;
  billId?: string;
  /** Of a monthly fee: its contract, and which of its months it is for, from 1. */
  contractId?: string;
  contractMonth?: number;
  /** These come a moment after the charge, and so do the fields below. */
  invoices!: InvoiceSummaryView[];
  shipmentId?: string;
  /** The client's own reference on the shipment. */
  clientReference?: string;
  pickUpPlace?: string;
  dropOffPlace?: string;
  /** A signed path to the proof of delivery. */
  proofFile?: string;
  created_at!: Date;
}

/** A client's charges, or a carrier's earnings, in one period. Amounts are OMR. */
export class BillView {
  _id!: string;
  number!: string;
  accountId!: string;
  side!: Side;
  /** The 25th on which its period begins. */
  startDate!: string;
  endDate!: string;
  dueDate!: string;
  /** `active` while its period runs, then `late` until it is `paid`. */
  status!: BillStatus;
  paid!: boolean;
  /** Unpaid after its due date. */
  overdue!: boolean;
  /** A closed bill never changes. */
  isClosed!: boolean;
  charges!: number;
  /** Credit notes and adjustments. */
  credits!: number;
  total!: number;
  /** What is left to pay. Payments, and credit notes on earlier periods, go to the oldest bill first. */
  outstanding!: number;
  created_at!: Date;
}

export class BillDetailsView extends BillView {
  /** Oldest first. */
  lines!: MovementView[];
}
