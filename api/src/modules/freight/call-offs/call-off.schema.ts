import { Prop } from '@nestjs/mongoose';
import type { Arrears } from '../../../domain/contracts/rate-cards.js';
import type { CallOffFailure, CallOffPricing } from '../../../domain/freight/call-offs.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Part, PartProp, Stored } from '../../../platform/database/models.js';
import type { CountedLoad } from '../../contracts/monthly-fees/allowances.js';
import { FrozenTerms } from '../../core/settings/frozen-terms.js';

/** A carrier of its lane that did not take a load. */
export interface Pass {
  contractId: Id;
  carrierId: Id;
  monthIndex: number;
  failure: CallOffFailure;
  isBinding: boolean;
  at: Date;
}

/** Whose turn it is on a tender's lane. Every call-off on the lane writes it, so rivals take their turns one by one. */
@Stored('lane_turns')
export class LaneTurns {
  /** The lane's. */
  _id!: Id;
  @Prop({ type: Object, required: true }) arrears!: Arrears;
}

/** What a shipment has from its contract. Unlike the trip, it stays when the carrier backs out. */
@Part()
export class CallOff implements CountedLoad {
  @IdProp() contractId!: Id;
  @Prop({ type: String, required: true }) contractNumber!: string;
  @IdProp() carrierId!: Id;
  /** The contract month of its pickup day. */
  @Prop({ type: Number, required: true }) monthIndex!: number;
  @Prop({ type: String, required: true }) pricing!: CallOffPricing;
  /** The contract's price for one load, also when the monthly fee includes it. */
  @Prop({ type: Number, required: true }) priceBaisa!: number;
  @PartProp(FrozenTerms) terms!: FrozenTerms;
  /** An included load has none. */
  @IdProp({ required: false }) holdId?: Id;

  @Prop({ type: Date, required: true }) confirmBy!: Date;
  @Prop({ type: Boolean, required: true }) isBinding!: boolean;
  @Prop({ type: Date }) confirmedAt?: Date;
  @Prop({ type: String }) failure?: CallOffFailure;
  /** The spot load that took its place. */
  @IdProp({ required: false }) repostedId?: Id;
  /** Its schedule, day and place in that day. Unique, which is why a schedule makes each load once. */
  @Prop({ type: String }) slot?: string;
  /** Under a rate card. The fields above are then those of the carrier that the load has last passed to. */
  @IdProp({ required: false }) laneId?: Id;
  @Prop({ type: [Object], default: undefined }) passed?: Pass[];
}
