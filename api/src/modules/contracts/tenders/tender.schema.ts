import { Prop } from '@nestjs/mongoose';
import type { TenderStatus } from '../../../domain/contracts/tenders.js';
import type { Day } from '../../../domain/core/calendar.js';
import { type Id, IdListProp, IdProp } from '../../../platform/database/ids.js';
import { Part, PartProp, Stored } from '../../../platform/database/models.js';
import { StoredAudience } from '../../core/network/network.schema.js';
import { StoredWaitingTerms } from '../../core/settings/frozen-terms.js';

@Part()
export class TenderLane {
  @IdProp() laneId!: Id;
  @Prop({ type: String, required: true }) origin!: string;
  @Prop({ type: String, required: true }) destination!: string;
  @Prop({ type: String, required: true }) truckType!: string;
  @Prop({ type: Number, required: true }) loadsPerMonth!: number;
  @Prop({ type: Number, required: true }) distanceKm!: number;
  @Prop({ type: String }) note?: string;
  /** No carrier ever sees it. */
  @Prop({ type: Number }) targetBaisa?: number;
}

@Part()
export class SecondRound {
  @IdListProp() carrierIds!: Id[];
  /** The close, as those outside the short list know it. */
  @Prop({ type: Date, required: true }) firstClosedAt!: Date;
}

/** Its award is kept as the rate cards of the contracts that it made. */
@Stored('tenders')
export class Tender {
  _id!: Id;
  @Prop({ type: String, required: true }) number!: string;
  @IdProp() clientId!: Id;
  /** An open one is closed from `closesAt` on, also in the minute before the sweep says so. */
  @Prop({ type: String, required: true }) status!: TenderStatus;
  /** Follows the terms and the status. Bids leave it alone. */
  @Prop({ type: Number, required: true }) version!: number;
  @Prop({ type: String, required: true }) title!: string;
  @Prop({ type: String }) notes?: string;
  @Prop({ type: Date, required: true }) closesAt!: Date;
  @Prop({ type: String, required: true }) startDay!: Day;
  @Prop({ type: Number, required: true }) durationMonths!: number;
  @PartProp(StoredWaitingTerms) waitingTerms?: StoredWaitingTerms;
  @PartProp(StoredAudience) audience?: StoredAudience;
  @PartProp(TenderLane, { isList: true }) lanes!: TenderLane[];

  @IdListProp() bidderIds!: Id[];
  /** Raised by every bid, so that it conflicts with the close and the award. */
  @Prop({ type: Number }) latch?: number;
  @PartProp(SecondRound) secondRound?: SecondRound;
  /** It was cancelled while bids were sealed, which they then stay. */
  @Prop({ type: Boolean }) staysSealed?: boolean;
  @Prop({ type: Date }) publishedAt?: Date;
  @Prop({ type: Date }) awardedAt?: Date;
  @Prop({ type: [String] }) searchWords!: string[];
  @Prop({ type: Date, required: true }) created_at!: Date;
}

@Part()
export class StoredLaneBid {
  @IdProp() laneId!: Id;
  @Prop({ type: Number, required: true }) priceBaisa!: number;
  @Prop({ type: Number, required: true }) maxLoadsPerMonth!: number;
}

/** All that one carrier bids on one tender. */
@Stored('tender_bids')
export class TenderBid {
  _id!: Id;
  @IdProp() tenderId!: Id;
  @IdProp() carrierId!: Id;
  @PartProp(StoredLaneBid, { isList: true }) lanes!: StoredLaneBid[];
  /** What `lanes` was at the first close, once a second round has changed it. */
  @Prop({ type: [Object], default: undefined }) firstRound?: StoredLaneBid[];
  @Prop({ type: Date, required: true }) sentAt!: Date;
  @Prop({ type: Date, required: true }) created_at!: Date;
}
