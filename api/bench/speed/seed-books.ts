import { mongo } from 'mongoose';
import { after, DAY_MS, muscatDayOf } from '../../src/domain/core/calendar.js';
import { found } from '../../src/domain/errors.js';
import { breakdownOf } from '../../src/domain/ledger/charges.js';
import type { Bill } from '../../src/modules/billing/bills/bill.schema.js';
import type { Shipment } from '../../src/modules/freight/shipments/shipment.schema.js';
import type { Trip } from '../../src/modules/freight/trips/trip.schema.js';
import type { Entry, Hold, Line, Receipt, Wallet } from '../../src/modules/ledger/ledger.schema.js';
import { postingsOf } from '../../src/modules/ledger/ledger.service.js';
import type { Id } from '../../src/platform/database/ids.js';
import { migrate } from '../../src/platform/database/migrate.js';
import { idOf, type Sizes } from './population.js';
import { users } from './seed-accounts.js';
import { shipments } from './seed-shipments.js';
import { insertAll } from './seed.js';

const SHIPMENTS_AT_A_TIME = 20_000;

/** The money of the seeded shipments: each is paid in for, and then held, or charged on a bill and paid out. */
class Books {
  readonly wallets = new Map<string, Wallet>();
  readonly bills = new Map<string, Bill>();
  private unwritten = Books.blank();
  private entryCount = 0;

  private static blank(): {
    shipments: Shipment[];
    ledger_entries: Entry[];
    receipts: Receipt[];
    holds: Hold[];
  } {
    return { shipments: [], ledger_entries: [], receipts: [], holds: [] };
  }

  add(shipment: Shipment, index: number): void {
    const { trip } = shipment;
    this.unwritten.shipments.push(shipment);
    if (!trip) return;
    const { totalBaisa } = breakdownOf(trip.priceBaisa, trip.terms);
    this.payIn(shipment, idOf('receipt', index), totalBaisa);
    if (shipment.stage === 'settled') this.settle(shipment, trip, idOf('payout', index));
    else trip.holdId = this.hold(shipment, idOf('hold', index), totalBaisa);
  }

  async write(db: mongo.Db): Promise<void> {
    for (const [name, records] of Object.entries(this.unwritten))
      await insertAll(db.collection(name), records);
    this.unwritten = Books.blank();
  }

  walletOf(_id: Id): Wallet {
    const wallet = this.wallets.get(_id.toHexString()) ?? {
      _id,
      balanceBaisa: 0,
      heldBaisa: 0,
      creditLimitBaisa: 0,
      earningsBaisa: 0,
      payoutPendingBaisa: 0,
      unbilledEarningsBaisa: 0,
      isBilled: false,
    };
    this.wallets.set(_id.toHexString(), wallet);
    return wallet;
  }

  private payIn(shipment: Shipment, _id: Id, amountBaisa: number): void {
    const { clientId: accountId, number: bankReference, created_at } = shipment;
    const recordedBy = idOf('admin', 0);
    this.unwritten.receipts.push({ _id, accountId, amountBaisa, bankReference, recordedBy, created_at });
    this.post(shipment, 'receipt', _id, [
      { book: 'bank', debitBaisa: amountBaisa },
      { book: 'client', accountId, debitBaisa: -amountBaisa },
    ]);
  }

  private hold(
    { _id: subjectId, clientId: accountId, created_at }: Shipment,
    _id: Id,
    amountBaisa: number,
  ): Id {
    const subject = { subjectType: 'shipment', subjectId } as const;
    this.unwritten.holds.push({ _id, accountId, amountBaisa, status: 'open', ...subject, created_at });
    const wallet = this.walletOf(accountId);
    wallet.balanceBaisa += amountBaisa;
    wallet.heldBaisa += amountBaisa;
    return _id;
  }

  private settle(shipment: Shipment, { carrierId, priceBaisa, terms }: Trip, payoutId: Id): void {
    const charge = { clientId: shipment.clientId, carrierId, ...terms, ...breakdownOf(priceBaisa, terms) };
    const lines = postingsOf(charge, 1);
    found(lines[0]).billId = this.bill(shipment, charge.totalBaisa);
    this.post(shipment, 'freight', shipment._id, lines).charge = charge;
    this.post(shipment, 'payout', payoutId, [
      { book: 'carrier', accountId: carrierId, debitBaisa: charge.earningsBaisa },
      { book: 'payout_pending', accountId: carrierId, debitBaisa: -charge.earningsBaisa },
    ]);
    this.post(shipment, 'payout_paid', payoutId, [
      { book: 'payout_pending', accountId: carrierId, debitBaisa: charge.earningsBaisa },
      { book: 'bank', debitBaisa: -charge.earningsBaisa },
    ]);
  }

  private bill({ clientId: accountId, created_at }: Shipment, totalBaisa: number): Id {
    const periodStart = `${muscatDayOf(created_at).slice(0, 7)}-01`;
    const name = `${accountId.toHexString()} ${periodStart}`;
    const bill = this.bills.get(name) ?? {
      _id: idOf('bill', this.bills.size),
      accountId,
      side: 'client',
      periodStart,
      dueDay: periodStart,
      chargesBaisa: 0,
      creditsBaisa: 0,
      ownCreditsBaisa: 0,
      unbilledBeforeBaisa: 0,
      created_at,
    };
    bill.chargesBaisa += totalBaisa;
    this.bills.set(name, bill);
    return bill._id;
  }

  private post({ number, created_at }: Shipment, kind: Entry['kind'], subjectId: Id, lines: Line[]): Entry {
    const [_id, key] = [idOf('entry', this.entryCount++), `${kind}:${subjectId.toHexString()}`];
    const entry: Entry = { _id, key, kind, subjectId, reference: number, lines, created_at };
    this.unwritten.ledger_entries.push(entry);
    return entry;
  }
}

/** The usual accounts and shipments with a whole ledger, which the other parts' data has no need of. */
export async function seedBooks(mongodbUri: string, sizes: Sizes): Promise<void> {
  const client = new mongo.MongoClient(mongodbUri, { ignoreUndefined: true });
  try {
    const [db, books, now] = [client.db(), new Books(), new Date()];
    const counters = db.collection<{ _id: string; last: number }>('counters');
    // The counter is written last, so it marks data that was kept from a finished seeding.
    if (await counters.findOne({ _id: 'SH' })) return;
    await db.dropDatabase();

    // A twentieth more carriers, who have had no business and have closed their accounts.
    const everybody = [...users({ ...sizes, carriers: sizes.carriers * 1.05 }, after(now, -366 * DAY_MS))];
    for (const user of everybody.slice(1 + sizes.clients + sizes.carriers)) user.closedAt = now;
    await insertAll(db.collection('users'), everybody);
    for (const { _id } of everybody) books.walletOf(_id);

    let index = 0;
    for (const shipment of shipments(sizes, now)) {
      books.add(shipment, index++);
      if (index % SHIPMENTS_AT_A_TIME === 0) await books.write(db);
    }
    await books.write(db);
    await insertAll(db.collection('wallets'), books.wallets.values());
    await insertAll(db.collection('bills'), books.bills.values());
    await migrate(mongodbUri);
    await counters.insertOne({ _id: 'SH', last: sizes.shipments });
  } finally {
    await client.close();
  }
}
