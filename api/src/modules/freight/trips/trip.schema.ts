import { Prop } from '@nestjs/mongoose';
import type { Day, DayOrInstant } from '../../../domain/core/calendar.js';
import type { Language } from '../../../domain/core/language.js';
import type { DeliveryDoubt } from '../../../domain/freight/trip-limits.js';
import type { BorderStep, StopStep } from '../../../domain/freight/trip-steps.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Part, PartProp } from '../../../platform/database/models.js';
import { FrozenTerms } from '../../core/settings/frozen-terms.js';

@Part()
export class StoredDate implements DayOrInstant {
  @Prop({ type: String, required: true }) day!: Day;
  @Prop({ type: Date }) instant?: Date;
}

/** A truck and its driver as they were when named, so that a later edit of the fleet rewrites no past trip. */
@Part()
export class Crew {
  @IdProp() truckId!: Id;
  @Prop({ type: String, required: true }) plateNumber!: string;
  @Prop({ type: String, required: true }) truckType!: string;
  @IdProp() driverId!: Id;
  @Prop({ type: String, required: true }) driverName!: string;
  @Prop({ type: String, required: true }) driverPhone!: string;
  @Prop({ type: String }) driverLang?: Language;
}

@Part()
export class TakenStep {
  @Prop({ type: String, required: true }) step!: StopStep | BorderStep;
  /** Absent at the border. */
  @Prop({ type: Number }) stopIndex?: number;
  /** What the phone or the dispatcher reported. It is shown, and decides no money. */
  @Prop({ type: Date, required: true }) happenedAt!: Date;
  @Prop({ type: Date, required: true }) recordedAt!: Date;
  @Prop({ type: String }) receiverName?: string;
  @Prop({ type: String }) proofFile?: string;
  @Prop({ type: Number }) receivedQuantity?: number;
  @Prop({ type: String }) remark?: string;
}

/** The crew's other trip that day, when the drive between the two did not fit as this one was booked. */
@Part()
export class TightRun {
  @Prop({ type: String, required: true }) shipmentNumber!: string;
  @Prop({ type: Number, required: true }) km!: number;
  @Prop({ type: Number, required: true }) minutesShort!: number;
}

/** The deal with one carrier. It goes when that carrier backs out. */
@Part()
export class Trip {
  @IdProp() carrierId!: Id;
  @IdProp({ required: false }) offerId?: Id;
  @Prop({ type: Number, required: true }) priceBaisa!: number;
  @PartProp(FrozenTerms) terms!: FrozenTerms;
  /** A load that a monthly fee includes has none. */
  @IdProp({ required: false }) holdId?: Id;
  @PartProp(Crew) crew!: Crew;
  @PartProp(StoredDate) delivering!: StoredDate;
  /** Signed into the driver link, so a new one kills the old link. */
  @Prop({ type: String, required: true }) driverNonce!: string;
  /** The last day after that one for which the truck and the driver were booked. */
  @Prop({ type: String }) overrunDay?: Day;
  @Prop({ type: Date, required: true }) plannedAt!: Date;
  @PartProp(TakenStep, { isList: true }) steps!: TakenStep[];
  @PartProp(TightRun) tightRun?: TightRun;
  /** When silence counts as confirmation, or sends a doubtful delivery to an admin. */
  @Prop({ type: Date }) settlesAt?: Date;
  @Prop({ type: String }) disputeReason?: string;
  @Prop({ type: String }) doubt?: DeliveryDoubt;
  /** The client has disputed the trip on its way. It can still be driven and delivered. */
  @Prop({ type: Boolean }) isDisputed?: boolean;
  /** The price that was charged in the end: the agreed one, a fee, or what an admin set. */
  @Prop({ type: Number }) chargedPriceBaisa?: number;

  @Prop({ type: [String] }) carrierWords!: string[];
  @Prop({ type: [String] }) truckWords!: string[];
}
