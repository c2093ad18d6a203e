import './setup.js';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const GIVE_UP_MINUTES = 30;

/** One MongoDB for the whole run, in which each worker has a database. */
export default async function globalSetup() {
  const { startMongodb } = await import('../../src/cli/local/mongodb.js');
  const dir = await mkdtemp(join(tmpdir(), 'luban-test-mongodb-'));
  const mongodb = await startMongodb(dir);
  process.env.TEST_MONGODB_URL = mongodb.url;
  globalThis.stopTestMongodb = () => mongodb.stop().then(() => rm(dir, { recursive: true }));

  // The runner gives single tests no time limit.
  setTimeout(() => {
    throw new Error(`The tests have not ended after ${GIVE_UP_MINUTES} minutes`);
  }, GIVE_UP_MINUTES * 60_000).unref();
}
