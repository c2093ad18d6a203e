import { kmBetween } from '../../src/domain/core/catalogues/distance.js';
import { describe } from '../../src/modules/billing/invoices/document-words.js';
import { toId } from '../../src/platform/database/ids.js';
import { ok, outcomes, refused } from '../support/caller.js';
import { useLuban } from '../support/luban.js';
import { awardContract } from '../support/running.js';
import {
  accepting,
  addDriver,
  addRig,
  assigning,
  awardWithoutTruck,
  balanceOf,
  bidding,
  LOAD,
  offering,
  PICKUP_DAY,
  postLoad,
  proof,
  read,
  reporting,
  taking,
  useMarket,
} from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);

let client, hajar, sands;
beforeEach(async () => {
  [client, hajar, sands] = [await market.client(5_000), await market.carrier(), await market.carrier()];
});

const orderOf = (truckCount, fields) => postLoad(client, { truckCount, ...fields });
const progressOf = ({ orderId }) => ok(client.get(`/orders/${orderId}`));
const heldBy = async (account) => (await balanceOf(account)).held;
const listed = async (caller, path, query) =>
  (await ok(caller.get(`/shipments/${path}`, query))).map(({ _id }) => _id);
const at = (time) => `2027-01-06T${time}+04:00`;

test('twelve trucks are posted once, covered by two carriers, and named later', async () => {
  const order = await orderOf(12);
  await luban.jobsDone();
  expect(await hajar.notices()).toEqual([
    'New order from Sohar to Salalah that fits your trucks. Trucks wanted: 12',
  ]);
  expect(await listed(hajar, 'requests', { orderId: order._id })).toHaveLength(12);
  expect(await listed(hajar, 'requests', { orderId: order._id, byOrder: true })).toEqual([order._id]);

  const [five, seven] = [await ok(offering(hajar, order, 5, 310)), await ok(offering(sands, order, 8, 300))];
  expect(await read(client, order)).toMatchObject({
    numberOffers: 0,
    numberPendingOffers: 0,
    numberOrderOffers: 2,
  });
  expect(await ok(client.get(`/shipment-offers/shipment/${order._id}`))).toEqual([]);
  const { shipmentIds, status } = await ok(taking(client, five));
  expect([shipmentIds.length, status]).toEqual([5, 'accepted']);
  await refused(taking(client, five), 409, 'offer_closed');
  const progress = await progressOf(order);
  expect(progress).toMatchObject({ truckCount: 12, coveredCount: 5, openCount: 7 });
  expect(await listed(sands, 'requests', { orderId: order._id, byOrder: true })).toEqual([
    progress.openShipmentId,
  ]);
  expect(await listed(client, 'my-shipments', { byOrder: true })).toEqual([order._id]);

  await refused(taking(client, seven), 409, 'too_many_trucks', 'truckCount');
  expect(await ok(taking(client, seven, { truckCount: 7 }))).toMatchObject({
    status: 'accepted',
    stage: 'outbid',
    acceptedCount: 7,
  });
  expect([(await progressOf(order)).coveredCount, await heldBy(client)]).toEqual([12, 5 * 310 + 7 * 300]);
  expect((await hajar.notices()).filter((notice) => notice.includes('accepted'))).toEqual([
    expect.stringMatching(/by 08:00 on 5 January 2027: 5$/),
  ]);
  expect(await read(hajar, order)).toMatchObject({
    status: 'processing',
    agreedPrice: 310,
    allowedActions: ['assign', 'back_out', 'propose_change'],
  });
  expect(await read(sands, order)).not.toHaveProperty('agreedPrice');
  await refused(assigning(sands, order._id), 404, 'not_found');

  const rigs = [hajar.rig, await addRig(hajar), hajar.rig];
  const assignments = rigs.map((rig, index) => ({ ...rig, shipmentId: shipmentIds[index] }));
  const { results } = await ok(hajar.put('/shipments/assign-several', { assignments }));
  expect(results.map(({ shipment, error }) => shipment?.status ?? error)).toEqual([
    'planned',
    'planned',
    'truck_busy',
  ]);
  expect((await client.notices()).filter((notice) => notice.includes('naming'))).toHaveLength(1);
  await market.deliver(hajar, order);
  await ok(client.put(`/shipments/confirm-delivery/${order._id}`));
  expect(await heldBy(client)).toBe(4 * 310 + 7 * 300);
});

