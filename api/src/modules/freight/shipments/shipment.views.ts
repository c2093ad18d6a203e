import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import type { CargoUnit, Incoterm } from '../../../domain/core/catalogues/cargo.js';
import { type Area, AREAS } from '../../../domain/core/roles.js';
import type { ArrivalBasis } from '../../../domain/freight/arrival.js';
import type { CallOffFailure, CallOffPricing } from '../../../domain/freight/call-offs.js';
import type { ContainerSize } from '../../../domain/freight/containers.js';
import type {
  ShipmentAction,
  ShipmentPart,
  ShipmentStage,
  ShipmentStatus,
  TripStep,
} from '../../../domain/freight/shipments.js';
import type { DeliveryDoubt } from '../../../domain/freight/trip-limits.js';
import { AddressedView } from '../../core/network/audience.views.js';
import type { ContactView, PartyView } from '../../core/users/user.views.js';
import type { BreakdownView, ChargeLineView, RatesView } from '../../ledger/ledger.views.js';
import type {
  BorderView,
  IncidentView,
  LoadDocumentView,
  StopClockView,
  StopView,
  WarningView,
} from './stop.views.js';

/** A shipment at a glance. */
export class ShipmentSummaryView {
  /** Such as SH-000123. */
  number!: string;
  status!: ShipmentStatus;
  /** As the status, but tells a completed shipment's `delivered`, `disputed` and `settled` apart for its parties. */
  stage!: ShipmentStage;
  pickUpPlace!: string;
  /** A day or an instant, as it was given. */
  pickUpDate!: string;
  dropOffPlace!: string;
  /** A day or an instant, as it was given. */
  dropOffDate!: string;
  /** Where the goods end up: `dropOffPlace`, unless that is the return of an empty container. */
  destinationPlace!: string;
  /** With more than two, `pickUp…` is the first stop and `dropOff…` the last. */
  stopCount!: number;
  truckType!: string;
  distanceKm!: number;
  /** False once the client has corrected the distance. */
  isDistanceEstimated!: boolean;
}

/** What any carrier may read, and the contacts, which only the parties get. */
export class LoadView extends ShipmentSummaryView {
  pickUpAddress!: string;
  pickUpLat?: number;
  pickUpLon?: number;
  pickUpContactName?: string;
  pickUpContactPhone?: string;
  dropOffAddress!: string;
  dropOffLat?: number;
  dropOffLon?: number;
  dropOffContactName?: string;
  dropOffContactPhone?: string;
  cargoDescription!: string;
  cargoUnit!: CargoUnit;
  quantity!: number;
  weightKg!: number;
  incoterm?: Incoterm;
  otherRequirements?: string;
  /** The client's own, for the parties only. */
  reference?: string;
  stops!: StopView[];
  containerSize?: ContainerSize;
  /** This and the seal are for the parties only. */
  containerNumber?: string;
  containerSeal?: string;
  /** A day or an instant, as it was given. */
  containerFreeUntil?: string;
  /** These two are set on a load that leaves or enters Oman. Its freight is zero-rated. */
  borderPost?: string;
  border?: BorderView;
}

export class OrderProgressView {
  truckCount!: number;
  /** The loads that a carrier has taken, or has confirmed. */
  coveredCount!: number;
  /** The loads that are receiving offers. */
  openCount!: number;
  cancelledCount!: number;
  /** The open load that stands for the others. */
  openShipmentId?: string;
}

export class PlaceInOrderView extends OrderProgressView {
  /** This load's, from 1. */
  truckNumber!: number;
}

export class TruckSummaryView {
  plateNumber!: string;
  truckType!: string;
}

export class DriverSummaryView {
  name!: string;
  /** Only once the offer has been accepted. */
  phoneNumber?: string;
  /** Beside a `driverLink`. When present, do not send the link to this number. */
  isPhoneUndiallable?: boolean;
}

export class TakenStepView {
  step!: TripStep;
  /** As the phone or the dispatcher reported it. */
  happenedAt!: Date;
  /** When the server heard of it. */
  recordedAt!: Date;
}

export class PositionView {
  lat!: number;
  lon!: number;
  accuracyM?: number;
  at!: Date;
}

/** When the truck should reach its last stop. It decides no money, and changes no promise. */
export class ArrivalView {
  /** In the past, when the truck should have arrived by its last news and has not said so. */
  at!: Date;
  /** The truck's `position`, the last `step` that was recorded, the `carrier`'s own estimate, or the `plan` alone. */
  basis!: ArrivalBasis;
  /** When that position, step or estimate was given. */
  asOf?: Date;
  /** By the main roads. */
  kmLeft!: number;
  isAfterPromise!: boolean;
  /** The truck has stopped and nobody has said for how long, so `at` is only the earliest. */
  isHeldUp?: boolean;
}

export class CancellationQuoteView {
  /** Of the agreed price. */
  percent!: number;
  /** OMR that the client would pay, VAT included. Send it back as `expectedFee`. */
  fee!: number;
  /** Free because the truck did not come in time. */
  isNoShow!: boolean;
}

