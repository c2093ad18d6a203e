import { verdictOn } from '../../../test/support/workflows.js';
import { shipmentOfferWorkflow } from './shipment-offer-workflow.js';
import { shipmentWorkflow } from './shipment-workflow.js';
import {
  SHIPMENT_ACTIONS,
  SHIPMENT_OFFER_ACTIONS,
  SHIPMENT_OFFER_STAGES,
  SHIPMENT_STAGES,
} from './shipments.js';

// Written from what the manual promises, and not from the tables, which could be wrong.

describe('a shipment', () => {
  const ON_A_TRIP = ['propose_change', 'claim_extra', 'report_incident'];
  const at = (state, part, facts) => ({ state, part, isPickupDayHere: true, stepsTaken: [], ...facts });

  test.each([
    ['receiving_offers', 'owner', ['edit', 'edit_contacts', 'set_book_now', 'cancel']],
    ['receiving_offers', 'carrier', ['bid']],
    ['receiving_offers', 'admin', ['edit', 'edit_contacts', 'cancel']],
    ['processing', 'owner', ['edit_contacts', 'cancel', 'propose_change']],
    ['processing', 'haulier', ['assign', 'back_out', 'propose_change']],
    ['planned', 'owner', ['edit_contacts', 'cancel', 'propose_change']],
    ['planned', 'haulier', ['swap', 'at_pickup', 'loaded', 'back_out', ...ON_A_TRIP]],
    ['planned', 'driver', ['at_pickup', 'loaded', 'report_incident']],
    ['going', 'owner', ['edit_contacts', 'dispute', 'propose_change']],
    ['going', 'haulier', ['swap', 'at_drop_off', 'deliver', ...ON_A_TRIP]],
    ['going', 'admin', ['edit_contacts', 'swap', 'cancel']],
    ['delivered', 'owner', ['confirm', 'dispute', 'propose_deduction']],
    ['delivered', 'haulier', ['claim_extra', 'propose_deduction']],
    ['disputed', 'owner', ['propose_deduction']],
    ['disputed', 'admin', ['resolve_dispute']],
    ...['owner', 'haulier', 'driver', 'admin'].flatMap((part) => [
      ['settled', part, part === 'haulier' ? ['claim_extra'] : []],
      ['cancelled', part, []],
    ]),
    ...SHIPMENT_STAGES.slice(1).map((stage) => [stage, 'carrier', []]),
  ])('that is %s lets its %s do %j', (state, part, actions) => {
    expect(shipmentWorkflow.allowed(SHIPMENT_ACTIONS, at(state, part))).toEqual(actions);
  });

  test('that is a call-off awaiting its crew lets its haulier confirm or decline', () => {
    expect(
      shipmentWorkflow.allowed(SHIPMENT_ACTIONS, at('processing', 'haulier', { isCallOff: true })),
    ).toEqual(['confirm_call_off', 'decline', 'propose_change']);
  });

  test.each([
    ['edit', 'receiving_offers', 'owner', { hasPendingOffers: true }, 'shipment_not_editable'],
    ['bid', 'receiving_offers', 'owner', {}, 'own_request'],
    ['bid', 'receiving_offers', 'carrier', { hasOwnOffer: true }, 'offer_exists'],
    ['bid', 'receiving_offers', 'carrier', { hasOwnOffer: true, hasPickupPassed: true }, 'pickup_passed'],
    ['bid', 'receiving_offers', 'carrier', { needsVerifying: true }, 'carrier_not_verified'],
    ['bid', 'planned', 'haulier', {}, 'shipment_closed'],
    ['book_now', 'receiving_offers', 'owner', {}, 'own_request'],
    ['book_now', 'receiving_offers', 'carrier', {}, 'book_now_unavailable'],
    ['book_now', 'receiving_offers', 'carrier', { hasBookNowPrice: true, hasOwnOffer: true }, 'planned'],
    [
      'book_now',
      'receiving_offers',
      'carrier',
      { hasBookNowPrice: true, hasBackedOut: true },
      'backed_out_before',
    ],
    [
      'book_now',
      'receiving_offers',
      'carrier',
      { hasBookNowPrice: true, needsVerifying: true },
      'carrier_not_verified',
    ],
    [
      'confirm_call_off',
      'processing',
      'haulier',
      { isCallOff: true, isPastConfirmBy: true },
      'call_off_lapsed',
    ],
    ['time_out', 'processing', 'system', { isCallOff: true }, 'not_allowed_now'],
    ['time_out', 'processing', 'system', { isCallOff: true, isPastConfirmBy: true }, 'cancelled'],
    ['assign', 'processing', 'haulier', { isPastConfirmBy: true }, 'assignment_lapsed'],
    ['miss_assignment', 'processing', 'system', {}, 'not_allowed_now'],
    ['miss_assignment', 'processing', 'system', { isPastConfirmBy: true }, 'receiving_offers'],
    [
      'miss_assignment',
      'processing',
      'system',
      { isPastConfirmBy: true, hasPickupPassed: true },
      'cancelled',
    ],
    ['deliver', 'going', 'driver', { turnProblem: 'stops_unfinished' }, 'stops_unfinished'],
    ['loaded', 'planned', 'driver', { isPickupDayHere: false }, 'before_pickup_day'],
    ['at_pickup', 'planned', 'driver', { stepsTaken: ['at_pickup'] }, 'not_allowed_now'],
    ['deliver', 'planned', 'driver', {}, 'not_loaded_yet'],
    ['cancel', 'going', 'owner', {}, 'already_loaded'],
    ['cancel', 'going', 'admin', {}, 'cancelled'],
    ['cancel', 'planned', 'haulier', {}, 'forbidden'],
    ['back_out', 'planned', 'haulier', {}, 'receiving_offers'],
    ['back_out', 'planned', 'haulier', { hasPickupPassed: true }, 'cancelled'],
    ['back_out', 'planned', 'haulier', { isCallOff: true }, 'cancelled'],
    ['back_out', 'going', 'haulier', {}, 'already_loaded'],
    ['dispute', 'delivered', 'owner', { isDisputeWindowOver: true }, 'dispute_window_closed'],
    ['settle', 'delivered', 'system', {}, 'not_allowed_now'],
    ['settle', 'delivered', 'system', { isDisputeWindowOver: true }, 'settled'],
    ['settle', 'disputed', 'system', { isDisputeWindowOver: true }, 'dispute_open'],
    ['settle', 'delivered', 'system', { isDisputeWindowOver: true, isDoubtful: true }, 'disputed'],
    ['deliver', 'going', 'driver', { isDoubtful: true }, 'delivered'],
    ['deliver', 'going', 'driver', { isDisputedOnTheWay: true }, 'disputed'],
    ['resume', 'going', 'admin', {}, 'not_allowed_now'],
    ['resolve_dispute', 'going', 'admin', { isDisputedOnTheWay: true }, 'cancelled'],
    ['write_off', 'planned', 'system', {}, 'not_allowed_now'],
    ['confirm', 'settled', 'owner', {}, 'already_settled'],
    ['post_to_market', 'cancelled', 'owner', { hasFailed: true }, 'same'],
    ['post_to_market', 'cancelled', 'owner', { hasFailed: true, isReposted: true }, 'already_posted'],
    ['expire', 'receiving_offers', 'system', { hasPickupPassed: true }, 'cancelled'],
  ])('answers %s when %s by its %s with %j by %s', (action, state, part, facts, verdict) => {
    expect(verdictOn(shipmentWorkflow, action, at(state, part, facts))).toBe(verdict);
  });

  test.each([
    [{}, 'shipment_backed_out'],
    [{ hasPickupPassed: true }, 'shipment_abandoned'],
    [{ hasPickupPassed: true, isCallOff: true }, 'call_off_dropped'],
  ])('tells its client of a back-out with %j as %s', (facts, notice) => {
    expect(shipmentWorkflow.decide('back_out', at('planned', 'haulier', facts)).tell).toEqual({
      client: notice,
    });
  });
});

