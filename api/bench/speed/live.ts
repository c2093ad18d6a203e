import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, muscatDayOf } from '../../src/domain/core/calendar.js';
import { senderTo } from '../rig/api.js';
import { CLI_ENTRY, Process, type Server } from '../rig/processes.js';
import { median, millisecondsOf, percentile, type Report } from '../rig/report.js';
import { answerOf, load, type Requests } from '../rig/rounds.js';
import { Trade } from '../rig/trade.js';
import { HOT_LISTS, type List } from './lists.js';
import { LivePage } from './live-page.js';
import type { Market } from './market.js';
import { idOf } from './population.js';
import { COMMON_TRUCK } from './seed-accounts.js';

/** The pages spread their reads over 200 seconds, so only the last third is steady. */
const [LOADS, EVERY_MS] = [60, 5_000];
const [QUIET_MS, PAUSE_MS, OPENING_AT_ONCE] = [30_000, 50, 50];
const MOST = { seenMs: 2_000, p95Ratio: 2, mb: 500 };

/** The p95 of one call after another, until `work` has ended. */
async function p95During(api: Server, requests: Requests, work: Promise<unknown>): Promise<number> {
  const [durations, state] = [[] as number[], { isOver: false }];
  const ended = work.finally(() => (state.isOver = true));
  while (!state.isOver)
    for (const request of requests.slice(0, 20)) {
      durations.push(await millisecondsOf(() => answerOf(api, request)));
      await sleep(PAUSE_MS);
    }
  await ended;
  return percentile(durations, 0.95);
}

async function openPages({ origin }: Server, market: Market): Promise<LivePage[]> {
  const pages: LivePage[] = [];
  for (let index = 0; index < market.sizes.carriers; index++)
    pages.push(
      new LivePage(origin, { authorization: `Bearer ${await market.tokenOf(idOf('carrier', index))}` }),
    );
  for (let first = 0; first < pages.length; first += OPENING_AT_ONCE)
    await Promise.all(pages.slice(first, first + OPENING_AT_ONCE).map((page) => page.open()));
  return pages;
}

export async function measureLive(report: Report, market: Market): Promise<void> {
  report.heading(
    `${market.sizes.carriers} carriers with a live load board, and a load that fits them all every five seconds`,
  );
  const [api, worker, startedAt] = [
    await market.startApi(),
    new Process([CLI_ENTRY, 'worker'], market.settings),
    new Date(),
  ];
  const [trade, day] = [new Trade(senderTo(api.origin), COMMON_TRUCK), addDays(muscatDayOf(startedAt), 20)];
  const token = await market.tokenOf(idOf('client', market.sizes.clients - 1));
  const bystander = await market.requestsFor(HOT_LISTS['my shipments'] as List);
  await trade.post(token, day);
  await load(api, bystander, 4, 10);
  const quietMs = await p95During(api, bystander, sleep(QUIET_MS));

  const [pages, postedAtMs] = [await openPages(api, market), new Map<string, number>()];
  async function postAll(): Promise<void> {
    while (postedAtMs.size < LOADS) {
      const [sentAtMs, pause] = [performance.now(), sleep(EVERY_MS)];
      postedAtMs.set((await trade.post(token, day))._id, sentAtMs);
      await pause;
    }
  }
  let busyMs = NaN;
  const peakMb = await api.process.peakMbDuring(
    async () => (busyMs = await p95During(api, bystander, postAll())),
  );
  for (const page of pages) page.close();

  const lastSeen = [...postedAtMs].map(
    ([id, sentAtMs]) => Math.max(...pages.map(({ heardAtMs }) => heardAtMs.get(id) ?? Infinity)) - sentAtMs,
  );
  const sum = (of: (page: LivePage) => number): number => pages.reduce((total, page) => total + of(page), 0);
  report.line(
    Math.max(...lastSeen) <= MOST.seenMs,
    `the last page hears of a load after ${median(lastSeen).toFixed(0)} ms, and at worst ${Math.max(...lastSeen).toFixed(0)}, of at most ${MOST.seenMs}`,
  );
  report.line(
    busyMs / quietMs <= MOST.p95Ratio,
    `a client's p95: ${busyMs.toFixed(1)} ms against ${quietMs.toFixed(1)} when quiet, ratio ${(busyMs / quietMs).toFixed(2)}, of at most ${MOST.p95Ratio}`,
  );
  report.line(peakMb < MOST.mb, `the API's memory: ${peakMb.toFixed(0)} MB, of at most ${MOST.mb}`);
  report.line(
    sum(({ failures }) => failures) === 0,
    `${sum(({ reads }) => reads)} reads of the board, of which ${sum(({ failures }) => failures)} failed`,
  );

  await Promise.all([worker.stop(), api.process.stop()]);
  await market.db.collection('outbox').deleteMany();
  await market.db.collection('notifications').deleteMany({ created_at: { $gte: startedAt } });
}
