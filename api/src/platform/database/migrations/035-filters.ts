import type { mongo } from 'mongoose';
import { createIndexes, NEWEST, where } from './indexes.js';

const ENDS = ['pickUpPlace', 'dropOffPlace', 'pickUpDate.day'];

/** One index that finds the newest records by any one of these fields. A collection may have only 64. */
function byAnyOf(...fields: string[]): mongo.IndexDescription {
  const wildcardProjection = Object.fromEntries(fields.map((field) => [field, 1]));
  return { key: { '$**': 1, ...NEWEST }, wildcardProjection, name: 'by_filter' };
}

function only(field: string, condition: unknown): mongo.IndexDescription {
  return { key: { [field]: 1 }, partialFilterExpression: { [field]: condition } };
}

export async function filters(db: mongo.Db): Promise<void> {
  const byWords = { key: { searchWords: 1 } };
  await createIndexes(db, {
    shipments: [
      byAnyOf(
        ...ENDS,
        'truckType',
        'trip.crew.truckId',
        'trip.crew.driverId',
        'bookNowPriceBaisa',
        'borderPost',
        'containerSize',
      ),
      {
        ...byAnyOf(...ENDS, 'dropOffDate.day', 'truckType', 'bookNowPriceBaisa'),
        name: 'open_by_filter',
        partialFilterExpression: { stage: 'receiving_offers' },
      },
    ],
    shipment_offers: [{ key: { stage: 1, ...NEWEST } }],
    order_offers: [{ key: { stage: 1, ...NEWEST } }],
    proposals: [{ key: { kind: 1, ...NEWEST } }],
    contracts: [
      byWords,
      byAnyOf(
        'carrierId',
        'period',
        'priceBasis',
        'priceBaisa',
        'durationMonths',
        'origin',
        'destination',
        'truckType',
      ),
    ],
    tenders: [byWords],
    users: [
      byAnyOf('isContracted', 'isIndependent', 'mustResetPassword', 'teamRole'),
      { key: NEWEST, ...where('teamRole') },
    ],
    trucks: [byWords, byAnyOf('isArchived', 'truckType')],
    drivers: [byWords, byAnyOf('isArchived')],
    company_papers: [{ key: { kind: 1, ...NEWEST } }],
    wallets: [
      only('isBilled', true),
      only('balanceBaisa', { $lt: 0 }),
      only('heldBaisa', { $gt: 0 }),
      only('earningsBaisa', { $gt: 0 }),
    ],
    bills: [byAnyOf('side', 'periodStart')],
    invoices: [byAnyOf('type', 'citesId', 'supply.day')],
    notifications: [byAnyOf('objectId', 'area', 'objectType')],
    message_deliveries: [byAnyOf('channel', 'purpose')],
    timeline: [byAnyOf('event', 'subjectType', 'actorRole', 'isByLuban')],
  });
}
