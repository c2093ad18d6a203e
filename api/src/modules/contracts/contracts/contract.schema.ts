import { Prop } from '@nestjs/mongoose';
import type { ContractPeriod, ContractStatus } from '../../../domain/contracts/contracts.js';
import type { PricedLane } from '../../../domain/contracts/rate-cards.js';
import type { Day } from '../../../domain/core/calendar.js';
import type { PriceBasis } from '../../../domain/core/offers.js';
import type { Area, Side } from '../../../domain/core/roles.js';
import { found } from '../../../domain/errors.js';
import { type Id, IdListProp, IdProp } from '../../../platform/database/ids.js';
import { Part, PartProp, Stored } from '../../../platform/database/models.js';
import { StoredAudience } from '../../core/network/network.schema.js';
import { AgreedRates, StoredWaitingTerms } from '../../core/settings/frozen-terms.js';

@Part()
export class RateLane implements PricedLane {
  /** The tender's, and the same on every carrier's card. */
  @IdProp() laneId!: Id;
  @Prop({ type: String, required: true }) origin!: string;
  @Prop({ type: String, required: true }) destination!: string;
  @Prop({ type: String, required: true }) truckType!: string;
  @Prop({ type: Number, required: true }) distanceKm!: number;
  @Prop({ type: Number, required: true }) priceBaisa!: number;
  @Prop({ type: String }) note?: string;
  /** This carrier's share. A backup has 0. */
  @Prop({ type: Number, required: true }) loadsPerMonth!: number;
  @Prop({ type: Number, required: true }) maxLoadsPerMonth!: number;
  /** From 0: its place when a refused load passes down the lane's carriers. */
  @Prop({ type: Number, required: true }) rank!: number;
}

/** What a tender awarded to one carrier. */
@Part()
export class RateCard {
  @IdProp() tenderId!: Id;
  @Prop({ type: String, required: true }) tenderNumber!: string;
  /** Also before it has signed. */
  @IdProp() carrierId!: Id;
  /** A load that no carrier of its lane takes is posted for offers. */
  @Prop({ type: Boolean, required: true }) fallsToMarket!: boolean;
  @PartProp(RateLane, { isList: true }) lanes!: RateLane[];
}

@Stored('contracts')
export class Contract {
  _id!: Id;
  @Prop({ type: String, required: true }) number!: string;
  @IdProp() clientId!: Id;
  @Prop({ type: String, required: true }) status!: ContractStatus;
  /** Follows the terms and the status. Offers coming and going leave it alone. */
  @Prop({ type: Number, required: true }) version!: number;
  /** The carriers whose offers have not been withdrawn. */
  @IdListProp() bidderIds!: Id[];

  // What the client asked for
  @Prop({ type: Number, required: true }) averageNumberOfShipments!: number;
  @Prop({ type: String, required: true }) period!: ContractPeriod;
  @Prop({ type: Number, required: true }) priceBaisa!: number;
  @Prop({ type: String, required: true }) priceBasis!: PriceBasis;
  @Prop({ type: Number, required: true }) distanceKm!: number;
  @Prop({ type: Number, required: true }) durationMonths!: number;
  @Prop({ type: String }) title?: string;
  @Prop({ type: String }) origin?: string;
  @Prop({ type: String }) destination?: string;
  @Prop({ type: String }) truckType?: string;
  @Prop({ type: String }) notes?: string;
  @PartProp(StoredWaitingTerms) waitingTerms?: StoredWaitingTerms;
  @Prop({ type: String }) initialContractFile?: string;
  @IdProp({ required: false }) renewalOfId?: Id;
  @PartProp(StoredAudience) audience?: StoredAudience;
  /** With one, the terms above only sum up its lanes. */
  @PartProp(RateCard) rateCard?: RateCard;

  // What was agreed at the award
  @IdProp({ required: false }) carrierId?: Id;
  @IdProp({ required: false }) offerId?: Id;
  @Prop({ type: Number }) agreedPriceBaisa?: number;
  @Prop({ type: String }) agreedPriceBasis?: PriceBasis;
  @Prop({ type: String }) startDay?: Day;
  @Prop({ type: Date }) awardedAt?: Date;
  @PartProp(AgreedRates) agreedRates?: AgreedRates;

  // How it runs
  /** Its last day. Notice, or an admin, brings it forward. */
  @Prop({ type: String }) endDay?: Day;
  /** When the calendar next has something to do for it. */
  @Prop({ type: Date }) nextTurnAt?: Date;
  /** The fee of the running month could not be held. */
  @Prop({ type: Boolean }) isUnfunded?: boolean;
  @Prop({ type: String }) unfundedSince?: Day;
  @Prop({ type: Number }) callOffCount?: number;
  @Prop({ type: String }) noticeBy?: Side;
  @Prop({ type: String }) noticeDay?: Day;
  @Prop({ type: String }) endReason?: string;
  @Prop({ type: String }) endedBy?: Area;
  @Prop({ type: Date }) endedAt?: Date;

  @Prop({ type: [String] }) searchWords!: string[];
  @Prop({ type: Date, required: true }) created_at!: Date;
}

/** For a contract that a tender made. */
export function holderOf({ rateCard }: Contract): Id {
  return found(rateCard).carrierId;
}
