import { Prop } from '@nestjs/mongoose';
import type { Day } from '../../../domain/core/calendar.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

/** A carrier's advert of one truck. It has no free text, so it cannot carry a phone number to every client. */
@Stored('empty_trucks')
export class EmptyTruck {
  _id!: Id;
  @IdProp() carrierId!: Id;
  @IdProp() truckId!: Id;
  @Prop({ type: String, required: true }) place!: string;
  @Prop({ type: String, required: true }) firstDay!: Day;
  @Prop({ type: String, required: true }) lastDay!: Day;
  @Prop({ type: String }) toward?: string;
  @Prop({ type: Number }) askingPriceBaisa?: number;
  @Prop({ type: Date, required: true }) created_at!: Date;
}

/** That a client sent a load to a carrier. It outlives the advert, so that a new advert is no way to send it again. */
@Stored('sent_loads')
export class SentLoad {
  _id!: Id;
  @IdProp() advertId!: Id;
  @IdProp() clientId!: Id;
  @IdProp() carrierId!: Id;
  @IdProp() orderId!: Id;
  @IdProp() shipmentId!: Id;
  @Prop({ type: String, required: true }) shipmentNumber!: string;
  @Prop({ type: Date, required: true }) created_at!: Date;
}
