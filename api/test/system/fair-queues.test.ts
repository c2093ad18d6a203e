import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { Injectable } from '@nestjs/common';
import { Importers } from '../../src/modules/integrations/imports/importers.js';
import { newId, toId } from '../../src/platform/database/ids.js';
import { OnJob, Sweep, sweepBatches } from '../../src/platform/jobs/job-handlers.js';
import { AGAIN } from '../../src/platform/jobs/job.js';
import { Outbox, workOf } from '../../src/platform/jobs/outbox.js';
import { Queues } from '../../src/platform/jobs/queues.js';
import { RecentCallers } from '../../src/platform/jobs/recent-callers.js';
import { Relay } from '../../src/platform/jobs/relay.js';
import { ok } from '../support/caller.js';
import { useLuban } from '../support/luban.js';
import { HOUR, postLoad, useMarket } from '../support/shipments.js';
import { eventually } from '../support/waiting.js';

const STEPS = { queue: 'imports', name: 'test-steps' };
const SLOW_STEPS = { queue: 'imports', name: 'test-slow-steps' };

@Injectable()
class Probe {
  steps = [];
  slowSteps = [];
  sweeps = { slow: 0, slower: 0, quick: 0 };
  released = new Promise((resolve) => (this.release = resolve));

  @OnJob(STEPS)
  step({ name, count }) {
    this.steps.push(name);
    return Promise.resolve(this.steps.filter((each) => each === name).length < count ? AGAIN : undefined);
  }

  @OnJob(SLOW_STEPS)
  async slowStep() {
    const startedMs = Date.now();
    await sleep(100);
    luban.app.get(RecentCallers).note('reader');
    return this.slowSteps.push({ startedMs, endedMs: Date.now() }) < 3 ? AGAIN : undefined;
  }

  @Sweep('test-slow')
  async slow() {
    this.sweeps.slow += 1;
    await this.released;
  }

  @Sweep('test-slower')
  async slower() {
    this.sweeps.slower += 1;
    await this.released;
  }

  @Sweep('test-quick')
  quick() {
    return Promise.resolve((this.sweeps.quick += 1));
  }
}

const luban = useLuban({ providers: [Probe] });
const market = useMarket(luban);
const queue = (name) => luban.app.get(Queues).named(name);

/** Lets all the work arrive before any of it starts. */
async function together(name, count, add) {
  await queue(name).pause();
  await add();
  await eventually(async () => expect(await queue(name).count()).toBe(count));
  await queue(name).resume();
  await luban.jobsDone();
}

test("a newcomer's job passes another account's backlog", async () => {
  const [greedy, other] = [newId(), newId()];
  const work = (name, accountId) => ({ ...workOf(STEPS, { name, count: 1 }), accountId });
  const backlog = Array.from({ length: 300 }, (_, index) => work(`greedy ${index}`, greedy));
  await together('imports', 301, () => luban.app.get(Outbox).addAll([...backlog, work('other', other)]));
  const { steps } = luban.app.get(Probe);
  expect(steps.indexOf('other')).toBeLessThanOrEqual(1);
  expect(steps.splice(0)).toHaveLength(301);
});

test("an import takes its first step before another account's second", async () => {
  const [greedy, other] = [await luban.carrier(), await luban.carrier()];
  const send = (carrier, rows, letters) => {
    const lines = Array.from({ length: rows }, (_, index) => `${index + 1} ${letters},flatbed-40ft`);
    const file = new File([['plateNumber,truckType', ...lines].join('\n')], 'trucks.csv');
    return ok(carrier.post('/trucks/import', { file }));
  };
  await together('imports', 3, async () => {
    await send(greedy, 501, 'A');
    await send(greedy, 501, 'B');
    await send(other, 501, 'D');
  });
  const asAdded = await luban.db.collection('trucks').find().sort({ $natural: 1 }).toArray();
  const letters = asAdded.map(({ plateNumber }) => plateNumber.at(-1)).join('');
  expect([letters.slice(0, 200), letters.length]).toEqual(['A'.repeat(100) + 'D'.repeat(100), 1_503]);
});

