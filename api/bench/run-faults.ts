import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Alarm } from './faults/alarm.js';
import { Checker } from './faults/checker.js';
import { Installation } from './faults/installation.js';
import { type Check, PLANTED_ERRORS } from './faults/planted-errors.js';
import { ServiceFaults } from './faults/service-faults.js';
import { StubbornCaller } from './faults/stubborn-caller.js';
import { runWiderWorkload } from './faults/wider-workload.js';
import { runWorkload } from './faults/workload.js';
import { type Call, request } from './rig/api.js';
import { until } from './rig/processes.js';
import { millisecondsOf, Report } from './rig/report.js';

const COMMANDS_BETWEEN_FAULTS = 60;
const CHECKS: Record<Check, string> = {
  commands: 'every acknowledged command happened exactly once, and no other',
  widerCommands: 'so did every order, proposal, tender and card payment',
  ledger: 'the ledger balances, and each charge has its two invoices',
  trucks: 'no truck was booked twice',
  notifications: 'every notification is there once',
  files: 'every proof and invoice is on disk and whole, and no file is without its record',
  letters: 'every letter arrived, or was refused for good',
};

const report = new Report();
const dir = await mkdtemp(join(tmpdir(), 'luban-faults-'));
const installation = await Installation.start(dir);
const { cluster, origins } = installation;
const [caller, db] = [new StubbornCaller(origins), cluster.client.db()];
const widerCaller = new StubbornCaller(origins);
const alarm = new Alarm(installation);
const services = new ServiceFaults(installation, caller, alarm, report, someWork);

async function someWork(): Promise<void> {
  const goal = caller.acknowledged.length + COMMANDS_BETWEEN_FAULTS;
  await until('more commands are acknowledged', () => caller.acknowledged.length >= goal);
}

async function withoutRedis(): Promise<void> {
  await installation.emptyRedis(async () => {
    await someWork();
    report.line(await alarm.isRaised(), 'the alarm is raised');
  });
}

async function forceNewPrimary(): Promise<void> {
  const old = await cluster.primary();
  await cluster.killMember(old);
  await someWork();
  report.line((await cluster.primary()) !== old, 'another member is primary');
  await cluster.startMember(old);
}

/** The old primary goes on taking writes for some seconds, and can commit none of them. */
async function partitionPrimary(): Promise<void> {
  const old = await cluster.primary();
  cluster.switchboard.isolate(old);
  await someWork();
  report.line((await cluster.primary()) !== old, 'the other two have chosen a primary, and commands go on');
  cluster.switchboard.heal();
  await cluster.isWhole();
}

async function withoutDatabase(token: string): Promise<void> {
  const members = [0, 1, 2];
  await Promise.all(members.map((index) => cluster.killMember(index)));
  const calls: Call[] = [
    { method: 'GET', path: '/shipments/my-shipments', token },
    { method: 'PUT', path: '/notifications/read-all', token },
  ];
  for (const [index, call] of calls.entries()) {
    let status = 0;
    const milliseconds = await millisecondsOf(
      async () => ({ status } = await request(origins[index] ?? '', call, AbortSignal.timeout(30_000))),
    );
    report.line(
      status === 503 && milliseconds < 5_000,
      `${call.method} answered ${status} after ${milliseconds.toFixed(0)} ms`,
    );
  }
  report.line(await alarm.isRaised(), '/metrics answers, and the alarm is raised');
  await Promise.all(members.map((index) => cluster.startMember(index)));
  for (const origin of origins)
    await until('the API is ready again', async () => (await fetch(`${origin}/health/ready`)).ok);
  report.line(
    installation.apis.every((api) => api.process.isRunning),
    'both API processes recovered without a restart',
  );
}

try {
  const adminToken = await installation.adminToken();
  const faults: Record<string, () => Promise<void>> = {
    'Killing an API process': () => installation.killApi(),
    'Killing a worker': () => installation.killWorker(),
    'Stopping and emptying Redis': withoutRedis,
    'Killing the primary': forceNewPrimary,
    'Cutting the primary off from the other members': partitionPrimary,
    'Killing all of MongoDB': () => withoutDatabase(adminToken),
    'Filling the file store': () => services.fillFileStore(adminToken),
    'A mail server that refuses': () => services.refuseMail(),
    'A mail server that hangs': () => services.hangMail(),
  };
  let isOver = false;
  const hurt = async (): Promise<void> => {
    for (const [name, fault] of Object.entries(faults)) {
      await someWork();
      report.heading(`${name}, after ${caller.acknowledged.length} commands`);
      await fault();
      await alarm.clears();
    }
    await someWork();
    isOver = true;
  };
  await Promise.all([
    runWorkload(caller, adminToken, () => isOver),
    runWiderWorkload(widerCaller, () => isOver),
    hurt(),
  ]);
  const unpaid = { status: 'pending' };
  await until(
    'the sweep has found every payer',
    async () => !(await db.collection('card_payments').findOne(unpaid)),
    500,
  );
  await until('the outbox is empty', async () => !(await db.collection('outbox').findOne()), 500);

  const both = (count: keyof typeof caller.counts): number =>
    caller.counts[count] + widerCaller.counts[count];
  const [sentAgain, replayed, faultAnswers] = [both('sentAgain'), both('replayed'), both('faults')];
  report.heading(
    `${caller.acknowledged.length} simple and ${widerCaller.acknowledged.length} wider commands were acknowledged, with ${sentAgain} attempts sent again and ${replayed} answers replayed`,
  );
  report.line(faultAnswers === 0, `${faultAnswers} answers were 500`);
  const checker = new Checker(db, installation, caller.acknowledged, widerCaller.acknowledged);
  for (const check of Object.keys(CHECKS) as Check[]) {
    const complaints = await checker[check]();
    report.line(complaints.length === 0, [CHECKS[check], ...complaints.slice(0, 10)].join('\n       '));
  }
  const repeats = await checker.lettersAgainstOwed();
  const { accepted, refused } = installation.mail;
  report.heading(
    `${accepted.length} letters arrived and ${refused.length} were refused. ${repeats.length} readers had one twice`,
  );

  report.heading('The checker catches what is planted');
  for (const [error, check, plant] of PLANTED_ERRORS) {
    const before = await checker[check]();
    await plant(db);
    report.line((await checker[check]()).length > before.length, error);
  }
} finally {
  await installation.stop();
  await rm(dir, { recursive: true, force: true });
}
report.end();
