import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Test } from '@nestjs/testing';
import { getConnectionToken } from '@nestjs/mongoose';
import { SchedulerRegistry } from '@nestjs/schedule';
import { mongo } from 'mongoose';
import { startMongodb } from '../../src/cli/local/mongodb.js';
import { startRedis } from '../../src/cli/local/redis.js';
import { AppModule } from '../../src/modules/app.module.js';
import { RegistrationService } from '../../src/modules/accounts/auth/registration.service.js';
import { MoneyCheck } from '../../src/modules/back-office/audit/money-check.js';
import { CallOffTurns } from '../../src/modules/freight/call-offs/call-off-turns.js';
import { ImportTurns } from '../../src/modules/integrations/imports/import-turns.js';
import { Resolver } from '../../src/platform/outbound/resolver.js';
import { MovableClock } from '../../src/platform/clock.js';
import { readCommonSettings } from '../../src/platform/config/environment.js';
import { migrate } from '../../src/platform/database/migrate.js';
import { Transactions } from '../../src/platform/database/transactions.js';
import { HTTP_OPTIONS, setUpHttp } from '../../src/platform/http/http-server.js';
import { JobHandlers } from '../../src/platform/jobs/job-handlers.js';
import { Log } from '../../src/platform/log.js';
import { randomToken } from '../../src/platform/secrets.js';
import { Caller, ok } from './caller.js';
import { startMailbox } from './mailbox.js';
import { asCaller, gated, GatedTransactions } from './races.js';
import { eventually } from './waiting.js';

export const PASSWORD = 'Frankincense-7';

let people = 0;

/** The fields of a valid company registration, with an address and a phone number not used before. */
export function registration(role, fields = {}) {
  people += 1;
  return {
    role,
    companyName: `Test ${role} ${people}`,
    crNumber: String(1_000_000 + people),
    companyLocation: 'Sohar',
    email: `${role}${people}@example.test`,
    phoneNumber: `+968 ${90_000_000 + people}`,
    password: PASSWORD,
    confirmPassword: PASSWORD,
    ...fields,
  };
}

/** Can also stand still, for a test of the last second of a period. */
class TestClock extends MovableClock {
  now() {
    return this.stoppedAt ?? super.now();
  }

  advance(durationMs) {
    super.advance(durationMs);
    if (this.stoppedAt) this.stoppedAt = new Date(+this.stoppedAt + durationMs);
  }

  moveTo(instant) {
    this.stoppedAt = undefined;
    super.moveTo(instant);
  }
}

/** Keeps the collections and their indexes, which take longer to make than most tests do to run. */
async function empty(mongodbUri) {
  const client = new mongo.MongoClient(mongodbUri);
  for (const collection of await client.db().collections())
    if (!/^(migrations$|system\.)/.test(collection.collectionName)) await collection.deleteMany();
  await client.close();
}

export function minuteTickOf(app) {
  return [...app.get(SchedulerRegistry).getCronJobs().values()][0];
}

/** The real application, on an empty database, and a Redis and an SMTP server of its own. */
class Luban {
  clock = new TestClock();
  apps = [];
  /** All that host names resolve to, so that no webhook of a test can leave the machine. */
  hosts = new Map();

  async start({ settings = {}, controllers = [], providers = [], ownMongodb = false }) {
    this.dir = await mkdtemp(join(tmpdir(), 'luban-test-'));
    if (ownMongodb) this.mongodb = await startMongodb(join(this.dir, 'mongodb'));
    const database = `/luban${ownMongodb ? '' : process.env.JEST_WORKER_ID}?directConnection=true`;
    this.redis = await startRedis(join(this.dir, 'redis'));
    this.mailbox = await startMailbox();
    const environment = {
      DATA_DIR: this.dir,
      SMTP_URL: this.mailbox.url,
      RATE_LIMIT_FACTOR: '1000',
      LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent',
    };
    this.config = {
      ...readCommonSettings({ ...environment, ...settings }),
      host: '127.0.0.1',
      mongodbUri: new URL(database, this.mongodb?.url ?? process.env.TEST_MONGODB_URL).href,
      redisUrl: this.redis.url,
      jwtSecret: randomToken(),
    };
    await empty(this.config.mongodbUri);
    await migrate(this.config.mongodbUri);

    this.app = await this.openProcess({ controllers, providers });
    this.url = await this.app.getUrl();
    this.db = this.app.get(getConnectionToken()).db;
    this.visitor = new Caller(this.url);

    // This and the minute's tick run on the real clock, and would change records behind the back of a test that has moved ours.
    await this.db.admin().command({ setParameter: 1, ttlMonitorEnabled: false });
    this.minuteTick = minuteTickOf(this.app);
  }

