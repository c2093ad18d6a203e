import { Prop } from '@nestjs/mongoose';
import type { QueryFilter } from 'mongoose';
import type { Side } from '../../../domain/core/roles.js';
import type { CallOffPricing } from '../../../domain/freight/call-offs.js';
import type { ProposalKind, ProposalStage } from '../../../domain/freight/proposals.js';
import type { DeductionType, ExtraType } from '../../../domain/ledger/charge-lines.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Part, PartProp, Stored } from '../../../platform/database/models.js';
import { FrozenTerms } from '../../core/settings/frozen-terms.js';
import type { StopClock } from '../shipments/stop-clocks.js';
import { StoredStop } from '../shipments/stop.schema.js';
import { StoredDate } from '../trips/trip.schema.js';

/** What a change can alter. */
@Part()
export class Plan {
  @PartProp(StoredStop, { isList: true }) stops!: StoredStop[];
  @Prop({ type: Number, required: true }) weightKg!: number;
  @Prop({ type: Number, required: true }) priceBaisa!: number;
  /** Absent while no crew is named. */
  @PartProp(StoredDate) delivering?: StoredDate;
  /** Of a call-off. Another contract month may have room for it in its fee, or none. */
  @Prop({ type: String }) pricing?: CallOffPricing;
}

@Stored('proposals')
export class Proposal {
  _id!: Id;
  @IdProp() shipmentId!: Id;
  @IdProp() clientId!: Id;
  @IdProp() carrierId!: Id;
  @Prop({ type: String, required: true }) kind!: ProposalKind;
  @Prop({ type: String, required: true }) proposedBy!: Side;
  /** The status on the wire follows from it. */
  @Prop({ type: String, required: true }) stage!: ProposalStage;
  @Prop({ type: Number, required: true }) version!: number;
  @Prop({ type: String }) reason?: string;
  @Prop({ type: [String], default: undefined }) photos?: string[];
  /** The deal's. */
  @PartProp(FrozenTerms) terms!: FrozenTerms;

  // A change
  @PartProp(Plan) before?: Plan;
  @PartProp(Plan) after?: Plan;
  @Prop({ type: Boolean }) allowSameDay?: boolean;

  // An extra or a deduction
  @Prop({ type: Number }) amountBaisa?: number;
  @Prop({ type: String }) type?: ExtraType | DeductionType;
  @Prop({ type: String }) name?: string;
  @Prop({ type: Number }) stopIndex?: number;
  /** Of waiting, as they stood when it was claimed. */
  @Prop({ type: [Object], default: undefined }) clocks?: StopClock[];
  /** What an admin made of the amount. */
  @Prop({ type: Number }) awardedBaisa?: number;
  /** An extra that had a charge of its own. */
  @Prop({ type: Boolean }) isChargedApart?: boolean;

  /** What was typed with each later move, by the stage that it led to. */
  @Prop({ type: Object }) remarks?: Partial<Record<ProposalStage, string>>;
  /** When a pending one lapses, or a declined extra can no longer go to an admin. */
  @Prop({ type: Date }) expiresAt?: Date;
  @Prop({ type: Date }) movedAt?: Date;
  @Prop({ type: Date, required: true }) created_at!: Date;
}

/** Those about which somebody can still act. */
export function undecidedAt(now: Date): QueryFilter<Proposal> {
  return {
    $or: [{ stage: { $in: ['pending', 'referred'] } }, { stage: 'declined', expiresAt: { $gt: now } }],
  };
}
