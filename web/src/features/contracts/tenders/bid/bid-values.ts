import { ApiError } from '../../../../shared/api/api-error';
import type { Schemas } from '../../../../shared/api/types';
import type { Tender } from '../tender-calls';

/** Two fields for each lane, by its place in the tender. */
export type BidValues = Record<`${'price' | 'most'}_${number}`, string>;

export function bidValuesOf({ lanes, myBids = [] }: Tender): BidValues {
  const fields = lanes.flatMap((lane, index): [string, string][] => {
    const bid = myBids.find(({ laneId }) => laneId === lane._id);
    return [
      [`price_${index}`, String(bid?.price ?? '')],
      [`most_${index}`, String(bid?.maxLoadsPerMonth ?? '')],
    ];
  });
  return Object.fromEntries(fields);
}

/** A lane without a price is not bid on, and one without a limit is bid on whole. */
export function bidsIn(values: Partial<BidValues>, { lanes }: Tender): Schemas['LaneBidInput'][] {
  return lanes.flatMap(({ _id: laneId, loadsPerMonth }, index) => {
    const [price = '', most = ''] = [values[`price_${index}`], values[`most_${index}`]];
    return price.trim() ? { laneId, price, maxLoadsPerMonth: most.trim() || loadsPerMonth } : [];
  });
}

/** The server's objections, each at its lane. */
export function atLanes(error: ApiError, sent: Schemas['LaneBidInput'][], { lanes }: Tender): ApiError {
  const errors = error.fields.map(([name, problem]) => {
    const [, place, part] = name.split('.');
    const index = lanes.findIndex(({ _id }) => _id === sent[Number(place)]?.laneId);
    return [`${part === 'maxLoadsPerMonth' ? 'most' : 'price'}_${index}`, problem] as const;
  });
  return new ApiError(error.status, { error: error.message, errors: Object.fromEntries(errors) });
}
