import { mongo } from 'mongoose';

const BATCH_SIZE = 2_000;

const ENDS = { pickUp: 'pickup', dropOff: 'drop_off' };
const PARTS = {
  place: 'Place',
  address: 'Address',
  date: 'Date',
  lat: 'Lat',
  lon: 'Lon',
  contactName: 'ContactName',
  contactPhone: 'ContactPhone',
};

/** A field that is missing is left out of the stop too. */
function stopsFrom(prefix: string, more: Record<string, object> = {}): object[] {
  return Object.entries(ENDS).map(([end, kind]) => ({
    kind,
    ...Object.fromEntries(Object.entries(PARTS).map(([part, name]) => [part, `$${prefix}${end}${name}`])),
    ...more[end],
  }));
}

function flatFields(prefix: string, kept: string[] = []): string[] {
  const names = Object.values(PARTS).filter((name) => !kept.includes(name));
  return Object.keys(ENDS).flatMap((end) => names.map((name) => prefix + end + name));
}

const isStep = (...names: string[]): object => ({ $in: ['$$this.step', names] });

const STEPS = {
  $map: {
    input: '$trip.steps',
    in: {
      $mergeObjects: [
        '$$this',
        {
          step: { $cond: [isStep('loaded', 'deliver'), 'done', 'arrived'] },
          stopIndex: { $cond: [isStep('at_pickup', 'loaded'), 0, 1] },
        },
        {
          $cond: [
            isStep('deliver'),
            { receiverName: '$trip.receiverName', proofFile: '$trip.proofFile' },
            {},
          ],
        },
      ],
    },
  },
};

const SHIPMENT = [
  {
    $set: {
      stops: stopsFrom(''),
      trip: { $cond: ['$trip.steps', { $mergeObjects: ['$trip', { steps: STEPS }] }, '$trip'] },
    },
  },
  // The places and dates of the two ends stay, for the indexes.
  { $unset: [...flatFields('', ['Place', 'Date']), 'trip.receiverName', 'trip.proofFile'] },
];

const SCHEDULE = [
  {
    $set: {
      'load.stops': stopsFrom('load.', {
        pickUp: { time: '$pickUpTime' },
        dropOff: { daysAfter: '$tripDays' },
      }),
    },
  },
  { $unset: [...flatFields('load.'), 'pickUpTime', 'tripDays'] },
];

/** Each record changes in one write, and one that has its stops is passed over, so a run can stop anywhere. */
async function convert(
  collection: mongo.Collection,
  marker: string,
  pipeline: mongo.Document[],
): Promise<void> {
  const toDo = { [marker]: { $exists: false } };
  for (let after = {}; ;) {
    const batch = await collection
      .find({ ...after, ...toDo }, { projection: { _id: 1 } })
      .sort({ _id: 1 })
      .limit(BATCH_SIZE)
      .toArray();
    const [first, last] = [batch[0], batch.at(-1)];
    if (!first || !last) return;
    await collection.updateMany({ _id: { $gte: first._id, $lte: last._id }, ...toDo }, pipeline);
    after = { _id: { $gt: last._id } };
  }
}

export async function stops(db: mongo.Db): Promise<void> {
  await convert(db.collection('shipments'), 'stops', SHIPMENT);
  await convert(db.collection('call_off_schedules'), 'load.stops', SCHEDULE);
}
