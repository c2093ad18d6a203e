import { Prop } from '@nestjs/mongoose';
import { type DayOrInstant, endOf } from '../../../domain/core/calendar.js';
import type { CargoUnit, Incoterm } from '../../../domain/core/catalogues/cargo.js';
import type { BorderPost } from '../../../domain/core/catalogues/countries.js';
import type { Area } from '../../../domain/core/roles.js';
import type { BorderPaper } from '../../../domain/freight/borders.js';
import type { FaultKind } from '../../../domain/freight/call-offs.js';
import type { ContainerSize } from '../../../domain/freight/containers.js';
import type { DocumentAudience, ShipmentStage } from '../../../domain/freight/shipments.js';
import { endsOf, latestAt } from '../../../domain/freight/stops.js';
import { deliveryIn } from '../../../domain/freight/trip-steps.js';
import { type Id, IdListProp, IdProp } from '../../../platform/database/ids.js';
import { Part, PartProp, Stored } from '../../../platform/database/models.js';
import { StoredAudience } from '../../core/network/network.schema.js';
import { FrozenTerms, StoredWaitingTerms } from '../../core/settings/frozen-terms.js';
import { CallOff } from '../call-offs/call-off.schema.js';
import { StoredDate, type TakenStep, Trip } from '../trips/trip.schema.js';
import { StoredStop } from './stop.schema.js';

@Part()
export class Position {
  @Prop({ type: Number, required: true }) lat!: number;
  @Prop({ type: Number, required: true }) lon!: number;
  @Prop({ type: Number }) accuracyM?: number;
  @Prop({ type: Date, required: true }) at!: Date;
}

/** Something that counts against a carrier. */
@Part()
export class Fault {
  @IdProp() carrierId!: Id;
  @Prop({ type: String, required: true }) kind!: FaultKind;
  @Prop({ type: Date, required: true }) at!: Date;
}

/** A load's place among several that were posted as one. */
@Part()
export class OrderPart {
  /** The `_id` of its first load. */
  @IdProp() orderId!: Id;
  @Prop({ type: Number, required: true }) truckCount!: number;
  /** From 1. */
  @Prop({ type: Number, required: true }) truckNumber!: number;
  /** Raised on the first load by whatever changes which of them are open, so that rival commands conflict. */
  @Prop({ type: Number }) latch?: number;
  /** A change that its two parties agreed has set this load apart from the others. */
  @Prop({ type: Boolean }) isUnlike?: boolean;
}

/** The deal on a load that was won without a truck. The trip takes its place. */
@Part()
export class Award {
  @IdProp() carrierId!: Id;
  @IdProp({ required: false }) orderOfferId?: Id;
  @Prop({ type: Number, required: true }) priceBaisa!: number;
  @PartProp(FrozenTerms) terms!: FrozenTerms;
  @IdProp() holdId!: Id;
  @Prop({ type: Date, required: true }) awardedAt!: Date;
  /** By when the carrier has to name its crew. */
  @Prop({ type: Date, required: true }) confirmBy!: Date;
}

/** Every load of an order lists the same ones. */
@Part()
export class LoadDocument {
  @IdProp() documentId!: Id;
  @Prop({ type: String, required: true }) file!: string;
  @Prop({ type: String, required: true }) name!: string;
  @Prop({ type: String, required: true }) audience!: DocumentAudience;
}

/** Every command on a proposal writes this list, which makes it conflict with the shipment's own. */
@Part()
export class OpenProposal {
  @IdProp() proposalId!: Id;
  /** Whose answer it waits for. */
  @Prop({ type: String, required: true }) turn!: Area;
}

/** One truck on one trip. */
@Stored('shipments')
export class Shipment {
  _id!: Id;
  @Prop({ type: String, required: true }) number!: string;
  @IdProp() clientId!: Id;
  /** The status on the wire follows from it. */
  @Prop({ type: String, required: true }) stage!: ShipmentStage;
  /** Offers and positions leave it alone. */
  @Prop({ type: Number, required: true }) version!: number;
  /** All but the withdrawn ones. */
  @Prop({ type: Number, required: true }) offerCount!: number;
  @IdListProp() pendingBidderIds!: Id[];
  /** Those of them that owe an answer to a counter-offer. */
  @IdListProp() counteredBidderIds?: Id[];
  /** Those of them whose offer is on the whole order, and names no truck. */
  @IdListProp() orderBidderIds?: Id[];
  @PartProp(OrderPart) order?: OrderPart;
  /** It is open, and another open load of its order stands for it in lists. */
  @Prop({ type: Boolean }) isBehind?: boolean;
  @Prop({ type: Date }) firstOfferAt?: Date;
  /** The first eligible carrier may take the load at this price. */
  @Prop({ type: Number }) bookNowPriceBaisa?: number;

  @PartProp(StoredStop, { isList: true }) stops!: StoredStop[];

