import { IntersectionType } from '@nestjs/swagger';
import type {
  ContractAction,
  ContractPart,
  ContractPeriod,
  ContractStatus,
} from '../../../domain/contracts/contracts.js';
import type { PriceBasis } from '../../../domain/core/offers.js';
import type { Area, Side } from '../../../domain/core/roles.js';
import { AddressedView } from '../../core/network/audience.views.js';
import type { ContactView, PartyView } from '../../core/users/user.views.js';

/** `priceOffered` in terms that compare across the two bases. OMR without VAT. */
export class ComparablePriceView {
  /** The stated average for a month, rounded up. It is what a monthly price includes. */
  loadsPerMonth!: number;
  /** For a monthly price, what each further load costs. */
  loadPrice!: number;
  monthlyEquivalent!: number;
}

export class RateLaneView {
  laneId!: string;
  origin!: string;
  destination!: string;
  truckType!: string;
  distanceKm!: number;
  /** What the tender said of the lane. */
  note?: string;
  /** OMR without VAT for one load. */
  price!: number;
  /** This carrier's share of the lane. A backup has 0. */
  loadsPerMonth!: number;
  /** The most that it offered to take. */
  maxLoadsPerMonth!: number;
}

export class RateCardView {
  tenderId!: string;
  tenderNumber!: string;
  lanes!: RateLaneView[];
}

export class ContractView extends IntersectionType(ComparablePriceView, AddressedView) {
  _id!: string;
  /** Such as CT-000123. */
  number!: string;
  clientId!: string;
  client!: PartyView;
  status!: ContractStatus;
  version!: number;
  /** The caller's part in the deal. A `carrier` could bid; a `bidder` has. */
  myPart!: ContractPart;
  allowedActions!: ContractAction[];
  /** Why the carrier that asks cannot bid on this open contract, as the key of an error. */
  bidObstacle?: string;
  /** All offers but the withdrawn ones. */
  numberOffers!: number;

  averageNumberOfShipments!: number;
  period!: ContractPeriod;
  /** OMR without VAT, as the client asked. */
  priceOffered!: number;
  priceOfferedRelated!: PriceBasis;
  /** Kilometres. */
  averageShipmentDistance!: number;
  /** Months. */
  contractDuration!: number;
  title?: string;
  /** A place's code. */
  origin?: string;
  /** A place's code. */
  destination?: string;
  /** A truck type's code. */
  truckType?: string;
  notes?: string;
  /** Hours at each stop of a call-off that cost nothing. */
  freeHours!: number;
  /** OMR without VAT for each further hour. */
  waitingRate?: number;
  /** A signed path: open `/uploads{initialContractFile}`. */
  initialContractFile?: string;
  /** On a contract that a tender made. Its volume, price and distance are then the sum and the averages of these lanes. */
  rateCard?: RateCardView;
  /** For its owner and admins: the contract that this one renews. */
  renewalOf?: string;
  created_at!: Date;

  /** This and the fields after it come with the award, for its two parties and admins only. */
  carrierId?: string;
  carrier?: PartyView;
  /** OMR without VAT. */
  agreedPrice?: number;
  agreedPriceRelated?: PriceBasis;
  /** A day: the later of the offer's start date and the award. */
  startDate?: string;
  /** Its last day, which notice or an admin brings forward. */
  endDate?: string;
  /** OMR without VAT for one load: the agreed price, or a monthly one divided by its loads. */
  agreedLoadPrice?: number;
  awardedAt?: Date;
  /** The running month's fee could not be held, so no loads can be called off. */
  isUnfunded?: boolean;
  /** A day. Seven days later either side may end the contract. */
  unfundedSince?: string;
  noticeBy?: Side;
  noticeDate?: string;
  /** The words of whoever ended it at once, or else of the side that gave notice. */
  endReason?: string;
  /** Who ended it at once. */
  endedBy?: Area;
  endedAt?: Date;
  clientContact?: ContactView;
  carrierContact?: ContactView;
}
