import { Prop } from '@nestjs/mongoose';
import type { InvoiceType } from '../../../domain/billing/billing.js';
import type { Day } from '../../../domain/core/calendar.js';
import type { PostalAddress } from '../../../domain/core/postal-address.js';
import type { EntryKind } from '../../../domain/ledger/books.js';
import type { LineKind, LineVat } from '../../../domain/ledger/charge-lines.js';
import type { ZeroRateReason } from '../../../domain/ledger/charges.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Part, PartProp, Stored } from '../../../platform/database/models.js';
import { StoredLineSubject } from '../../ledger/ledger.schema.js';

@Part()
export class InvoiceParty {
  @Prop({ type: String, required: true }) name!: string;
  @Prop({ type: String }) address?: string;
  @Prop({ type: String }) vatNumber?: string;
  @Prop({ type: String }) crNumber?: string;
}

/** What was supplied. */
@Part()
export class Supply {
  @Prop({ type: String, required: true }) kind!: EntryKind;
  /** The shipment's or the contract's number. */
  @Prop({ type: String, required: true }) reference!: string;
  @Prop({ type: String, required: true }) day!: Day;
  /** Of a monthly fee, which covers the days from this one to `day`. */
  @Prop({ type: String }) firstDay?: Day;
  @IdProp({ required: false }) shipmentId?: Id;
  @Prop({ type: String }) clientReference?: string;
  @Prop({ type: String }) pickUpPlace?: string;
  @Prop({ type: String }) dropOffPlace?: string;
  @Prop({ type: String }) proofFile?: string;
  /** Of the declaration, as evidence for a zero rate. */
  @Prop({ type: String }) customsNumber?: string;
}

@Part()
export class InvoiceLine extends StoredLineSubject implements LineVat {
  @Prop({ type: Number, required: true }) taxableBaisa!: number;
  @Prop({ type: Number, required: true }) vatBps!: number;
  @Prop({ type: Number, required: true }) vatBaisa!: number;
  @Prop({ type: String }) zeroRateReason?: ZeroRateReason;
}

/** What an e-invoice needs beyond the printed document. Each part is kept from the first moment that it is known. */
export interface PostalDetails {
  issuerAddress?: PostalAddress;
  issuerPhone?: string;
  recipientAddress?: PostalAddress;
  /** The operator, who issues a freight invoice in its carrier's name. */
  agent?: { name: string; vatNumber: string; address: PostalAddress };
  /** Of the operator's commission. */
  activityCode?: string;
}

/** An invoice or a credit note. It holds its own copy of all it says, so nothing that changes later can change it. */
@Stored('invoices')
export class Invoice {
  _id!: Id;
  @IdProp() entryId!: Id;
  /** Freight goes from the carrier to the client, and commission from the platform to the carrier. */
  @Prop({ type: String, required: true }) type!: InvoiceType;
  @IdProp() carrierId!: Id;
  /** On freight only, so that a client never finds the carrier's commission invoice. */
  @IdProp({ required: false }) clientId?: Id;

  /** One issuer's invoices, or its credit notes. */
  @Prop({ type: String, required: true }) series!: string;
  @Prop({ type: Number, required: true }) serial!: number;
  @Prop({ type: String, required: true }) number!: string;
  @PartProp(InvoiceParty) issuer!: InvoiceParty;
  @PartProp(InvoiceParty) recipient!: InvoiceParty;
  @PartProp(Supply) supply!: Supply;
  @Prop({ type: Number, required: true }) taxableBaisa!: number;
  @Prop({ type: Number, required: true }) vatBps!: number;
  @Prop({ type: Number, required: true }) vatBaisa!: number;
  @Prop({ type: String }) zeroRateReason?: ZeroRateReason;

  /** The amounts above are their sums. Release 0.1.0 stored none, so read them through `invoiceLinesOf`. */
  @PartProp(InvoiceLine, { isList: true }) lines?: InvoiceLine[];

  /** These three are set on a credit note. */
  @IdProp({ required: false }) citesId?: Id;
  @Prop({ type: String }) citesNumber?: string;
  @Prop({ type: String }) reason?: string;

  /** No part of the document: how much of a freight invoice's price credit notes have taken back. */
  @Prop({ type: Number }) creditedBaisa?: number;
  /** The same for each of its lines. Without it, all of that is the first's. */
  @Prop({ type: [Number], default: undefined }) creditedByLineBaisa?: number[];
  @Prop({ type: Object }) postal?: PostalDetails;
  @Prop({ type: String }) file?: string;
  @Prop({ type: Date, required: true }) created_at!: Date;
  /** The model sets it, so a record that is yet to be stored has none. */
  @Prop({ type: Date }) updated_at?: Date;
}

/** The kind of the one line that a charge has when it names none. */
export function lineKindOf(kind: EntryKind | undefined): LineKind {
  return kind === 'cancellation_fee' || kind === 'contract_fee' ? kind : 'freight';
}

export function invoiceLinesOf({
  lines,
  supply,
  taxableBaisa,
  vatBps,
  vatBaisa,
  zeroRateReason,
}: Invoice): InvoiceLine[] {
  return lines ?? [{ kind: lineKindOf(supply.kind), taxableBaisa, vatBps, vatBaisa, zeroRateReason }];
}

export function creditedOn({ creditedByLineBaisa, creditedBaisa = 0 }: Invoice, lineIndex: number): number {
  return (creditedByLineBaisa ?? [creditedBaisa])[lineIndex] ?? 0;
}

/** A credit note holds its amounts as an invoice does, and counts against them. */
export function signOf({ citesId }: Invoice): 1 | -1 {
  return citesId ? -1 : 1;
}
