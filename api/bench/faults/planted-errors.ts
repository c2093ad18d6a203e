import type { mongo } from 'mongoose';
import type { Checker } from './checker.js';

export type Check = Exclude<keyof Checker, 'lettersAgainstOwed'>;

async function duplicate(
  collection: mongo.Collection,
  filter: mongo.Document,
  changes: mongo.Document = {},
): Promise<void> {
  await collection.insertOne({
    ...(await collection.findOne(filter, { projection: { _id: 0 } })),
    ...changes,
  });
}

/** Each must add a complaint to its check. */
export const PLANTED_ERRORS: [error: string, check: Check, plant: (db: mongo.Db) => Promise<unknown>][] = [
  [
    'a command done twice',
    'commands',
    (db) => duplicate(db.collection('timeline'), { event: 'receipt_recorded', actorRole: 'admin' }),
  ],
  [
    'a command lost',
    'commands',
    (db) => db.collection('timeline').deleteOne({ event: 'offer_accepted', offerId: { $exists: true } }),
  ],
  [
    'a tender awarded twice',
    'widerCommands',
    (db) => duplicate(db.collection('timeline'), { event: 'tender_awarded' }),
  ],
  [
    'a baisa too many',
    'ledger',
    (db) =>
      db.collection('ledger_entries').updateOne({ kind: 'freight' }, { $inc: { 'lines.0.debitBaisa': 1 } }),
  ],
  [
    'a truck booked twice',
    'trucks',
    (db) => duplicate(db.collection('shipments'), { stage: 'planned' }, { number: 'SH-PLANTED' }),
  ],
  [
    'a notification sent twice',
    'notifications',
    (db) => duplicate(db.collection('notifications'), { key: 'shipment_posted' }, { eventKey: 'planted' }),
  ],
  [
    'a notification lost',
    'notifications',
    (db) => db.collection('notifications').deleteOne({ key: 'shipment_offer_received' }),
  ],
  [
    'a file damaged',
    'files',
    (db) =>
      db.collection('files').updateOne({ discardAt: { $exists: false } }, { $set: { sha256: 'planted' } }),
  ],
  [
    'letters never sent',
    'letters',
    // More than can have come twice.
    async (db) => {
      for (let count = 0; count < 10; count++)
        await duplicate(
          db.collection('notifications'),
          { key: 'shipment_loaded' },
          { eventKey: `planted ${count}` },
        );
    },
  ],
];
