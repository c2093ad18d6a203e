import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { mongo } from 'mongoose';
import { findFreePort } from '../../src/cli/local/launch.js';
import { startLocalServers } from '../../src/cli/local/servers.js';
import { randomToken } from '../../src/platform/secrets.js';
import { Caller, ok, refused } from '../support/caller.js';
import { postContract } from '../support/contracts.js';
import { PASSWORD, registration } from '../support/luban.js';
import { eventually } from '../support/waiting.js';

// These run the built command, as an operator would.
const OUR_SETTINGS =
  /^(PORT|HOST|DATA_DIR|PUBLIC_URL|MONGODB_URI|REDIS_URL|JWT_SECRET|SMTP_URL|LOG_LEVEL|(DEMO|ADMIN)_PASSWORD)$/;
let dataDir, port, visitor, running;

beforeEach(async () => {
  dataDir = await mkdtemp(join(tmpdir(), 'luban-cli-'));
  port = await findFreePort();
  visitor = new Caller(`http://127.0.0.1:${port}`);
  running = [];
});

afterEach(async () => {
  for (const each of running.reverse()) await each.stop();
  await rm(dataDir, { recursive: true, force: true });
});

function luban(args, settings = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUR_SETTINGS.test(name));
  const env = { ...Object.fromEntries(inherited), PORT: String(port), DATA_DIR: dataDir, ...settings };
  const child = spawn(process.execPath, ['dist/api/cli/main.js', ...args], { env });
  const command = {
    output: '',
    exitCode: once(child, 'close').then(([code]) => code),
    prints: (text) => eventually(() => expect(command.output).toContain(text)),
    stop(signal = 'SIGINT') {
      child.kill(signal);
      return command.exitCode;
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (command.output += chunk));
  running.push(command);
  return command;
}

async function signIn(email, password) {
  return new Caller(visitor.url, await ok(visitor.post('/auth/authenticate', { email, password })));
}

test('the templates and a key for push are printed, and a provider that is half set up is refused', async () => {
  const [templates, key] = [luban(['message-templates']), luban(['push-key'])];
  expect([await templates.exitCode, await key.exitCode]).toEqual([0, 0]);
  const driverLinks = JSON.parse(templates.output).filter(({ name }) => name === 'luban_driver_link');
  expect(driverLinks.map(({ language }) => language)).toEqual(['en', 'ar', 'ur', 'hi']);

  const VAPID_PRIVATE_KEY = key.output.trim().split('=')[1];
  const whole = luban(['message-templates'], { VAPID_PRIVATE_KEY, VAPID_SUBJECT: 'mailto:ops@luban.test' });
  const half = luban(['start'], { WHATSAPP_TOKEN: 'a-secret-token' });
  expect([await whole.exitCode, await half.exitCode]).toEqual([0, 1]);
  expect(half.output).toMatch(/WHATSAPP_PHONE_NUMBER_ID: is not set[^]*WHATSAPP_APP_SECRET/);
  expect(half.output).not.toContain('a-secret-token');
});

// Making the demo is slow, and the browser tests run on it, so here its admin alone stands in for it.
test('start prints a working demo sign-in, stops on Ctrl-C, and has the data at the next start', async () => {
  expect(await luban(['create-admin', '--email', 'admin@luban.test']).exitCode).toBe(0);
  // Nothing listens on these: `start` must use servers of its own.
  const elsewhere = `127.0.0.1:${await findFreePort()}`;
  const first = luban(['start'], {
    MONGODB_URI: `mongodb://${elsewhere}/x`,
    REDIS_URL: `redis://${elsewhere}`,
  });
  await first.prints('Ctrl-C');
  await signIn('admin@luban.test', /Password: (\S+)/.exec(first.output)[1]);
  const client = new Caller(visitor.url, await ok(visitor.post('/auth/register', registration('client'))));
  const contract = await postContract(client);
  expect(await first.stop()).toBe(0);
  expect(first.output).not.toContain('requestId');

  const second = luban(['start'], { DEMO_PASSWORD: PASSWORD, LOG_LEVEL: 'info' });
  await second.prints(`Password: ${PASSWORD}`);
  await signIn('admin@luban.test', PASSWORD);
  await second.prints('/auth/authenticate');
  expect(await ok(client.get('/contracts/my-contracts'))).toMatchObject([{ _id: contract._id }]);
  expect((await visitor.open(contract.initialContractFile)).status).toBe(200);
});

