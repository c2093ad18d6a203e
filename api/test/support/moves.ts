import { randomUUID } from 'node:crypto';
import { offerOn, TERMS } from './contracts.js';
import { pdf } from './files.js';
import { proposing } from './proposals.js';
import { bidding, LOAD, proof } from './shipments.js';
import { biddingOn, moving, suggestionFor } from './tenders.js';

let edits = 0;

export const REASON = 'Gate 2 is shut. Ask Salim';

/** A call that carries the typed reason, which the other party then has to read. */
const reasoned = (call) => Object.assign(call, { hasReason: true });
const put =
  (path, body = {}) =>
  (caller, record, scene) =>
    caller.put(`${path}/${record._id}`, typeof body === 'function' ? body(scene, caller) : body);
const putWithReason = (path, body) => reasoned(put(path, { ...body, reason: REASON }));
const step = (milestone) => put('/shipments/progress', { milestone });

function offerMoves(base) {
  return {
    edit: put(`${base}/update`, { priceOffered: 95 }),
    counter: put(`${base}/counter`, { priceOffered: 50 }),
    accept_counter: put(`${base}/accept-counter`),
    decline_counter: put(`${base}/decline-counter`),
    reject: putWithReason(`${base}/reject`),
    stand_by: put(`${base}/stand-by`),
    withdraw: (caller, offer) => caller.delete(`${base}/${offer._id}`),
  };
}

/** How each action that a caller can be offered is taken over HTTP, with an input that is sound. */
export const MOVES = {
  shipment: {
    edit: put('/shipments/update', { quantity: 21, pickUpDate: '2027-01-20', dropOffDate: '2027-01-21' }),
    edit_contacts: put('/shipments/update', () => ({ reference: `PO-${++edits}` })),
    set_book_now: put('/shipments/update', () => ({ bookNowPrice: 130 + ++edits })),
    bid: (caller, shipment) => bidding(caller, shipment, 110),
    book_now: put('/shipments/book-now', (_, caller) => caller.spareRig ?? caller.rig),
    confirm_call_off: put('/shipments/confirm-call-off', ({ carrier }) => carrier.rig),
    assign: put('/shipments/assign', ({ carrier }) => carrier.rig),
    decline: putWithReason('/shipments/decline-call-off'),
    swap: put('/shipments/swap', ({ carrier }) => carrier.spareRig),
    at_pickup: step('at_pickup'),
    loaded: step('loaded'),
    at_drop_off: step('at_drop_off'),
    deliver: async (caller, { _id }) => caller.put(`/shipments/deliver/${_id}`, await proof()),
    confirm: putWithReason('/shipments/confirm-delivery'),
    dispute: putWithReason('/shipments/dispute'),
    resolve_dispute: putWithReason('/shipments/resolve-dispute', { amount: 40 }),
    resume: putWithReason('/shipments/resume'),
    cancel: putWithReason('/shipments/cancel', { amount: 0 }),
    back_out: putWithReason('/shipments/back-out'),
    reset_offers: put('/shipments/update', {
      quantity: 22,
      pickUpDate: '2027-01-20',
      dropOffDate: '2027-01-21',
      resetOffers: true,
    }),
    propose_change: reasoned((caller, shipment) =>
      proposing(caller, shipment, 'change', { weightKg: 16_000, reason: REASON }),
    ),
    claim_extra: reasoned((caller, shipment) =>
      proposing(caller, shipment, 'extra', { type: 'toll', amount: 3, reason: REASON }),
    ),
    propose_deduction: reasoned((caller, shipment) =>
      proposing(caller, shipment, 'deduction', { amount: 5, reason: REASON }),
    ),
    report_incident: reasoned(put('/shipments/incident', { kind: 'delay', remark: REASON })),
    post_to_market: put('/shipments/post-to-market', { pickUpDate: '2027-01-20' }),
  },
  shipmentOffer: {
    ...offerMoves('/shipment-offers'),
    edit: put('/shipment-offers/update', ({ carrier }, caller) => ({
      priceOffered: 95,
      ...(caller === carrier && carrier.spareRig),
    })),
    accept: put('/shipment-offers/accept'),
  },
  orderOffer: { ...offerMoves('/order-offers'), accept: put('/order-offers/accept') },
  proposal: {
    ...Object.fromEntries(
      ['accept', 'decline', 'withdraw', 'refer'].map((action) => [
        action,
        putWithReason(`/proposals/${action}`),
      ]),
    ),
    decide: putWithReason('/proposals/decide', { amount: 2 }),
  },
  contract: {
    edit: put('/contracts/update', { contractDuration: 6 }),
    attach_file: put('/contracts/update', () => ({ initialContractFile: pdf('terms') })),
    delete: (caller, { _id }) => caller.delete(`/contracts/${_id}`),
    cancel: putWithReason('/contracts/cancel'),
    offer: (caller, contract) =>
      caller.post('/contract-offers/create', offerOn(contract, { startDate: '2027-01-20' })),
    call_off: (caller, { _id }, { day }) =>
      caller.post('/shipments/create', { ...LOAD, contractId: _id, pickUpDate: day, dropOffDate: day }),
    schedule: (caller, { _id }) =>
      caller.post('/schedules/create', { ...LOAD, contractId: _id, weekdays: [6], count: 1 }),
    give_notice: putWithReason('/contracts/give-notice'),
    end: putWithReason('/contracts/end'),
    end_unfunded: putWithReason('/contracts/end-unfunded'),
    renew: (caller, { _id }) => caller.post('/contracts/create', { ...TERMS, renewalOf: _id }),
  },
  contractOffer: {
    ...offerMoves('/contract-offers'),
    initial_acceptance: put('/contract-offers/proceed-negociation', () => ({
      finalContractFile: pdf('final'),
    })),
    sign: put('/contract-offers/sign', () => ({ signedContractFile: pdf('signed') })),
    restart: putWithReason('/contract-offers/restart'),
    award: (caller, { _id, contractId }) => caller.put(`/contracts/award/${contractId}`, { offerId: _id }),
  },
  tender: {
    edit: put('/tenders/update', { contractDuration: 6 }),
    delete: (caller, { _id }) => caller.delete(`/tenders/${_id}`),
    publish: put('/tenders/publish'),
    amend: put('/tenders/update', { closesAt: '2027-01-09' }),
    bid: (caller, tender) => biddingOn(caller, tender, 95),
    withdraw_bid: put('/tenders/withdraw-bid'),
    close: putWithReason('/tenders/close'),
    second_round: reasoned(
      put('/tenders/second-round', ({ carrier }) => ({
        carrierIds: [carrier.id],
        closesAt: '2027-01-09',
        reason: REASON,
      })),
    ),
    award: async (caller, tender) => moving(caller, 'award', tender, await suggestionFor(caller, tender)),
    cancel: putWithReason('/tenders/cancel'),
  },
  topUp: { confirm: putWithReason('/top-ups/confirm'), refuse: putWithReason('/top-ups/refuse') },
  payout: {
    mark_paid: put('/payouts/mark-paid', () => ({ bankReference: randomUUID() })),
    mark_failed: putWithReason('/payouts/mark-failed'),
  },
};

export const PATHS = {
  shipment: '/shipments',
  shipmentOffer: '/shipment-offers',
  orderOffer: '/order-offers',
  proposal: '/proposals',
  contract: '/contracts',
  contractOffer: '/contract-offers',
  tender: '/tenders',
};
