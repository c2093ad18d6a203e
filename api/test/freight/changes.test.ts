import { ok, outcomes, refused } from '../support/caller.js';
import { pagesOf } from '../support/documents.js';
import { financeOf, VAT_NUMBER } from '../support/finance.js';
import { useLuban } from '../support/luban.js';
import {
  A_DAY_LATER,
  agree,
  answering,
  heldFor,
  proposalsOn,
  proposing,
  stageOf,
  unchangedBy,
} from '../support/proposals.js';
import { race } from '../support/races.js';
import { awardContract, callingOff, confirming, performanceOf } from '../support/running.js';
import {
  accepting,
  balanceOf,
  bidding,
  HOUR,
  offering,
  PICKUP_DAY,
  plan,
  postLoad,
  proof,
  read,
  reporting,
  stop,
  taking,
  THREE_DROPS,
  tokenOf,
  useMarket,
} from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);
const finance = financeOf(luban, market);
let [client, carrier] = [];

beforeEach(async () => {
  [client, carrier] = [await market.client(), await market.carrier({ vatNumber: VAT_NUMBER })];
});

const at = (muscatTime) => finance.moveTo(`2027-${muscatTime}+04:00`, { exactly: true });
const reach = (shipment, milestone, fields) =>
  ok(carrier.put(`/shipments/progress/${shipment._id}`, { milestone, ...fields }));

const bookedDays = async () => [
  ...new Set(
    (await ok(carrier.get('/fleet/my-bookings', { from: '2027-01-03', to: '2027-01-20' }))).map(
      ({ day }) => day,
    ),
  ),
];
const turnsOf = async (caller) =>
  (await ok(caller.get('/shipments/my-shipments', { isMyTurn: true }))).map(({ _id }) => _id);

test('a pickup that slips a day changes nothing until it is accepted, and then the booking, reminders, waybill and driver follow', async () => {
  const trip = await plan(client, carrier, 310);
  const { driverLink } = await read(carrier, trip);
  const change = await ok(
    proposing(client, trip, 'change', { ...A_DAY_LATER, price: 320, reason: 'The kiln is late' }),
  );
  expect(change).toMatchObject({
    status: 'pending',
    allowedActions: ['withdraw'],
    before: { pickUpDate: PICKUP_DAY, price: 310 },
    after: { ...A_DAY_LATER, deliveringTime: '2027-01-08', price: 320 },
    money: { before: { total: 325.5 }, after: { total: 336 } },
  });
  expect(await read(client, trip)).toEqual({
    ...trip,
    proposalTurns: ['carrier'],
    updated_at: expect.any(String),
  });
  expect((await carrier.notices())[0]).toMatch(
    /Pickup: .*6 Jan 2027 → .*7 Jan 2027.*OMR 310.000 → OMR 320.000. Reason: The kiln is late$/,
  );

  await ok(answering(carrier, 'accept', change));
  expect(await read(carrier, trip)).toMatchObject({
    ...A_DAY_LATER,
    agreedPrice: 320,
    deliveringTime: '2027-01-08',
    driverLink,
  });
  expect([await heldFor(client), await bookedDays()]).toEqual([336, ['2027-01-07', '2027-01-08']]);
  expect(await ok(luban.visitor.get(`/trips/${tokenOf(driverLink)}`))).toMatchObject({
    ...A_DAY_LATER,
    replannedAt: expect.any(String),
  });
  expect((await pagesOf(client.get(`/shipments/waybill/${trip._id}`)))[0]).not.toContain(PICKUP_DAY);
  const remindedOn = async (day) => {
    await at(`${day}T10:00`);
    await luban.sweep('remind-pickups');
    return (await carrier.notices()).filter((notice) => notice.includes('tomorrow')).length;
  };
  expect([await remindedOn('01-05'), await remindedOn('01-06')]).toEqual([0, 1]);
});

test('a proposal waits for the other side, and for nobody once it is answered', async () => {
  const trip = await plan(client, carrier);
  const change = await ok(proposing(carrier, trip, 'change', { weightKg: 17_000 }));
  expect(await turnsOf(client)).toEqual([trip._id]);
  await ok(answering(client, 'decline', change));
  expect(await turnsOf(client)).toEqual([]);
  await market.deliver(carrier, trip, new Date('2027-01-06T15:00+04:00'));
  expect(await turnsOf(carrier)).toEqual([]);
  await ok(proposing(client, trip, 'deduction', { amount: 5 }));
  expect(await turnsOf(carrier)).toEqual([trip._id]);
});

