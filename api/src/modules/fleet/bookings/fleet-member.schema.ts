import { Prop } from '@nestjs/mongoose';
import type { Absence } from '../../../domain/fleet/availability.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Part } from '../../../platform/database/models.js';

/** What a stored truck and a stored driver have in common. */
@Part()
export class FleetMember {
  _id!: Id;
  @IdProp() carrierId!: Id;
  @Prop({ type: String }) picture?: string;
  @Prop({ type: String }) document?: string;
  /** Past trips name it, so it is deleted only with its account. */
  @Prop({ type: Boolean, required: true }) isArchived!: boolean;
  /** Raised by each booking, so that a booking and an edit at the same moment conflict. */
  @Prop({ type: Number, required: true }) timesBooked!: number;
  /** In order, and without overlaps. */
  @Prop({ type: [Object], default: undefined }) absences?: Absence[];
  @Prop({ type: [String] }) searchWords!: string[];
  @Prop({ type: Date, required: true }) created_at!: Date;
}
