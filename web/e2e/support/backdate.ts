import { mongo } from 'mongoose';
import { MINUTE_MS, muscatDayOf } from '@domain/core/calendar';
import { readHolderNote } from '../../../api/src/cli/local/folder-lock';

interface Wait {
  appointmentMinutesAgo: number;
  arrivalMinutesAgo: number;
}

async function inDatabase<Result>(work: (database: mongo.Db) => Promise<Result>): Promise<Result> {
  const note = await readHolderNote(process.env.E2E_DATA_DIR ?? '');
  const client = new mongo.MongoClient((JSON.parse(note ?? '') as { mongodbUri: string }).mongodbUri);
  try {
    return await work(client.db());
  } finally {
    await client.close();
  }
}

/** Has a truck standing at its pickup for hours. The product runs on the real clock, so this rewrites the record. */
export async function backdate(shipmentId: string, wait: Wait): Promise<void> {
  const ago = (minutes: number): Date => new Date(Date.now() - minutes * MINUTE_MS);
  const [instant, arrivedAt] = [ago(wait.appointmentMinutesAgo), ago(wait.arrivalMinutesAgo)];
  const date = { day: muscatDayOf(instant), instant };
  await inDatabase((database) =>
    database.collection('shipments').updateOne(
      { _id: new mongo.ObjectId(shipmentId) },
      {
        $set: {
          'stops.0.date': date,
          pickUpDate: date,
          pickUpEndsAt: instant,
          'trip.plannedAt': arrivedAt,
          'trip.steps': [{ step: 'arrived', stopIndex: 0, happenedAt: arrivedAt, recordedAt: arrivedAt }],
        },
      },
    ),
  );
}

/** Moves a trip's promised delivery into the past. */
export async function makeLate(shipmentId: string): Promise<void> {
  const instant = new Date(Date.now() - 90 * MINUTE_MS);
  await inDatabase((database) =>
    database
      .collection('shipments')
      .updateOne(
        { _id: new mongo.ObjectId(shipmentId) },
        { $set: { 'trip.delivering': { day: muscatDayOf(instant), instant } } },
      ),
  );
}

/**
 * At night the news of a load waits for the morning's digest. This makes that push due now, without the news that other
 * tests have added to it. By day there is none, and nothing changes.
 */
export function bringMorning(shipmentId: string): Promise<void> {
  return inDatabase(async (database) => {
    const deliveries = database.collection('message_deliveries');
    const news = await database
      .collection('notifications')
      .distinct('_id', { objectId: new mongo.ObjectId(shipmentId) });
    for (const id of news) {
      const digest = await deliveries.findOneAndUpdate(
        { purpose: 'digest', channel: 'push', status: 'queued', subjectIds: id },
        { $set: { subjectIds: [id] } },
      );
      if (!digest) continue;
      await database
        .collection('outbox')
        .updateOne({ 'payload.deliveryId': digest._id.toHexString() }, { $set: { relayAt: new Date() } });
    }
  });
}