test('bad proposals and answers get their reason, and change nothing', async () => {
  const [trip, stranger] = [await plan(client, carrier, 310), await market.carrier()];
  await plan(client, carrier, 100, { pickUpDate: '2027-01-10', dropOffDate: '2027-01-10' });
  const [outdated, accepted] = [
    await ok(proposing(client, trip, 'change', { price: 300 })),
    await ok(proposing(client, trip, 'change', { price: 305 })),
  ];
  await ok(answering(carrier, 'accept', accepted));
  const busy = await ok(
    proposing(client, trip, 'change', { pickUpDate: '2027-01-10', dropOffDate: '2027-01-10', price: 400 }),
  );
  const dear = await ok(proposing(carrier, trip, 'change', { price: 5_000 }));
  const change = (fields) => proposing(client, trip, 'change', fields);

  await unchangedBy(luban, async () => {
    await refused(answering(client, 'accept', busy), 403, 'own_proposal');
    await refused(answering(carrier, 'accept', outdated), 409, 'proposal_changed');
    await refused(answering(carrier, 'accept', busy, { expectedVersion: 7 }), 409, 'proposal_changed');
    await refused(answering(carrier, 'accept', accepted), 409, 'proposal_closed');
    await refused(answering(carrier, 'accept', busy), 409, 'truck_busy');
    await refused(answering(client, 'accept', dear), 409, 'credit_insufficient');
    await refused(answering(carrier, 'withdraw', busy), 403, 'forbidden');
    await refused(answering(market.admin, 'accept', busy), 403, 'forbidden');
    for (const call of [
      answering(stranger, 'accept', busy),
      stranger.get(`/proposals/${busy._id}`),
      stranger.get(`/proposals/shipment/${trip._id}`),
      proposing(stranger, trip, 'change', { price: 1 }),
    ])
      await refused(call, 404, 'not_found');
    await refused(change({ price: 305 }), 400, 'nothing_changed');
    await refused(change({ amount: 5 }), 400, 'not_for_this_kind', 'amount');
    await refused(change({ pickUpDate: '2027-01-09' }), 400, 'drop_off_before_pickup', 'dropOffDate');
    await refused(change({ pickUpDate: '2027-01-02' }), 400, 'pickup_in_past', 'pickUpDate');
    await refused(change({ weightKg: 90_000 }), 400, 'load_too_heavy', 'weightKg');
    await refused(
      change({ stops: [stop('pickup', 'sohar'), stop('drop_off', 'dubai')] }),
      400,
      'border_changed',
      'stops',
    );
    await refused(proposing(client, trip, 'extra', { amount: 5 }), 403, 'forbidden');
    await refused(proposing(client, trip, 'deduction', { amount: 5 }), 409, 'not_allowed_now');
  });
});

test('on the way, stops that are done stay, and a report from before the change finds its stop', async () => {
  const trip = await plan(client, carrier, 100, { stops: THREE_DROPS });
  await at('01-06T09:00');
  await reach(trip, 'loaded');
  await ok(reporting(carrier, trip, 1, 'done', await proof()));
  await refused(
    proposing(client, trip, 'change', { stops: THREE_DROPS.with(1, stop('drop_off', 'rustaq')) }),
    409,
    'stop_already_done',
    'stops.1.date',
  );
  await refused(
    proposing(client, trip, 'change', { stops: THREE_DROPS.slice(0, 2) }),
    409,
    'stop_already_done',
  );

  const longer = await ok(
    proposing(client, trip, 'change', {
      stops: THREE_DROPS.toSpliced(2, 0, stop('drop_off', 'rustaq')),
      price: 115,
    }),
  );
  await ok(client.put(`/shipments/update/${trip._id}`, { dropOffContactName: 'Maryam' }));
  await ok(answering(carrier, 'accept', longer));
  const { stops } = await ok(reporting(carrier, trip, 2, 'done', { ...(await proof()), place: 'seeb' }));
  expect(stops.map(({ place, outcome }) => [place, outcome])).toEqual([
    ['sohar', 'done'],
    ['barka', 'done'],
    ['rustaq', undefined],
    ['seeb', 'done'],
    ['nizwa', undefined],
  ]);
  expect(stops[4].contactName).toBe('Maryam');
});

