import { Prop } from '@nestjs/mongoose';
import type { Day } from '../../domain/core/calendar.js';
import type { Book, EntryKind } from '../../domain/ledger/books.js';
import type { ChargeLine, DeductionType, LineKind, LineSubject } from '../../domain/ledger/charge-lines.js';
import type { Breakdown, Rates, ZeroRateReason } from '../../domain/ledger/charges.js';
import { type Id, IdProp } from '../../platform/database/ids.js';
import { Part, PartProp, Stored } from '../../platform/database/models.js';

@Part()
export class Line {
  @Prop({ type: String, required: true }) book!: Book;
  /** Whose page of the client, carrier or pending-payout book. */
  @IdProp({ required: false }) accountId?: Id;
  /** A credit is a negative debit, so that an entry's lines sum to zero. */
  @Prop({ type: Number, required: true }) debitBaisa!: number;
  /** The account's running total in that book, once the line is posted. */
  @Prop({ type: Number }) totalAfterBaisa?: number;
  @IdProp({ required: false }) billId?: Id;
}

@Part()
export class StoredLineSubject implements LineSubject {
  @Prop({ type: String, required: true }) kind!: LineKind;
  @Prop({ type: String }) name?: string;
  @Prop({ type: Number }) deductionBaisa?: number;
  @Prop({ type: String }) deductionType?: DeductionType;
  @Prop({ type: Number }) paidMinutes?: number;
  @Prop({ type: Number }) hourlyBaisa?: number;
}

@Part()
export class StoredChargeLine extends StoredLineSubject implements ChargeLine {
  @Prop({ type: Number, required: true }) priceBaisa!: number;
  @Prop({ type: Number, required: true }) vatBaisa!: number;
  @Prop({ type: Number, required: true }) totalBaisa!: number;
  @Prop({ type: Number, required: true }) commissionBaisa!: number;
  @Prop({ type: Number, required: true }) commissionVatBaisa!: number;
  @Prop({ type: Number, required: true }) earningsBaisa!: number;
  @Prop({ type: Number, required: true }) vatBps!: number;
  @Prop({ type: String }) zeroRateReason?: ZeroRateReason;
}

/** What was charged, and how it is split. Invoices are made from this. */
@Part()
export class Charge implements Breakdown, Rates {
  @IdProp() clientId!: Id;
  @IdProp() carrierId!: Id;
  @Prop({ type: Number, required: true }) priceBaisa!: number;
  @Prop({ type: Number, required: true }) vatBaisa!: number;
  @Prop({ type: Number, required: true }) totalBaisa!: number;
  @Prop({ type: Number, required: true }) commissionBaisa!: number;
  @Prop({ type: Number, required: true }) commissionVatBaisa!: number;
  @Prop({ type: Number, required: true }) earningsBaisa!: number;
  @Prop({ type: Number, required: true }) commissionBps!: number;
  @Prop({ type: Number, required: true }) vatBps!: number;
  @Prop({ type: Boolean, required: true }) isCarrierVatRegistered!: boolean;
  @Prop({ type: String }) carrierVatNumber?: string;
  @Prop({ type: Boolean }) isOperatorVatRegistered?: boolean;
  @Prop({ type: String }) operatorVatNumber?: string;
  @Prop({ type: String }) zeroRateReason?: ZeroRateReason;
  /** The amounts above are their sums. Release 0.1.0 stored none, so read them through `linesIn`. */
  @PartProp(StoredChargeLine, { isList: true }) lines?: StoredChargeLine[];

  /** Set on what is charged under a contract. The two days are those that a monthly fee covers. */
  @IdProp({ required: false }) contractId?: Id;
  @Prop({ type: Number }) monthIndex?: number;
  @Prop({ type: String }) firstDay?: Day;
  @Prop({ type: String }) lastDay?: Day;
}

