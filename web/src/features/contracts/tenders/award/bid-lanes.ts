import type { BidLane } from '@domain/contracts/allocation';
import { fullNameOf } from '../../../../shared/format/names';
import { baisaOf } from '../../../../shared/format/numbers';
import type { Bidder, Tender, TenderLane } from '../tender-calls';

export type MatrixLane = BidLane & { lane: TenderLane; index: number; targetBaisa?: number };

export function availableBidders({ bidders = [] }: Tender): Bidder[] {
  return bidders.filter(({ isAvailable }) => isAvailable);
}

/** The lanes that can be awarded, as the domain adds them up. */
export function matrixLanesOf(tender: Tender): MatrixLane[] {
  const bids = availableBidders(tender).flatMap(({ carrierId, bids = [] }) =>
    bids.map(({ laneId, price, maxLoadsPerMonth }) => ({
      laneId,
      carrierId,
      priceBaisa: baisaOf(price),
      maxLoadsPerMonth,
    })),
  );
  return tender.lanes
    .map((lane, index) => ({
      lane,
      index,
      laneId: lane._id,
      loadsPerMonth: lane.loadsPerMonth,
      targetBaisa: lane.targetPrice && baisaOf(lane.targetPrice),
      bids: bids
        .filter(({ laneId }) => laneId === lane._id)
        .sort((one, other) => one.priceBaisa - other.priceBaisa),
    }))
    .filter(({ lane }) => !lane.isAwarded);
}

export function bidderName({ bidders = [] }: Tender, id: string): string {
  return fullNameOf(bidders.find(({ carrierId }) => carrierId === id)?.carrier ?? {}) ?? '';
}