describe('an offer on a load', () => {
  const at = (state, part, facts) => ({ state, part, counterCount: 0, ...facts });

  test.each([
    ['owner', {}, ['accept', 'reject', 'counter']],
    ['owner', { counterCount: 5 }, ['accept', 'reject']],
    ['owner', { hasPickupPassed: true }, ['reject']],
    ['bidder', {}, ['edit', 'withdraw']],
    ['bidder', { lastCounter: 'open' }, ['edit', 'withdraw', 'accept_counter', 'decline_counter']],
    ['bidder', { lastCounter: 'open', hasPickupPassed: true }, ['withdraw']],
    ['admin', {}, ['reject']],
  ])('that is pending lets its %s, with %j, do %j', (part, facts, actions) => {
    expect(shipmentOfferWorkflow.allowed(SHIPMENT_OFFER_ACTIONS, at('pending', part, facts))).toEqual(
      actions,
    );
  });

  test.each(SHIPMENT_OFFER_STAGES.slice(1))('that is %s lets nobody do anything', (stage) => {
    for (const part of ['owner', 'bidder', 'admin'])
      expect(
        shipmentOfferWorkflow.allowed(SHIPMENT_OFFER_ACTIONS, at(stage, part, { lastCounter: 'open' })),
      ).toEqual([]);
  });

  test('is edited as an answer while a counter is open, after which the counter cannot be accepted', () => {
    const noticeOfEdit = (lastCounter) =>
      shipmentOfferWorkflow.decide('edit', at('pending', 'bidder', { lastCounter })).tell.client;
    expect([noticeOfEdit('open'), noticeOfEdit('declined')]).toEqual(['counter_revised', 'offer_edited']);
    expect(
      verdictOn(shipmentOfferWorkflow, 'accept_counter', at('pending', 'bidder', { lastCounter: 'revised' })),
    ).toBe('offer_changed');
  });
});
