import type { mongo } from 'mongoose';
import { createIndexes, NEWEST } from './indexes.js';

const DAY_MS = 86_400_000;

/** Loads that were delivered before this release count on the scorecards too. */
async function reviewPastDeliveries(db: mongo.Db): Promise<void> {
  const promisedDay = { $dateFromString: { dateString: '$trip.delivering.day', timezone: '+04:00' } };
  const promisedBy = { $ifNull: ['$trip.delivering.instant', { $add: [promisedDay, DAY_MS] }] };
  await db
    .collection('shipments')
    .aggregate([
      { $match: { stage: { $in: ['delivered', 'disputed', 'settled'] } } },
      { $unwind: '$trip.steps' },
      { $match: { 'trip.steps.step': 'deliver' } },
      {
        $project: {
          clientId: 1,
          carrierId: '$trip.carrierId',
          isOnTime: { $lte: ['$trip.steps.happenedAt', promisedBy] },
          publishAt: { $add: ['$endedAt', 7 * DAY_MS] },
          created_at: '$endedAt',
        },
      },
      { $merge: { into: 'trip_reviews', whenMatched: 'keepExisting' } },
    ])
    .toArray();
}

export async function ratingsAndMessages(db: mongo.Db): Promise<void> {
  await createIndexes(db, {
    trip_reviews: [
      // These two hold all that a scorecard adds up, so it reads no record.
      { key: { carrierId: 1, publishAt: -1, _id: -1, 'byClient.stars': 1, isOnTime: 1 } },
      { key: { clientId: 1, publishAt: -1, _id: -1, 'byCarrier.stars': 1, isOnTime: 1 } },
      { key: { promptAt: 1 }, sparse: true },
      { key: { announceAt: 1 }, sparse: true },
    ],
    shipments: [
      { key: { 'faults.carrierId': 1 }, partialFilterExpression: { 'faults.carrierId': { $exists: true } } },
    ],
    threads: [
      { key: { subjectId: 1, carrierId: 1 }, unique: true },
      { key: { clientId: 1, ...NEWEST } },
      { key: { carrierId: 1, ...NEWEST } },
      { key: { notifyAt: 1 }, sparse: true },
    ],
    messages: [{ key: { threadId: 1, position: -1 }, unique: true }, { key: { actorAccountId: 1 } }],
  });
  await reviewPastDeliveries(db);
}
