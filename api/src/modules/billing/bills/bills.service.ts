import { Injectable } from '@nestjs/common';
import { periodEndOf } from '../../../domain/billing/billing.js';
import { toRials } from '../../../domain/core/money.js';
import { SIDES } from '../../../domain/core/roles.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, slicePage } from '../../../platform/database/paging.js';
import type { Download } from '../../../platform/http/download.js';
import type { FormatQuery } from '../../../platform/input/common-inputs.js';
import { DownloadsService } from '../../core/files/downloads.service.js';
import { LedgerService } from '../../ledger/ledger.service.js';
import { accountInQuestion } from './account-in-question.js';
import { BillBook, type BillWithStanding } from './bill-book.js';
import { billNumberOf } from './bill-numbers.js';
import type { BillsQuery } from './bill.inputs.js';
import type { Bill } from './bill.schema.js';
import type { BillDetailsView, BillView } from './bill.views.js';
import { Movements } from './movements.js';
import { Statements } from './statements.js';

export function toBillView(bill: BillWithStanding): BillView {
  return {
    _id: bill._id.toHexString(),
    number: billNumberOf(bill),
    accountId: bill.accountId.toHexString(),
    side: bill.side,
    startDate: bill.periodStart,
    endDate: periodEndOf(bill.periodStart),
    dueDate: bill.dueDay,
    status: bill.status,
    paid: bill.status === 'paid',
    overdue: bill.daysOverdue > 0,
    isClosed: bill.closedAt !== undefined,
    charges: toRials(bill.chargesBaisa),
    credits: toRials(bill.creditsBaisa),
    total: toRials(bill.chargesBaisa - bill.creditsBaisa),
    outstanding: toRials(bill.outstandingBaisa),
    created_at: bill.created_at,
  };
}

@Injectable()
export class BillsService {
  constructor(
    private readonly bills: BillBook,
    private readonly ledger: LedgerService,
    private readonly movements: Movements,
    private readonly statements: Statements,
    private readonly downloads: DownloadsService,
  ) {}

  /** An account has twelve bills a year on each side, so they are paged in memory. */
  async listMine(actor: Actor, query: BillsQuery): Promise<Page<BillView>> {
    const wallet = await this.ledger.walletOf(accountInQuestion(actor, query));
    const bySide = await Promise.all(
      (query.as ? [query.as] : SIDES).map((side) => this.bills.standings(wallet, side)),
    );
    const matches = bySide
      .flat()
      .map(toBillView)
      .filter(({ status, paid }) => (query.status ?? status) === status && (query.paid ?? paid) === paid)
      .sort((one, other) => other.startDate.localeCompare(one.startDate));
    return slicePage(matches, query);
  }

  async read(actor: Actor, id: Id): Promise<BillDetailsView> {
    const { accountId, side } = await this.find(actor, id);
    const standings = await this.bills.standings(await this.ledger.walletOf(accountId), side);
    const bill = found(standings.find(({ _id }) => _id.equals(id)));
    const movements = await this.movements.onBill(bill);
    return { ...toBillView(bill), lines: movements.map((movement) => this.movements.toView(movement)) };
  }

  async pdf(actor: Actor, id: Id): Promise<Download> {
    const bill = await this.find(actor, id);
    if (bill.file) return this.downloads.openHeld(actor, bill.file);
    const content = await this.statements.pdf(bill, { isFinal: false });
    return {
      content,
      mediaType: 'application/pdf',
      name: `${billNumberOf(bill)}.pdf`,
      sizeBytes: content.length,
    };
  }

  async export(actor: Actor, id: Id, { format = 'csv' }: FormatQuery): Promise<Download> {
    return this.statements.spreadsheet(await this.find(actor, id), format, actor.lang);
  }

  private async find({ role, accountId }: Actor, id: Id): Promise<Bill> {
    const bill = found(await this.bills.byId(id));
    if (role !== 'admin' && !bill.accountId.equals(accountId)) throw new Refusal('not_found');
    return bill;
  }
}
