import { mongo } from 'mongoose';
import { createIndexes, dropIndexes, NEWEST, where } from './indexes.js';

const MUSCAT = '+04:00';

interface StoredDate {
  day: string;
  instant?: Date;
}

/** Bookings exist only for trips that are not over, so they are few. */
async function timeBookings(db: mongo.Db): Promise<void> {
  const bookings = db.collection('bookings');
  const ids = (await bookings.distinct('shipmentId', { startsAt: { $exists: false } })) as mongo.ObjectId[];
  const trips = db
    .collection<{ pickUpDate: StoredDate; trip?: { delivering: StoredDate } }>('shipments')
    .find({ _id: { $in: ids } });
  for await (const { _id, pickUpDate, trip } of trips) {
    const delivering = trip?.delivering ?? pickUpDate;
    const startsAt = pickUpDate.instant ?? new Date(`${pickUpDate.day}T00:00${MUSCAT}`);
    const endsAt = delivering.instant ?? new Date(`${delivering.day}T24:00${MUSCAT}`);
    await bookings.updateMany({ shipmentId: _id }, { $set: { startsAt, endsAt } });
  }
}

export async function orders(db: mongo.Db): Promise<void> {
  const lane = {
    pickUpPlace: 1,
    'pickUpDate.day': 1,
    dropOffPlace: 1,
    truckType: 1,
    weightKg: 1,
    pickUpEndsAt: 1,
    clientId: 1,
    _id: 1,
  } as const;
  await dropIndexes(db, 'shipments', [lane]);
  await createIndexes(db, {
    shipments: [
      {
        name: 'open_by_lane',
        key: { ...lane, isBehind: 1 },
        partialFilterExpression: { stage: 'receiving_offers' },
      },
      { key: { 'order.orderId': 1, stage: 1 }, ...where('order.orderId') },
      { key: { 'award.carrierId': 1, ...NEWEST }, ...where('award.carrierId') },
      { key: { stage: 1, 'award.confirmBy': 1 }, ...where('award.confirmBy') },
      { key: { stage: 1, 'containerFreeUntil.day': 1 }, ...where('containerFreeUntil.day') },
    ],
    order_offers: [
      { key: { orderId: 1, carrierId: 1 }, unique: true, partialFilterExpression: { stage: 'pending' } },
      { key: { orderId: 1, ...NEWEST } },
      { key: { carrierId: 1, ...NEWEST } },
      { key: { clientId: 1, ...NEWEST } },
      { key: NEWEST },
    ],
    load_questions: [
      { key: { orderId: 1, ...NEWEST } },
      { key: { carrierId: 1, ...NEWEST } },
      { key: { clientId: 1, ...NEWEST } },
    ],
    bookings: [{ key: { memberId: 1, day: 1, shipmentId: 1 }, unique: true }],
  });
  await dropIndexes(db, 'bookings', [{ memberId: 1, day: 1 }]);
  await timeBookings(db);
}
