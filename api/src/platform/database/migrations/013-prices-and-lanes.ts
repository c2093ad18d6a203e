import type { mongo } from 'mongoose';
import { createIndexes, NEWEST } from './indexes.js';

const RECENT_SPOT_LOADS = {
  truckType: 1,
  'callOff.contractId': 1,
  endedAt: -1,
  estimatedKm: 1,
  'trip.carrierId': 1,
  'trip.priceBaisa': 1,
} as const;
const SETTLED = { partialFilterExpression: { stage: 'settled' } };

export async function pricesAndLanes(db: mongo.Db): Promise<void> {
  await createIndexes(db, {
    lane_alerts: [{ key: { carrierId: 1, ...NEWEST } }],
    // Each holds every field that its query needs.
    shipments: [
      { name: 'settled_by_lane', key: { pickUpPlace: 1, dropOffPlace: 1, ...RECENT_SPOT_LOADS }, ...SETTLED },
      { name: 'settled_by_length', key: RECENT_SPOT_LOADS, ...SETTLED },
      {
        name: 'open_by_lane',
        key: {
          pickUpPlace: 1,
          'pickUpDate.day': 1,
          dropOffPlace: 1,
          truckType: 1,
          weightKg: 1,
          pickUpEndsAt: 1,
          clientId: 1,
          _id: 1,
        },
        partialFilterExpression: { stage: 'receiving_offers' },
      },
    ],
  });
}
