// Arguments name the parts to run; without any, all run. BENCH_DIR keeps the seeded data for the next run.
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { startMongodb, withCache } from '../src/cli/local/mongodb.js';
import { startRedis } from '../src/cli/local/redis.js';
import { auditPages } from './pages.js';
import { Report } from './rig/report.js';
import { measureAwards } from './speed/awards.js';
import { measureDeals } from './speed/deals.js';
import { DemoCopies } from './speed/demo-copies.js';
import { measureExports } from './speed/exports.js';
import { measureFanOut } from './speed/fan-out.js';
import { measureGreed } from './speed/greed.js';
import { measureImports } from './speed/imports.js';
import { measureLedgerCheck } from './speed/ledger-check.js';
import { measureLive } from './speed/live.js';
import { Market } from './speed/market.js';
import { measureMigration } from './speed/migration.js';
import { compareSizes, compareWithBaseline } from './speed/reads.js';
import { countRoundTrips } from './speed/round-trips.js';
import { surveyLists } from './speed/survey.js';

const [keptDir, report, markets] = [process.env.BENCH_DIR, new Report(), new Map<string, Market>()];
const scratchDir = await mkdtemp(join(tmpdir(), 'luban-bench-'));
const dir = keptDir ?? scratchDir;
const cacheGb = Math.max(Math.floor(totalmem() / 2 ** 30 / 4), 1);
const mongodb = await startMongodb(join(dir, 'mongodb'), { say: console.log }, withCache(cacheGb));
const redis = await startRedis(join(scratchDir, 'redis'), { say: console.log });

async function marketAt(scale: number, Kind = Market): Promise<Market> {
  const [name, stores] = [
    `${Kind.name} at ${scale} times the usual size`,
    { dir, mongodbUrl: mongodb.url, redisUrl: redis.url },
  ];
  if (!markets.has(name)) console.log(`\nSeeding: ${name}`);
  const market = markets.get(name) ?? (await new Kind(scale, stores).open());
  markets.set(name, market);
  return market;
}

async function bothSizes(Kind = Market): Promise<[Market, Market]> {
  return [await marketAt(1, Kind), await marketAt(10, Kind)];
}

// Those that only read come first.
const PARTS: Record<string, () => Promise<void>> = {
  pages: () => auditPages(report, join(scratchDir, 'demo')),
  lists: async () => compareWithBaseline(report, await marketAt(1)),
  size: async () => compareSizes(report, ...(await bothSizes())),
  survey: () => surveyLists(report, bothSizes, () => bothSizes(DemoCopies)),
  exports: async () => measureExports(report, await marketAt(1)),
  awards: () => measureAwards(report),
  ledger: () => measureLedgerCheck(report, mongodb.url),
  migration: () => measureMigration(report, mongodb.url),
  'round-trips': async () => countRoundTrips(report, await marketAt(1)),
  deals: async () => measureDeals(report, await marketAt(1)),
  'fan-out': async () => measureFanOut(report, await marketAt(1)),
  live: async () => measureLive(report, await marketAt(0.2)),
  imports: async () => measureImports(report, await marketAt(1)),
  greed: async () => measureGreed(report, await marketAt(1)),
};

try {
  const asked = process.argv.slice(2);
  for (const name of asked.filter((each) => !Object.hasOwn(PARTS, each))) {
    report.line(false, `There is no part "${name}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  }
  console.log(
    `${cpus().length} cores of ${cpus()[0]?.model ?? 'unknown'}, Node ${process.version}, ${cacheGb} GB of cache for MongoDB`,
  );
  for (const [name, part] of Object.entries(PARTS))
    if (asked.length === 0 || asked.includes(name)) await part();
} finally {
  await Promise.all([...markets.values()].map((market) => market.close()));
  await Promise.all([mongodb.stop(), redis.stop()]);
  await rm(scratchDir, { recursive: true, force: true });
}
report.end();
