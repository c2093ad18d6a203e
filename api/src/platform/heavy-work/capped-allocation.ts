import type highsPackage from 'highs';
import type { Allocation, BidLane } from '../../domain/contracts/allocation.js';
import { sumOf } from '../../domain/core/sums.js';
import { found } from '../../domain/errors.js';

export interface CappedLanes {
  lanes: BidLane[];
  /** Loads a month for any one carrier, over all lanes. */
  mostPerCarrier: number;
}

// Its types describe the CommonJS build, and its module has the loader itself as the default.
const loadHighs = (await import('highs')).default as unknown as typeof highsPackage.default;
const highs = await loadHighs();

/**
 * Covers as many loads as the limits allow, and then as cheaply as can be. This is a transportation problem, so the
 * simplex method's answer is in whole loads by itself.
 */
export function allocateWithinCap({ lanes, mostPerCarrier }: CappedLanes): Allocation {
  const named = lanes.map(({ bids }, lane) =>
    bids.map((bid, index) => ({ ...bid, name: `x${lane}_${index}` })),
  );
  const all = named.flat();
  const total = (bids: typeof all): string => bids.map(({ name }) => name).join(' + ');
  const limits = [
    ...lanes.flatMap(({ loadsPerMonth }, lane) =>
      named[lane]?.length ? `${total(named[lane])} <= ${loadsPerMonth}` : [],
    ),
    ...[...new Set(all.map(({ carrierId }) => carrierId))].map(
      (id) => `${total(all.filter(({ carrierId }) => carrierId === id))} <= ${mostPerCarrier}`,
    ),
  ];
  const bounds = all.map(({ name, maxLoadsPerMonth }) => `0 <= ${name} <= ${maxLoadsPerMonth}`);
  const solve = (objective: string, ...further: string[]): ((name: string) => number) => {
    const rows = [...limits, ...further].map((row, index) => `c${index}: ${row}`);
    const program = [objective, 'Subject To', ...rows, 'Bounds', ...bounds, 'End'].join('\n');
    const solution = highs.solve(program, { solver: 'simplex', output_flag: false });
    if (solution.Status !== 'Optimal') throw new Error(`The solver ended with: ${solution.Status}`);
    return (name) => Math.round(found(solution.Columns[name]).Primal);
  };

  const fullest = solve(`Maximize\n loads: ${total(all)}`);
  const cost = all.map(({ name, priceBaisa }) => `${priceBaisa} ${name}`).join(' + ');
  const cheapest = solve(
    `Minimize\n cost: ${cost}`,
    `${total(all)} = ${sumOf(all, ({ name }) => fullest(name))}`,
  );
  return named.map((bids) => bids.map(({ name }) => cheapest(name)));
}
