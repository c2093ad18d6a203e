import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { mongo } from 'mongoose';
import { MINUTE_MS, SECOND_MS } from '../../src/domain/core/calendar.js';
import { migrate } from '../../src/platform/database/migrate.js';
import { databaseUse } from '../rig/costs.js';
import { CLI_ENTRY, residentMbOf } from '../rig/processes.js';
import { millisecondsOf, type Report } from '../rig/report.js';
import { sizesAt } from './population.js';
import { seedBooks } from './seed-books.js';

const TIME_LIMIT_MS = 30 * MINUTE_MS;

interface Run {
  entries: number;
  seconds: number;
  serverSeconds: number;
  peakMb: number;
}

/** The processor time that MongoDB has used, which other work on the machine disturbs less than the clock's. */
async function serverSecondsSoFar(mongodbUri: string): Promise<number> {
  const client = new mongo.MongoClient(mongodbUri);
  const { databaseMs } = await databaseUse(client.db()).finally(() => client.close());
  return databaseMs / 1_000;
}

/** The whole command, as an operator runs it. It throws unless the ledger adds up. */
async function checkLedger(mongodbUri: string): Promise<Run> {
  const usedBefore = await serverSecondsSoFar(mongodbUri);
  const env = { PATH: process.env.PATH, MONGODB_URI: mongodbUri };
  const check = promisify(execFile)(process.execPath, [CLI_ENTRY, 'check-ledger'], {
    env,
    timeout: TIME_LIMIT_MS,
  });
  let peakMb = 0;
  const sampler = setInterval(() => {
    // The last sample may come after the command has ended.
    void residentMbOf(check.child).then(
      (mb) => (peakMb = Math.max(peakMb, mb)),
      () => undefined,
    );
  }, 250);
  const milliseconds = await millisecondsOf(() => check).finally(() => clearInterval(sampler));
  const entries = Number(/(\d+) entries/.exec((await check).stdout)?.[1]);
  const serverSeconds = (await serverSecondsSoFar(mongodbUri)) - usedBefore;
  return { entries, seconds: milliseconds / SECOND_MS, serverSeconds, peakMb };
}

async function booksAt(scale: number, mongodbUrl: string): Promise<string> {
  console.log(`\nSeeding a ledger of ${scale} times the usual size`);
  const mongodbUri = new URL(`/luban_books_x${scale}?directConnection=true`, mongodbUrl).href;
  await seedBooks(mongodbUri, sizesAt(scale));
  await migrate(mongodbUri);
  return mongodbUri;
}

export async function measureLedgerCheck(report: Report, mongodbUrl: string): Promise<void> {
  const [usualUri, largeUri] = [await booksAt(1, mongodbUrl), await booksAt(10, mongodbUrl)];
  report.heading('Checking ten times the ledger: at most 12 times the time, and 1.2 times the memory');
  // The usual size runs on both sides of the large one, in case the machine's speed drifts.
  const [before, large, after] = [
    await checkLedger(usualUri),
    await checkLedger(largeUri),
    await checkLedger(usualUri),
  ];
  const compare = (title: string, measure: keyof Run, atMost: number): void => {
    const usual = (before[measure] + after[measure]) / 2;
    const ratio = large[measure] / usual;
    report.line(
      ratio <= atMost,
      `${title}: ${large[measure].toFixed(1)} for ${large.entries} entries, against ${usual.toFixed(1)} for ${before.entries}, ratio ${ratio.toFixed(2)}`,
    );
  };
  compare('Seconds', 'seconds', 12);
  compare("Seconds of MongoDB's processor time", 'serverSeconds', 12);
  compare('Peak memory in MB', 'peakMb', 1.2);
}
