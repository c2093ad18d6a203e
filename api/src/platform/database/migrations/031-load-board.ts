import type { mongo } from 'mongoose';
import { createIndexes, NEWEST } from './indexes.js';

const OPEN = { stage: 'receiving_offers' };

/** A load that returns to the market later gets its two figures then. */
export async function loadBoard(db: mongo.Db): Promise<void> {
  const perKm = { $divide: ['$bookNowPriceBaisa', '$tripKm'] };
  await db
    .collection('shipments')
    .updateMany(OPEN, [
      { $set: { tripKm: { $ifNull: ['$distanceKm', '$estimatedKm'] } } },
      { $set: { bookNowBaisaPerKm: { $ifNull: [perKm, '$$REMOVE'] } } },
    ]);
  await createIndexes(db, {
    shipments: [
      { key: { tripKm: 1, _id: 1 }, partialFilterExpression: OPEN },
      { key: { bookNowBaisaPerKm: -1, _id: -1 }, partialFilterExpression: OPEN },
    ],
    empty_trucks: [
      { key: { truckId: 1 }, unique: true },
      { key: { carrierId: 1, ...NEWEST } },
      { key: { lastDay: 1 } },
      { key: { firstDay: 1, _id: 1 } },
    ],
    sent_loads: [
      { key: { orderId: 1, carrierId: 1 }, unique: true },
      { key: { clientId: 1, ...NEWEST } },
      { key: { carrierId: 1, ...NEWEST } },
      { key: { advertId: 1 } },
      { key: { created_at: 1 } },
    ],
  });
}
