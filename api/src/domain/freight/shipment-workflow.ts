import { type Bidding, UNVERIFIED } from '../core/offer-workflow.js';
import { Workflow } from '../core/workflow.js';
import type { ErrorKey } from '../errors.js';
import { type AgreedMove, CHANGE_ROWS } from './change-rows.js';
import type { ShipmentAction, ShipmentPart, ShipmentStage, TripStep } from './shipments.js';
import type { RoadMove, turnProblemOf } from './trip-steps.js';

export interface ShipmentSituation extends Bidding {
  state: ShipmentStage;
  /** A bidder is a `carrier` that `hasOwnOffer`. */
  part: Exclude<ShipmentPart, 'bidder'> | 'driver' | 'system';
  hasPendingOffers: boolean;
  hasBookNowPrice: boolean;
  /** Whether the carrier that asks has had this load, and backed out. */
  hasBackedOut: boolean;
  isPickupDayHere: boolean;
  hasPickupPassed: boolean;
  isDisputeWindowOver: boolean;
  isDoubtful: boolean;
  isDisputedOnTheWay: boolean;
  isLongPastPickup: boolean;
  stepsTaken: readonly TripStep[];
  /** Of the step that is asked about. */
  turnProblem?: ReturnType<typeof turnProblemOf>;
  isAtLastStop?: boolean;
  crossesBorder?: boolean;
  /** Whether the time to name a crew is over. */
  isPastConfirmBy: boolean;
  isPastClaims?: boolean;
  /** Whether a carrier has taken any load of its order. */
  isOrderCovered?: boolean;
  /** An agreed change has set it apart, so it cannot go back among the open loads of its order. */
  isUnlikeItsOrder?: boolean;
  /** The last three are about a call-off. */
  isCallOff: boolean;
  hasFailed: boolean;
  isReposted: boolean;
  /** The time has come that its client set for the whole market to see it. */
  isDueToOpen?: boolean;
}

export type ShipmentMove =
  | ShipmentAction
  | 'accept'
  | 'award'
  | 'book_without_truck'
  | 'miss_assignment'
  | RoadMove
  | 'tick_papers'
  | 'change_documents'
  | 'renew_driver_link'
  | 'settle'
  | 'expire'
  | 'write_off'
  | 'time_out'
  | 'terminate'
  | 'set_audience'
  | 'open_to_market'
  | 'hand_back'
  | 'leave_unanswered'
  | 'pass_on'
  | AgreedMove;

const ON_THE_ROAD = ['driver', 'haulier'] as const;
const OF_THE_MARKET = {
  by: ['carrier'],
  from: ['receiving_offers'],
  refusedTo: { owner: 'own_request', haulier: 'shipment_closed' },
} as const;
const CANCELLING = {
  to: 'cancelled',
  event: 'shipment_cancelled',
  tell: { client: 'shipment_cancelled', carrier: 'shipment_cancelled' },
} as const;
const DELIVERING = {
  by: ON_THE_ROAD,
  from: ['going'],
  unless: {
    stops_unfinished: ({ turnProblem }: ShipmentSituation): boolean => turnProblem === 'stops_unfinished',
  },
  event: 'shipment_delivered',
} as const;
const AFTER_SILENCE = {
  by: ['system'],
  from: ['delivered'],
  unless: { not_allowed_now: ({ isDisputeWindowOver }: ShipmentSituation): boolean => !isDisputeWindowOver },
} as const;
const IN_DOUBT = ['in doubt', ({ isDoubtful }: ShipmentSituation): boolean => isDoubtful] as const;
const IN_DISPUTE = [
  'in dispute',
  ({ isDisputedOnTheWay }: ShipmentSituation): boolean => isDisputedOnTheWay,
] as const;
const BACKING_OUT = { by: ['haulier'], from: ['planned'] } as const;

const OF_A_CALL_OFF = ['of a call-off', ({ isCallOff }: ShipmentSituation): boolean => isCallOff] as const;
const OF_AN_AWARD = ['of an award', ({ isCallOff }: ShipmentSituation): boolean => !isCallOff] as const;

