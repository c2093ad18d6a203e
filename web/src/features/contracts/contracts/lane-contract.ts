import type { Contract } from '../../../shared/api/types';

/** A contract as it stands for one lane of its rate card, if it has one. */
export type LaneContract = Contract & { laneId?: string };

export function onLane(contract: Contract, laneId: string | null | undefined): LaneContract | undefined {
  const lanes = contract.rateCard?.lanes;
  if (!lanes) return contract;
  const lane = lanes.length === 1 ? lanes[0] : lanes.find((each) => each.laneId === laneId);
  if (!lane) return undefined;
  const { origin, destination, truckType, price } = lane;
  return { ...contract, laneId: lane.laneId, origin, destination, truckType, agreedPrice: price };
}
