import {
  awardOf,
  type BidLane,
  cheapestFirst,
  loadsWithin,
  sumsOf,
} from '../../src/domain/contracts/allocation.js';
import { sumOf } from '../../src/domain/core/sums.js';
import type { Report } from '../rig/report.js';
import { unevenly } from './population.js';

const [LANES, CARRIERS] = [200, 50];
const MOST_CPU_SECONDS = 2;

/** Every carrier bids on every lane, and some are cheaper throughout, so that each cap binds. */
function lanesOf(): BidLane[] {
  return Array.from({ length: LANES }, (_lane, lane) => ({
    laneId: String(lane),
    loadsPerMonth: 5 + unevenly(60, lane, 1),
    bids: Array.from({ length: CARRIERS }, (_bid, carrier) => ({
      carrierId: String(carrier),
      priceBaisa:
        60_000 +
        1_000 * unevenly(300, lane, 2) +
        900 * carrier +
        unevenly(12_000, lane * CARRIERS + carrier, 3),
      maxLoadsPerMonth: 5 + unevenly(60, lane * CARRIERS + carrier, 4),
    })).sort((one, other) => one.priceBaisa - other.priceBaisa),
  }));
}

export async function measureAwards(report: Report): Promise<void> {
  report.heading(
    `Suggesting an award of ${LANES} lanes by ${CARRIERS} carriers: at most ${MOST_CPU_SECONDS} s of CPU`,
  );
  const lanes = lanesOf();
  const loads = sumOf(lanes, ({ loadsPerMonth }) => loadsPerMonth);
  const cheapest = sumsOf(lanes, awardOf(lanes, cheapestFirst(lanes), 0)).monthlyBaisa;
  for (const capPercent of [10, 5, 2]) {
    const started = process.cpuUsage();
    // The first round pays for loading the solver, as a first request does.
    const { allocateWithinCap } = await import('../../src/platform/heavy-work/capped-allocation.js');
    const allocation = allocateWithinCap({ lanes, mostPerCarrier: loadsWithin(loads, capPercent * 100) });
    const { monthlyBaisa, uncoveredLoads } = sumsOf(lanes, awardOf(lanes, allocation, CARRIERS));
    const { user, system } = process.cpuUsage(started);
    const seconds = (user + system) / 1e6;
    report.line(
      seconds <= MOST_CPU_SECONDS,
      `capped at ${capPercent}%: ${seconds.toFixed(2)} s; ${loads - uncoveredLoads} of ${loads} loads, at ${(monthlyBaisa / cheapest).toFixed(3)} times the uncapped cost`,
    );
  }
}
