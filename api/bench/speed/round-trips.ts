import { muscatDayOf } from '../../src/domain/core/calendar.js';
import { type Created, recordIn, request, type Send, senderTo } from '../rig/api.js';
import { costPerCall } from '../rig/costs.js';
import type { Server } from '../rig/processes.js';
import type { Report } from '../rig/report.js';
import { type Rig, Trade } from '../rig/trade.js';
import type { Market } from './market.js';
import { idOf } from './population.js';

const DEALS = 40;
const MOST = { posting: 9, bidding: 12, accepting: 24, settling: 15 };

type Step = keyof typeof MOST;

/** Plays simple deals from posting to settling, and answers the mean database operations of each step. */
async function operationsOf(api: Server, market: Market, send: Send): Promise<Map<Step, number>> {
  const [trade, today, means] = [
    new Trade(send, 'box-10t'),
    muscatDayOf(new Date()),
    new Map<Step, number>(),
  ];
  const [client, carrier] = [await trade.register('client'), await trade.register('carrier')];
  await trade.topUp(await market.tokenOf(idOf('admin', 0)), client, 100_000);
  const rigs: Rig[] = [];
  while (rigs.length < DEALS) rigs.push(await trade.addRig(carrier));

  async function counted<From, To>(
    step: Step,
    all: From[],
    call: (each: From) => Promise<To>,
  ): Promise<To[]> {
    const made: To[] = [];
    const { operations } = await costPerCall(api.process, market.db, async () => {
      for (const each of all) made.push(await call(each));
      return made.length;
    });
    means.set(step, operations);
    return made;
  }

  const loads = await counted('posting', rigs, async (rig): Promise<[Created, Rig]> => [
    await trade.post(client.access_token, today),
    rig,
  ]);
  const offers = await counted('bidding', loads, ([load, rig]) => trade.bid(carrier, load, rig, today));
  await counted('accepting', offers, (offer) => send(trade.accepting(client, offer)));
  for (const [load] of loads) await trade.deliver(carrier, load);
  await counted('settling', loads, ([load]) => trade.confirm(client, load));
  return means;
}

/** No worker runs, so all that reaches the database is the commands' own. */
export async function countRoundTrips(report: Report, market: Market): Promise<void> {
  report.heading('Database operations for a command');
  const api = await market.startApi();
  const keyed = await operationsOf(api, market, senderTo(api.origin));
  const bare = await operationsOf(api, market, async (call) =>
    recordIn(await request(api.origin, call), call),
  );
  for (const [step, mean] of bare)
    report.line(
      Math.round(mean) <= MOST[step],
      `${step}: ${mean.toFixed(1)}, of at most ${MOST[step]}; with an Idempotency-Key ${keyed.get(step)?.toFixed(1) ?? ''}`,
    );
  await api.process.stop();
  await market.db.collection('outbox').deleteMany();
}
