import { Prop } from '@nestjs/mongoose';
import type { Negotiable } from '../../../domain/core/counter-offers.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Part, PartProp } from '../../../platform/database/models.js';
import { StoredCounter } from './counter-offer.schema.js';

/** What an offer on a load and one on a contract both hold. */
@Part()
export class StoredOffer implements Negotiable {
  _id!: Id;
  @IdProp() clientId!: Id;
  @IdProp() carrierId!: Id;
  @Prop({ type: Number, required: true }) version!: number;
  @Prop({ type: Number, required: true }) priceBaisa!: number;
  @PartProp(StoredCounter, { isList: true }) counters?: StoredCounter[];
  @Prop({ type: Date, required: true }) created_at!: Date;
  /** The model sets it, so a record that is yet to be stored has none. */
  @Prop({ type: Date }) updated_at?: Date;
}