test('a truck that is sent away has to arrive again, and the fee for cancelling is not got round', async () => {
  const trip = await plan(client, carrier);
  await at('01-06T09:00');
  await reach(trip, 'at_pickup');
  const change = await ok(
    proposing(client, trip, 'change', { pickUpDate: '2027-01-12', dropOffDate: '2027-01-13' }),
  );
  expect(change.keptCancellationPercent).toBe(50);
  await ok(answering(carrier, 'accept', change));
  expect(await read(client, trip)).toMatchObject({ steps: [], cancellation: { percent: 50 } });
});

test.each([
  ['client', 1, 0],
  ['carrier', 0, 1],
])(
  'a later day that the %s asked for gives %i on time and %i no-show',
  async (asker, onTimeCount, noShowCount) => {
    const trip = await plan(client, carrier);
    await at('01-06T17:00');
    const [from, to] = asker === 'client' ? [client, carrier] : [carrier, client];
    await agree(from, to, trip, 'change', { pickUpDate: '2027-01-08', dropOffDate: '2027-01-08' });
    await market.deliver(carrier, trip, new Date('2027-01-08T15:00+04:00'));
    expect((await ok(client.get(`/scorecards/shipment/${trip._id}`))).carriers).toMatchObject([
      { onTimeCount, noShowCount },
    ]);
  },
);

test('a change lapses with its new time, with the delivery, and with its carrier', async () => {
  const trip = await plan(client, carrier);
  const [timed, untimed] = [
    await ok(proposing(client, trip, 'change', { pickUpDate: '2027-01-05' })),
    await ok(proposing(client, trip, 'change', { price: 90 })),
  ];
  await at('01-06T00:00');
  await refused(answering(carrier, 'accept', timed), 409, 'proposal_closed');
  await luban.sweep('lapse-proposals');
  expect([await stageOf(client, timed), await stageOf(client, untimed)]).toEqual(['lapsed', 'pending']);
  await ok(carrier.put(`/shipments/back-out/${trip._id}`));
  expect(await stageOf(carrier, untimed)).toBe('lapsed');

  const next = await market.carrier();
  await ok(accepting(client, await ok(bidding(next, trip))));
  expect(await proposalsOn(next, trip)).toEqual([]);
  const last = await ok(proposing(next, trip, 'change', { price: 120 }));
  await market.deliver(next, trip);
  expect(await stageOf(client, last)).toBe('lapsed');
});

test('one load of an order changes alone, and does not go back among the others', async () => {
  const order = await postLoad(client, { truckCount: 2 });
  const [_id] = (await ok(taking(client, await ok(offering(carrier, order, 1))))).shipmentIds;
  const {
    assignBy,
    order: { openShipmentId },
  } = await read(client, { _id });
  await agree(client, carrier, { _id }, 'change', { ...A_DAY_LATER, price: 110 });
  await ok(client.put(`/shipments/update/${openShipmentId}`, { reference: 'PO-1' }));
  const changed = await read(client, { _id });
  expect(changed).toMatchObject({ ...A_DAY_LATER, reference: 'PO-1', status: 'processing' });
  expect([new Date(changed.assignBy) - new Date(assignBy), await heldFor(client)]).toEqual([
    24 * HOUR,
    115.5,
  ]);
  expect(await read(client, { _id: openShipmentId })).toMatchObject({ pickUpDate: PICKUP_DAY });
  expect(await ok(carrier.put(`/shipments/back-out/${_id}`))).toMatchObject({ status: 'cancelled' });
});

