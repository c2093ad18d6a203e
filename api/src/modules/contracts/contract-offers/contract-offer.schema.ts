import { Prop } from '@nestjs/mongoose';
import type { Day } from '../../../domain/core/calendar.js';
import type { OfferStatus, PriceBasis } from '../../../domain/core/offers.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';
import { StoredOffer } from '../../core/offers/offer.schema.js';

@Stored('contract_offers')
export class ContractOffer extends StoredOffer {
  @IdProp() contractId!: Id;
  /** Copies: a contract's number, title and volume cannot change once it has an offer. */
  @Prop({ type: String, required: true }) contractNumber!: string;
  @Prop({ type: String }) contractTitle?: string;
  @Prop({ type: Number, required: true }) loadsPerMonth!: number;
  /** The tender whose award made it. Its prices are then those of the contract's rate card. */
  @IdProp({ required: false }) tenderId?: Id;
  @Prop({ type: String, required: true }) status!: OfferStatus;

  @Prop({ type: String, required: true }) priceBasis!: PriceBasis;
  @Prop({ type: String, required: true }) startDay!: Day;

  @Prop({ type: String }) offerContractFile?: string;
  @Prop({ type: String }) finalContractFile?: string;
  @Prop({ type: String }) signedContractFile?: string;
  @Prop({ type: String }) countersignedContractFile?: string;
  @Prop({ type: String }) awardRecordFile?: string;

  /** When it took its last step. */
  @Prop({ type: Date }) movedAt?: Date;
  @Prop({ type: Date }) acceptedAt?: Date;
}
