import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import type { Day } from '../../domain/core/calendar.js';
import type { Side } from '../../domain/core/roles.js';
import { found } from '../../domain/errors.js';
import type { Book, EntryKind } from '../../domain/ledger/books.js';
import { definedOnly, withinDays } from '../../platform/database/filters.js';
import type { Id } from '../../platform/database/ids.js';
import { findPage, type Page, type PageQuery } from '../../platform/database/paging.js';
import { Reader } from '../../platform/database/reader.js';
import { Entry, Wallet } from './ledger.schema.js';

const OLDEST_FIRST = { created_at: 1, _id: 1 } as const;

export interface Days {
  from?: Day;
  to?: Day;
}

function movementsFilter(accountId: Id, book: Side, { from, to }: Days): QueryFilter<Entry> {
  return { lines: { $elemMatch: { accountId, book } }, ...definedOnly({ created_at: withinDays(from, to) }) };
}

/** What the later modules read of the ledger. They check who may see it. */
@Injectable()
export class LedgerQueries {
  constructor(
    @InjectModel(Entry.name) private readonly entries: Model<Entry>,
    @InjectModel(Wallet.name) private readonly wallets: Model<Wallet>,
  ) {}

  async entry(id: Id): Promise<Entry> {
    return found(await this.entries.findById(id).lean());
  }

  /** Debits less credits, of one of the platform's own books. */
  async balanceOfBook(book: Book): Promise<number> {
    const [total] = await this.entries.aggregate<{ debitBaisa: number }>([
      { $match: { 'lines.book': book } },
      { $unwind: '$lines' },
      { $match: { 'lines.book': book } },
      { $group: { _id: null, debitBaisa: { $sum: '$lines.debitBaisa' } } },
    ]);
    return total?.debitBaisa ?? 0;
  }

  byBankReference(bankReferenceKey: string): Promise<Entry | null> {
    return this.entries.findOne({ bankReferenceKey }).lean();
  }

  accountsWithCodes(paymentCodes: string[]): Promise<Id[]> {
    return this.wallets.distinct('_id', { paymentCode: { $in: paymentCodes } });
  }

  /** Those of one kind that touched an account since then, but for card payments, which no admin records. */
  recordedSince(accountId: Id, kind: EntryKind, since: Date): Promise<Entry[]> {
    return this.entries
      .find({
        'lines.accountId': accountId,
        created_at: { $gte: since },
        kind,
        'lines.book': { $ne: 'card_clearing' },
      })
      .lean();
  }

  byKey(key: string): Promise<Entry | null> {
    return this.entries.findOne({ key }).lean();
  }

  movements(accountId: Id, book: Side, query: PageQuery & Days): Promise<Page<Entry>> {
    return findPage(this.entries, movementsFilter(accountId, book, query), query);
  }

  /** Oldest first, so that a credit note follows its charge. */
  async chargesSince(accountId: Id, since: Date): Promise<Id[]> {
    const filter = { 'lines.accountId': accountId, created_at: { $gte: since }, charge: { $exists: true } };
    return (await this.entries.find(filter).sort(OLDEST_FIRST).select('_id').lean()).map(({ _id }) => _id);
  }

  allMovements(accountId: Id, book: Side, days: Days): AsyncIterable<Entry[]> {
    return new Reader(this.entries).batches(movementsFilter(accountId, book, days), OLDEST_FIRST);
  }

  onBill(billId: Id): Promise<Entry[]> {
    return this.entries.find({ 'lines.billId': billId }).sort(OLDEST_FIRST).lean();
  }

  journal({ from, to }: Days): AsyncIterable<Entry> {
    return this.entries
      .find(definedOnly({ created_at: withinDays(from, to) }))
      .sort(OLDEST_FIRST)
      .lean();
  }

  /** Summed from the lines, and not taken from the running totals. */
  balancesThrough(day: Day): Promise<{ _id: { book: Book; accountId?: Id }; debitBaisa: number }[]> {
    return this.entries.aggregate([
      { $match: { created_at: withinDays(undefined, day) } },
      { $unwind: '$lines' },
      {
        $group: {
          _id: { book: '$lines.book', accountId: '$lines.accountId' },
          debitBaisa: { $sum: '$lines.debitBaisa' },
        },
      },
      { $match: { debitBaisa: { $ne: 0 } } },
      { $sort: { '_id.accountId': 1 } },
    ]);
  }

  debtors(): Promise<Wallet[]> {
    return this.wallets
      .find({ balanceBaisa: { $lt: 0 } })
      .sort({ balanceBaisa: 1 })
      .lean();
  }

  carriersInDebt(): Promise<Wallet[]> {
    return this.wallets
      .find({ earningsBaisa: { $lt: 0 } })
      .sort({ earningsBaisa: 1 })
      .lean();
  }

  carriersOwed(): Promise<Id[]> {
    return this.wallets.distinct('_id', { earningsBaisa: { $gt: 0 } });
  }
}