export class CallOffView {
  contractNumber!: string;
  /** Under a rate card. */
  laneId?: string;
  /** An `included` load is paid by the monthly fee. Its price then serves only for cancellation fees and deductions. */
  pricing!: CallOffPricing;
  confirmBy!: Date;
  /** False for a load beyond what the contract promises, which the carrier may turn down without blame. */
  isBinding!: boolean;
  isScheduled!: boolean;
  /** The schedule that it counts for, which may have been removed since. */
  scheduleId?: string;
  failure?: CallOffFailure;
  /** The spot load that took its place. */
  repostedId?: string;
}

export class ShipmentView extends IntersectionType(LoadView, AddressedView) {
  _id!: string;
  /** The `_id` of the first load of its order. A lone load's is its own. */
  orderId!: string;
  /** Set when the order has more than one truck. */
  order?: PlaceInOrderView;
  clientId!: string;
  client!: PartyView;
  /** For its client and admins. */
  costCentre?: string;
  /** For its client and admins: whether the receivers get the tracking link once the truck is loaded. */
  sendsTracking?: boolean;
  version!: number;
  /** A `carrier` could bid, a `bidder` has a pending offer, and the `haulier` has the trip. */
  myPart!: ShipmentPart;
  allowedActions!: ShipmentAction[];
  /** Why the carrier that asks cannot bid on this open load, as the key of an error. */
  bidObstacle?: string;
  /** For a carrier that did not take this call-off, which then went to another of its lane. */
  isPassedOn?: boolean;
  /** The same for its Book now price. */
  bookNowObstacle?: string;
  /** All offers but the withdrawn ones. */
  numberOffers!: number;
  numberPendingOffers!: number;
  /** The pending offers without a truck, which the two counts above leave out. */
  numberOrderOffers!: number;
  /** Offers of either kind with a counter-offer that waits for its carrier. For the client and admins only. */
  numberCounteredOffers?: number;
  /** OMR without VAT. Once the load is off the market, only its parties see it. */
  bookNowPrice?: number;
  /** Hours at each stop that cost nothing. */
  freeHours!: number;
  /** OMR without VAT for each further hour. */
  waitingRate?: number;
  /** Not loaded when its pickup passed, or not delivered when promised. Only its parties learn that. */
  isLate!: boolean;
  /** Those that the reader may open. */
  documents!: LoadDocumentView[];
  /** While the load is not over. They block nothing. */
  warnings!: WarningView[];
  created_at!: Date;
  updated_at!: Date;

  /** This and the fields after it come with the acceptance or the call-off, for its two parties and admins only. */
  carrierId?: string;
  carrier?: PartyView;
  offerId?: string;
  contractId?: string;
  callOff?: CallOffView;
  /** By when the carrier has to name its truck and driver, while the load is `processing`. */
  assignBy?: Date;
  clientContact?: ContactView;
  carrierContact?: ContactView;
  truckId?: string;
  truck?: TruckSummaryView;
  driverId?: string;
  driver?: DriverSummaryView;
  /** A day or an instant, as the carrier promised it. */
  deliveringTime?: string;
  /** OMR without VAT. */
  agreedPrice?: number;
  /** Of the agreed price, at the rates of the acceptance. */
  breakdown?: BreakdownView;
  /** Those of the acceptance, for working out what another amount comes to. */
  rates?: RatesView;
  /** What was charged in the end, with any extras: the agreed price, less any deduction, a cancellation fee, or what an admin set. */
  charged?: BreakdownView;
  /** These two are set once there is an extra or a deduction: what is held or was charged, and its sum. */
  lines?: ChargeLineView[];
  linesTotal?: BreakdownView;
  /** Whose answers its open proposals wait for. */
  @ApiProperty({ required: false, enum: AREAS, isArray: true })
  proposalTurns?: Area[];
  /** When its two parties last agreed on other stops, times or weight. */
  replannedAt?: Date;
  /** One for each stop that the truck has arrived at. */
  clocks?: StopClockView[];
  incidents?: IncidentView[];
  /** The latest estimate of the delivery that an incident gave. It changes no promise. */
  estimatedDelivery?: Date;
  /** From the booking until the truck is at its last stop. */
  arrival?: ArrivalView;
  /** What cancelling costs at this moment, while the trip is planned. */
  cancellation?: CancellationQuoteView;
  plannedAt?: Date;
  steps?: TakenStepView[];
  /** The latest that the driver shared, while the trip lasts. */
  position?: PositionView;
  /** This and the proof are those of the last stop. */
  receiverName?: string;
  /** A signed path. */
  proofFile?: string;
  /** When a delivery settles unless it is disputed. A doubtful one goes to an admin then. */
  settlesAt?: Date;
  /** Why silence does not settle this delivery. */
  deliveryDoubt?: DeliveryDoubt;
  /** Whether an admin has to decide on it: after its delivery, or while it is still `going`. */
  isDisputed?: boolean;
  disputeReason?: string;
  /** OMR without VAT that the client wants taken off. */
  disputeAmount?: number;
  /** Signed paths. */
  disputePhotos?: string[];
  /** For the carrier only, while it works. */
  driverLink?: string;
  /** For the client and admins, while it works. */
  trackingLink?: string;
}

export class ReferenceUseView {
  /** As one of the loads has it. */
  reference!: string;
  /** How many unfinished loads carry it. */
  count!: number;
  /** Of the newest of them. */
  number!: string;
}
