import { Prop } from '@nestjs/mongoose';
import type { Day } from '../../../domain/core/calendar.js';
import type { FleetKind } from '../../../domain/fleet/fleet.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

/** One truck or driver on one day of one trip. Each booking writes its truck and its driver too, which makes rivals conflict. */
@Stored('bookings')
export class Booking {
  _id!: Id;
  @Prop({ type: String, required: true }) kind!: FleetKind;
  @IdProp() memberId!: Id;
  @Prop({ type: String, required: true }) day!: Day;
  @IdProp() carrierId!: Id;
  @IdProp() shipmentId!: Id;
  @Prop({ type: Boolean }) isOverrun?: boolean;
  /** Of the whole trip. */
  @Prop({ type: Date, required: true }) startsAt!: Date;
  @Prop({ type: Date, required: true }) endsAt!: Date;
  /** Copies for the week board. They cannot change while a trip is booked. */
  @Prop({ type: String, required: true }) shipmentNumber!: string;
  @Prop({ type: String, required: true }) pickUpPlace!: string;
  @Prop({ type: String, required: true }) dropOffPlace!: string;
}
