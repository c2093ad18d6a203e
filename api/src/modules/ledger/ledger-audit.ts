import type { mongo } from 'mongoose';
import { formatBaisa } from '../../domain/core/money.js';
import type { Book, EntryKind } from '../../domain/ledger/books.js';
import type { Slice, Source } from '../../platform/database/slices.js';
import { type AuditRule, comparison, figure } from './audit-rule.js';
import { Entry, Hold, Receipt, UncoveredCharge, Wallet, WALLET_TOTALS } from './ledger.schema.js';

const ofAccount = (total: string): string => `The ${total} of account`;
const [HELD, UNCOVERED, WAITING] = ['held amount', 'uncovered charges', 'waiting earnings'].map(ofAccount);
const CREDIT = { $multiply: ['$lines.debitBaisa', -1] };

/** What an entry debits one book, as an expression. */
export function debitTo(book: Book): mongo.Document {
  const debit = { $cond: [{ $eq: ['$$this.book', book] }, '$$this.debitBaisa', 0] };
  return { $sum: { $map: { input: '$lines', in: debit } } };
}

/** Each line of an account or a bill in the slice, as `$lines`. */
function linesBy(field: 'accountId' | 'billId', slice: Slice): mongo.Document[] {
  return [
    { $match: { lines: { $elemMatch: { [field]: slice } } } },
    { $project: { _id: 0, lines: 1 } },
    { $unwind: '$lines' },
    { $match: { [`lines.${field}`]: slice } },
  ];
}

export function entriesAbout(slice: Slice, kinds: EntryKind[], ...stages: mongo.Document[]): Source {
  return { from: Entry, stages: [{ $match: { kind: { $in: kinds }, subjectId: slice } }, ...stages] };
}

export function openHoldsFor(subjectType: Hold['subjectType'], slice: Slice, what: string): Source {
  const open = { status: 'open', subjectType, subjectId: slice };
  return { from: Hold, stages: [{ $match: open }, figure(what, '$subjectId', '$amountBaisa')] };
}

export function linesOnBills(slice: Slice, what: string): Source {
  const baisa = { $cond: [{ $eq: ['$lines.book', 'client'] }, '$lines.debitBaisa', CREDIT] };
  return { from: Entry, stages: [...linesBy('billId', slice), figure(what, '$lines.billId', baisa)] };
}

const entriesBalance: AuditRule = {
  over: Entry,
  size: 100_000,
  breachesIn: (slice) => ({
    from: Entry,
    stages: [
      { $match: { _id: slice } },
      { $project: { id: '$key', isBaisa: { $sum: '$lines.debitBaisa' } } },
      { $match: { isBaisa: { $ne: 0 } } },
    ],
  }),
  describe: ({ id, isBaisa }) => `The entry ${String(id)} sums to ${formatBaisa(isBaisa)}`,
};

const chargesAddUp: AuditRule = {
  over: Entry,
  size: 100_000,
  breachesIn: (slice) => ({
    from: Entry,
    stages: [
      { $match: { _id: slice, 'charge.lines': { $exists: true } } },
      {
        $project: {
          id: '$key',
          isBaisa: '$charge.totalBaisa',
          shouldBeBaisa: { $sum: '$charge.lines.totalBaisa' },
        },
      },
      { $match: { $expr: { $ne: ['$isBaisa', '$shouldBeBaisa'] } } },
    ],
  }),
  describe: ({ id, isBaisa, shouldBeBaisa }) =>
    `The entry ${String(id)} charges ${formatBaisa(isBaisa)}, but its lines come to ${formatBaisa(shouldBeBaisa)}`,
};

const WALLET_FIGURES = [
  ...Object.entries(WALLET_TOTALS).map(([book, field]) => ({
    what: ofAccount(`${book} balance`),
    baisa: `$${field}`,
  })),
  { what: HELD, baisa: '$heldBaisa' },
  { what: UNCOVERED, baisa: '$uncoveredBaisa' },
  { what: WAITING, baisa: '$waitingBaisa' },
];

const walletsFollow = comparison({
  over: Wallet,
  size: 500,
  stated: (slice) => [
    {
      from: Wallet,
      stages: [
        { $match: { _id: slice } },
        { $project: { totals: WALLET_FIGURES } },
        { $unwind: '$totals' },
        figure('$totals.what', '$_id', '$totals.baisa'),
      ],
    },
  ],
  derived: (slice) => [
    {
      from: Entry,
      stages: [
        ...linesBy('accountId', slice),
        { $group: { _id: { book: '$lines.book', accountId: '$lines.accountId' }, baisa: { $sum: CREDIT } } },
        figure({ $concat: ['The ', '$_id.book', ' balance of account'] }, '$_id.accountId', '$baisa'),
      ],
    },
    {
      from: Hold,
      stages: [{ $match: { status: 'open', accountId: slice } }, figure(HELD, '$accountId', '$amountBaisa')],
    },
    {
      from: UncoveredCharge,
      stages: [{ $match: { clientId: slice } }, figure(UNCOVERED, '$clientId', '$totalBaisa')],
    },
    {
      from: UncoveredCharge,
      stages: [{ $match: { carrierId: slice } }, figure(WAITING, '$carrierId', '$earningsBaisa')],
    },
  ],
  derivedFrom: 'the entries and holds',
});

const RECEIPT = 'The receipt';

const receiptsArePosted = comparison({
  over: Receipt,
  size: 20_000,
  stated: (slice) => [
    { from: Receipt, stages: [{ $match: { _id: slice } }, figure(RECEIPT, '$_id', '$amountBaisa')] },
  ],
  derived: (slice) => [
    entriesAbout(slice, ['receipt'], figure(RECEIPT, '$subjectId', { $multiply: [debitTo('client'), -1] })),
  ],
  derivedFrom: 'the entries and holds',
});

/** The ledger against itself: every total is worked out afresh from the entries and holds. */
export const LEDGER_RULES = [entriesBalance, chargesAddUp, walletsFollow, receiptsArePosted];