/** Never changed or removed. A mistake is corrected by a new entry. */
@Stored('ledger_entries')
export class Entry {
  _id!: Id;
  /** Unique, and made from the cause, so that a repeat posts nothing. */
  @Prop({ type: String, required: true }) key!: string;
  @Prop({ type: String, required: true }) kind!: EntryKind;
  /** What it is about, such as a receipt or a shipment, and the reference that people know that by. */
  @IdProp() subjectId!: Id;
  @Prop({ type: String, required: true }) reference!: string;
  @PartProp(Line, { isList: true }) lines!: Line[];
  @PartProp(Charge) charge?: Charge;
  /** On a credit note, the entry of the charge that it takes back from. */
  @IdProp({ required: false }) correctsId?: Id;
  /** Unique among the transfers in and out that an admin records. */
  @Prop({ type: String }) bankReferenceKey?: string;
  @Prop({ type: String }) reason?: string;
  @Prop({ type: Date, required: true }) created_at!: Date;
}

/** Money set aside for a trip or a contract's month. It ends once, captured or released. */
@Stored('holds')
export class Hold {
  _id!: Id;
  @IdProp() accountId!: Id;
  @Prop({ type: Number, required: true }) amountBaisa!: number;
  @Prop({ type: String, required: true }) status!: 'open' | 'captured' | 'released';
  @Prop({ type: String, required: true }) subjectType!: 'shipment' | 'contract_month';
  @IdProp() subjectId!: Id;
  @Prop({ type: Date }) endedAt?: Date;
  @Prop({ type: Date, required: true }) created_at!: Date;
}

/**
 * An account's running totals, written with every entry and hold of its own. Rival holds conflict
 * on it. The platform's books have none, since every command would then share one document.
 */
@Stored('wallets')
export class Wallet {
  /** The account's. */
  _id!: Id;
  @Prop({ type: Number, default: 0 }) balanceBaisa!: number;
  @Prop({ type: Number, default: 0 }) heldBaisa!: number;
  @Prop({ type: Number, default: 0 }) creditLimitBaisa!: number;
  @Prop({ type: Number, default: 0 }) earningsBaisa!: number;
  @Prop({ type: Number, default: 0 }) payoutPendingBaisa!: number;
  /** The part of the earnings that waits for clients to pay. */
  @Prop({ type: Number }) waitingBaisa?: number;
  /** What this client was charged that others' earnings wait for. */
  @Prop({ type: Number }) uncoveredBaisa?: number;
  /** All that was ever earned without monthly terms. */
  @Prop({ type: Number, default: 0 }) unbilledEarningsBaisa!: number;
  /** By which a line of a bank statement is known to be this account's. */
  @Prop({ type: String }) paymentCode?: string;
  /** Whether the account has monthly terms. */
  @Prop({ type: Boolean, default: false }) isBilled!: boolean;
}

export const WALLET_TOTALS = {
  client: 'balanceBaisa',
  carrier: 'earningsBaisa',
  payout_pending: 'payoutPendingBaisa',
} as const satisfies Partial<Record<Book, keyof Wallet>>;
export type PersonalBook = keyof typeof WALLET_TOTALS;

/** A charge that was neither held nor inside its client's limit. Both amounts are net of credit notes. */
@Stored('uncovered_charges')
export class UncoveredCharge {
  /** The entry's. */
  _id!: Id;
  @IdProp() clientId!: Id;
  @IdProp() carrierId!: Id;
  @IdProp() subjectId!: Id;
  @Prop({ type: Number, required: true }) totalBaisa!: number;
  @Prop({ type: Number, required: true }) earningsBaisa!: number;
  @Prop({ type: Date, required: true }) created_at!: Date;
}

@Stored('receipts')
export class Receipt {
  _id!: Id;
  @IdProp() accountId!: Id;
  @Prop({ type: Number, required: true }) amountBaisa!: number;
  @Prop({ type: String, required: true }) bankReference!: string;
  /** Absent on a card payment, which the gateway vouched for. */
  @IdProp({ required: false }) recordedBy?: Id;
  @Prop({ type: Date, required: true }) created_at!: Date;
}
