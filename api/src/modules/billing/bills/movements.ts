import { Injectable } from '@nestjs/common';
import { toRials } from '../../../domain/core/money.js';
import type { Side } from '../../../domain/core/roles.js';
import { found } from '../../../domain/errors.js';
import { linesIn } from '../../../domain/ledger/charge-lines.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { FileLinks } from '../../core/files/file-links.js';
import { breakdownInRials, toChargeLineView } from '../../ledger/breakdown.mapper.js';
import { LedgerQueries } from '../../ledger/ledger-queries.js';
import type { Entry, Line } from '../../ledger/ledger.schema.js';
import { toInvoiceSummary } from '../invoices/invoice.mapper.js';
import { type Invoice, lineKindOf } from '../invoices/invoice.schema.js';
import { InvoicesService } from '../invoices/invoices.service.js';
import { accountInQuestion } from './account-in-question.js';
import type { MovementsQuery } from './bill.inputs.js';
import type { Bill } from './bill.schema.js';
import type { MovementView } from './bill.views.js';

/** An entry with one account's line of it, and the documents that this account may see. */
export interface Movement {
  entry: Entry;
  line: Line;
  invoices: Invoice[];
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
    const side = query.as ?? (actor.role === 'carrier' ? 'carrier' : 'client');
    const { items, total } = await this.ledger.movements(accountId, side, query);
    return {
      items: (await this.withDocuments(items, accountId, side)).map((movement) => this.toView(movement)),
      total,
    };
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
