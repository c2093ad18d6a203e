import { Injectable } from '@nestjs/common';
import { muscatDayOf } from '../../../domain/core/calendar.js';
import type { Language } from '../../../domain/core/language.js';
import { toRials } from '../../../domain/core/money.js';
import type { Side } from '../../../domain/core/roles.js';
import { found } from '../../../domain/errors.js';
import { linesIn } from '../../../domain/ledger/charge-lines.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import type { Download } from '../../../platform/http/download.js';
import { type Row, spreadsheet } from '../../../platform/http/spreadsheet.js';
import { FileLinks } from '../../core/files/file-links.js';
import { breakdownInRials, toChargeLineView } from '../../ledger/breakdown.mapper.js';
import { type Days, LedgerQueries } from '../../ledger/ledger-queries.js';
import type { Entry, Line } from '../../ledger/ledger.schema.js';
import { describe } from '../invoices/document-words.js';
import { toInvoiceSummary } from '../invoices/invoice.mapper.js';
import { type Invoice, lineKindOf } from '../invoices/invoice.schema.js';
import { InvoicesService } from '../invoices/invoices.service.js';
import { accountInQuestion } from './account-in-question.js';
import type { MovementsExportQuery, MovementsQuery } from './bill.inputs.js';
import type { Bill } from './bill.schema.js';
import type { MovementView } from './bill.views.js';

/** An entry with one account's line of it, and the documents that this account may see. */
export interface Movement {
  entry: Entry;
  line: Line;
  invoices: Invoice[];
}

const HEADINGS = {
  en: [
    'Date',
    'Reference',
    "Client's reference",
    'Description',
    'Invoice',
    'Reason',
    'Amount (OMR)',
    'Balance (OMR)',
  ],
  ar: ['التاريخ', 'المرجع', 'مرجع العميل', 'الوصف', 'الفاتورة', 'السبب', 'المبلغ (ر.ع.)', 'الرصيد (ر.ع.)'],
};

function sideAsked({ role }: Actor, query: { as?: Side }): Side {
  return query.as ?? (role === 'carrier' ? 'carrier' : 'client');
}

function rowOf({ entry, line, invoices }: Movement, lang: Language): Row {
  const supply = invoices[0]?.supply;
  const numbers = invoices.map(({ number }) => number).join(' ');
  const texts = [
    entry.reference,
    supply?.clientReference,
    describe(entry.kind, supply)[lang],
    numbers,
    entry.reason,
  ];
  return [muscatDayOf(entry.created_at), ...texts, -line.debitBaisa, line.totalAfterBaisa];
}

@Injectable()
export class Movements {
  constructor(
    private readonly ledger: LedgerQueries,
    private readonly invoices: InvoicesService,
    private readonly links: FileLinks,
  ) {}

  async listMine(actor: Actor, query: MovementsQuery): Promise<Page<MovementView>> {
    const accountId = accountInQuestion(actor, query);
    const side = sideAsked(actor, query);
    const { items, total } = await this.ledger.movements(accountId, side, query);
    return {
      items: (await this.withDocuments(items, accountId, side)).map((movement) => this.toView(movement)),
      total,
    };
  }

  /** Oldest first, as on a bank's statement. */
  async export(actor: Actor, { format = 'csv', ...query }: MovementsExportQuery): Promise<Download> {
    const [accountId, side] = [accountInQuestion(actor, query), sideAsked(actor, query)];
    await this.invoices.catchUp({ accountId });
    return spreadsheet(
      'movements',
      format,
      HEADINGS[actor.lang],
      this.rowsOf(accountId, side, query, actor.lang),
    );
  }

  private async *rowsOf(accountId: Id, side: Side, days: Days, lang: Language): AsyncGenerator<Row> {
    for await (const entries of this.ledger.allMovements(accountId, side, days))
      for (const movement of await this.withDocuments(entries, accountId, side)) yield rowOf(movement, lang);
  }

  async onBill({ _id, accountId, side }: Bill): Promise<Movement[]> {
    return this.withDocuments(await this.ledger.onBill(_id), accountId, side);
  }

  toView({ entry, line, invoices }: Movement): MovementView {
    const supply = invoices[0]?.supply;
    const fee = entry.kind === 'contract_fee' ? entry.charge : undefined;
    return {
      _id: entry._id.toHexString(),
      kind: entry.kind,
      reference: entry.reference,
      amount: toRials(-line.debitBaisa),
      balanceAfter: toRials(line.totalAfterBaisa ?? 0),
      breakdown: entry.charge && breakdownInRials(entry.charge),
      lines:
        entry.charge && linesIn(entry.charge, lineKindOf(supply?.kind ?? entry.kind)).map(toChargeLineView),
      reason: entry.reason,
      billId: line.billId?.toHexString(),
      contractId: fee?.contractId?.toHexString(),
      contractMonth: fee && (fee.monthIndex ?? 0) + 1,
      invoices: invoices.map(toInvoiceSummary),
      shipmentId: supply?.shipmentId?.toHexString(),
      clientReference: supply?.clientReference,
      pickUpPlace: supply?.pickUpPlace,
      dropOffPlace: supply?.dropOffPlace,
      proofFile: this.links.sign(supply?.proofFile),
      created_at: entry.created_at,
    };
  }

  async withDocuments(entries: Entry[], accountId: Id, side: Side): Promise<Movement[]> {
    const byEntry = new Map(entries.map(({ _id }): [string, Invoice[]] => [_id.toHexString(), []]));
    for (const invoice of await this.invoices.ofEntries(
      entries.map(({ _id }) => _id),
      side,
    )) {
      byEntry.get(invoice.entryId.toHexString())?.push(invoice);
    }
    return entries.map((entry) => ({
      entry,
      line: found(entry.lines.find((line) => line.book === side && accountId.equals(line.accountId))),
      invoices: byEntry.get(entry._id.toHexString()) ?? [],
    }));
  }
}