  /** One more API and worker on the same servers, which shares nothing else with the first. */
  async openProcess({ controllers = [], providers = [] } = {}) {
    const imports = [AppModule.with(this.config, { runsJobs: true, clock: this.clock })];
    const builder = Test.createTestingModule({ imports, controllers, providers });
    builder.overrideProvider(Transactions).useClass(GatedTransactions);
    for (const Turns of [CallOffTurns, ImportTurns]) builder.overrideProvider(Turns).useClass(gated(Turns));
    builder.overrideProvider(Resolver).useValue({
      addressesOf: async (name) => {
        if (!this.hosts.has(name)) throw new Error('ENOTFOUND');
        return [{ address: this.hosts.get(name), family: 4 }];
      },
    });
    const module = await builder.compile();
    const app = module.createNestApplication({
      ...HTTP_OPTIONS,
      logger: module.get(Log),
      forceCloseConnections: true,
    });
    await setUpHttp(app);
    await app.listen(0, '127.0.0.1');
    await minuteTickOf(app).stop();
    this.apps.push(app);
    return app;
  }

  async stop() {
    await Promise.all(this.apps.map((app) => app.close()));
    await Promise.all([this.mongodb?.stop(), this.redis?.stop(), this.mailbox?.stop()]);
    await rm(this.dir, { recursive: true, force: true });
  }

  async register(role, fields) {
    return new Caller(this.url, await ok(this.visitor.post('/auth/register', registration(role, fields))));
  }

  async signIn(email, password = PASSWORD) {
    return new Caller(this.url, await ok(this.visitor.post('/auth/authenticate', { email, password })));
  }

  client(fields) {
    return this.register('client', fields);
  }

  carrier(fields) {
    return this.register('carrier', fields);
  }

  async admin() {
    const { email } = registration('admin');
    await this.app
      .get(RegistrationService)
      .createAdmin({ email, password: PASSWORD, firstName: 'Test admin' });
    return this.signIn(email);
  }

  async hybrid() {
    const [user, admin] = [await this.carrier(), await this.admin()];
    await ok(admin.put(`/admin/users/grant-hybrid/${user.id}`, { reason: 'Ships and carries' }));
    return user;
  }

  /** Waits until the workers have done all that commands have left for them. */
  jobsDone() {
    const notPutOff = () => ({
      $or: [
        { queue: { $nin: ['webhooks', 'push', 'whatsapp', 'sms'] } },
        { created_at: { $lte: this.clock.now() } },
      ],
    });
    return eventually(async () =>
      expect(await this.db.collection('outbox').countDocuments(notPutOff())).toBe(0),
    );
  }

  /** Runs a sweep now, as the minute's tick would. */
  sweep(name) {
    return asCaller(() => this.app.get(JobHandlers).run(name));
  }

  checkMoney(sliceSize) {
    return this.app.get(MoneyCheck).run(sliceSize);
  }

  /** Starts Redis again on its port, with its data or without. */
  async restartRedis({ emptied = false } = {}) {
    const dir = join(this.dir, 'redis');
    if (emptied) await rm(dir, { recursive: true });
    this.redis = await startRedis(dir, { port: this.redis.port });
  }

  async storedFiles() {
    const entries = await readdir(join(this.dir, 'files'), { recursive: true, withFileTypes: true }).catch(
      () => [],
    );
    return entries
      .filter((entry) => entry.isFile())
      .map((entry) => entry.name)
      .sort();
  }

  /** All that commands change, to show that a refused one changed nothing. */
  async snapshot() {
    await this.jobsDone();
    const collections = await this.db.listCollections().toArray();
    const names = collections
      .map(({ name }) => name)
      .filter((name) => !['rate_limits', 'counters'].includes(name));
    const contents = await Promise.all(
      names.map(async (name) => [
        name,
        await this.db
          .collection(name)
          .find({}, { projection: { lastSeenAt: 0 } })
          .sort({ _id: 1 })
          .toArray(),
      ]),
    );
    return { ...Object.fromEntries(contents), onDisk: await this.storedFiles() };
  }
}

export function useLuban(options = {}) {
  const luban = new Luban();
  beforeAll(() => luban.start(options));
  afterAll(() => luban.stop());
  return luban;
}
