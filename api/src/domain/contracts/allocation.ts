// Who carries how much of each lane. The web's matrix adds up with these too.
import { sumOf } from '../core/sums.js';
import type { ErrorKey } from '../errors.js';
import { WHOLE_BPS } from '../ledger/charges.js';

export interface LaneBid {
  carrierId: string;
  priceBaisa: number;
  maxLoadsPerMonth: number;
}

export interface BidLane {
  laneId: string;
  loadsPerMonth: number;
  /** Cheapest first, and of equal ones the earliest. */
  bids: LaneBid[];
}

/** Loads a month for each of each lane's bids. */
export type Allocation = number[][];

export interface LaneAward {
  laneId: string;
  primaries: { carrierId: string; loadsPerMonth: number }[];
  /** In the order in which they are asked. */
  backups: string[];
}

/** Rounded down, so that nobody passes the cap. */
export function loadsWithin(loads: number, shareBps: number): number {
  return Math.floor((loads * shareBps) / WHOLE_BPS);
}

/** Lanes do not compete for a carrier, so without a cap over all of them this is the cheapest award that covers the most. */
export function cheapestFirst(lanes: readonly BidLane[]): Allocation {
  return lanes.map(({ loadsPerMonth, bids }) => {
    let left = loadsPerMonth;
    return bids.map(({ maxLoadsPerMonth }) => {
      const loads = Math.min(left, maxLoadsPerMonth);
      left -= loads;
      return loads;
    });
  });
}

export function awardOf(lanes: readonly BidLane[], allocation: Allocation, maxBackups: number): LaneAward[] {
  return lanes.map(({ laneId, bids }, lane) => {
    const shares = bids.map(({ carrierId }, bid) => ({
      carrierId,
      loadsPerMonth: allocation[lane]?.[bid] ?? 0,
    }));
    const primaries = shares.filter(({ loadsPerMonth }) => loadsPerMonth > 0);
    const others = primaries.length > 0 ? shares.filter(({ loadsPerMonth }) => loadsPerMonth === 0) : [];
    return { laneId, primaries, backups: others.slice(0, maxBackups).map(({ carrierId }) => carrierId) };
  });
}

export function loadsByCarrier(award: readonly LaneAward[]): Map<string, number> {
  const loads = new Map<string, number>();
  for (const { carrierId, loadsPerMonth } of award.flatMap(({ primaries }) => primaries))
    loads.set(carrierId, (loads.get(carrierId) ?? 0) + loadsPerMonth);
  return loads;
}

export interface AwardSums {
  monthlyBaisa: number;
  uncoveredLoads: number;
  /** Of the awarded loads whose lane has a target: what they cost, and what they would at the target. */
  againstTarget?: Record<'monthlyBaisa' | 'targetBaisa', number>;
}

export function sumsOf(
  lanes: readonly (BidLane & { targetBaisa?: number })[],
  award: readonly LaneAward[],
): AwardSums {
  const primariesOn = new Map(award.map(({ laneId, primaries }) => [laneId, primaries]));
  const rows = lanes.map(({ laneId, loadsPerMonth, bids, targetBaisa }) => {
    const primaries = primariesOn.get(laneId) ?? [];
    const priceOf = (id: string): number => bids.find(({ carrierId }) => carrierId === id)?.priceBaisa ?? 0;
    const loads = sumOf(primaries, (each) => each.loadsPerMonth);
    return {
      monthlyBaisa: sumOf(primaries, (each) => each.loadsPerMonth * priceOf(each.carrierId)),
      uncovered: Math.max(loadsPerMonth - loads, 0),
      targetBaisa: (targetBaisa ?? 0) * loads,
    };
  });
  const targeted = rows.filter(({ targetBaisa }) => targetBaisa > 0);
  return {
    monthlyBaisa: sumOf(rows, (row) => row.monthlyBaisa),
    uncoveredLoads: sumOf(rows, (row) => row.uncovered),
    againstTarget:
      targeted.length > 0
        ? {
            monthlyBaisa: sumOf(targeted, (row) => row.monthlyBaisa),
            targetBaisa: sumOf(targeted, (row) => row.targetBaisa),
          }
        : undefined,
  };
}

type Problems = Record<string, ErrorKey | undefined>;

function laneProblemsOf({ loadsPerMonth, bids }: BidLane, { primaries, backups }: LaneAward): Problems {
  const listed = [...primaries.map(({ carrierId }) => carrierId), ...backups];
  const bidOf = (id: string): LaneBid | undefined => bids.find(({ carrierId }) => carrierId === id);
  const carrierProblemAt = (place: number, id: string): ErrorKey | undefined => {
    if (!bidOf(id)) return 'no_bid_on_lane';
    return listed.indexOf(id) < place ? 'listed_twice' : undefined;
  };
  const problems: Problems = {};
  for (const [index, { carrierId, loadsPerMonth: loads }] of primaries.entries()) {
    problems[`primaries.${index}.carrierId`] = carrierProblemAt(index, carrierId);
    if (loads > (bidOf(carrierId)?.maxLoadsPerMonth ?? Infinity))
      problems[`primaries.${index}.loadsPerMonth`] = 'above_bid_limit';
  }
  if (sumOf(primaries, (each) => each.loadsPerMonth) > loadsPerMonth)
    problems.primaries = 'above_lane_volume';
  if (primaries.length === 0 && backups.length > 0) problems.primaries = 'backups_without_primary';
  for (const [index, id] of backups.entries())
    problems[`backups.${index}`] = carrierProblemAt(primaries.length + index, id);
  return problems;
}

/** Each under its path in the award, such as `lanes.3.primaries.0.loadsPerMonth`, and the first of a lane under `lanes.3` too. */
export function awardProblemsOf(lanes: readonly BidLane[], award: readonly LaneAward[]): Problems {
  const problems = award.flatMap((awarded, index): [string, ErrorKey | undefined][] => {
    const lane = lanes.find(({ laneId }) => laneId === awarded.laneId);
    const isRepeat = award.findIndex(({ laneId }) => laneId === awarded.laneId) < index;
    const own: Problems =
      lane && !isRepeat ? laneProblemsOf(lane, awarded) : { laneId: lane ? 'listed_twice' : 'unknown_lane' };
    const met = Object.entries(own).filter(([, problem]) => problem);
    return [
      [`lanes.${index}`, met[0]?.[1]],
      ...met.map(([path, problem]): [string, ErrorKey | undefined] => [`lanes.${index}.${path}`, problem]),
    ];
  });
  return { ...Object.fromEntries(problems), ...(loadsByCarrier(award).size === 0 && { lanes: 'required' }) };
}
