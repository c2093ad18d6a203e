import { execFile, type PromiseWithChild } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { mongo } from 'mongoose';
import { MINUTE_MS, SECOND_MS } from '../../src/domain/core/calendar.js';
import { MIGRATIONS } from '../../src/platform/database/migrations/all.js';
import { CLI_ENTRY } from '../rig/processes.js';
import { millisecondsOf, type Report } from '../rig/report.js';
import { idOf, sizesAt } from './population.js';
import { shipments } from './seed-shipments.js';
import { insertAll } from './seed.js';

const FIRST = '025-stops';
const TIME_LIMIT_MS = 30 * MINUTE_MS;

/** As they were stored before they had stops. */
function* flatShipments(scale: number): Generator<object> {
  for (const { stops, trip, ...shipment } of shipments(sizesAt(scale), new Date())) {
    const steps = trip?.steps.map(({ stopIndex, happenedAt, recordedAt }) => ({
      step: stopIndex === 0 ? 'loaded' : 'deliver',
      happenedAt,
      recordedAt,
    }));
    yield {
      ...shipment,
      pickUpAddress: stops[0]?.address,
      dropOffAddress: stops[1]?.address,
      trip: trip && { ...trip, steps, receiverName: trip.steps[1]?.receiverName },
    };
  }
}

async function seedUpToFirst(db: mongo.Db, scale: number): Promise<void> {
  await db.dropDatabase();
  await insertAll(db.collection('shipments'), flatShipments(scale));
  for (const { name, up } of MIGRATIONS.filter((each) => each.name < FIRST)) {
    await up(db);
    await db.collection('migrations').insertOne({ migrationName: name });
  }
}

/** Kills `luban migrate` half way, and runs it again. Answers the seconds of both runs. */
async function migrateWithBreak(
  report: Report,
  db: mongo.Db,
  mongodbUri: string,
  count: number,
): Promise<number> {
  const env = { PATH: process.env.PATH, MONGODB_URI: mongodbUri };
  const run = (): PromiseWithChild<unknown> =>
    promisify(execFile)(process.execPath, [CLI_ENTRY, 'migrate'], { env, timeout: TIME_LIMIT_MS });
  const stored = db.collection('shipments');
  const middle = { _id: idOf('shipment', count / 2), stops: { $exists: true } };
  const untilKilled = await millisecondsOf(async () => {
    const first = run();
    const ended = first.then(
      () => true,
      () => true,
    );
    while (!(await stored.findOne(middle))) if (await Promise.race([ended, sleep(250, false)])) break;
    first.child.kill('SIGKILL');
    await ended;
  });
  const left = await stored.countDocuments({ stops: { $exists: false } });
  report.line(left > 0 && left < count, `Killed with ${left} of ${count} shipments still to do`);
  // The lock would free itself within 30 seconds, which are no part of the work.
  await db.collection('locks').deleteMany({});
  const toTheEnd = await millisecondsOf(run);
  const whole = await stored.countDocuments({
    stops: { $size: 2 },
    'stops.1.address': { $type: 'string' },
    pickUpAddress: { $exists: false },
    'trip.steps.step': { $nin: ['loaded', 'deliver'] },
  });
  report.line(whole === count, `${whole} of ${count} shipments have their stops after the second run`);
  return (untilKilled + toTheEnd) / SECOND_MS;
}

async function secondsAt(scale: number, report: Report, mongodbUrl: string): Promise<number> {
  const mongodbUri = new URL('/luban_migration?directConnection=true', mongodbUrl).href;
  const client = new mongo.MongoClient(mongodbUri, { ignoreUndefined: true });
  try {
    await seedUpToFirst(client.db(), scale);
    return await migrateWithBreak(report, client.db(), mongodbUri, sizesAt(scale).shipments);
  } finally {
    await client.db().dropDatabase();
    await client.close();
  }
}

export async function measureMigration(report: Report, mongodbUrl: string): Promise<void> {
  report.heading('Giving ten times the shipments their stops, cut short once: at most 12 times the time');
  const [usual, large] = [await secondsAt(1, report, mongodbUrl), await secondsAt(10, report, mongodbUrl)];
  report.line(
    large / usual <= 12,
    `Seconds: ${large.toFixed(1)} against ${usual.toFixed(1)}, ratio ${(large / usual).toFixed(2)}`,
  );
}
