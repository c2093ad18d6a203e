import type { mongo } from 'mongoose';
import { createIndexes, where } from './indexes.js';

const CHANGED = { updated_at: 1, _id: 1 } as const;
const STAMPED = ['shipments', 'shipment_offers', 'order_offers', 'contract_offers', 'invoices'];

function by(field: string): mongo.IndexDescription {
  return { key: { [field]: 1, ...CHANGED }, ...where(field) };
}

export async function syncing(db: mongo.Db): Promise<void> {
  // Nobody knows when an older record last changed, and with a later time than the true one no sync misses it.
  for (const name of STAMPED)
    await db
      .collection(name)
      .updateMany({ updated_at: { $exists: false } }, { $set: { updated_at: new Date() } });
  await createIndexes(db, {
    shipments: [
      { key: CHANGED },
      ...['clientId', 'trip.carrierId', 'callOff.carrierId', 'award.carrierId'].map(by),
    ],
    shipment_offers: [by('clientId'), by('carrierId')],
    order_offers: [by('clientId'), by('carrierId')],
    invoices: [
      { key: CHANGED },
      by('clientId'),
      by('carrierId'),
      { key: { number: 1 } },
      { key: { 'supply.reference': 1 } },
      { key: { 'supply.clientReference': 1 }, ...where('supply.clientReference') },
    ],
  });
}
