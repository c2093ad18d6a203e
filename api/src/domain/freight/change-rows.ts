import type { Workflow } from '../core/workflow.js';
import type { ShipmentSituation } from './shipment-workflow.js';

/** What an accepted proposal does to its shipment. */
export type AgreedMove = 'replan' | 'add_extra' | 'settle_agreed';
export type ProposingMove = 'propose_change' | 'claim_extra' | 'propose_deduction';

const EITHER = ['owner', 'haulier'] as const;
const BOOKED = ['processing', 'planned', 'going'] as const;
const UNSETTLED = ['delivered', 'disputed'] as const;
const WITH_A_TRIP = ['planned', 'going', ...UNSETTLED, 'settled'] as const;

/** The rows of the shipment's table for when things do not go as planned. */
export const CHANGE_ROWS: Workflow<
  ProposingMove | AgreedMove | 'report_incident',
  ShipmentSituation
>['table'] = {
  propose_change: {
    by: EITHER,
    from: BOOKED,
    to: 'same',
    event: 'change_proposed',
    tell: { client: 'change_proposed', carrier: 'change_proposed' },
  },
  claim_extra: {
    by: ['haulier'],
    from: [...WITH_A_TRIP, 'cancelled'],
    to: 'same',
    unless: {
      // A truck that came has had its costs, whoever cancels after that.
      shipment_closed: ({ state, stepsTaken }) => state === 'cancelled' && stepsTaken.length === 0,
      claim_window_closed: ({ isPastClaims = false }) => isPastClaims,
    },
    event: 'extra_claimed',
    tell: { client: 'extra_claimed' },
  },
  propose_deduction: {
    by: EITHER,
    from: UNSETTLED,
    to: 'same',
    unless: {
      dispute_window_closed: ({ state, isDisputeWindowOver }) => state === 'delivered' && isDisputeWindowOver,
    },
    event: 'deduction_proposed',
    tell: { client: 'deduction_proposed', carrier: 'deduction_proposed' },
  },
  // The proposal's own notification speaks for these two.
  replan: { by: EITHER, from: BOOKED, to: 'same', event: 'shipment_replanned' },
  // Cancelling is no way out of a claim.
  add_extra: {
    by: ['owner', 'admin'],
    from: [...WITH_A_TRIP, 'cancelled'],
    to: 'same',
    event: 'extra_added',
  },
  settle_agreed: {
    by: EITHER,
    from: UNSETTLED,
    to: 'settled',
    event: 'shipment_agreed',
    tell: { client: 'shipment_charged', carrier: 'shipment_earned' },
  },
  report_incident: {
    by: ['driver', 'haulier'],
    from: ['planned', 'going'],
    to: 'same',
    event: 'incident_reported',
    tell: { client: 'incident_reported', carrier: 'incident_reported' },
  },
};