test('a call-off counts in the month that it moves to, whose fee may include it', async () => {
  const contract = await awardContract(client, carrier, {
    price: 200,
    basis: 'month',
    startDate: '2027-01-03',
    averageNumberOfShipments: 1,
  });
  const [included, extra] = [
    await ok(callingOff(client, contract, '2027-01-20')),
    await ok(callingOff(client, contract, '2027-01-25')),
  ];
  await ok(confirming(carrier, extra));
  await refused(proposing(carrier, included, 'change', { price: 250 }), 400, 'price_is_fixed', 'price');
  await refused(
    proposing(client, extra, 'change', {
      pickUpDate: '2027-12-31',
      dropOffDate: '2027-12-31',
      stops: [stop('pickup', 'sohar'), stop('drop_off', 'dubai')],
    }),
    400,
    'contract_is_domestic',
  );
  const heldBefore = await heldFor(client);

  const change = await ok(
    proposing(client, extra, 'change', { pickUpDate: '2027-02-10', dropOffDate: '2027-02-10' }),
  );
  expect(change.money).toMatchObject({ before: { total: 210 }, after: { total: 0 } });
  await ok(answering(carrier, 'accept', change));
  expect((await read(client, extra)).callOff.pricing).toBe('included');
  expect(heldBefore - (await heldFor(client))).toBe(210);
  expect((await performanceOf(client, contract)).months.slice(0, 2)).toMatchObject([
    { used: 1, extra: 0 },
    { used: 1, extra: 0 },
  ]);
});

test('an acceptance that races a cancellation leaves one whole result', async () => {
  const trip = await plan(client, carrier);
  await at('01-05T12:00');
  const change = await ok(proposing(client, trip, 'change', { price: 200 }));
  const [accepted, cancelled] = await race([
    answering(carrier, 'accept', change),
    client.put(`/shipments/cancel/${trip._id}`),
  ]);
  const feeBase = accepted.status === 200 ? 200 : 100;
  expect([cancelled.status, await stageOf(client, change)]).toEqual([
    200,
    accepted.status === 200 ? 'accepted' : 'lapsed',
  ]);
  expect(await balanceOf(client)).toMatchObject({ held: 0, balance: 1_000 - feeBase * 0.21 });
  expect(await bookedDays()).toEqual([]);
});

test('of two changes that are accepted at once, one stands', async () => {
  const trip = await plan(client, carrier);
  const [lower, higher] = [
    await ok(proposing(client, trip, 'change', { price: 80 })),
    await ok(proposing(carrier, trip, 'change', { price: 120 })),
  ];
  expect(await outcomes([answering(carrier, 'accept', lower), answering(client, 'accept', higher)])).toEqual([
    'ok',
    'proposal_changed',
  ]);
  expect(await heldFor(client)).toBe((await read(client, trip)).breakdown.total);
});

test('a load with offers is edited only with resetOffers, and each bidder then reads what changed and stands by its price', async () => {
  const [load, rival] = [await postLoad(client), await market.carrier()];
  const [named, unnamed] = [await ok(bidding(carrier, load)), await ok(offering(rival, load, 1))];
  const edit = (fields) => client.put(`/shipments/update/${load._id}`, fields);
  await refused(edit(A_DAY_LATER), 409, 'shipment_not_editable');
  await ok(edit({ ...load, reference: 'PO-1', resetOffers: true }));
  expect((await ok(client.get(`/shipment-offers/${named._id}`))).obstacle).toBeUndefined();

  await ok(edit({ ...A_DAY_LATER, resetOffers: true }));
  await ok(edit({ waitingRate: 4, resetOffers: true }));
  expect(await rival.notices()).toContainEqual(
    expect.stringMatching(/stand by it. Pickup: .*6 Jan 2027 → .*7 Jan 2027/),
  );
  await refused(accepting(client, named), 409, 'load_changed');
  await refused(taking(client, unnamed), 409, 'load_changed');
  const [waiting] = await ok(carrier.get('/shipment-offers/my-offers', { isMyTurn: true }));
  expect(waiting).toMatchObject({ obstacle: 'load_changed', deliveringTime: '2027-01-08' });
  expect(waiting.loadChanges.map(({ term }) => term.nameEn)).toEqual(['Pickup', 'Drop-off', 'Waiting']);

  await refused(client.put(`/shipment-offers/stand-by/${named._id}`), 403, 'forbidden');
  await refused(
    carrier.put(`/shipment-offers/stand-by/${named._id}`, { expectedVersion: named.version }),
    409,
    'offer_changed',
  );
  await ok(rival.put(`/order-offers/stand-by/${unnamed._id}`));
  await ok(carrier.put(`/shipment-offers/stand-by/${named._id}`));
  await ok(accepting(client, named));
  expect(await read(carrier, load)).toMatchObject({ ...A_DAY_LATER, agreedPrice: 100, waitingRate: 4 });
});
