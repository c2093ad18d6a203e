import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { formatBaisa } from '../../../domain/core/money.js';
import { found } from '../../../domain/errors.js';
import { toPercent } from '../../../domain/ledger/charges.js';
import { reckoningOf } from '../../../domain/ledger/line-words.js';
import { toId } from '../../../platform/database/ids.js';
import { Upload } from '../../../platform/input/upload.js';
import { OnJob } from '../../../platform/jobs/job-handlers.js';
import type { PayloadOf } from '../../../platform/jobs/job.js';
import { Typesetter } from '../../../platform/pdf/typesetter.js';
import { FilesService } from '../../core/files/files.service.js';
import { LedgerQueries } from '../../ledger/ledger-queries.js';
import { ISSUE_INVOICES } from '../../ledger/ledger.service.js';
import { describe } from './document-words.js';
import { InvoiceIssuer } from './invoice-issuer.js';
import { toInvoiceView } from './invoice.mapper.js';
import { Invoice, invoiceLinesOf } from './invoice.schema.js';

const TEMPLATE = new URL('invoice.typ', import.meta.url);

/** An invoice's PDF is made once and stored, so that not even a new template changes it. */
@Injectable()
export class InvoiceFiles {
  constructor(
    @InjectModel(Invoice.name) private readonly invoices: Model<Invoice>,
    private readonly issuer: InvoiceIssuer,
    private readonly ledger: LedgerQueries,
    private readonly files: FilesService,
    private readonly typesetter: Typesetter,
  ) {}

  @OnJob(ISSUE_INVOICES)
  async issue({ entryId }: PayloadOf<typeof ISSUE_INVOICES>): Promise<void> {
    const invoices = await this.issuer.issueFor(await this.ledger.entry(toId(entryId)));
    for (const invoice of invoices) await this.pathOf(invoice);
  }

  /** Makes the file if the job has not got to it yet. Of two made at once, one is kept. */
  async pathOf(invoice: Invoice): Promise<string> {
    if (invoice.file) return invoice.file;
    const { _id, carrierId, clientId, supply, taxableBaisa, vatBaisa } = invoice;
    const bytes = await this.typesetter.render(TEMPLATE, {
      ...toInvoiceView(invoice),
      lines: invoiceLinesOf(invoice).map((line) => ({
        description: describe(line.kind, supply),
        name: line.name,
        reckoning: reckoningOf(line),
        vatPercent: toPercent(line.vatBps),
        taxableAmount: formatBaisa(line.taxableBaisa),
        vat: formatBaisa(line.vatBaisa),
        total: formatBaisa(line.taxableBaisa + line.vatBaisa),
      })),
      taxableAmount: formatBaisa(taxableBaisa),
      vat: formatBaisa(vatBaisa),
      total: formatBaisa(taxableBaisa + vatBaisa),
    });
    const pdf = Upload.ofPdf(`${invoice.number}.pdf`, bytes);
    return this.files.transaction({ pdf }, async () => {
      const stored = found(await this.invoices.findById(_id).lean());
      if (stored.file) return stored.file;
      const file = found(
        await this.files.attach(pdf, { accountIds: clientId ? [carrierId, clientId] : [carrierId] }),
      );
      await this.invoices.updateOne({ _id }, { file }, { timestamps: false });
      return file;
    });
  }
}
