import { Injectable } from '@nestjs/common';
import type { InvoiceType, Standing } from '../../../domain/billing/billing.js';
import { muscatDayOf, muscatTimeOf } from '../../../domain/core/calendar.js';
import { toRials } from '../../../domain/core/money.js';
import { BOOKS } from '../../../domain/ledger/books.js';
import { vatCategoryOf } from '../../../domain/ledger/charge-lines.js';
import { toPercent } from '../../../domain/ledger/charges.js';
import { Clock } from '../../../platform/clock.js';
import type { Download } from '../../../platform/http/download.js';
import { type Row, spreadsheet } from '../../../platform/http/spreadsheet.js';
import { UsersService } from '../../core/users/users.service.js';
import { type Days, LedgerQueries } from '../../ledger/ledger-queries.js';
import { BillBook } from '../bills/bill-book.js';
import { InvoicesService } from '../invoices/invoices.service.js';
import type { JournalQuery, TrialBalanceQuery } from './report.inputs.js';
import type { AgedDebtView, AgesView, DebtorView, TrialBalanceView, VatSummaryView } from './report.views.js';

const JOURNAL_HEADINGS = [
  'Date',
  'Time',
  'Entry',
  'Kind',
  'Reference',
  'Book',
  'Account',
  'Name',
  'Debit',
  'Credit',
  'Reason',
];

function sumInRials(amountsBaisa: number[]): number {
  return toRials(amountsBaisa.reduce((sum, amount) => sum + amount, 0));
}

function sidesOf(debitBaisa: number): [debitBaisa: number, creditBaisa: number] {
  return [Math.max(debitBaisa, 0), Math.max(-debitBaisa, 0)];
}

function agesOf(bills: Standing[]): AgesView {
  const overdueBy = (least: number, most: number): number =>
    sumInRials(
      bills
        .filter(({ daysOverdue }) => daysOverdue >= least && daysOverdue <= most)
        .map((bill) => bill.outstandingBaisa),
    );
  return {
    notYetDue: overdueBy(0, 0),
    overdue1To30: overdueBy(1, 30),
    overdue31To60: overdueBy(31, 60),
    overdue61To90: overdueBy(61, 90),
    overdueOver90: overdueBy(91, Infinity),
    total: overdueBy(0, Infinity),
  };
}

@Injectable()
export class ReportsService {
  constructor(
    private readonly ledger: LedgerQueries,
    private readonly bills: BillBook,
    private readonly invoices: InvoicesService,
    private readonly users: UsersService,
    private readonly clock: Clock,
  ) {}

  async trialBalance({ date = this.clock.today() }: TrialBalanceQuery): Promise<TrialBalanceView> {
    const balances = (await this.ledger.balancesThrough(date)).sort(
      (one, other) => BOOKS.indexOf(one._id.book) - BOOKS.indexOf(other._id.book),
    );
    const parties = await this.users.parties(balances.map(({ _id }) => _id.accountId));
    const rows = balances.map(({ _id: { book, accountId }, debitBaisa }) => {
      const [debit, credit] = sidesOf(debitBaisa);
      return {
        book,
        accountId: accountId?.toHexString(),
        name: accountId && parties.name(accountId),
        debit: toRials(debit),
        credit: toRials(credit),
      };
    });
    const total = (side: 0 | 1): number =>
      sumInRials(balances.map(({ debitBaisa }) => sidesOf(debitBaisa)[side]));
    return { date, rows, debit: total(0), credit: total(1) };
  }

  async agedDebt(): Promise<AgedDebtView> {
    const debtors = await this.ledger.debtors();
    const carriers = await this.ledger.carriersInDebt();
    const parties = await this.users.parties([...debtors, ...carriers].map(({ _id }) => _id));
    const [rows, allBills]: [DebtorView[], Standing[]] = [[], []];
    for (const wallet of debtors) {
      const bills = await this.bills.standings(wallet, 'client');
      rows.push({
        accountId: wallet._id.toHexString(),
        name: parties.name(wallet._id),
        creditLimit: toRials(wallet.creditLimitBaisa),
        ...agesOf(bills),
      });
      allBills.push(...bills);
    }
    return {
      date: this.clock.today(),
      rows,
      totals: agesOf(allBills),
      carriers: carriers.map(({ _id, earningsBaisa }) => ({
        accountId: _id.toHexString(),
        name: parties.name(_id),
        total: toRials(-earningsBaisa),
      })),
    };
  }

  async vatSummary(days: Days): Promise<VatSummaryView> {
    const totals = await this.invoices.vatTotals(days);
    const parties = await this.users.parties(totals.map(({ _id }) => _id.carrierId));
    const vatOn = (type: InvoiceType): number =>
      sumInRials(totals.filter(({ _id }) => _id.type === type).map(({ vatBaisa }) => vatBaisa));
    return {
      rows: totals.map(({ _id: { type, carrierId, ...rate }, documentCount, taxableBaisa, vatBaisa }) => ({
        type,
        carrierId: carrierId?.toHexString(),
        name: carrierId && parties.name(carrierId),
        vatPercent: toPercent(rate.vatBps),
        vatCategory: vatCategoryOf(rate),
        documentCount,
        taxableAmount: toRials(taxableBaisa),
        vat: toRials(vatBaisa),
      })),
      platformVat: vatOn('commission'),
      carriersVat: vatOn('freight'),
    };
  }

  journal({ format = 'csv', ...days }: JournalQuery): Download {
    return spreadsheet('journal', format, JOURNAL_HEADINGS, this.journalRows(days));
  }

  private async *journalRows(days: Days): AsyncGenerator<Row> {
    const names = new Map<string, string>();
    for await (const { _id, kind, reference, reason, lines, created_at } of this.ledger.journal(days)) {
      const entry = [muscatDayOf(created_at), muscatTimeOf(created_at), _id.toHexString(), kind, reference];
      for (const { book, accountId, debitBaisa } of lines) {
        const account = accountId?.toHexString() ?? '';
        if (accountId && !names.has(account)) names.set(account, await this.users.nameOf(accountId));
        yield [...entry, book, account, names.get(account), ...sidesOf(debitBaisa), reason];
      }
    }
  }
}
