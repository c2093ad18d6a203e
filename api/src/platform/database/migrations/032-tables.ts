import type { mongo } from 'mongoose';
import { createIndexes, where } from './indexes.js';

const SHIPMENT_SORTS = ['pickUpEndsAt', 'reference', 'stage'];
const CARRIERS = ['trip.carrierId', 'callOff.carrierId', 'award.carrierId'];
const TRUCK_SORTS = [
  'plateNumber',
  'truckType',
  'registrationExpiry',
  'insuranceExpiry',
  'operatingCardExpiry',
];

function ofFleet(...paths: string[]): mongo.IndexDescription {
  return {
    key: { carrierId: 1, isArchived: 1, ...Object.fromEntries(paths.map((path) => [path, 1])), _id: 1 },
  };
}

/** One index for each column that an account's table can be sorted by. */
export async function tables(db: mongo.Db): Promise<void> {
  await createIndexes(db, {
    shipments: SHIPMENT_SORTS.flatMap((path): mongo.IndexDescription[] => [
      { key: { clientId: 1, [path]: 1, _id: 1 } },
      ...CARRIERS.map((carrier) => ({ key: { [carrier]: 1, [path]: 1, _id: 1 }, ...where(carrier) })),
    ]),
    shipment_offers: [{ key: { carrierId: 1, priceBaisa: 1, _id: 1 } }],
    order_offers: [{ key: { carrierId: 1, priceBaisa: 1, _id: 1 } }],
    trucks: TRUCK_SORTS.map((path) => ofFleet(path)),
    drivers: [ofFleet('firstName', 'lastName'), ofFleet('licenceExpiry')],
  });
}
