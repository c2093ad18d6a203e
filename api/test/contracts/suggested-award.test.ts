import fc from 'fast-check';
import {
  awardOf,
  awardProblemsOf,
  cheapestFirst,
  loadsByCarrier,
  sumsOf,
} from '../../src/domain/contracts/allocation.js';
import { allocateWithinCap } from '../../src/platform/heavy-work/capped-allocation.js';
import { sampling } from '../support/sampling.js';

const CARRIERS = ['a', 'b', 'c'];

const bid = fc.record({
  priceBaisa: fc.integer({ min: 1, max: 9 }).map((step) => step * 111_111),
  maxLoadsPerMonth: fc.integer({ min: 1, max: 4 }),
});
const lane = fc.record({
  loadsPerMonth: fc.integer({ min: 1, max: 4 }),
  offers: fc.tuple(...CARRIERS.map(() => fc.option(bid))),
});
const tenders = fc
  .array(lane, { minLength: 1, maxLength: 3 })
  .map((lanes) =>
    lanes.map(({ loadsPerMonth, offers }, index) => ({
      laneId: String(index),
      loadsPerMonth,
      bids: offers
        .flatMap((offer, at) => (offer ? { ...offer, carrierId: CARRIERS[at] } : []))
        .sort((one, other) => one.priceBaisa - other.priceBaisa),
    })),
  )
  .filter((lanes) => lanes.some(({ bids }) => bids.length > 0));

/** Tries every whole number of loads for every bid. */
function bestByTrying(lanes, mostPerCarrier) {
  const bids = lanes.flatMap((each, index) => each.bids.map((one) => ({ ...one, lane: index })));
  const room = {
    ...lanes.map(({ loadsPerMonth }) => loadsPerMonth),
    a: mostPerCarrier,
    b: mostPerCarrier,
    c: mostPerCarrier,
  };
  let best = { uncoveredLoads: Infinity };
  const go = (next, uncoveredLoads, monthlyBaisa) => {
    if (next === bids.length) {
      if ((uncoveredLoads - best.uncoveredLoads || monthlyBaisa - best.monthlyBaisa) < 0)
        best = { uncoveredLoads, monthlyBaisa };
      return;
    }
    const { lane: index, carrierId, priceBaisa, maxLoadsPerMonth } = bids[next];
    for (let loads = Math.min(maxLoadsPerMonth, room[index], room[carrierId]); loads >= 0; loads--) {
      for (const key of [index, carrierId]) room[key] -= loads;
      go(next + 1, uncoveredLoads - loads, monthlyBaisa + loads * priceBaisa);
      for (const key of [index, carrierId]) room[key] += loads;
    }
  };
  go(
    0,
    lanes.reduce((sum, { loadsPerMonth }) => sum + loadsPerMonth, 0),
    0,
  );
  return best;
}

function expectBest(lanes, allocation, mostPerCarrier) {
  const award = awardOf(lanes, allocation, 9);
  expect(Object.values(awardProblemsOf(lanes, award)).filter(Boolean)).toEqual([]);
  expect(Math.max(...loadsByCarrier(award).values())).toBeLessThanOrEqual(mostPerCarrier);
  expect(sumsOf(lanes, award)).toEqual(bestByTrying(lanes, mostPerCarrier));
}

test('without a cap, cheapest first is the best award there is', () => {
  fc.assert(
    fc.property(tenders, (lanes) => expectBest(lanes, cheapestFirst(lanes), 12)),
    sampling(300),
  );
});

test("under a cap, the solver's award is the best there is, also where cheapest first would pass the cap", () => {
  let binding = 0;
  fc.assert(
    fc.property(tenders, fc.integer({ min: 1, max: 5 }), (lanes, mostPerCarrier) => {
      binding += Number(
        Math.max(...loadsByCarrier(awardOf(lanes, cheapestFirst(lanes), 0)).values()) > mostPerCarrier,
      );
      expectBest(lanes, allocateWithinCap({ lanes, mostPerCarrier }), mostPerCarrier);
    }),
    sampling(300),
  );
  expect(binding).toBeGreaterThan(50);
});
