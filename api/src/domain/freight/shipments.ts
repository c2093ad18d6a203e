import { COUNTER_ACTIONS } from '../core/counter-offers.js';
import type { OfferStatus } from '../core/offers.js';

/** A `processing` load has a carrier that has yet to name a crew: a call-off, or a load awarded without a truck. */
export const SHIPMENT_STATUSES = [
  'receiving_offers',
  'processing',
  'planned',
  'going',
  'completed',
  'cancelled',
] as const;
export type ShipmentStatus = (typeof SHIPMENT_STATUSES)[number];

/** As the status, but a completed shipment is `delivered`, `disputed` or `settled`, according to its money. */
export const SHIPMENT_STAGES = [
  'receiving_offers',
  'processing',
  'planned',
  'going',
  'delivered',
  'disputed',
  'settled',
  'cancelled',
] as const;
export type ShipmentStage = (typeof SHIPMENT_STAGES)[number];

export const STAGES_OF_STATUS: Record<ShipmentStatus, readonly ShipmentStage[]> = {
  receiving_offers: ['receiving_offers'],
  processing: ['processing'],
  planned: ['planned'],
  going: ['going'],
  completed: ['delivered', 'disputed', 'settled'],
  cancelled: ['cancelled'],
};

export function shipmentStatusOf(stage: ShipmentStage): ShipmentStatus {
  return stage === 'delivered' || stage === 'disputed' || stage === 'settled' ? 'completed' : stage;
}

/** A `carrier` could bid, a `bidder` has a pending offer, and the `haulier` has the trip or the call-off. */
export const SHIPMENT_PARTS = ['owner', 'carrier', 'bidder', 'haulier', 'admin'] as const;
export type ShipmentPart = (typeof SHIPMENT_PARTS)[number];

export const MILESTONES = ['at_pickup', 'loaded', 'at_drop_off'] as const;
export type Milestone = (typeof MILESTONES)[number];

/** What a driver reports at a load's two ends, in order. */
export const TRIP_STEPS = [...MILESTONES, 'deliver'] as const;
export type TripStep = (typeof TRIP_STEPS)[number];

export const SHIPMENT_ACTIONS = [
  'edit',
  'edit_contacts',
  'set_book_now',
  'bid',
  'book_now',
  'assign',
  'confirm_call_off',
  'decline',
  'swap',
  ...TRIP_STEPS,
  'confirm',
  'dispute',
  'resolve_dispute',
  'resume',
  'cancel',
  'back_out',
  'post_to_market',
  'reset_offers',
  'propose_change',
  'claim_extra',
  'propose_deduction',
  'report_incident',
] as const;
export type ShipmentAction = (typeof SHIPMENT_ACTIONS)[number];

export const SHIPMENT_OFFER_ACTIONS = [
  'edit',
  'withdraw',
  'accept',
  'reject',
  ...COUNTER_ACTIONS,
  'stand_by',
] as const;
export type ShipmentOfferAction = (typeof SHIPMENT_OFFER_ACTIONS)[number];

/** The stages after `rejected` have that status too, and say why. */
export const SHIPMENT_OFFER_STAGES = [
  'pending',
  'accepted',
  'rejected',
  'outbid',
  'closed',
  'lapsed',
  'backed_out',
  'superseded',
] as const;
export type ShipmentOfferStage = (typeof SHIPMENT_OFFER_STAGES)[number];

export function offerStatusOf(stage: ShipmentOfferStage): OfferStatus {
  return stage === 'pending' || stage === 'accepted' ? stage : 'rejected';
}

/** A load's first stop and its last, as its flat fields are named. */
export const ENDS = ['pickUp', 'dropOff'] as const;
export type End = (typeof ENDS)[number];

/** Who may open a load's document besides its client: any carrier that could bid, or only the one that wins and its driver. */
export const DOCUMENT_AUDIENCES = ['bidders', 'winner'] as const;
export type DocumentAudience = (typeof DOCUMENT_AUDIENCES)[number];

/** What is allowed, but may well go wrong. */
export const TRIP_WARNINGS = [
  'truck_ban',
  'papers_missing',
  'return_after_free_time',
  'drive_too_long',
] as const;
export type TripWarning = (typeof TRIP_WARNINGS)[number];