test('acceptances of 8 and 7 trucks that race for 12 never cover more than 12', async () => {
  const order = await orderOf(12);
  const offers = [await ok(offering(hajar, order, 8)), await ok(offering(sands, order, 7))];
  expect(await outcomes(offers.map((offer) => taking(client, offer)))).toEqual(['ok', 'too_many_trucks']);
  const { coveredCount } = await progressOf(order);
  expect([7, 8]).toContain(coveredCount);
  expect(await heldBy(client)).toBe(coveredCount * 100);
});

test('credit for four of five trucks takes none', async () => {
  client = await market.client(450);
  const order = await orderOf(5);
  const offer = await ok(offering(hajar, order, 5));
  await refused(taking(client, offer), 409, 'credit_insufficient');
  expect([(await progressOf(order)).coveredCount, await heldBy(client)]).toEqual([0, 0]);
  await refused(taking(client, offer, { truckCount: 4, expectedTotal: 399 }), 409, 'offer_changed');
  expect(await ok(taking(client, offer, { truckCount: 4 }))).toMatchObject({
    status: 'pending',
    acceptedCount: 4,
  });
});

test('an offer needs a fitting truck, and is between its two parties', async () => {
  const order = await orderOf(3);
  await refused(offering(await luban.carrier(), order, 1), 409, 'no_fitting_truck');
  await refused(offering(hajar, order, 4), 409, 'too_many_trucks', 'truckCount');
  const offer = await ok(offering(hajar, order, 2));
  await refused(offering(hajar, order, 1), 409, 'offer_exists');
  await refused(taking(client, offer, { truckCount: 3 }), 409, 'more_than_offered', 'truckCount');
  await refused(sands.get(`/order-offers/${offer._id}`), 404, 'not_found');
  const stranger = await market.client();
  for (const call of [
    taking(stranger, offer),
    stranger.get(`/orders/${order._id}`),
    stranger.get(`/order-offers/order/${order._id}`),
  ])
    await refused(call, 404, 'not_found');
  await refused(
    client.put(`/shipments/update/${order._id}`, { weightKg: 20_000 }),
    409,
    'shipment_not_editable',
  );
  expect((await ok(hajar.get('/profile/closing-check'))).obstacles).toContain('offers');
});

test('a counter-offer lowers the price of each truck', async () => {
  const order = await orderOf(2);
  const offer = await ok(offering(hajar, order, 2, 120));
  await ok(client.put(`/order-offers/counter/${offer._id}`, { priceOffered: 110 }));
  expect(await listed(client, 'my-shipments', { isMyTurn: true, byOrder: true })).toEqual([]);
  await ok(hajar.put(`/order-offers/accept-counter/${offer._id}`));
  expect(await listed(client, 'my-shipments', { isMyTurn: true, byOrder: true })).toEqual([order._id]);
  await ok(taking(client, offer));
  expect(await heldBy(client)).toBe(220);
});

test('Book now without a truck counts what the fleet has on elsewhere, also when two are made at once', async () => {
  const [first, second] = [await orderOf(2, { bookNowPrice: 150 }), await orderOf(2, { bookNowPrice: 150 })];
  const booking = ({ _id }) => hajar.put(`/orders/book-now/${_id}`, { truckCount: 1 });
  const days = { from: PICKUP_DAY, to: PICKUP_DAY };
  await ok(hajar.put(`/trucks/mark-unavailable/${hajar.rig.truckId}`, days));
  await refused(booking(first), 409, 'too_few_trucks');
  await ok(hajar.put(`/trucks/mark-available/${hajar.rig.truckId}`, days));
  expect(await outcomes([booking(first), booking(second)])).toEqual(['ok', 'too_few_trucks']);
  await ok(
    booking(await orderOf(2, { bookNowPrice: 150, pickUpDate: '2027-01-08', dropOffDate: '2027-01-08' })),
  );
});

test('the client learns of an offer beyond the fleet, and an outbid truck that the order is still open', async () => {
  const order = await orderOf(3);
  expect(await ok(offering(hajar, order, 2))).toMatchObject({ isBeyondFleet: true });
  const [winner, loser] = [await market.carrier(), await market.carrier()];
  await ok(bidding(loser, order));
  await ok(accepting(client, await ok(bidding(winner, order))));
  expect(await loser.notices()).toContainEqual(expect.stringContaining('Its order still needs trucks'));
});

