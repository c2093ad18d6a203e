import { Prop } from '@nestjs/mongoose';
import type { CardStatus } from '../../../domain/billing/card-payments.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

/** One session at the gateway. It moves no money until the gateway, asked by us, says that it is paid. */
@Stored('card_payments')
export class CardPayment {
  _id!: Id;
  @IdProp() accountId!: Id;
  /** Such as CARD-000123. It is the receipt's reference too. */
  @Prop({ type: String, required: true }) number!: string;
  @Prop({ type: String, required: true }) status!: CardStatus;
  @Prop({ type: Number, required: true }) amountBaisa!: number;
  @Prop({ type: String, required: true }) sessionId!: string;
  /** What the gateway says was paid, on a doubtful one. */
  @Prop({ type: Number }) reportedBaisa?: number;
  /** When the sweep next asks, while it is pending. */
  @Prop({ type: Date }) checkAt?: Date;
  @IdProp({ required: false }) receiptId?: Id;
  @Prop({ type: Date, required: true }) created_at!: Date;
}
