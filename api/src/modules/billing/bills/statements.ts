import { Injectable } from '@nestjs/common';
import { periodEndOf } from '../../../domain/billing/billing.js';
import { type Day, muscatDayOf } from '../../../domain/core/calendar.js';
import type { Language, Words } from '../../../domain/core/language.js';
import { formatBaisa } from '../../../domain/core/money.js';
import type { Side } from '../../../domain/core/roles.js';
import { found } from '../../../domain/errors.js';
import { linesIn } from '../../../domain/ledger/charge-lines.js';
import { Clock } from '../../../platform/clock.js';
import type { Download } from '../../../platform/http/download.js';
import { spreadsheet, type SpreadsheetFormat } from '../../../platform/http/spreadsheet.js';
import { Typesetter } from '../../../platform/pdf/typesetter.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { accountAsParty } from '../../core/users/user.mappers.js';
import { UsersService } from '../../core/users/users.service.js';
import { LedgerService } from '../../ledger/ledger.service.js';
import { describe, operatorAsParty } from '../invoices/document-words.js';
import { lineKindOf } from '../invoices/invoice.schema.js';
import { BillBook } from './bill-book.js';
import { billNumberOf } from './bill-numbers.js';
import type { Bill } from './bill.schema.js';
import { type Movement, Movements } from './movements.js';

const TEMPLATE = new URL('statement.typ', import.meta.url);

const HEADINGS = {
  en: {
    texts: ['Date', 'Shipment', "Client's reference", 'Description', 'Invoice', 'Reason'],
    client: ['Price', 'VAT', 'Total'],
    carrier: ['Price', 'VAT', 'Commission', 'Comm. VAT', 'Earned'],
  },
  ar: {
    texts: ['التاريخ', 'الشحنة', 'مرجع العميل', 'الوصف', 'الفاتورة', 'السبب'],
    client: ['السعر', 'الضريبة', 'الإجمالي'],
    carrier: ['السعر', 'الضريبة', 'العمولة', 'ضريبة العمولة', 'المستحق'],
  },
};

interface StatementLine {
  day: Day;
  reference: string;
  clientReference?: string;
  description: Words;
  invoiceNumbers: string[];
  reason?: string;
  /** Under the side's headings. The last is what the line adds to the bill. */
  amountsBaisa: number[];
}

/** One for each line of a charge. */
function statementLinesOf({ entry, line, invoices }: Movement, side: Side): StatementLine[] {
  const [{ charge, kind }, supply] = [entry, invoices[0]?.supply];
  const common = {
    day: muscatDayOf(entry.created_at),
    reference: entry.reference,
    clientReference: supply?.clientReference,
    invoiceNumbers: invoices.map(({ number }) => number),
  };
  if (!charge) {
    const addedBaisa = side === 'client' ? line.debitBaisa : -line.debitBaisa;
    const amountsBaisa = [addedBaisa, ...(side === 'client' ? [0] : [0, 0, 0]), addedBaisa];
    return [{ ...common, description: describe(kind), reason: entry.reason, amountsBaisa }];
  }
  const sign = kind === 'credit_note' ? -1 : 1;
  return linesIn(charge, lineKindOf(kind)).map((each) => {
    const own =
      side === 'client'
        ? [each.totalBaisa]
        : [each.commissionBaisa, each.commissionVatBaisa, each.earningsBaisa];
    return {
      ...common,
      description: describe(kind === 'credit_note' ? kind : each.kind, supply),
      reason: entry.reason ?? each.name,
      amountsBaisa: [each.priceBaisa, each.vatBaisa, ...own].map((part) => sign * part),
    };
  });
}

/** A bill as a document. It says what is unpaid on the day that it is made, and asks for no more than that. */
@Injectable()
export class Statements {
  constructor(
    private readonly movements: Movements,
    private readonly bills: BillBook,
    private readonly ledger: LedgerService,
    private readonly clock: Clock,
    private readonly users: UsersService,
    private readonly settings: SettingsService,
    private readonly typesetter: Typesetter,
  ) {}

  async pdf(bill: Bill, { isFinal }: { isFinal: boolean }): Promise<Buffer> {
    const { accountId, side, periodStart, chargesBaisa, creditsBaisa } = bill;
    const settings = await this.settings.current();
    const standings = await this.bills.standings(await this.ledger.walletOf(accountId), side);
    const { outstandingBaisa } = found(standings.find(({ _id }) => _id.equals(bill._id)));
    return this.typesetter.render(TEMPLATE, {
      number: billNumberOf(bill),
      side,
      isFinal,
      startDate: periodStart,
      endDate: periodEndOf(periodStart),
      dueDate: bill.dueDay,
      operator: operatorAsParty(settings),
      iban: outstandingBaisa > 0 ? settings.operatorIban : undefined,
      unpaid: formatBaisa(outstandingBaisa),
      unpaidOn: this.clock.today(),
      account: accountAsParty((await this.users.parties([accountId])).get(accountId)),
      amountHeadings: HEADINGS.en[side].map((english, index) => [english, HEADINGS.ar[side][index]]),
      lines: (await this.linesOf(bill)).map((line) => ({
        ...line,
        amounts: line.amountsBaisa.map(formatBaisa),
      })),
      charges: formatBaisa(chargesBaisa),
      credits: formatBaisa(-creditsBaisa),
      total: formatBaisa(chargesBaisa - creditsBaisa),
    });
  }

  async spreadsheet(bill: Bill, format: SpreadsheetFormat, lang: Language): Promise<Download> {
    const rows = (await this.linesOf(bill)).map((line) => [
      line.day,
      line.reference,
      line.clientReference,
      line.description[lang],
      line.invoiceNumbers.join(' '),
      line.reason,
      ...line.amountsBaisa,
    ]);
    return spreadsheet(
      billNumberOf(bill),
      format,
      [...HEADINGS[lang].texts, ...HEADINGS[lang][bill.side]],
      rows,
    );
  }

  private async linesOf(bill: Bill): Promise<StatementLine[]> {
    return (await this.movements.onBill(bill)).flatMap((movement) => statementLinesOf(movement, bill.side));
  }
}
