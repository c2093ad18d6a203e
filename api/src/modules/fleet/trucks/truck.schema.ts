import { Prop } from '@nestjs/mongoose';
import type { Day } from '../../../domain/core/calendar.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';
import { FleetMember } from '../bookings/fleet-member.schema.js';

@Stored('trucks')
export class Truck extends FleetMember {
  @Prop({ type: String, required: true }) plateNumber!: string;
  /** One of `plateSpellingsOf`. New trucks take the first, and so meet the unique index. */
  @Prop({ type: String, required: true }) plateKey!: string;
  @Prop({ type: String, required: true }) truckType!: string;
  /** It outlasts the driver's archiving, so that restoring the driver restores the pair. */
  @IdProp({ required: false }) usualDriverId?: Id;
  @Prop({ type: String }) registrationExpiry?: Day;
  @Prop({ type: String }) insuranceExpiry?: Day;
  @Prop({ type: String }) operatingCardExpiry?: Day;
  @Prop({ type: String }) opalFile?: string;
  @Prop({ type: String }) standardFile?: string;
}
