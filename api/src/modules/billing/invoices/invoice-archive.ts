import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import JSZip from 'jszip';
import type { Model } from 'mongoose';
import { gapsInWords } from '../../../domain/billing/e-invoice-gaps.js';
import { muscatDayOf } from '../../../domain/core/calendar.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import type { Download } from '../../../platform/http/download.js';
import { type Row, spreadsheet } from '../../../platform/http/spreadsheet.js';
import { EInvoices, gapsIn } from './e-invoices.js';
import type { ArchiveFormatQuery } from './invoice.inputs.js';
import { Invoice, signOf } from './invoice.schema.js';
import { invoicesFilter, InvoicesService } from './invoices.service.js';

const HEADINGS = {
  en: [
    'Number',
    'Date',
    'From',
    'To',
    'Shipment or contract',
    "Client's reference",
    'Net (OMR)',
    'VAT (OMR)',
    'Total (OMR)',
  ],
  ar: [
    'الرقم',
    'التاريخ',
    'من',
    'إلى',
    'الشحنة أو العقد',
    'مرجع العميل',
    'الصافي (ر.ع.)',
    'الضريبة (ر.ع.)',
    'الإجمالي (ر.ع.)',
  ],
};

const MISSING = { en: 'Missing for its e-invoice', ar: 'الناقص لفاتورتها الإلكترونية' };

function listed(headings: string[], rows: Row[]): JSZip {
  return new JSZip().file('invoices.csv', spreadsheet('invoices', 'csv', headings, rows).content);
}

function rowOf(invoice: Invoice): Row {
  const { number, created_at, issuer, recipient, supply, taxableBaisa, vatBaisa } = invoice;
  const amounts = [taxableBaisa, vatBaisa, taxableBaisa + vatBaisa].map((baisa) => signOf(invoice) * baisa);
  return [
    number,
    muscatDayOf(created_at),
    issuer.name,
    recipient.name,
    supply.reference,
    supply.clientReference,
    ...amounts,
  ];
}

/** A period's documents as they were issued, in one ZIP, with a list of them. */
@Injectable()
export class InvoiceArchive {
  constructor(
    @InjectModel(Invoice.name) private readonly stored: Model<Invoice>,
    private readonly invoices: InvoicesService,
    private readonly eInvoices: EInvoices,
    private readonly transactions: Transactions,
  ) {}

  async of(actor: Actor, query: ArchiveFormatQuery): Promise<Download> {
    await this.invoices.catchUp(actor);
    const invoices = await this.stored
      .find(invoicesFilter(actor, query))
      .sort({ created_at: 1, _id: 1 })
      .limit(LIMITS.documentsPerArchive + 1)
      .lean();
    if (invoices.length > LIMITS.documentsPerArchive) throw Refusal.at('from', 'archive_too_large');

    const zip = query.documents === 'xml' ? await this.asXml(actor, invoices) : this.asPdf(actor, invoices);
    return {
      content: new Readable().wrap(zip.generateNodeStream({ streamFiles: true })),
      mediaType: 'application/zip',
      name: `${['invoices', query.from, query.to].filter(Boolean).join('_')}.zip`,
      isAttachment: true,
    };
  }

  private asPdf(actor: Actor, invoices: Invoice[]): JSZip {
    const zip = listed(HEADINGS[actor.lang], invoices.map(rowOf));
    // Each file is opened only when the archive has come to it.
    for (const { _id, number, created_at } of invoices)
      zip.file(`${number}.pdf`, Readable.from(this.bytesOf(actor, _id)), { date: created_at });
    return zip;
  }

  private async asXml({ lang }: Actor, all: Invoice[]): Promise<JSZip> {
    const invoices: Invoice[] = [];
    for (const invoice of all)
      if (invoice.issuer.vatNumber) invoices.push(await this.eInvoices.completed(invoice));
    const zip = listed(
      [...HEADINGS[lang], MISSING[lang]],
      invoices.map((invoice) => [...rowOf(invoice), gapsInWords(gapsIn(invoice), lang)]),
    );
    for (const invoice of invoices.filter((each) => gapsIn(each).length === 0))
      zip.file(`${invoice.number}.xml`, Readable.from(this.xmlOf(invoice)), { date: invoice.created_at });
    return zip;
  }

  private async *xmlOf(invoice: Invoice): AsyncGenerator<Buffer> {
    yield Buffer.from(await this.eInvoices.xmlOf(invoice));
  }

  private async *bytesOf(actor: Actor, id: Id): AsyncGenerator<Buffer> {
    const { content } = await this.transactions.repeatable(() => this.invoices.pdf(actor, id));
    yield content instanceof Readable ? await buffer(content) : content;
  }
}
