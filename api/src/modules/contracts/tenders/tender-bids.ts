import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { BidLane, LaneBid } from '../../../domain/contracts/allocation.js';
import { found } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Audiences } from '../../core/network/audiences.js';
import type { Parties } from '../../core/users/user.mappers.js';
import { UsersService } from '../../core/users/users.service.js';
import { ContractQueriesService } from '../contracts/contract-queries.service.js';
import { type Tender, TenderBid, type TenderLane } from './tender.schema.js';

export interface Bidder extends TenderBid {
  isAvailable: boolean;
}

export interface Bids {
  bidders: Bidder[];
  parties: Parties;
  /** The lanes that a contract has. One whose carriers all withdrew before signing can be awarded again. */
  takenLaneIds: Set<string>;
}

export function hasLanesLeft({ bidders, takenLaneIds }: Bids): boolean {
  return bidders.some(
    ({ isAvailable, lanes }) => isAvailable && lanes.some(({ laneId }) => !takenLaneIds.has(String(laneId))),
  );
}

/** A tender's lanes, each with the bids that can be awarded. */
export function bidLanesOf(
  { lanes }: Tender,
  bidders: Bidder[],
): (BidLane & Pick<TenderLane, 'targetBaisa'>)[] {
  const bidsOn = new Map(lanes.map(({ laneId }): [string, LaneBid[]] => [laneId.toHexString(), []]));
  for (const bidder of bidders.filter(({ isAvailable }) => isAvailable)) {
    const carrierId = bidder.carrierId.toHexString();
    for (const { laneId, priceBaisa, maxLoadsPerMonth } of bidder.lanes)
      bidsOn.get(laneId.toHexString())?.push({ carrierId, priceBaisa, maxLoadsPerMonth });
  }
  return lanes.map(({ laneId, loadsPerMonth, targetBaisa }) => ({
    laneId: laneId.toHexString(),
    loadsPerMonth,
    targetBaisa,
    bids: found(bidsOn.get(laneId.toHexString())).sort((one, other) => one.priceBaisa - other.priceBaisa),
  }));
}

@Injectable()
export class TenderBids {
  constructor(
    @InjectModel(TenderBid.name) private readonly bids: Model<TenderBid>,
    private readonly users: UsersService,
    private readonly audiences: Audiences,
    private readonly contracts: ContractQueriesService,
  ) {}

  own({ accountId }: Actor, { _id }: Tender): Promise<TenderBid | null> {
    return this.bids.findOne({ tenderId: _id, carrierId: accountId }).lean();
  }

  /** The earliest first, and with what is sealed. */
  async all({ _id, clientId, bidderIds, awardedAt }: Tender): Promise<Bids> {
    const bids = await this.bids.find({ tenderId: _id }).sort({ created_at: 1, _id: 1 }).lean();
    const parties = await this.users.parties([clientId, ...bids.map(({ carrierId }) => carrierId)]);
    const welcome = new Set((await this.audiences.seeing({ clientId }, bidderIds)).map(String));
    const bidders = bids.map((bid) => ({
      ...bid,
      isAvailable: welcome.has(String(bid.carrierId)) && !parties.get(bid.carrierId).isBlocked,
    }));
    const contracts = awardedAt ? await this.contracts.ofTender(_id) : [];
    const taken = contracts.flatMap(({ status, rateCard }) =>
      status === 'cancelled' ? [] : found(rateCard).lanes,
    );
    return { bidders, parties, takenLaneIds: new Set(taken.map(({ laneId }) => String(laneId))) };
  }
}
