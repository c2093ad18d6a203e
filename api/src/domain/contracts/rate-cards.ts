import { codesWithin } from '../core/catalogues/places.js';
import { sumOf } from '../core/sums.js';
import { type Load, misfitOf } from '../fleet/fleet.js';

export interface PricedLane {
  origin: string;
  destination: string;
  truckType: string;
  distanceKm: number;
  priceBaisa: number;
  /** A backup has 0. */
  loadsPerMonth: number;
  maxLoadsPerMonth: number;
}

/** A card's lanes as the terms of an ordinary contract. A backup is promised no loads, so its averages go by what it offered. */
export function summaryOf(
  lanes: readonly PricedLane[],
): Record<'loadsPerMonth' | 'priceBaisa' | 'distanceKm', number> {
  const loadsPerMonth = sumOf(lanes, (lane) => lane.loadsPerMonth);
  const weightOf = (lane: PricedLane): number =>
    loadsPerMonth > 0 ? lane.loadsPerMonth : lane.maxLoadsPerMonth;
  const averageOf = (part: 'priceBaisa' | 'distanceKm'): number =>
    sumOf(lanes, (lane) => lane[part] * weightOf(lane)) / sumOf(lanes, weightOf);
  return {
    loadsPerMonth,
    priceBaisa: Math.round(averageOf('priceBaisa')),
    distanceKm: Math.round(100 * averageOf('distanceKm')) / 100,
  };
}

/** How far each primary is below its share, in loads times the lane's volume. */
export type Arrears = Record<string, number>;

/**
 * Gives one load to the primary that is furthest below its share, or to the carrier that was `named`. Only those that
 * could have taken it fall behind, so one that signs late does not get every load until it has caught up.
 */
export function takeTurn(
  primaries: readonly { carrierId: string; loadsPerMonth: number }[],
  before: Arrears,
  named?: string,
): { carrierId: string | undefined; arrears: Arrears } {
  if (named && !primaries.some(({ carrierId }) => carrierId === named))
    return { carrierId: named, arrears: before };
  const owed = primaries.map(({ carrierId, loadsPerMonth }): [string, number] => [
    carrierId,
    (before[carrierId] ?? 0) + loadsPerMonth,
  ]);
  const carrierId = named ?? owed.toSorted((one, other) => other[1] - one[1])[0]?.[0];
  const volume = sumOf(primaries, ({ loadsPerMonth }) => loadsPerMonth);
  const after = owed.map(([id, amount]): [string, number] => [
    id,
    id === carrierId ? amount - volume : amount,
  ]);
  return { carrierId, arrears: { ...before, ...Object.fromEntries(after) } };
}

type LaneEnds = Pick<PricedLane, 'origin' | 'destination' | 'truckType'>;
type LaneLoad = Load & Record<'pickUpPlace' | 'dropOffPlace', string>;

/** The part of a load that puts it off a lane. A wilayat takes in its localities. */
export function misfitOnLane(lane: LaneEnds, load: LaneLoad): keyof LaneEnds | undefined {
  if (!codesWithin(lane.origin).includes(load.pickUpPlace)) return 'origin';
  if (!codesWithin(lane.destination).includes(load.dropOffPlace)) return 'destination';
  return misfitOf(lane.truckType, load) && 'truckType';
}

/** Of the lanes that a load is on, the one that names it most exactly, and of those the first. */
export function laneFitting<Lane extends LaneEnds>(lanes: readonly Lane[], load: LaneLoad): Lane | undefined {
  const exactnessOf = ({ origin, destination, truckType }: Lane): number =>
    sumOf(
      [origin === load.pickUpPlace, destination === load.dropOffPlace, truckType === load.truckType],
      Number,
    );
  return lanes
    .filter((lane) => !misfitOnLane(lane, load))
    .sort((one, other) => exactnessOf(other) - exactnessOf(one))[0];
}
