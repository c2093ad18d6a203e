import { Prop } from '@nestjs/mongoose';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

/** What a carrier asks about an order before it bids. */
@Stored('load_questions')
export class LoadQuestion {
  _id!: Id;
  @IdProp() orderId!: Id;
  @IdProp() clientId!: Id;
  @IdProp() carrierId!: Id;
  @Prop({ type: String, required: true }) text!: string;
  @Prop({ type: String }) answer?: string;
  @Prop({ type: Date }) answeredAt?: Date;
  /** The question as other carriers read it. Absent while the answer is for the asker alone. */
  @Prop({ type: String }) publishedText?: string;
  @Prop({ type: Date, required: true }) created_at!: Date;
}
