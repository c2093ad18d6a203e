import { randomUUID } from 'node:crypto';
import { ok } from './caller.js';
import { bid, postContract, signedOffer } from './contracts.js';
import { pdf } from './files.js';
import { A_DAY_LATER, agree, answering, proposing } from './proposals.js';
import { awardContract, callingOff, confirming } from './running.js';
import {
  accepting,
  awardWithoutTruck,
  bidding,
  offering,
  PICKUP_DAY,
  plan,
  postLoad,
  proof,
  reporting,
  stop,
  taking,
  THREE_DROPS,
} from './shipments.js';
import {
  biddingOn,
  callingOffOn,
  offerFromAward,
  postTender,
  runningLane,
  suggestionFor,
} from './tenders.js';

let plates = 0;
const FROM_THE_TENTH = { startDate: '2027-01-10' };

/**
 * Records at every stage, by name. A scene answers its records under their kinds, and `deal` when the carrier has a
 * part in them. `events` holds what can befall them with no action of their own.
 */
export function scenesOf(luban, finance, { client, carrier, rival, admin }) {
  const at = (muscatTime) => finance.moveTo(`2027-${muscatTime}+04:00`);
  const sweepAt = (time, name) => async () => {
    await at(time);
    await luban.sweep(name);
  };
  const measure = (name, { id }) => ok(admin.put(`/admin/users/${name}/${id}`, { reason: 'Checked' }));
  const act = (caller, path, { _id }, body) => ok(caller.put(`${path}/${_id}`, body));
  const truck = (path, body) => ok(carrier.put(`/trucks/${path}/${carrier.rig.truckId}`, body));
  const archive = () => ok(carrier.delete(`/trucks/${carrier.rig.truckId}`));
  /** A scene that goes on from another. */
  const after = (earlier, more) => async () => {
    const { events, ...scene } = await scenes[earlier]();
    return { ...scene, ...(await more(scene)) };
  };
  const doing = (earlier, more, events) =>
    after(earlier, async (scene) => {
      await more(scene);
      return { events };
    });
  const setting = (name) => () => ok(admin.put('/admin/settings', { [name]: true }));
  const load = async ({ shipment }) => act(carrier, '/shipments/progress', shipment, { milestone: 'loaded' });
  const deliver = async ({ shipment }) => act(carrier, '/shipments/deliver', shipment, await proof());
  const dispute = ({ shipment }) => act(client, '/shipments/dispute', shipment, { reason: 'Wet' });
  /** Only the proposal is acted on, since the scene that it goes on from has its shipment's actions. */
  const proposed = (earlier, from, kind, fields, events = () => ({})) =>
    after(earlier, async ({ shipment }) => {
      const proposal = await ok(proposing(from, shipment, kind, fields));
      return { shipment: undefined, about: shipment, proposal, events: events(shipment) };
    });
  const settleAt = { silence: sweepAt('01-09T12:00', 'settle-deliveries') };

  const scenes = {
    'a load on the market': async () => ({ shipment: await postLoad(client, { bookNowPrice: 120 }) }),
    'a load for verified carriers': doing('a load on the market', setting('onlyVerifiedCarriersMayBid')),
    'a load that only the verified may book': doing(
      'a load on the market',
      setting('onlyVerifiedCarriersMayBookNow'),
    ),
    'a load of a blocked client': doing('a load on the market', () => measure('block', client)),
    'a load with offers': after('a load on the market', async ({ shipment }) => ({
      deal: true,
      shipmentOffer: await ok(bidding(carrier, shipment)),
      rivalOffer: await ok(bidding(rival, shipment, 105)),
      events: {
        expiry: sweepAt('01-07T00:01', 'expire-shipments'),
        'a new plate': () => truck('update', { plateNumber: `${++plates} YY` }),
        'an archived truck': archive,
      },
    })),
    'a load whose pickup has just passed': doing('a load with offers', () => at('01-07T00:01')),
    'a countered offer on a load': doing('a load with offers', ({ shipmentOffer }) =>
      act(client, '/shipment-offers/counter', shipmentOffer, { priceOffered: 80 }),
    ),
    'an offer whose truck is archived': doing('a load with offers', archive, {
      'a restored truck': () => truck('restore'),
    }),
    'an offer whose truck was booked elsewhere': doing('a load with offers', async () =>
      ok(accepting(client, await ok(bidding(carrier, await postLoad(client))))),
    ),
    'an offer of a blocked carrier on a load': doing('a load with offers', () => measure('block', carrier)),
    'a planned trip': after('a load with offers', async ({ shipment, shipmentOffer }) => {
      await ok(accepting(client, shipmentOffer));
      return {
        events: {
          'a week without loading': sweepAt('01-14T09:00', 'write-off-trips'),
          'a new driver link': () => act(admin, '/shipments/swap', shipment),
        },
      };
    }),
    'a load that a carrier backed out of': after('a planned trip', async ({ shipment }) => {
      await act(carrier, '/shipments/back-out', shipment);
      return { deal: false };
    }),
    'a trip on its pickup day': doing('a planned trip', () => at('01-06T00:30')),
    'a trip whose pickup has passed': doing('a planned trip', () => at('01-07T00:30')),
    'a trip that has just left': doing('a trip on its pickup day', load),
    'a trip near its end': doing('a trip that has just left', () => at('01-06T15:00')),
    'a disputed trip': doing('a trip near its end', dispute),
    'a delivery': doing('a trip near its end', deliver, settleAt),
    'a doubtful delivery': doing('a trip that has just left', deliver, settleAt),
    'a delivery whose window has just closed': doing('a delivery', () => at('01-09T12:00')),
    'a disputed delivery': doing('a delivery', dispute),
    'a settled shipment': doing('a delivery', ({ shipment }) =>
      act(client, '/shipments/confirm-delivery', shipment),
    ),
    'a cancelled shipment': doing('a planned trip', ({ shipment }) =>
      act(client, '/shipments/cancel', shipment),
    ),

    'an offer on a load that has changed': doing('a load with offers', ({ shipment }) =>
      act(client, '/shipments/update', shipment, { weightKg: 17_000, resetOffers: true }),
    ),
    'a proposed change': proposed('a planned trip', client, 'change', A_DAY_LATER, (shipment) => ({
      'another that is accepted': () => agree(carrier, client, shipment, 'change', { price: 99 }),
      'no answer': sweepAt('01-08T00:01', 'lapse-proposals'),
    })),
    'a claimed extra': proposed('a planned trip', carrier, 'extra', { type: 'toll', amount: 4 }),
    'a declined extra': doing('a claimed extra', ({ proposal }) =>
      ok(answering(client, 'decline', proposal)),
    ),
    'a referred extra': after('a declined extra', async ({ proposal }) => {
      await ok(answering(carrier, 'refer', proposal));
      return {
        events: {
          'a dismissal': () => answering(admin, 'decide', proposal, { amount: 0, reason: 'No receipt' }),
        },
      };
    }),
    'an accepted extra': after('a claimed extra', async ({ proposal, about }) => {
      await ok(answering(client, 'accept', proposal));
      return { events: { 'a back-out, by carrier': () => carrier.put(`/shipments/back-out/${about._id}`) } };
    }),
    'a proposed deduction': proposed('a delivery', client, 'deduction', { amount: 10 }),
    'a load that is unlike its order': async () => {
      const shipment = { _id: await awardWithoutTruck(client, carrier, { truckCount: 2 }) };
      await agree(client, carrier, shipment, 'change', { weightKg: 17_000 });
      const events = {
        'no crew in time': sweepAt('01-05T12:00', 'lapse-awards'),
        'a back-out, by carrier': () => carrier.put(`/shipments/back-out/${shipment._id}`),
      };
      return { deal: true, about: shipment, events };
    },
    'an order with an offer': async () => {
      const shipment = await postLoad(client, { truckCount: 2, bookNowPrice: 120 });
      const orderOffer = await ok(offering(carrier, shipment, 2));
      const events = {
        'one truck taken, by client': () => taking(client, orderOffer, { truckCount: 1 }),
        'filled by another, by client': async () => taking(client, await ok(offering(rival, shipment, 2))),
        'booked without a truck, by rival': () => rival.put(`/orders/book-now/${shipment._id}`),
        'cancelled, by client': () => client.put(`/orders/cancel/${shipment._id}`),
        'new terms, by client': () =>
          client.put(`/shipments/update/${shipment._id}`, { quantity: 19, resetOffers: true }),
        'a document, by client': () =>
          client.post('/load-documents/create', {
            shipmentId: shipment._id,
            file: pdf('list'),
            audience: 'bidders',
          }),
        expiry: sweepAt('01-07T00:01', 'expire-shipments'),
      };
      return { deal: true, orderOffer, order: await ok(client.get(`/orders/${shipment._id}`)), events };
    },
    'a countered offer on an order': doing('an order with an offer', ({ orderOffer }) =>
      act(client, '/order-offers/counter', orderOffer, { priceOffered: 80 }),
    ),
    'an offer on an order that has changed': doing('an order with an offer', ({ order }) =>
      act(client, '/shipments/update', order, { weightKg: 17_000, resetOffers: true }),
    ),
    'an order with trucks named for one load': async () => {
      const shipment = await postLoad(client, { truckCount: 2 });
      const [shipmentOffer, rivalOffer] = [
        await ok(bidding(carrier, shipment)),
        await ok(bidding(rival, shipment, 105)),
      ];
      return {
        deal: true,
        about: shipment,
        rivalOffer,
        events: { 'one accepted, by client': () => accepting(client, shipmentOffer) },
      };
    },
    'a load awarded without a truck': async () => ({
      deal: true,
      shipment: { _id: await awardWithoutTruck(client, carrier) },
      events: {
        'no crew in time': sweepAt('01-05T12:00', 'lapse-awards'),
        'no crew by the pickup': sweepAt('01-07T00:01', 'lapse-awards'),
      },
    }),
    'a trip abroad with three drops': async () => {
      const shipment = await plan(client, carrier, 100, {
        stops: THREE_DROPS.with(3, stop('drop_off', 'dubai', '2027-01-07')),
      });
      await at('01-06T08:00');
      await ok(reporting(carrier, shipment, 0, 'done'));
      const border = (step) => () => carrier.put(`/shipments/border/${shipment._id}`, { step });
      const events = {
        'an arrival, by carrier': () => reporting(carrier, shipment, 1, 'arrived'),
        'a drop, by carrier': async () => reporting(carrier, shipment, 1, 'done', await proof()),
        'a failed stop, by carrier': () => reporting(carrier, shipment, 1, 'failed', { remark: 'Shut' }),
        'a failed last stop, by carrier': () => reporting(carrier, shipment, 3, 'failed', { remark: 'Shut' }),
        'the border, by carrier': border('at_border'),
        'the clearance, by carrier': border('cleared'),
        'a paper, by client': () =>
          client.put(`/shipments/papers/${shipment._id}`, { readyPapers: ['bayan'] }),
      };
      return { deal: true, shipment, events };
    },
    'an open contract': async () => ({
      contract: await postContract(client, { initialContractFile: undefined }),
    }),
    'a contract for verified carriers': doing('an open contract', setting('onlyVerifiedCarriersMayBid')),
    'a contract with offers': after('an open contract', async ({ contract }) => ({
      deal: true,
      contractOffer: await bid(carrier, contract, FROM_THE_TENTH),
      rivalOffer: await bid(rival, contract, FROM_THE_TENTH),
    })),
    'a countered offer on a contract': doing('a contract with offers', ({ contractOffer }) =>
      act(client, '/contract-offers/counter', contractOffer, { priceOffered: 80 }),
    ),
    'an offer to sign': doing('a contract with offers', ({ contractOffer }) =>
      act(client, '/contract-offers/proceed-negociation', contractOffer, { finalContractFile: pdf('final') }),
    ),
    'a signed offer': async () => {
      const contract = await postContract(client);
      return {
        deal: true,
        contract,
        contractOffer: await signedOffer(client, carrier, contract, FROM_THE_TENTH),
        rivalOffer: await bid(rival, contract, FROM_THE_TENTH),
        events: { 'a blocked carrier': () => measure('block', carrier) },
      };
    },
    'a signed offer of a blocked carrier': doing('a signed offer', () => measure('block', carrier), {
      'an unblocked carrier': () => measure('unblock', carrier),
    }),
    'a cancelled contract': doing('a contract with offers', ({ contract }) =>
      act(client, '/contracts/cancel', contract),
    ),
    'a running contract': async () => ({
      deal: true,
      day: PICKUP_DAY,
      contract: await awardContract(client, carrier, { startDate: '2027-01-03', contractDuration: 2 }),
      events: { 'its last day': sweepAt('03-03T00:01', 'run-contracts') },
    }),
    'a contract under notice': doing(
      'a running contract',
      ({ contract }) => act(carrier, '/contracts/give-notice', contract),
      { 'the end of the notice': sweepAt('02-03T00:01', 'run-contracts') },
    ),
    'a contract whose last day has just passed': doing('a running contract', () => at('03-03T00:01')),
    'an ended contract': doing('a running contract', ({ contract }) =>
      act(admin, '/contracts/end', contract, { reason: 'Agreed' }),
    ),
    'a contract that has been unfunded for a week': async () => {
      const terms = { startDate: '2027-01-03', basis: 'month', price: 900_000 };
      const contract = await awardContract(client, carrier, terms);
      await at('01-11T09:00');
      return { deal: true, day: '2027-01-12', contract };
    },
    'a call-off': after('a running contract', async ({ contract }) => ({
      contract: undefined,
      under: contract,
      shipment: await ok(callingOff(client, contract, PICKUP_DAY)),
      events: {
        'no answer': sweepAt('01-05T12:00', 'time-out-call-offs'),
        'the end of its contract': () => act(admin, '/contracts/end', contract, { reason: 'Agreed' }),
      },
    })),
    'a call-off whose deadline has just passed': doing('a call-off', () => at('01-05T12:00')),
    'a confirmed call-off': doing('a call-off', ({ shipment }) => ok(confirming(carrier, shipment))),
    'a declined call-off': after('a call-off', async ({ shipment }) => {
      await act(carrier, '/shipments/decline-call-off', shipment);
      return { deal: false };
    }),

    'a load for its own carriers': async () => {
      const about = await postLoad(client, {
        audience: 'network',
        opensToMarketAt: '2027-01-04T09:00+04:00',
      });
      const events = {
        'another audience, by client': () =>
          act(client, '/shipments/update', about, { audience: [carrier.id] }),
        'its time to open': sweepAt('01-04T09:00', 'open-loads-to-market'),
      };
      return { about, events };
    },
    'a contract for its own carriers': async () => {
      const under = await postContract(client, {
        audience: 'network',
        opensToMarketAt: '2027-01-04T09:00+04:00',
      });
      const events = {
        'another audience, by client': () =>
          act(client, '/contracts/update', under, { audience: 'verified' }),
        'its time to open': sweepAt('01-04T09:00', 'open-contracts-to-market'),
      };
      return { under, events };
    },
    'a drafted tender': async () => ({ tender: await postTender(client, { isDraft: true }) }),
    'an open tender': async () => ({
      tender: await postTender(client, { audience: [carrier.id], opensToMarketAt: '2027-01-04T09:00+04:00' }),
      events: { 'its time to open': sweepAt('01-04T09:00', 'run-tenders') },
    }),
    'a tender with a bid': after('an open tender', async ({ tender }) => {
      await ok(biddingOn(carrier, tender, 90));
      return { deal: true, events: { 'its close': sweepAt('01-05T00:00', 'run-tenders') } };
    }),
    'a closed tender': doing('a tender with a bid', ({ tender }) => act(client, '/tenders/close', tender)),
    "a tender's contract to sign": after('a closed tender', async ({ tender }) => {
      await act(client, '/tenders/award', tender, await suggestionFor(client, tender));
      const contractOffer = await offerFromAward(carrier, tender);
      return { tender: undefined, contractOffer, contract: { _id: contractOffer.contractId } };
    }),
    'a tender whose winner has left': after('a closed tender', async ({ tender }) => {
      await act(client, '/tenders/award', tender, await suggestionFor(client, tender));
      await ok(carrier.delete(`/contract-offers/${(await offerFromAward(carrier, tender))._id}`));
      return {};
    }),
    "a tender's signed contract": doing("a tender's contract to sign", ({ contractOffer }) =>
      act(carrier, '/contract-offers/sign', contractOffer, { signedContractFile: pdf('signed') }),
    ),
    'a call-off with a backup': async () => {
      const { laneId } = await runningLane(client, [
        [carrier, 100],
        [rival, 110],
      ]);
      const about = await ok(callingOffOn(client, laneId));
      const events = {
        'a refusal, by carrier': () => carrier.put(`/shipments/decline-call-off/${about._id}`),
        'no answer': sweepAt('01-05T12:00', 'time-out-call-offs'),
      };
      return { deal: true, about, events };
    },

    'a reported transfer': async () => ({
      topUp: await ok(
        client.post('/top-ups/create', { amount: 5, bankReference: randomUUID(), slipFile: pdf('slip') }),
      ),
    }),
    'a prepared payout': async () => {
      await finance.setIban(carrier);
      await finance.charge(client, carrier, 100_000);
      const { payouts } = await ok(admin.post('/admin/payout-runs', { accountId: carrier.id }));
      return { deal: true, payout: payouts[0] };
    },
  };
  return scenes;
}
