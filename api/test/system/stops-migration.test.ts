import { mongo } from 'mongoose';
import { stops } from '../../src/platform/database/migrations/025-stops.js';
import { useLuban } from '../support/luban.js';

const luban = useLuban();

const at = new Date('2027-01-06T05:00Z');
const step = (name) => ({ step: name, happenedAt: at, recordedAt: at });
const ends = {
  pickUpPlace: 'sohar',
  pickUpAddress: '$gate',
  pickUpLat: 24.4,
  pickUpLon: 56.5,
  dropOffPlace: 'nizwa',
  dropOffAddress: 'Depot',
  dropOffContactName: 'Salim',
};
const dates = { pickUpDate: { day: '2027-01-06', instant: at }, dropOffDate: { day: '2027-01-07' } };
const trip = {
  steps: ['at_pickup', 'loaded', 'deliver'].map(step),
  receiverName: 'Ali',
  proofFile: '/a.png',
  priceBaisa: 1,
};

test('the move to stops can be cut short, and ends the same when it is run again', async () => {
  const db = luban.db.client.db(`${luban.db.databaseName}_stops`);
  const shipments = db.collection('shipments');
  await shipments.insertMany(
    Array.from({ length: 4_500 }, (_, index) => ({ ...ends, ...dates, ...(index % 2 && { trip }) })),
  );
  await db
    .collection('call_off_schedules')
    .insertOne({ load: { ...ends, quantity: 2 }, pickUpTime: '06:30', tripDays: 1 });

  const { updateMany } = mongo.Collection.prototype;
  let batches = 0;
  const dying = (name) =>
    Object.assign(db.collection(name), {
      updateMany(...args) {
        return ++batches > 1 ? Promise.reject(new Error('cut short')) : updateMany.apply(this, args);
      },
    });
  await expect(stops({ collection: dying })).rejects.toThrow('cut short');
  expect(await shipments.countDocuments({ stops: { $exists: true } })).toBe(2_000);
  await stops(db);
  await stops(db);

  const sites = [
    { kind: 'pickup', place: 'sohar', address: '$gate', lat: 24.4, lon: 56.5 },
    { kind: 'drop_off', place: 'nizwa', address: 'Depot', contactName: 'Salim' },
  ];
  const plain = {
    pickUpPlace: 'sohar',
    dropOffPlace: 'nizwa',
    ...dates,
    stops: [
      { ...sites[0], date: dates.pickUpDate },
      { ...sites[1], date: dates.dropOffDate },
    ],
  };
  const steps = [
    { ...step('arrived'), stopIndex: 0 },
    { ...step('done'), stopIndex: 0 },
    { ...step('done'), stopIndex: 1, receiverName: 'Ali', proofFile: '/a.png' },
  ];
  const shapes = await shipments
    .aggregate([
      { $unset: '_id' },
      { $group: { _id: '$$ROOT', count: { $sum: 1 } } },
      { $sort: { '_id.trip': 1 } },
    ])
    .toArray();
  expect(shapes).toEqual([
    { _id: plain, count: 2_250 },
    { _id: { ...plain, trip: { steps, priceBaisa: 1 } }, count: 2_250 },
  ]);
  expect(await db.collection('call_off_schedules').findOne({}, { projection: { _id: 0 } })).toEqual({
    load: {
      quantity: 2,
      stops: [
        { ...sites[0], time: '06:30' },
        { ...sites[1], daysAfter: 1 },
      ],
    },
  });
  await db.dropDatabase();
});
