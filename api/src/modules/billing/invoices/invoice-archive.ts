import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import JSZip from 'jszip';
import type { Model } from 'mongoose';
import { muscatDayOf } from '../../../domain/core/calendar.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import type { Download } from '../../../platform/http/download.js';
import { type Row, spreadsheet } from '../../../platform/http/spreadsheet.js';
import type { ArchiveQuery } from './invoice.inputs.js';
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
    private readonly transactions: Transactions,
  ) {}

  async of(actor: Actor, query: ArchiveQuery): Promise<Download> {
    await this.invoices.catchUp(actor);
    const invoices = await this.stored
      .find(invoicesFilter(actor, query))
      .select('-lines')
      .sort({ created_at: 1, _id: 1 })
      .limit(LIMITS.documentsPerArchive + 1)
      .lean();
    if (invoices.length > LIMITS.documentsPerArchive) throw Refusal.at('from', 'archive_too_large');

    const zip = new JSZip().file(
      'invoices.csv',
      spreadsheet('invoices', 'csv', HEADINGS[actor.lang], invoices.map(rowOf)).content,
    );
    // Each file is opened only when the archive has come to it.
    for (const { _id, number, created_at } of invoices)
      zip.file(`${number}.pdf`, Readable.from(this.bytesOf(actor, _id)), { date: created_at });
    return {
      content: new Readable().wrap(zip.generateNodeStream({ streamFiles: true })),
      mediaType: 'application/zip',
      name: `${['invoices', query.from, query.to].filter(Boolean).join('_')}.zip`,
      isAttachment: true,
    };
  }

  private async *bytesOf(actor: Actor, id: Id): AsyncGenerator<Buffer> {
    const { content } = await this.transactions.repeatable(() => this.invoices.pdf(actor, id));
    yield content instanceof Readable ? await buffer(content) : content;
  }
}