  @Prop({ type: String, required: true }) truckType!: string;
  @Prop({ type: String, required: true }) cargoDescription!: string;
  @Prop({ type: String, required: true }) cargoUnit!: CargoUnit;
  @Prop({ type: Number, required: true }) quantity!: number;
  @Prop({ type: Number, required: true }) weightKg!: number;
  @Prop({ type: String }) incoterm?: Incoterm;
  @Prop({ type: String }) otherRequirements?: string;
  @Prop({ type: String }) reference?: string;
  /** Only its client sees it. */
  @Prop({ type: String }) costCentre?: string;
  /** Each drop-off's contact gets the tracking link once the truck is loaded. */
  @Prop({ type: Boolean }) sendsTracking?: boolean;
  @PartProp(StoredAudience) audience?: StoredAudience;
  /** The client's correction of the estimate. */
  @Prop({ type: Number }) distanceKm?: number;

  @Prop({ type: String }) containerSize?: ContainerSize;
  @Prop({ type: String }) containerNumber?: string;
  @Prop({ type: String }) containerSeal?: string;
  @PartProp(StoredDate) containerFreeUntil?: StoredDate;
  /** A load has these three only if it crosses the border. */
  @Prop({ type: String }) borderPost?: BorderPost;
  @Prop({ type: [String] }) readyPapers?: BorderPaper[];
  @Prop({ type: String }) customsNumber?: string;
  @PartProp(LoadDocument, { isList: true }) documents?: LoadDocument[];
  @PartProp(StoredWaitingTerms) waitingTerms?: StoredWaitingTerms;

  // These follow from the fields above, for the indexes.
  @Prop({ type: String, required: true }) pickUpPlace!: string;
  @PartProp(StoredDate) pickUpDate!: StoredDate;
  @Prop({ type: String, required: true }) dropOffPlace!: string;
  @PartProp(StoredDate) dropOffDate!: StoredDate;
  @Prop({ type: String, required: true }) mainLane!: string;
  @Prop({ type: Number, required: true }) estimatedKm!: number;
  @Prop({ type: Date, required: true }) pickUpEndsAt!: Date;
  /** These two are kept true only while the load is open. */
  @Prop({ type: Number }) tripKm?: number;
  @Prop({ type: Number }) bookNowBaisaPerKm?: number;
  /** Its pickup passed on the market. Set for all at once, since ending each takes a transaction. */
  @Prop({ type: Boolean }) isLapsed?: boolean;
  /** Of the public terms only, so that a search gives nothing else away. Both are half of a record, and are never read. */
  @Prop({ type: [String], select: false }) searchWords!: string[];
  @Prop({ type: [String], select: false }) partySearchWords!: string[];

  @PartProp(CallOff) callOff?: CallOff;
  @PartProp(Award) award?: Award;
  @PartProp(Trip) trip?: Trip;
  @PartProp(OpenProposal, { isList: true }) openProposals?: OpenProposal[];
  /** When its two parties last agreed on other stops, times or weight. */
  @Prop({ type: Date }) replannedAt?: Date;
  /** The latest only, and only while the trip lasts. */
  @PartProp(Position) position?: Position;
  @Prop({ type: String, required: true }) trackingNonce!: string;
  @PartProp(Fault, { isList: true }) faults!: Fault[];
  /** When it was delivered or cancelled. */
  @Prop({ type: Date }) endedAt?: Date;
  @Prop({ type: Date, required: true }) created_at!: Date;
  /** The model sets it, so a record that is yet to be stored has none. */
  @Prop({ type: Date }) updated_at?: Date;
}

/** For code that the workflow lets run only once a carrier has the trip. */
export function tripOf({ trip, number }: Shipment): Trip {
  if (!trip) throw new Error(`${number} has no trip`);
  return trip;
}

/** The carrier that has the trip or the award, or that the load was called off from. */
export function carrierIdOf({ trip, callOff, award }: Shipment): Id | undefined {
  return (trip ?? callOff ?? award)?.carrierId;
}

/** A lone load is an order of its own. */
export function orderIdOf({ _id, order }: Pick<Shipment, '_id' | 'order'>): Id {
  return order?.orderId ?? _id;
}

/** The latest that its client asks for the delivery. */
export function askedDeliveryOf({ stops }: Shipment): DayOrInstant {
  return latestAt(endsOf(stops).dropOff);
}

export function deliveryOf({ trip, stops }: Shipment): TakenStep | undefined {
  return deliveryIn(trip?.steps ?? [], stops);
}

/** What a delivery has to meet to count as on time. */
export function owedByOf({ owedBy, delivering }: Trip): DayOrInstant {
  return owedBy ?? delivering;
}

/** The one rule behind reports, scorecards and a contract's performance. False until it is delivered. */
export function wasOnTime(shipment: Shipment): boolean {
  const delivery = deliveryOf(shipment);
  return delivery !== undefined && delivery.happenedAt <= endOf(owedByOf(tripOf(shipment)));
}