test('Book now takes no more loads than the carrier has trucks for, and none after it has given one back', async () => {
  const order = await orderOf(4, { bookNowPrice: 150 });
  const booking = (truckCount) => hajar.put(`/orders/book-now/${order._id}`, { truckCount });
  await addRig(hajar);
  await refused(booking(3), 409, 'too_few_trucks', 'truckCount');
  expect(await ok(booking(2))).toMatchObject({ coveredCount: 2 });
  await refused(booking(1), 409, 'too_few_trucks', 'truckCount');
  expect((await client.notices())[0]).toMatch(/Book now price of OMR 150.000.*: 2$/);
  await ok(
    client.put(`/shipments/update/${(await progressOf(order)).openShipmentId}`, { bookNowPrice: 140 }),
  );
  expect(await ok(hajar.put(`/shipments/back-out/${order._id}`))).toMatchObject({
    status: 'receiving_offers',
    bookNowPrice: 140,
  });
  await refused(booking(1), 409, 'backed_out_before');
  expect(await heldBy(client)).toBe(150);
});

test('a crew that is not named in time returns the load to the market, and counts against the carrier', async () => {
  const order = await orderOf(3);
  await ok(taking(client, await ok(offering(hajar, order, 2))));
  const waiting = await ok(offering(sands, order, 1));
  luban.clock.moveTo(new Date('2027-01-04T17:00+04:00'));
  await luban.sweep('remind-awards');
  expect((await hajar.notices())[0]).toMatch(/^Loads that you lose .*: 2$/);
  luban.clock.moveTo(new Date('2027-01-05T08:00+04:00'));
  await refused(assigning(hajar, order._id), 409, 'assignment_lapsed');
  await luban.sweep('lapse-awards');
  expect([await progressOf(order), await heldBy(client)]).toMatchObject([
    { coveredCount: 0, openCount: 3 },
    0,
  ]);
  expect(await listed(sands, 'requests', { orderId: order._id, byOrder: true })).toHaveLength(1);
  expect((await client.notices()).filter((notice) => notice.includes('not named in time'))).toHaveLength(1);
  expect((await ok(hajar.get('/scorecards/my-scorecards'))).asCarrier).toMatchObject({ backOutCount: 2 });
  await ok(sands.put(`/order-offers/update/${waiting._id}`, { truckCount: 3 }));
  expect((await ok(taking(client, waiting))).shipmentIds).toHaveLength(3);
});

test('an award made in the last hour before the pickup lapses without blame', async () => {
  const offer = await ok(offering(hajar, await orderOf(1, { pickUpDate: at('09:00') }), 1));
  luban.clock.moveTo(new Date(at('08:30')));
  const { shipmentIds } = await ok(taking(client, offer));
  luban.clock.moveTo(new Date(at('09:00')));
  await luban.sweep('lapse-awards');
  expect(await luban.db.collection('shipments').findOne({ _id: toId(shipmentIds[0]) })).toMatchObject({
    stage: 'cancelled',
    faults: [],
  });
});

test('an order is edited as one, and what is uncovered is cancelled or expires with one notification', async () => {
  const order = await orderOf(4);
  await ok(client.put(`/shipments/update/${order._id}`, { weightKg: 20_000 }));
  const loads = await ok(client.get('/shipments/my-shipments'));
  expect(loads.map(({ weightKg }) => weightKg)).toEqual(Array(4).fill(20_000));
  await ok(accepting(client, await ok(bidding(hajar, order))));
  await refused(
    client.put(`/shipments/update/${loads[0]._id}`, { weightKg: 1_000 }),
    409,
    'shipment_not_editable',
  );
  const offer = await ok(offering(sands, order, 3));
  expect(await ok(client.put(`/orders/cancel/${order._id}`, { reason: 'Enough' }))).toMatchObject({
    coveredCount: 1,
    cancelledCount: 3,
  });
  expect((await ok(sands.get(`/order-offers/${offer._id}`))).stage).toBe('closed');
  expect((await sands.notices()).filter((notice) => notice.includes('Enough'))).toHaveLength(1);

  await orderOf(5);
  luban.clock.moveTo(new Date('2027-01-07T00:01+04:00'));
  await luban.sweep('expire-shipments');
  expect((await client.notices()).filter((notice) => notice.includes('cancelled'))).toHaveLength(1);
});

