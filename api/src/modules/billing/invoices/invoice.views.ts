import { ApiProperty } from '@nestjs/swagger';
import type { InvoiceType } from '../../../domain/billing/billing.js';
import type { ZeroRateReason } from '../../../domain/ledger/charges.js';
import { LineSubjectView } from '../../ledger/ledger.views.js';

export class InvoicePartyView {
  name!: string;
  address?: string;
  vatNumber?: string;
  crNumber?: string;
}

export class InvoiceSummaryView {
  _id!: string;
  /** Without gaps for each issuer. */
  number!: string;
  /** Freight goes from the carrier to the client, and commission from the platform to the carrier. */
  type!: InvoiceType;
  isCreditNote!: boolean;
}

export class InvoiceLineView extends LineSubjectView {
  taxableAmount!: number;
  vat!: number;
  total!: number;
  /** How much of its taxable amount credit notes have taken back. */
  creditedAmount?: number;
}

/** Amounts are OMR, and positive on a credit note too. */
export class InvoiceView extends InvoiceSummaryView {
  /** Whether its issuer has a VAT number. */
  isTaxInvoice!: boolean;
  issuer!: InvoicePartyView;
  recipient!: InvoicePartyView;
  issueDate!: string;
  supplyDate!: string;
  /** The shipment's or the contract's number. */
  reference!: string;
  shipmentId?: string;
  clientReference?: string;
  taxableAmount!: number;
  vatPercent!: number;
  vat!: number;
  /** Why a supplier with a VAT number charges 0%. */
  @ApiProperty({ required: false, enum: ['international_transport'] })
  zeroRateReason?: ZeroRateReason;
  /** Of a load that crossed the border, if one was recorded. */
  customsNumber?: string;
  total!: number;
  /** The amounts above are their sums. */
  lines!: InvoiceLineView[];
  /** The invoice that a credit note cites. */
  invoiceId?: string;
  invoiceNumber?: string;
  reason?: string;
  /** How much of the taxable amount credit notes have taken back. */
  creditedAmount?: number;
  created_at!: Date;
  updated_at!: Date;
}