const UNLIKE_ITS_ORDER = [
  'changed from its order',
  ({ isUnlikeItsOrder = false }: ShipmentSituation): boolean => isUnlikeItsOrder,
] as const;
const PAST_THE_DEADLINE = {
  by: ['system'],
  from: ['processing'],
  unless: { not_allowed_now: ({ isPastConfirmBy }: ShipmentSituation): boolean => !isPastConfirmBy },
} as const;

const AT_A_STOP = {
  by: ON_THE_ROAD,
  to: 'same',
  unless: {
    before_pickup_day: ({ isPickupDayHere }: ShipmentSituation): boolean => !isPickupDayHere,
    not_loaded_yet: ({ turnProblem }: ShipmentSituation): boolean => turnProblem === 'not_loaded_yet',
    not_allowed_now: ({ turnProblem }: ShipmentSituation): boolean => turnProblem === 'not_allowed_now',
  },
} as const;

const NO_BORDER = { no_border: ({ crossesBorder = false }: ShipmentSituation): boolean => !crossesBorder };

const AT_THE_BORDER = {
  ...AT_A_STOP,
  from: ['going'],
  unless: { ...NO_BORDER, not_allowed_now: AT_A_STOP.unless.not_allowed_now },
} as const;

const UNFINISHED = ['receiving_offers', 'processing', 'planned', 'going'] as const;

const BOOKING_NOW = {
  ...OF_THE_MARKET,
  unless: {
    pickup_passed: ({ hasPickupPassed }: ShipmentSituation): boolean => hasPickupPassed,
    book_now_unavailable: ({ hasBookNowPrice, isClientBlocked = false }: ShipmentSituation): boolean =>
      !hasBookNowPrice || isClientBlocked,
    backed_out_before: ({ hasBackedOut }: ShipmentSituation): boolean => hasBackedOut,
    ...UNVERIFIED,
  },
} as const;

function wrongState(action: ShipmentMove, state: ShipmentStage): ErrorKey {
  if (['edit', 'reset_offers', 'edit_contacts', 'set_book_now'].includes(action))
    return 'shipment_not_editable';
  if (['bid', 'book_now', 'book_without_truck', 'accept', 'award'].includes(action) || state === 'cancelled')
    return 'shipment_closed';
  if (state === 'settled') return 'already_settled';
  if (state === 'disputed') return 'dispute_open';
  if (state === 'planned' && ['at_drop_off', 'deliver', 'at_border', 'clear_border'].includes(action))
    return 'not_loaded_yet';
  return state === 'going' && action === 'back_out' ? 'already_loaded' : 'not_allowed_now';
}

