import { mongo } from 'mongoose';
import { MINUTE_MS, muscatDayOf } from '@domain/core/calendar';
import { readHolderNote } from '../../../api/src/cli/local/folder-lock';

interface Wait {
  appointmentMinutesAgo: number;
  arrivalMinutesAgo: number;
}

/** Has a truck standing at its pickup for hours. The product runs on the real clock, so this rewrites the record. */
export async function backdate(shipmentId: string, wait: Wait): Promise<void> {
  const ago = (minutes: number): Date => new Date(Date.now() - minutes * MINUTE_MS);
  const [instant, arrivedAt] = [ago(wait.appointmentMinutesAgo), ago(wait.arrivalMinutesAgo)];
  const date = { day: muscatDayOf(instant), instant };
  const note = await readHolderNote(process.env.E2E_DATA_DIR ?? '');
  const database = new mongo.MongoClient((JSON.parse(note ?? '') as { mongodbUri: string }).mongodbUri);
  try {
    await database
      .db()
      .collection('shipments')
      .updateOne(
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
      );
  } finally {
    await database.close();
  }
}
