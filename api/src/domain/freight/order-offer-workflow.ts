import { obstructedBy, type OfferSituation, sharedOfferRows } from '../core/offer-workflow.js';
import { Workflow } from '../core/workflow.js';
import { resetRows } from './shipment-offer-workflow.js';
import type { ShipmentOfferAction } from './shipments.js';

export const ORDER_OFFER_STAGES = ['pending', 'accepted', 'rejected', 'outbid', 'closed', 'lapsed'] as const;
export type OrderOfferStage = (typeof ORDER_OFFER_STAGES)[number];

export interface OrderOfferSituation extends OfferSituation<OrderOfferStage> {
  hasPickupPassed: boolean;
  /** Whether the acceptance that is asked for leaves some of its trucks. */
  isPartial?: boolean;
}

export type OrderOfferMove = ShipmentOfferAction | 'outbid' | 'close' | 'lapse' | 'reset';

const LAPSED = { pickup_passed: ({ hasPickupPassed }: OrderOfferSituation): boolean => hasPickupPassed };

const ACCEPTING = {
  by: ['owner'],
  from: ['pending'],
  unless: { ...LAPSED, ...obstructedBy(['carrier_unavailable', 'load_changed']) },
  event: 'offer_accepted',
} as const;

const ENDING = { by: ['system'], from: ['pending'] } as const;

/** An offer of trucks that names none. It stands until all of them are taken, or the order needs no more. */
export const orderOfferWorkflow = new Workflow<OrderOfferMove, OrderOfferSituation>(
  {
    ...sharedOfferRows<OrderOfferSituation>(
      { bargaining: 'pending', pending: ['pending'], rejected: 'rejected' },
      LAPSED,
    ),
    ...resetRows<OrderOfferSituation>('pending'),
    accept: [
      {
        ...ACCEPTING,
        when: ['some trucks', ({ isPartial = false }) => isPartial],
        to: 'same',
        tell: { carrier: 'order_offer_partly_accepted' },
      },
      { ...ACCEPTING, to: 'accepted', tell: { carrier: 'order_offer_accepted' } },
    ],
    outbid: { ...ENDING, to: 'outbid', event: 'offer_outbid', tell: { carrier: 'order_filled' } },
    close: { ...ENDING, to: 'closed', event: 'offer_closed', tell: { carrier: 'order_closed' } },
    lapse: { ...ENDING, to: 'lapsed', event: 'offer_lapsed', tell: { carrier: 'shipment_offer_lapsed' } },
  },
  () => 'offer_closed',
);
