import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { Access } from '../../../platform/access/access.js';
import { type Actor, CurrentActor } from '../../../platform/access/actor.js';
import { Desk } from '../../../platform/access/desk.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { Exports } from '../../../platform/fairness/exports.js';
import { Command, Reads, Refuses, Syncs } from '../../../platform/http/answers.js';
import { type Download, Downloads } from '../../../platform/http/download.js';
import { IdOrNumberParam } from '../../../platform/input/input.pipe.js';
import { CreditNotesService } from './credit-notes.service.js';
import { EInvoices } from './e-invoices.js';
import { InvoiceArchive } from './invoice-archive.js';
import { ArchiveFormatQuery, CreditNoteInput, SyncedInvoicesQuery } from './invoice.inputs.js';
import { InvoiceView } from './invoice.views.js';
import { InvoicesService } from './invoices.service.js';

@Controller()
export class InvoicesController {
  constructor(
    private readonly invoices: InvoicesService,
    private readonly archive: InvoiceArchive,
    private readonly eInvoices: EInvoices,
    private readonly creditNotes: CreditNotesService,
  ) {}

  @Get('invoices/my-invoices')
  @Access('signed-in')
  @Syncs('List the invoices and credit notes to me or in my name; for an admin, all', InvoiceView)
  listMine(@CurrentActor() actor: Actor, @Query() query: SyncedInvoicesQuery): Promise<Page<InvoiceView>> {
    return this.invoices.listMine(actor, query);
  }

  @Get('invoices/my-invoices/archive')
  @Access('signed-in')
  @Exports("Download my invoices and credit notes as one ZIP, with the list's filters", 'application/zip')
  @Refuses('archive_too_large')
  downloadAll(@CurrentActor() actor: Actor, @Query() query: ArchiveFormatQuery): Promise<Download> {
    return this.archive.of(actor, query);
  }

  @Get('invoices/:id')
  @Access('signed-in')
  @Reads('Read an invoice or a credit note', InvoiceView)
  read(@CurrentActor() actor: Actor, @IdOrNumberParam('INV', 'CN') key: Id | string): Promise<InvoiceView> {
    return this.invoices.read(actor, key);
  }

  @Get('invoices/:id/pdf')
  @Access('signed-in')
  @Downloads('Download an invoice or a credit note as it was issued', 'application/pdf')
  pdf(@CurrentActor() actor: Actor, @IdOrNumberParam('INV', 'CN') key: Id | string): Promise<Download> {
    return this.invoices.pdf(actor, key);
  }

  @Get('invoices/:id/xml')
  @Access('signed-in')
  @Downloads('Download a tax invoice or its credit note as a PINT OM e-invoice', 'application/xml')
  @Refuses('e_invoice_incomplete')
  xml(@CurrentActor() actor: Actor, @IdOrNumberParam('INV', 'CN') key: Id | string): Promise<Download> {
    return this.eInvoices.one(actor, key);
  }

  @Post('admin/credit-notes')
  @Access('admin')
  @Desk('finance')
  @Command('Credit part or all of a freight invoice', 'credit_note_issued', InvoiceView, 201)
  @Refuses('not_found', 'not_a_freight_invoice', 'credit_note_above_invoice', 'approval_required')
  issueCreditNote(@CurrentActor() actor: Actor, @Body() input: CreditNoteInput): Promise<InvoiceView> {
    return this.creditNotes.issue(actor, input);
  }
}
