import { Prop } from '@nestjs/mongoose';
import type { Day } from '../../../domain/core/calendar.js';
import type { DriverLanguage } from '../../../domain/core/language.js';
import { Stored } from '../../../platform/database/models.js';
import { FleetMember } from '../bookings/fleet-member.schema.js';

/** A record that a carrier keeps. A driver is no user, and works through each trip's link. */
@Stored('drivers')
export class Driver extends FleetMember {
  @Prop({ type: String, required: true }) firstName!: string;
  @Prop({ type: String, required: true }) lastName!: string;
  @Prop({ type: String, required: true }) phoneNumber!: string;
  @Prop({ type: String }) lang?: DriverLanguage;
  /** Absent means true. */
  @Prop({ type: Boolean }) wantsMessages?: boolean;
  @Prop({ type: String }) licenceExpiry?: Day;
  @Prop({ type: String }) workCertificate?: string;
}
