import type { Server } from '../rig/processes.js';
import { millisecondsOf, percentile, type Report } from '../rig/report.js';
import type { Requests } from '../rig/rounds.js';
import { type Call, EVERY_LIST } from './every-list.js';
import type { Market } from './market.js';
import { chosenAmong, GROWTH } from './reads.js';

/** What the usual data has in bulk, and unevenly. The copies of the demo serve for all else. */
const IN_BULK =
  /^\/((shipments|shipment-offers|notifications|control-room|trucks|contracts)\/[a-z-]+|reports\/(on-time|prices|waiting)|admin\/(shipments|offers|users|clients|partners|admins|trucks|contracts|contract-offers|notifications|dashboard\/.*))$/;

/** A p95 of few requests is rough, so a call that may have missed is asked for longer, and judged by that. */
const [FIRST, SECOND] = [
  { draws: 40, ms: 1_500 },
  { draws: 200, ms: 5_000 },
];
const [FEWEST_DRAWS, CLEAR_MISS] = [3, 3];

type Pair<Each> = [usual: Each, large: Each];

interface Site {
  market: Market;
  api: Server;
}

interface Timing {
  p95Ms: Pair<number>;
  isEmpty: boolean;
}

async function textOf({ origin }: Server, { path, headers }: Requests[number]): Promise<string> {
  const response = await fetch(origin + path, { headers });
  const text = await response.text();
  if (!response.ok) throw new Error(`${path} answered ${text}`);
  return text;
}

/** The two sizes take turns, request by request. Each request is sent once before, so that its data is in memory. */
async function timingOf(call: Call, sites: Pair<Site>, { draws, ms }: typeof FIRST): Promise<Timing> {
  const [asked, deadline] = [[] as [Server, Requests[number]][], performance.now() + ms];
  let isEmpty = true;
  for (let draw = 0; draw < draws && (draw < FEWEST_DRAWS || performance.now() < deadline); draw++)
    for (const { market, api } of sites) {
      const request = await market.signed(call.requestOf(draw, await market.castOf(draw)));
      if ((await textOf(api, request)) !== '[]') isEmpty = false;
      asked.push([api, request]);
    }
  const durations: Pair<number[]> = [[], []];
  for (const [api, request] of asked)
    durations[api === sites[0].api ? 0 : 1].push(await millisecondsOf(() => textOf(api, request)));
  return { p95Ms: [percentile(durations[0], 0.95), percentile(durations[1], 0.95)], isEmpty };
}

function ratioOf({ p95Ms: [usual, large] }: Timing): number {
  return large / usual;
}

async function survey(report: Report, calls: Call[], [usual, large]: Pair<Market>): Promise<void> {
  const sites: Pair<Site> = [
    { market: usual, api: await usual.startApi() },
    { market: large, api: await large.startApi() },
  ];
  for (const call of calls) {
    const first = await timingOf(call, sites, FIRST);
    const isClear =
      ratioOf(first) <= GROWTH.mostRatio || (ratioOf(first) > CLEAR_MISS && first.p95Ms[1] > 200);
    const timing = isClear ? first : await timingOf(call, sites, SECOND);
    const times = timing.p95Ms.map((ms) => ms.toFixed(1)).join(', then ');
    report.line(
      ratioOf(timing) <= GROWTH.mostRatio,
      `${call.name}: ${times}, ratio ${ratioOf(timing).toFixed(2)}${timing.isEmpty ? '; found nothing' : ''}`,
    );
  }
  await Promise.all(sites.map(({ api }) => api.process.stop()));
}

export async function surveyLists(
  report: Report,
  markets: () => Promise<Pair<Market>>,
  demos: () => Promise<Pair<Market>>,
): Promise<void> {
  report.heading(
    `p95 in ms of every list and filter: at ten times the size at most ${GROWTH.mostRatio} times the usual`,
  );
  const chosen = chosenAmong(Object.fromEntries(EVERY_LIST.map((call) => [call.name, call]))).map(
    ([, call]) => call,
  );
  for (const [isBulk, open] of [
    [true, markets],
    [false, demos],
  ] as const) {
    const calls = chosen.filter(({ route }) => IN_BULK.test(route) === isBulk);
    if (calls.length > 0) await survey(report, calls, await open());
  }
}
