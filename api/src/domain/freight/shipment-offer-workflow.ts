import { obstructedBy, type OfferSituation, reviewRows, sharedOfferRows } from '../core/offer-workflow.js';
import { OFFER_OBSTACLES, type OfferObstacle } from '../core/offers.js';
import { Workflow } from '../core/workflow.js';
import type { NoticeKey } from '../notices.js';
import type { ShipmentOfferAction, ShipmentOfferStage } from './shipments.js';

export interface ShipmentOfferSituation extends OfferSituation<ShipmentOfferStage> {
  hasPickupPassed: boolean;
}

export type ShipmentOfferMove =
  | ShipmentOfferAction
  | 'restate'
  | 'obstruct'
  | 'clear'
  | 'outbid'
  | 'outbid_in_order'
  | 'close'
  | 'lapse'
  | 'back_out'
  | 'supersede'
  | 'reset';

// An offer lapses at the pickup, also in the minute before the sweep says so.
const LAPSED = { pickup_passed: ({ hasPickupPassed }: ShipmentOfferSituation): boolean => hasPickupPassed };

/** The rows of either kind of offer on a load that is edited under it. */
export function resetRows<S extends OfferSituation & { hasPickupPassed: boolean }>(
  pending: S['state'],
): Workflow<'reset' | 'stand_by', S>['table'] {
  return {
    reset: {
      by: ['system'],
      from: [pending],
      to: 'same',
      event: 'offer_reset',
      tell: { carrier: 'load_changed' },
    },
    stand_by: {
      by: ['bidder'],
      from: [pending],
      to: 'same',
      unless: {
        pickup_passed: ({ hasPickupPassed }) => hasPickupPassed,
        not_allowed_now: ({ obstacle }) => obstacle !== 'load_changed',
      },
      event: 'offer_reaffirmed',
      tell: { client: 'offer_reaffirmed' },
    },
  };
}

export const shipmentOfferWorkflow = new Workflow<ShipmentOfferMove, ShipmentOfferSituation>(
  {
    ...sharedOfferRows<ShipmentOfferSituation>(
      { bargaining: 'pending', pending: ['pending'], rejected: 'rejected' },
      LAPSED,
    ),
    ...reviewRows<ShipmentOfferSituation>(['pending']),
    ...resetRows<ShipmentOfferSituation>('pending'),
    accept: {
      by: ['owner'],
      from: ['pending'],
      to: 'accepted',
      unless: { ...LAPSED, ...obstructedBy(OFFER_OBSTACLES) },
      event: 'offer_accepted',
      tell: { carrier: 'shipment_offer_accepted' },
    },
    // Its carrier changed the truck's or the driver's own record.
    restate: {
      by: ['system'],
      from: ['pending'],
      to: 'same',
      event: 'offer_restated',
      tell: { client: 'offer_crew_changed' },
    },
    outbid: {
      by: ['system'],
      from: ['pending'],
      to: 'outbid',
      event: 'offer_outbid',
      tell: { carrier: 'shipment_awarded_elsewhere' },
    },
    outbid_in_order: {
      by: ['system'],
      from: ['pending'],
      to: 'outbid',
      event: 'offer_outbid',
      tell: { carrier: 'order_still_open' },
    },
    close: {
      by: ['system'],
      from: ['pending'],
      to: 'closed',
      event: 'offer_closed',
      tell: { carrier: 'shipment_offer_closed' },
    },
    lapse: {
      by: ['system'],
      from: ['pending'],
      to: 'lapsed',
      event: 'offer_lapsed',
      tell: { carrier: 'shipment_offer_lapsed' },
    },
    // Its own carrier took the load with Book now.
    supersede: { by: ['system'], from: ['pending'], to: 'superseded', event: 'offer_superseded' },
    back_out: { by: ['system'], from: ['accepted'], to: 'backed_out', event: 'offer_backed_out' },
  },
  () => 'offer_closed',
);

/** What a carrier is told when its offer is obstructed. A blocked one reads nothing. */
export function adviceOn(obstacle: OfferObstacle): NoticeKey | undefined {
  if (obstacle === 'carrier_unavailable') return undefined;
  if (obstacle === 'client_unavailable') return 'offer_client_suspended';
  if (obstacle === 'truck_unavailable' || obstacle === 'driver_unavailable') return 'offer_crew_away';
  if (obstacle === 'delivery_time_passed') return 'offer_out_of_time';
  return obstacle === 'truck_busy' || obstacle === 'driver_busy' ? 'offer_crew_busy' : 'offer_crew_unfit';
}
