import type { ContractPart, ContractStatus } from '../../../domain/contracts/contracts.js';
import type { TenderAction, TenderStatus } from '../../../domain/contracts/tenders.js';
import { AddressedView } from '../../core/network/audience.views.js';
import { PartyView } from '../../core/users/user.views.js';

export class TenderLaneView {
  _id!: string;
  origin!: string;
  destination!: string;
  truckType!: string;
  loadsPerMonth!: number;
  /** An estimate by the main roads. */
  distanceKm!: number;
  note?: string;
  /** For its owner and admins: OMR without VAT for one load. */
  targetPrice?: number;
  /** For its owner and admins: present when a contract has it. Any other lane can still be awarded. */
  isAwarded?: boolean;
}

export class LaneBidView {
  laneId!: string;
  /** OMR without VAT for one load. */
  price!: number;
  maxLoadsPerMonth!: number;
  /** Present when a second round changed the price. */
  firstRoundPrice?: number;
}

export class TenderBidderView {
  carrierId!: string;
  carrier!: PartyView;
  isVerified!: boolean;
  /** False for a carrier that has been suspended or has closed its account, or that I have blocked. */
  isAvailable!: boolean;
  isShortlisted!: boolean;
  sentAt!: Date;
  /** Absent while sealed. During a second round, those of the first. */
  bids?: LaneBidView[];
}

export class TenderContractView {
  _id!: string;
  number!: string;
  carrierId!: string;
  carrier!: PartyView;
  status!: ContractStatus;
  /** The carrier has signed, and it waits for the client's award. */
  isSigned!: boolean;
  laneCount!: number;
  loadsPerMonth!: number;
}

export class TenderSummaryView extends AddressedView {
  _id!: string;
  /** Such as TN-000123. */
  number!: string;
  clientId!: string;
  client!: PartyView;
  status!: TenderStatus;
  isSecondRound!: boolean;
  version!: number;
  /** The caller's part. A `carrier` could bid; a `bidder` has. */
  myPart!: ContractPart;
  allowedActions!: TenderAction[];
  /** Why the carrier that asks cannot bid on this open tender, as the key of an error. */
  bidObstacle?: string;
  title!: string;
  closesAt!: Date;
  startDate!: string;
  /** Months. */
  contractDuration!: number;
  laneCount!: number;
  loadsPerMonth!: number;
  /** For its owner and admins. */
  numberBids?: number;
  awardedAt?: Date;
  created_at!: Date;
}

export class TenderView extends TenderSummaryView {
  notes?: string;
  /** Hours at each stop of a call-off that cost nothing. */
  freeHours!: number;
  /** OMR without VAT for each further hour. */
  waitingRate?: number;
  lanes!: TenderLaneView[];
  /** For its owner and admins, the earliest bid first. */
  bidders?: TenderBidderView[];
  /** For a bidder. */
  myBids?: LaneBidView[];
  /** What the award made. A carrier sees only its own. */
  contracts!: TenderContractView[];
}

export class PrimaryView {
  carrierId!: string;
  loadsPerMonth!: number;
}

export class LaneAwardView {
  laneId!: string;
  primaries!: PrimaryView[];
  /** The other bidders, cheapest first. */
  backups!: string[];
}

/** No award within the same limits covers more loads, and none that covers as many costs less. Amounts are OMR without VAT. */
export class SuggestedAwardView {
  monthlyCost!: number;
  /** Loads a month that the bids and the caps leave without a carrier. */
  uncoveredLoads!: number;
  /** These two are of the award without any cap, and with nobody left out. */
  cheapestMonthlyCost!: number;
  cheapestUncoveredLoads!: number;
  /** Of the awarded loads whose lane has a target: what they cost, less what they would at the target. */
  aboveTarget?: number;
  lanes!: LaneAwardView[];
}