test('a call-off takes a count, all of it or none', async () => {
  const contract = await awardContract(client, hajar, { startDate: '2027-01-03', price: 2_000 });
  await refused(
    client.post('/shipments/create', { ...LOAD, contractId: contract._id, truckCount: 3 }),
    409,
    'credit_insufficient',
  );
  const order = await orderOf(2, { contractId: contract._id });
  expect((await hajar.notices()).filter((notice) => notice.includes('called off'))).toEqual([
    expect.stringMatching(/: 2$/),
  ]);
  await ok(assigning(hajar, order._id));
  expect(await progressOf(order)).toMatchObject({ truckCount: 2, coveredCount: 1 });
  await refused(sands.get(`/orders/${order._id}`), 404, 'not_found');
});

describe('two trips in a day', () => {
  const run = (from, to, pickUpPlace = 'sohar') =>
    awardWithoutTruck(client, hajar, {
      pickUpPlace,
      pickUpDate: at(from),
      dropOffPlace: 'barka',
      dropOffDate: at(to),
    });
  const sameDay = { allowSameDay: true };

  test('need asking for and times that do not overlap, and warn when the drive does not fit', async () => {
    await ok(assigning(hajar, await run('06:00', '10:00')));
    const second = await run('11:00', '15:00');
    await refused(assigning(hajar, second), 409, 'truck_busy');
    await refused(assigning(hajar, await run('09:00', '10:30'), sameDay), 409, 'truck_busy');
    await refused(assigning(hajar, await awardWithoutTruck(client, hajar), sameDay), 409, 'truck_busy');
    await refused(
      assigning(hajar, second, { ...sameDay, deliveringTime: at('16:00') }),
      400,
      'later_than_asked',
    );
    const { warnings } = await ok(assigning(hajar, second, sameDay));
    expect(warnings).toEqual([
      {
        code: 'drive_too_long',
        shipmentNumber: expect.any(String),
        km: kmBetween('barka', 'sohar'),
        minutesShort: kmBetween('barka', 'sohar') - 60,
      },
    ]);
    expect((await read(client, { _id: second })).warnings).toEqual([]);
    expect((await ok(assigning(hajar, await run('15:00', '16:00', 'barka'), sameDay))).warnings).toEqual([]);
    await ok(hajar.put(`/shipments/swap/${second}`, { driverId: (await addDriver(hajar))._id }));
    expect((await ok(hajar.get('/fleet/my-bookings'))).filter(({ kind }) => kind === 'truck')).toHaveLength(
      3,
    );
  });

  test('overlapping trips that race for one truck give one winner', async () => {
    const ids = [await run('06:00', '10:00'), await run('09:00', '12:00')];
    const drivers = [await addDriver(hajar), await addDriver(hajar)];
    expect(
      await outcomes(
        ids.map((id, index) => assigning(hajar, id, { ...sameDay, driverId: drivers[index]._id })),
      ),
    ).toEqual(['ok', 'truck_busy']);
  });

  test('a trip that is past its promise keeps its truck until it is delivered', async () => {
    const first = { _id: await run('06:00', '10:00') };
    await ok(assigning(hajar, first._id));
    luban.clock.moveTo(new Date(at('10:30')));
    await ok(reporting(hajar, first, 0, 'done'));
    const second = await run('17:00', '20:00');
    await refused(assigning(hajar, second, sameDay), 409, 'truck_busy');
    await ok(reporting(hajar, first, 1, 'done', await proof()));
    await ok(assigning(hajar, second));
  });
});

test('a truck that is marked unavailable cannot be booked, and its offers say so', async () => {
  const mark = (how, days) => hajar.put(`/trucks/mark-${how}/${hajar.rig.truckId}`, days);
  const offer = await ok(bidding(hajar, await postLoad(client)));
  await ok(mark('unavailable', { from: '2027-01-04', to: '2027-01-10', reason: 'Workshop' }));
  expect((await ok(client.get(`/shipment-offers/${offer._id}`))).obstacle).toBe('truck_unavailable');
  await refused(
    assigning(hajar, await awardWithoutTruck(client, hajar)),
    409,
    'truck_unavailable',
    'truckId',
  );
  await refused(
    sands.put(`/trucks/mark-available/${hajar.rig.truckId}`, { from: PICKUP_DAY }),
    404,
    'not_found',
  );
  expect((await ok(mark('available', { from: PICKUP_DAY, to: '2027-01-07' }))).unavailable).toEqual([
    { from: '2027-01-04', to: '2027-01-05', reason: 'Workshop' },
    { from: '2027-01-08', to: '2027-01-10', reason: 'Workshop' },
  ]);
  await ok(accepting(client, offer));
  await refused(mark('unavailable', { from: '2027-01-07' }), 409, 'booked_for_trip', 'from');
});
