import { Prop } from '@nestjs/mongoose';
import type { Day, DayOrInstant } from '../../../domain/core/calendar.js';
import type { DriverLanguage } from '../../../domain/core/language.js';
import type { IncidentKind } from '../../../domain/freight/incidents.js';
import type { DeliveryDoubt } from '../../../domain/freight/trip-limits.js';
import type { BorderStep, StopStep } from '../../../domain/freight/trip-steps.js';
import type { DeductionType, PricedLine } from '../../../domain/ledger/charge-lines.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Part, PartProp } from '../../../platform/database/models.js';
import { FrozenTerms } from '../../core/settings/frozen-terms.js';
import { StoredLineSubject } from '../../ledger/ledger.schema.js';
import type { StopClock } from '../shipments/stop-clocks.js';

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
  @Prop({ type: String }) driverLang?: DriverLanguage;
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
  /** Of those received. */
  @Prop({ type: Number }) damagedQuantity?: number;
  @Prop({ type: String }) remark?: string;
  @Prop({ type: [String], default: undefined }) photos?: string[];
}

@Part()
export class Incident {
  /** The sender's own, by which a repeat is known. */
  @Prop({ type: String }) key?: string;
  @Prop({ type: String, required: true }) kind!: IncidentKind;
  @Prop({ type: String }) remark?: string;
  @Prop({ type: [String], default: undefined }) photos?: string[];
  /** Of the delivery. It changes no promise. */
  @Prop({ type: Date }) newEstimate?: Date;
  @Prop({ type: Boolean, required: true }) isByDriver!: boolean;
  @Prop({ type: Date, required: true }) happenedAt!: Date;
  @Prop({ type: Date, required: true }) recordedAt!: Date;
}

/** A cost beyond the freight that the client accepted, or that an admin awarded. */
@Part()
export class Extra extends StoredLineSubject implements PricedLine {
  @IdProp() proposalId!: Id;
  @Prop({ type: Number, required: true }) priceBaisa!: number;
  /** It had a charge of its own. The others are held, and charged, with the freight. */
  @Prop({ type: Boolean }) isChargedApart?: boolean;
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
  /** A load that a monthly fee includes has none, unless it has extras. */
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
  @PartProp(Incident, { isList: true }) incidents?: Incident[];
  @PartProp(Extra, { isList: true }) extras?: Extra[];
  /** Visits that an agreed change ended, as their clocks then stood. */
  @Prop({ type: [Object], default: undefined }) endedVisits?: StopClock[];
  /** When an agreed change last moved the promised delivery. */
  @Prop({ type: Date }) repromisedAt?: Date;
  /** The promise that the on-time figure goes by, once the carrier has had it put off. */
  @PartProp(StoredDate) owedBy?: StoredDate;
  /** So that having the pickup put off is no way round the cancellation fee. */
  @Prop({ type: Number }) leastFeeBps?: number;
  /** When silence counts as confirmation, or sends a doubtful delivery to an admin. */
  @Prop({ type: Date }) settlesAt?: Date;
  @Prop({ type: Date }) disputedAt?: Date;
  @Prop({ type: String }) disputeReason?: string;
  @Prop({ type: Number }) disputeAmountBaisa?: number;
  @Prop({ type: [String], default: undefined }) disputePhotos?: string[];
  @Prop({ type: String }) doubt?: DeliveryDoubt;
  /** The client has disputed the trip on its way. It can still be driven and delivered. */
  @Prop({ type: Boolean }) isDisputed?: boolean;
  /** The price that was charged in the end, extras aside: the agreed one, less any deduction, a fee, or what an admin set. */
  @Prop({ type: Number }) chargedPriceBaisa?: number;
  @Prop({ type: Number }) deductionBaisa?: number;
  @Prop({ type: String }) deductionType?: DeductionType;

  @Prop({ type: [String] }) carrierWords!: string[];
  @Prop({ type: [String] }) truckWords!: string[];
}