export const shipmentWorkflow = new Workflow<ShipmentMove, ShipmentSituation>(
  {
    edit: {
      by: ['owner', 'admin'],
      from: ['receiving_offers'],
      to: 'same',
      unless: { shipment_not_editable: ({ hasPendingOffers }) => hasPendingOffers },
      event: 'shipment_edited',
      tell: { client: 'shipment_edited_by_admin' },
    },
    reset_offers: {
      by: ['owner', 'admin'],
      from: ['receiving_offers'],
      to: 'same',
      unless: {
        shipment_not_editable: ({ isOrderCovered = false }) => isOrderCovered,
        not_allowed_now: ({ hasPendingOffers }) => !hasPendingOffers,
      },
      event: 'shipment_edited',
      tell: { client: 'shipment_edited_by_admin' },
    },
    edit_contacts: {
      by: ['owner', 'admin'],
      from: UNFINISHED,
      to: 'same',
      event: 'shipment_contacts_edited',
      tell: { client: 'shipment_edited_by_admin', carrier: 'shipment_contacts_edited' },
    },
    // No carrier bid on this price, so offers do not stand in its way. It commits the client's money, so no admin sets it.
    set_book_now: { by: ['owner'], from: ['receiving_offers'], to: 'same', event: 'book_now_changed' },
    bid: {
      ...OF_THE_MARKET,
      to: 'same',
      unless: {
        pickup_passed: ({ hasPickupPassed }) => hasPickupPassed,
        offer_exists: ({ hasOwnOffer }) => hasOwnOffer,
        shipment_closed: ({ isClientBlocked = false }) => isClientBlocked,
        ...UNVERIFIED,
      },
      event: 'offer_submitted',
      tell: { client: 'shipment_offer_received' },
    },
    accept: { by: ['owner'], from: ['receiving_offers'], to: 'planned', event: 'shipment_planned' },
    book_now: {
      ...BOOKING_NOW,
      to: 'planned',
      event: 'shipment_booked_now',
      tell: { client: 'shipment_booked_now' },
    },
    // These two take several loads of an order at once, and the order's own notification speaks for them.
    award: { by: ['owner'], from: ['receiving_offers'], to: 'processing', event: 'shipment_awarded' },
    book_without_truck: { ...BOOKING_NOW, to: 'processing', event: 'shipment_awarded' },
    assign: {
      by: ['haulier'],
      from: ['processing'],
      when: OF_AN_AWARD,
      to: 'planned',
      unless: { assignment_lapsed: ({ isPastConfirmBy }) => isPastConfirmBy },
      event: 'shipment_assigned',
      tell: { client: 'shipment_assigned' },
    },
    miss_assignment: [
      {
        ...PAST_THE_DEADLINE,
        when: UNLIKE_ITS_ORDER,
        to: 'cancelled',
        event: 'shipment_abandoned',
        tell: { client: 'changed_load_dropped', carrier: 'award_lapsed' },
      },
      {
        ...PAST_THE_DEADLINE,
        when: [
          'of an award, before the pickup',
          ({ isCallOff, hasPickupPassed }) => !isCallOff && !hasPickupPassed,
        ],
        to: 'receiving_offers',
        event: 'assignment_missed',
        tell: { client: 'assignment_missed', carrier: 'award_lapsed' },
      },
      {
        ...PAST_THE_DEADLINE,
        when: OF_AN_AWARD,
        to: 'cancelled',
        event: 'shipment_abandoned',
        tell: { client: 'assignment_missed_late', carrier: 'award_lapsed' },
      },
    ],
    confirm_call_off: {
      by: ['haulier'],
      from: ['processing'],
      when: OF_A_CALL_OFF,
      to: 'planned',
      unless: { call_off_lapsed: ({ isPastConfirmBy }) => isPastConfirmBy },
      event: 'call_off_confirmed',
      tell: { client: 'call_off_confirmed' },
    },
    decline: {
      by: ['haulier'],
      from: ['processing'],
      when: OF_A_CALL_OFF,
      to: 'cancelled',
      event: 'call_off_declined',
      tell: { client: 'call_off_declined' },
    },
    time_out: {
      ...PAST_THE_DEADLINE,
      when: OF_A_CALL_OFF,
      to: 'cancelled',
      event: 'call_off_timed_out',
      tell: { client: 'call_off_timed_out', carrier: 'call_off_missed' },
    },
    // The next three stand in for `decline` and `time_out` on a tender's lane, while another carrier can be asked.
    hand_back: {
      by: ['haulier'],
      from: ['processing'],
      when: OF_A_CALL_OFF,
      to: 'same',
      event: 'call_off_handed_back',
    },
    leave_unanswered: {
      ...PAST_THE_DEADLINE,
      when: OF_A_CALL_OFF,
      to: 'same',
      event: 'call_off_unanswered',
      tell: { carrier: 'call_off_missed' },
    },
    pass_on: {
      by: ['system'],
      from: ['processing'],
      when: OF_A_CALL_OFF,
      to: 'same',
      event: 'shipment_called_off',
      tell: { carrier: 'call_off_received' },
    },
    set_audience: {
      by: ['owner', 'admin'],
      from: ['receiving_offers'],
      to: 'same',
      event: 'audience_changed',
    },
    open_to_market: {
      by: ['system'],
      from: ['receiving_offers'],
      to: 'same',
      unless: { not_allowed_now: ({ isDueToOpen }) => !isDueToOpen },
      event: 'opened_to_market',
    },
    swap: {
      by: ['haulier', 'admin'],
      from: ['planned', 'going'],
      to: 'same',
      event: 'shipment_crew_swapped',
      tell: { client: 'shipment_crew_changed', carrier: 'shipment_crew_swapped' },
    },
    renew_driver_link: {
      by: ['haulier', 'admin'],
      from: ['planned', 'going'],
      to: 'same',
      event: 'driver_link_renewed',
      tell: { carrier: 'driver_link_renewed' },
    },
    at_pickup: {
      by: ON_THE_ROAD,
      from: ['planned'],
      to: 'same',
      unless: {
        before_pickup_day: ({ isPickupDayHere }) => !isPickupDayHere,
        not_allowed_now: ({ stepsTaken }) => stepsTaken.includes('at_pickup'),
      },
      event: 'shipment_at_pickup',
      tell: { client: 'shipment_at_pickup' },
    },
    loaded: {
      by: ON_THE_ROAD,
      from: ['planned'],
      to: 'going',
      unless: {
        before_pickup_day: AT_A_STOP.unless.before_pickup_day,
        not_loaded_yet: AT_A_STOP.unless.not_loaded_yet,
      },
      event: 'shipment_loaded',
      tell: { client: 'shipment_loaded' },
    },
    at_stop: {
      ...AT_A_STOP,
      from: ['planned', 'going'],
      event: 'stop_arrived',
      tell: { client: 'stop_arrived' },
    },
    leave_stop: { ...AT_A_STOP, from: ['going'], event: 'stop_done', tell: { client: 'stop_done' } },
    fail_stop: [
      // The trip cannot end without its last stop, so somebody has to decide what becomes of it.
      {
        ...AT_A_STOP,
        from: ['going'],
        when: ['the last', ({ isAtLastStop = false }) => isAtLastStop],
        event: 'stop_failed',
        tell: { client: 'last_stop_failed', carrier: 'last_stop_failed', admin: 'last_stop_failed' },
      },
      {
        ...AT_A_STOP,
        from: ['planned', 'going'],
        event: 'stop_failed',
        tell: { client: 'stop_failed', carrier: 'stop_failed' },
      },
    ],
    at_border: { ...AT_THE_BORDER, event: 'border_reached', tell: { client: 'border_reached' } },
    clear_border: { ...AT_THE_BORDER, event: 'border_cleared', tell: { client: 'border_cleared' } },
    tick_papers: {
      by: ['owner', 'haulier', 'admin'],
      from: [...UNFINISHED, 'delivered', 'disputed'],
      to: 'same',
      unless: NO_BORDER,
      event: 'border_papers_changed',
      tell: { client: 'border_papers_changed', carrier: 'border_papers_changed' },
    },
    // They belong to the whole order, whose own notification tells of them.
    change_documents: { by: ['owner', 'admin'], from: UNFINISHED, to: 'same', event: 'document_added' },
    at_drop_off: {
      by: ON_THE_ROAD,
      from: ['going'],
      to: 'same',
      unless: { not_allowed_now: ({ stepsTaken }) => stepsTaken.includes('at_drop_off') },
      event: 'shipment_at_drop_off',
      tell: { client: 'shipment_at_drop_off' },
    },
    deliver: [
      {
        ...DELIVERING,
        when: IN_DISPUTE,
        to: 'disputed',
        tell: { client: 'shipment_delivered_in_dispute', carrier: 'shipment_delivered' },
      },
      {
        ...DELIVERING,
        when: IN_DOUBT,
        to: 'delivered',
        tell: { client: 'shipment_awaits_checking', carrier: 'shipment_delivered' },
      },
      {
        ...DELIVERING,
        to: 'delivered',
        tell: { client: 'shipment_awaits_confirmation', carrier: 'shipment_delivered' },
      },
    ],
    confirm: {
      by: ['owner'],
      from: ['delivered'],
      to: 'settled',
      event: 'shipment_confirmed',
      tell: { carrier: 'shipment_earned' },
    },
    settle: [
      {
        ...AFTER_SILENCE,
        when: IN_DOUBT,
        to: 'disputed',
        event: 'shipment_referred',
        tell: { client: 'shipment_referred', carrier: 'shipment_referred', admin: 'shipment_referred' },
      },
      {
        ...AFTER_SILENCE,
        to: 'settled',
        event: 'shipment_settled',
        tell: { client: 'shipment_charged', carrier: 'shipment_earned' },
      },
    ],
    dispute: [
      {
        by: ['owner'],
        from: ['delivered'],
        to: 'disputed',
        unless: { dispute_window_closed: ({ isDisputeWindowOver }) => isDisputeWindowOver },
        event: 'shipment_disputed',
        tell: { carrier: 'shipment_disputed', admin: 'shipment_disputed' },
      },
      {
        by: ['owner'],
        from: ['going'],
        to: 'same',
        unless: { dispute_open: ({ isDisputedOnTheWay }) => isDisputedOnTheWay },
        event: 'shipment_disputed',
        tell: { carrier: 'trip_disputed', admin: 'trip_disputed' },
      },
    ],
    resolve_dispute: [
      {
        by: ['admin'],
        from: ['disputed'],
        to: 'settled',
        event: 'shipment_dispute_resolved',
        tell: { client: 'shipment_charged', carrier: 'shipment_earned' },
      },
      { ...CANCELLING, by: ['admin'], from: ['going'], when: IN_DISPUTE },
    ],
    resume: {
      by: ['admin'],
      from: ['going'],
      when: IN_DISPUTE,
      to: 'same',
      event: 'shipment_resumed',
      tell: { client: 'trip_resumed', carrier: 'trip_resumed' },
    },
    cancel: [
      { ...CANCELLING, by: ['owner', 'admin'], from: ['receiving_offers', 'processing', 'planned'] },
      { ...CANCELLING, by: ['admin'], from: ['going'], refusedTo: { owner: 'already_loaded' } },
    ],
    back_out: [
      {
        ...BACKING_OUT,
        when: OF_A_CALL_OFF,
        to: 'cancelled',
        event: 'shipment_abandoned',
        tell: { client: 'call_off_dropped' },
      },
      {
        ...BACKING_OUT,
        from: ['processing', 'planned'],
        when: UNLIKE_ITS_ORDER,
        to: 'cancelled',
        event: 'shipment_abandoned',
        tell: { client: 'changed_load_dropped' },
      },
      {
        ...BACKING_OUT,
        from: ['processing', 'planned'],
        when: ['after the pickup', ({ isCallOff, hasPickupPassed }) => !isCallOff && hasPickupPassed],
        to: 'cancelled',
        event: 'shipment_abandoned',
        tell: { client: 'shipment_abandoned' },
      },
      {
        ...BACKING_OUT,
        from: ['processing', 'planned'],
        when: ['before the pickup', ({ isCallOff }) => !isCallOff],
        to: 'receiving_offers',
        event: 'shipment_backed_out',
        tell: { client: 'shipment_backed_out' },
      },
    ],
    ...CHANGE_ROWS,
    write_off: {
      by: ['system'],
      from: ['planned'],
      to: 'cancelled',
      unless: { not_allowed_now: ({ isLongPastPickup }) => !isLongPastPickup },
      event: 'shipment_written_off',
      tell: { client: 'shipment_written_off', carrier: 'shipment_written_off' },
    },
    // The contract's own notification speaks for all its loads.
    terminate: {
      by: ['system'],
      from: ['processing', 'planned'],
      to: 'cancelled',
      event: 'call_off_terminated',
    },
    post_to_market: {
      by: ['owner', 'system'],
      from: ['cancelled'],
      to: 'same',
      unless: {
        not_allowed_now: ({ hasFailed }) => !hasFailed,
        already_posted: ({ isReposted }) => isReposted,
      },
      event: 'call_off_posted_to_market',
    },
    expire: {
      by: ['system'],
      from: ['receiving_offers'],
      to: 'cancelled',
      unless: { not_allowed_now: ({ hasPickupPassed }) => !hasPickupPassed },
      event: 'shipment_expired',
      tell: { client: 'shipment_expired' },
    },
  },
  wrongState,
);
