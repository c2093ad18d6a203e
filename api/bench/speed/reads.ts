import { deepStrictEqual } from 'node:assert';
import { join } from 'node:path';
import { type Cost, costPerCall } from '../rig/costs.js';
import { type Server, startServer } from '../rig/processes.js';
import { median, percentile, type Report, withSpread } from '../rig/report.js';
import { answerOf, inTurns, load, type Requests } from '../rig/rounds.js';
import { HOT_LISTS, OTHER_LISTS, PAGE_SIZE } from './lists.js';
import type { Market } from './market.js';

const COST = { rounds: 5, seconds: 4, connections: 16, mostRatio: 2.5 };
export const GROWTH = { rounds: 3, seconds: 2, connections: 2, mostRatio: 1.3 };
const MOST_MB = 350;

interface Round extends Cost {
  durations: number[];
}

/** `BENCH_LISTS` takes a pattern that chooses among them. */
export function chosenAmong<List>(lists: Record<string, List>): [string, List][] {
  return Object.entries(lists).filter(([name]) => new RegExp(process.env.BENCH_LISTS ?? '').test(name));
}

async function roundOf(server: Server, market: Market, requests: Requests): Promise<Round> {
  let durations: number[] = [];
  const cost = await costPerCall(server.process, market.db, async () => {
    durations = await load(server, requests, COST.connections, COST.seconds);
    return durations.length;
  });
  return { ...cost, durations };
}

function cpuOf({ serverMs, databaseMs }: Cost): number {
  return serverMs + databaseMs;
}

function describe(rounds: Round[]): string {
  const middle = (of: (round: Round) => number, digits = 2): string => median(rounds.map(of)).toFixed(digits);
  return [
    `${middle(cpuOf)} ms of CPU, ${middle(({ databaseMs }) => databaseMs)} of them MongoDB's`,
    `${middle(({ operations }) => operations, 1)} operations`,
    `${middle(({ durations }) => durations.length / COST.seconds, 0)} a second`,
    `p95 ${middle(({ durations }) => percentile(durations, 0.95), 0)} ms`,
  ].join(', ');
}

async function idsIn(server: Server, request: Requests[number]): Promise<string[]> {
  return ((await answerOf(server, request)) as { _id: string }[]).map(({ _id }) => _id);
}

export async function compareWithBaseline(report: Report, market: Market): Promise<void> {
  report.heading(
    `CPU for a request, the database's included: at most ${COST.mostRatio} times the baseline's`,
  );
  const api = await market.startApi();
  const baseline = await startServer([join(import.meta.dirname, 'baseline.js')], {
    MONGODB_URI: market.settings.MONGODB_URI ?? '',
    SIGNING_KEY: market.signingKey.toString('hex'),
    PAGE_SIZE: String(PAGE_SIZE),
  });
  const peakMb = await api.process.peakMbDuring(async () => {
    for (const [name, list] of chosenAmong(HOT_LISTS)) {
      const requests = await market.requestsFor(list);
      for (const request of requests.slice(0, 20))
        deepStrictEqual(await idsIn(baseline, request), await idsIn(api, request));
      const rounds = await inTurns(
        COST.rounds,
        () => roundOf(api, market, requests),
        () => roundOf(baseline, market, requests),
      );
      const ratios = rounds.map(([ours, bare]) => cpuOf(ours) / cpuOf(bare));
      report.line(median(ratios) <= COST.mostRatio, `${name}: ratio ${withSpread(ratios)}`);
      report.detail(`Luban:    ${describe(rounds.map(([ours]) => ours))}`);
      report.detail(`baseline: ${describe(rounds.map(([, bare]) => bare))}`);
    }
  });
  report.line(
    peakMb < MOST_MB,
    `the API's memory under this load: ${peakMb.toFixed(0)} MB, of at most ${MOST_MB}`,
  );
  await Promise.all([api.process.stop(), baseline.process.stop()]);
}

export async function compareSizes(report: Report, usual: Market, large: Market): Promise<void> {
  const { rounds: count, connections, seconds, mostRatio } = GROWTH;
  report.heading(
    `p95 in ms, ${connections} connections: at ten times the size at most ${mostRatio} times the usual`,
  );
  const [usualApi, largeApi] = [await usual.startApi(), await large.startApi()];
  for (const [name, list] of chosenAmong({ ...HOT_LISTS, ...OTHER_LISTS })) {
    const [few, many] = [await usual.requestsFor(list), await large.requestsFor(list)];
    // Once each, so that neither size is measured while it is still being read from disk.
    for (const [api, requests] of [
      [usualApi, few],
      [largeApi, many],
    ] as const) {
      for (const request of new Map(requests.map((each) => [JSON.stringify(each), each])).values())
        await answerOf(api, request);
    }
    const rounds = await inTurns(
      count,
      () => load(usualApi, few, connections, seconds),
      () => load(largeApi, many, connections, seconds),
    );
    const p95Of = (side: 0 | 1): number =>
      percentile(
        rounds.flatMap((round) => round[side]),
        0.95,
      );
    const ratios = rounds.map(([small, big]) => percentile(big, 0.95) / percentile(small, 0.95));
    report.line(
      p95Of(1) / p95Of(0) <= mostRatio,
      `${name}: ${p95Of(0).toFixed(1)}, then ${p95Of(1).toFixed(1)}, ratio ${(p95Of(1) / p95Of(0)).toFixed(2)}; by round ${withSpread(ratios)}`,
    );
  }
  await Promise.all([usualApi.process.stop(), largeApi.process.stop()]);
}
