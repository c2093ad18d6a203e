import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { E_INVOICE_GAPS, type EInvoiceGap } from '../../../domain/billing/e-invoice-gaps.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Download } from '../../../platform/http/download.js';
import { Invoice, invoiceLinesOf } from './invoice.schema.js';
import { InvoicesService } from './invoices.service.js';
import { toPintOm } from './pint-om.js';
import { PresentDetails } from './postal-details.js';

export function gapsIn(invoice: Invoice): EInvoiceGap[] {
  const { issuer, type, postal = {} } = invoice;
  const parts = {
    'seller.vatNumber': issuer.vatNumber,
    'seller.postalAddress': postal.issuerAddress,
    'seller.phoneNumber': postal.issuerPhone,
    'buyer.postalAddress': postal.recipientAddress,
    'operator.details': type === 'commission' || postal.agent,
    zeroRateReason: invoiceLinesOf(invoice).every(
      ({ vatBps, zeroRateReason }) => vatBps > 0 || zeroRateReason,
    ),
  };
  return E_INVOICE_GAPS.filter((gap) => !parts[gap]);
}

/** Tax invoices and their credit notes as XML, for an e-invoicing provider to send. */
@Injectable()
export class EInvoices {
  constructor(
    @InjectModel(Invoice.name) private readonly stored: Model<Invoice>,
    private readonly invoices: InvoicesService,
    private readonly details: PresentDetails,
  ) {}

  async one(actor: Actor, key: Id | string): Promise<Download> {
    const invoice = await this.completed(await this.invoices.find(actor, key));
    const gaps = gapsIn(invoice);
    if (gaps.length > 0)
      throw new Refusal('e_invoice_incomplete', Object.fromEntries(gaps.map((gap) => [gap, 'required'])));
    return {
      content: Buffer.from(await this.xmlOf(invoice)),
      mediaType: 'application/xml',
      name: `${invoice.number}.xml`,
      isAttachment: true,
    };
  }

  /** Fills what was not known at its issue from the parties' details of today. Once whole, it never changes again. */
  async completed(invoice: Invoice): Promise<Invoice> {
    if (!invoice.issuer.vatNumber || gapsIn(invoice).length === 0) return invoice;
    const filled = { ...invoice, postal: { ...(await this.details.of(invoice)), ...invoice.postal } };
    if (gapsIn(filled).length === 0)
      await this.stored.updateOne({ _id: invoice._id }, { postal: filled.postal }, { timestamps: false });
    return filled;
  }

  async xmlOf(invoice: Invoice): Promise<string> {
    return toPintOm(invoice, invoice.citesId && found(await this.stored.findById(invoice.citesId).lean()));
  }
}
