import type { mongo } from 'mongoose';
import { createIndexes, NEWEST, where } from './indexes.js';

const BATCH_SIZE = 1_000;

function paymentCodeOf(serial: number): string {
  const digits = (serial * 3_541_129) % 10_000_000;
  return `LB${String(digits).padStart(7, '0')}${String(98 - ((digits * 100) % 97)).padStart(2, '0')}`;
}

/** A crash between taking serials and using them only leaves a gap. */
async function givePaymentCodes(db: mongo.Db): Promise<void> {
  const [wallets, counters] = [
    db.collection('wallets'),
    db.collection<{ _id: string; last: number }>('counters'),
  ];
  const lacking = { paymentCode: { $exists: false } };
  for (let after = {}; ;) {
    const batch = await wallets
      .find({ ...lacking, ...after })
      .project({ _id: 1 })
      .sort({ _id: 1 })
      .limit(BATCH_SIZE)
      .toArray();
    const [last] = batch.slice(-1) as { _id: mongo.ObjectId }[];
    if (!last) return;
    const counter = await counters.findOneAndUpdate(
      { _id: 'LB' },
      { $inc: { last: batch.length } },
      { upsert: true },
    );
    await wallets.bulkWrite(
      batch.map(({ _id }, index) => ({
        updateOne: {
          filter: { _id: _id as mongo.ObjectId, ...lacking },
          update: { $set: { paymentCode: paymentCodeOf((counter?.last ?? 0) + index + 1) } },
        },
      })),
    );
    after = { _id: { $gt: last._id } };
  }
}

export async function backOffice(db: mongo.Db): Promise<void> {
  const listed = [{ key: NEWEST }, { key: { status: 1, ...NEWEST } }, { key: { accountId: 1, ...NEWEST } }];
  await createIndexes(db, {
    wallets: [{ key: { paymentCode: 1 }, unique: true, ...where('paymentCode') }],
    ledger_entries: [
      { key: { 'lines.book': 1 }, name: 'cards', partialFilterExpression: { 'lines.book': 'card_clearing' } },
    ],
    company_papers: [...listed, { key: { status: 1, expiresOn: 1 } }],
    card_payments: [
      ...listed,
      { key: { sessionId: 1 }, unique: true },
      { key: { checkAt: 1 }, ...where('checkAt') },
    ],
    statement_lines: [
      ...listed,
      { key: { key: 1 }, unique: true },
      { key: { referenceKey: 1 }, ...where('referenceKey') },
      { key: { receiptId: 1 }, ...where('receiptId') },
    ],
    approvals: [
      ...listed,
      { key: { fingerprint: 1 }, unique: true, partialFilterExpression: { status: 'pending' } },
    ],
  });
  await givePaymentCodes(db);
}
