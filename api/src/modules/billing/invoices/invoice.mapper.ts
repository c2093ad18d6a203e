import { muscatDayOf } from '../../../domain/core/calendar.js';
import { toRials } from '../../../domain/core/money.js';
import { toPercent } from '../../../domain/ledger/charges.js';
import { toLineSubjectView } from '../../ledger/breakdown.mapper.js';
import { creditedOn, type Invoice, invoiceLinesOf, type InvoiceParty } from './invoice.schema.js';
import type { InvoicePartyView, InvoiceSummaryView, InvoiceView } from './invoice.views.js';

function toPartyView({ name, address, vatNumber, crNumber }: InvoiceParty): InvoicePartyView {
  return { name, address, vatNumber, crNumber };
}

export function toInvoiceSummary({ _id, number, type, citesId }: Invoice): InvoiceSummaryView {
  return { _id: _id.toHexString(), number, type, isCreditNote: citesId !== undefined };
}

export function toInvoiceView(invoice: Invoice): InvoiceView {
  return {
    ...toInvoiceSummary(invoice),
    isTaxInvoice: invoice.issuer.vatNumber !== undefined,
    issuer: toPartyView(invoice.issuer),
    recipient: toPartyView(invoice.recipient),
    issueDate: muscatDayOf(invoice.created_at),
    supplyDate: invoice.supply.day,
    reference: invoice.supply.reference,
    shipmentId: invoice.supply.shipmentId?.toHexString(),
    clientReference: invoice.supply.clientReference,
    taxableAmount: toRials(invoice.taxableBaisa),
    vatPercent: toPercent(invoice.vatBps),
    vat: toRials(invoice.vatBaisa),
    zeroRateReason: invoice.zeroRateReason,
    customsNumber: invoice.supply.customsNumber,
    total: toRials(invoice.taxableBaisa + invoice.vatBaisa),
    lines: invoiceLinesOf(invoice).map((line, index) => ({
      ...toLineSubjectView(line),
      taxableAmount: toRials(line.taxableBaisa),
      vat: toRials(line.vatBaisa),
      total: toRials(line.taxableBaisa + line.vatBaisa),
      creditedAmount: toRials(creditedOn(invoice, index)) || undefined,
    })),
    invoiceId: invoice.citesId?.toHexString(),
    invoiceNumber: invoice.citesNumber,
    reason: invoice.reason,
    creditedAmount: invoice.creditedBaisa && toRials(invoice.creditedBaisa),
    created_at: invoice.created_at,
    updated_at: invoice.updated_at ?? invoice.created_at,
  };
}
