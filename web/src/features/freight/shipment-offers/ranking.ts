import type { LoadOffer } from '../../../shared/api/types';

interface Ranking {
  ranked: LoadOffer[];
  lowestBy: (offer: LoadOffer) => 'price' | 'total' | undefined;
}

/** Cheapest first, and those that cannot be accepted last. VAT costs nothing to a client that reclaims it. */
export function rank(offers: LoadOffer[], reclaimsVat: boolean): Ranking {
  const figure = reclaimsVat && offers.some(({ breakdown }) => breakdown.vat > 0) ? 'price' : 'total';
  const byCost = offers.toSorted((one, other) => one.breakdown[figure] - other.breakdown[figure]);
  const standing = byCost.filter(({ obstacle }) => !obstacle);
  const least = standing.length > 1 ? standing[0]?.breakdown[figure] : undefined;
  return {
    ranked: [...standing, ...byCost.filter(({ obstacle }) => obstacle)],
    lowestBy: ({ obstacle, breakdown }) => (!obstacle && breakdown[figure] === least ? figure : undefined),
  };
}