test('start --no-demo is empty, takes and recovers an admin, writes mail to files, and logs no secret', async () => {
  const started = luban(['start', '--no-demo']);
  await started.prints('Ctrl-C');
  await refused(visitor.put('/auth/forgot-password', { email: 'admin@luban.test' }), 404, 'no_user_email');

  const createAdmin = () =>
    luban(['create-admin', '--email', 'Ops@Example.test'], { ADMIN_PASSWORD: PASSWORD }).exitCode;
  expect([await createAdmin(), await createAdmin()]).toEqual([0, 1]);
  const admin = await signIn('ops@example.test', PASSWORD);

  await ok(visitor.put('/auth/forgot-password', { email: 'ops@example.test' }));
  const mail = await eventually(async () => {
    const name = (await readdir(join(dataDir, 'mail'))).find((each) => each.endsWith('.eml'));
    return simpleParser(await readFile(join(dataDir, 'mail', name)));
  });
  const link = new URL(/http\S+/.exec(mail.text)[0]);
  expect(link.origin).toBe(visitor.url);
  const page = await visitor.fetch(link.pathname);
  expect(page.headers.get('content-security-policy')).toContain("script-src 'self';");
  expect((await visitor.fetch('/api/docs')).bytes.toString()).toContain('swagger-ui');

  const { headers } = await admin.get('/auth/current', { secret: 'in-the-query' });
  await started.prints(headers.get('x-request-id'));
  const line = started.output.split('\n').find((each) => each.includes(headers.get('x-request-id')));
  expect(JSON.parse(line)).toMatchObject({ route: '/api/v0.1/auth/current', status: 200, userId: admin.id });
  for (const secret of [PASSWORD, admin.user.access_token, link.pathname.split('/').at(-1), 'in-the-query']) {
    expect(started.output).not.toContain(secret);
  }

  const recovery = luban(['recover-admin', '--email', 'ops@example.test']);
  expect([await recovery.exitCode, await luban(['recover-admin', '--email', 'x@y.test']).exitCode]).toEqual([
    0, 1,
  ]);
  expect((await admin.get('/auth/current')).status).toBe(401);
  await signIn('ops@example.test', /Password: (\S+)/.exec(recovery.output)[1]);
});

test('serve and worker run as separate processes on given servers, and make no demo data', async () => {
  const servers = await startLocalServers(join(dataDir, 'servers'));
  running.push(servers);
  const settings = {
    HOST: '127.0.0.1',
    MONGODB_URI: servers.mongodbUri,
    REDIS_URL: servers.redisUrl,
    JWT_SECRET: randomToken(),
  };
  const healthPort = await findFreePort();
  const [serve, worker] = [
    luban(['serve'], settings),
    luban(['worker'], { ...settings, WORKER_HEALTH_PORT: String(healthPort) }),
  ];
  await serve.prints('listening');
  await eventually(async () =>
    expect((await fetch(`http://127.0.0.1:${healthPort}/health/ready`)).status).toBe(200),
  );

  const register = async (role) =>
    new Caller(visitor.url, await ok(visitor.post('/auth/register', registration(role))));
  const carrier = await register('carrier');
  await postContract(await register('client'));
  await eventually(async () => expect(await carrier.notices()).toHaveLength(1));
  expect(await ok(carrier.get('/contracts/requests'))).toHaveLength(1);

  const migration = luban(['migrate'], settings);
  expect([await migration.exitCode, migration.output]).toEqual([0, 'The database is up to date.\n']);

  const database = await new mongo.MongoClient(servers.mongodbUri).connect();
  const planted = { balanceBaisa: 1, heldBaisa: 0, creditLimitBaisa: 0, earningsBaisa: 0 };
  await database
    .db()
    .collection('wallets')
    .insertOne(planted)
    .finally(() => database.close());
  const check = luban(['check-ledger'], settings);
  expect([await check.exitCode, check.output]).toEqual([1, expect.stringContaining('is 0.001, but 0.000')]);
  expect([await serve.stop('SIGTERM'), await worker.stop('SIGTERM')]).toEqual([0, 0]);
});

test('check-ledger says in a sentence that it could not finish', async () => {
  const servers = await startLocalServers(join(dataDir, 'servers'));
  running.push(servers);
  const database = await new mongo.MongoClient(servers.mongodbUri).connect();
  await database
    .db()
    .collection('wallets')
    .insertOne({ heldBaisa: 'a text' })
    .finally(() => database.close());
  const check = luban(['check-ledger'], { MONGODB_URI: servers.mongodbUri });
  expect([await check.exitCode, check.output]).toEqual([
    1,
    expect.stringMatching(/^The check did not finish, so it says nothing about the money\. .+\n$/),
  ]);
});

test.each([
  [
    ['serve'],
    { JWT_SECRET: 'secret' },
    /MONGODB_URI: is not set\n.*REDIS_URL: is not set\n.*JWT_SECRET: must be a random text/,
  ],
  [
    ['worker'],
    { JWT_SECRET: 'change-me-change-me-change-me-0123456789' },
    /JWT_SECRET: must be a random text/,
  ],
  [
    ['start'],
    { RATE_LIMIT_FACTOR: 'many', SMTP_URL: 'user:hunter2@host' },
    /SMTP_URL: must be an address.*\n.*RATE_LIMIT_FACTOR: must be/,
  ],
  [['start'], { MONGODB_VERSION: '6.0' }, /MONGODB_VERSION: must be a version of 7.0 or later/],
])('%j refuses to start with %j', async (args, settings, complaint) => {
  const command = luban(args, settings);
  expect(await command.exitCode).toBe(1);
  expect(command.output).toMatch(complaint);
  expect(command.output).not.toMatch(/hunter2|\n\s+at /);
});
