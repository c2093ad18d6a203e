import { Module } from '@nestjs/common';
import { withStampedModel } from '../../../platform/database/models.js';
import { readerOf } from '../../../platform/database/reader.js';
import { FreightModule } from '../../freight/freight.module.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { CreditNotesService } from './credit-notes.service.js';
import { EInvoices } from './e-invoices.js';
import { InvoiceArchive } from './invoice-archive.js';
import { InvoiceFiles } from './invoice-files.js';
import { InvoiceIssuer } from './invoice-issuer.js';
import { Invoice } from './invoice.schema.js';
import { InvoicesController } from './invoices.controller.js';
import { InvoicesService } from './invoices.service.js';
import { PresentDetails } from './postal-details.js';

@Module({
  imports: [withStampedModel(Invoice), LedgerModule, FreightModule],
  controllers: [InvoicesController],
  providers: [
    CreditNotesService,
    EInvoices,
    PresentDetails,
    InvoiceArchive,
    InvoiceFiles,
    InvoiceIssuer,
    InvoicesService,
    readerOf(Invoice),
  ],
  exports: [CreditNotesService, InvoiceIssuer, InvoicesService, readerOf(Invoice)],
})
export class InvoicesModule {}