test('no long job works while another rests', async () => {
  await together('imports', 2, () =>
    luban.app.get(Outbox).addAll([workOf(SLOW_STEPS, {}), workOf(SLOW_STEPS, {})]),
  );
  const [first, second] = luban.app.get(Probe).slowSteps;
  expect(second.startedMs - first.endedMs).toBeGreaterThan(first.endedMs - first.startedMs);
});

test("an account's imports are checked one at a time, and another account's passes them", async () => {
  const [greedy, other] = [await luban.carrier(), await luban.carrier()];
  const preview = (carrier) => {
    const file = new File(['plateNumber,truckType\n1 K,flatbed-40ft'], 'trucks.csv');
    return ok(carrier.post('/trucks/import', { file, dryRun: true }));
  };
  let release;
  const check = jest
    .spyOn(luban.app.get(Importers).of.trucks, 'check')
    .mockReturnValueOnce(new Promise((resolve) => (release = () => resolve({ rows: [] }))));
  const checked = () => check.mock.calls.map(([{ accountId }]) => accountId.toHexString());
  const both = Promise.all([preview(greedy), preview(greedy)]);
  await eventually(() => expect(check).toHaveBeenCalled());
  await preview(other);
  release();
  await both;
  expect(checked()).toEqual([greedy.id, other.id, greedy.id]);
  check.mockRestore();
});

test("a worker knows whether anybody but its job's account has just called", async () => {
  const [client, callers] = [await luban.client(), luban.app.get(RecentCallers)];
  await eventually(async () => {
    await ok(client.get('/auth/current'));
    expect(await callers.includeOtherThan('somebody else')).toBe(true);
  });
  const later = Date.now() + HOUR;
  expect(await callers.includeOtherThan('importer', later)).toBe(false);
  callers.note('importer', later);
  expect(await callers.includeOtherThan('importer', later)).toBe(false);
  callers.note('reader', later);
  callers.note('importer', later + 2_000);
  expect(await callers.includeOtherThan('importer', later + 2_000)).toBe(true);
  expect(await callers.includeOtherThan('importer', later + 6_000)).toBe(false);
});

test('a sweep that is still at work is not started again, and holds up no other', async () => {
  const probe = luban.app.get(Probe);
  for (const minute of [1, 2, 3]) {
    luban.clock.moveTo(new Date(luban.clock.now().getTime() + 60_000));
    await luban.app.get(Relay).enqueueSweeps();
    await eventually(async () =>
      expect([probe.sweeps.quick, await queue('sweeps').getActiveCount()]).toEqual([minute, 2]),
    );
  }
  expect(probe.sweeps).toEqual({ slow: 1, slower: 1, quick: 3 });
  probe.release();
  await eventually(async () => expect(await queue('sweeps').getActiveCount()).toBe(0));
  luban.clock.moveTo(new Date(luban.clock.now().getTime() + 60_000));
  await luban.app.get(Relay).enqueueSweeps();
  await eventually(async () =>
    expect([probe.sweeps.slow, await queue('sweeps').getActiveCount()]).toEqual([2, 0]),
  );
});

test("one client's many loads that fall due do not stand before another's", async () => {
  await luban.db.collection('shipments').deleteMany();
  const [greedy, other] = [await market.client(), await market.client()];
  for (let count = 0; count < 60; count++) await postLoad(greedy);
  await postLoad(other);
  await luban.jobsDone();
  luban.clock.moveTo(new Date(luban.clock.now().getTime() + 120 * HOUR));
  await luban.sweep('expire-shipments');
  const ended = await luban.db
    .collection('shipments')
    .find({ stage: 'cancelled' })
    .sort({ endedAt: 1 })
    .toArray();
  expect([ended.length, ended[0].clientId]).toEqual([61, toId(other.id)]);
});

test('an item that stays due is tried once in a sweep, and those behind it are reached', async () => {
  const [stuck, ...others] = [newId(), newId(), newId()];
  const [due, tried] = [new Set([stuck, ...others]), []];
  const next = (passedOver) => Promise.resolve([...due].filter((id) => !passedOver.includes(id)).slice(0, 1));
  const handle = (id) => {
    tried.push(id);
    return id === stuck ? Promise.reject(new Error('Broken')) : Promise.resolve(void due.delete(id));
  };
  await expect(sweepBatches(next, handle)).rejects.toThrow('1 failed');
  expect(tried).toEqual([stuck, ...others]);
});
