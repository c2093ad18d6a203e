import { ok, refused } from '../support/caller.js';
import { unsigned } from '../support/files.js';
import { useLuban } from '../support/luban.js';
import {
  DELIVERY_TIME,
  accepting,
  addDriver,
  addRig,
  addTruck,
  balanceOf,
  bidding,
  LOAD,
  PICKUP_MORNING,
  plan,
  postLoad,
  proof,
  read,
  tokenOf,
  useMarket,
} from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);
let client, carrier, rival;

beforeEach(async () => {
  client = await market.client(500, { companyName: 'Kiln' });
  carrier = await market.carrier({ companyName: 'Caravan', vatNumber: 'OM1100000001' });
  rival = await market.carrier({ companyName: 'Rival' });
});

test('a load goes from posting to proof of delivery and payment', async () => {
  const [tooSmall, wrongBody, archived] = [
    await luban.carrier(),
    await luban.carrier(),
    await market.carrier(),
  ];
  await addTruck(tooSmall, { truckType: 'flatbed-10t' });
  await addTruck(wrongBody, { truckType: 'box-40ft' });
  await ok(archived.delete(`/trucks/${archived.rig.truckId}`));

  const shipment = await postLoad(client, { reference: 'PO-1', dropOffContactPhone: '9111 2222' });
  expect(shipment).toMatchObject({
    ...LOAD,
    status: 'receiving_offers',
    number: expect.stringMatching(/^SH-\d{6}$/),
    isDistanceEstimated: true,
  });
  expect(shipment.distanceKm).toBe(
    (await ok(client.get('/catalogues/distance', { from: 'sohar', to: 'salalah' }))).km,
  );
  await luban.jobsDone();
  expect(await ok(carrier.get('/notifications/my-notifications'))).toMatchObject([
    {
      content: 'New load from Sohar to Salalah that fits one of your trucks',
      notificationType: 'shipment',
      userType: 'carrier',
      objectId: shipment._id,
    },
  ]);
  for (const untold of [tooSmall, wrongBody, archived]) expect(await untold.notices()).toEqual([]);

  const offer = await ok(bidding(carrier, shipment, '185.750'));
  await ok(bidding(rival, shipment, 190));
  const offers = await ok(client.get(`/shipment-offers/shipment/${shipment._id}`));
  expect(offers.map(({ breakdown }) => breakdown.total)).toEqual([190, 195.038]);
  expect(await ok(carrier.get('/fleet/my-bookings'))).toEqual([]);

  expect(await ok(accepting(client, offer, { expectedVersion: 1, expectedTotal: 195.038 }))).toMatchObject({
    status: 'accepted',
    shipment: { status: 'planned' },
  });
  expect(await balanceOf(client)).toEqual({
    balance: 500,
    held: 195.038,
    creditLimit: 0,
    available: 304.962,
    earnings: 0,
    waitingEarnings: 0,
    isOverdue: false,
    paymentCode: expect.stringMatching(/^LB\d{9}$/),
  });
  expect((await ok(client.get('/auth/current'))).credit).toBe(304.962);
  expect(await ok(rival.get('/shipment-offers/my-offers'))).toMatchObject([
    { status: 'rejected', stage: 'outbid' },
  ]);
  const booked = await ok(carrier.get('/fleet/my-bookings'));
  expect(booked.map(({ kind, day }) => `${kind} ${day}`).sort()).toEqual([
    'driver 2027-01-06',
    'driver 2027-01-07',
    'truck 2027-01-06',
    'truck 2027-01-07',
  ]);

  const driver = tokenOf((await read(carrier, shipment)).driverLink);
  const watcher = tokenOf((await read(client, shipment)).trackingLink);
  luban.clock.moveTo(PICKUP_MORNING);
  for (const milestone of ['at_pickup', 'loaded'])
    await ok(luban.visitor.put(`/trips/progress/${driver}`, { milestone }));
  expect(await ok(luban.visitor.get(`/tracking/${watcher}`))).not.toHaveProperty('position');
  await ok(
    luban.visitor.put(`/trips/position/${driver}`, { lat: 22.379312345678, lon: 57.5272, accuracyM: 12 }),
  );
  expect(await ok(luban.visitor.get(`/tracking/${watcher}`))).toMatchObject({
    status: 'going',
    position: { lat: 22.37931, lon: 57.5272 },
  });
  luban.clock.moveTo(DELIVERY_TIME);
  await ok(luban.visitor.put(`/trips/progress/${driver}`, { milestone: 'at_drop_off' }));
  await ok(luban.visitor.put(`/trips/deliver/${driver}`, await proof()));

  const delivered = await read(client, shipment);
  expect(delivered).toMatchObject({
    status: 'completed',
    stage: 'delivered',
    receiverName: 'Storekeeper',
    allowedActions: ['confirm', 'dispute', 'propose_deduction'],
  });
  expect(delivered).not.toHaveProperty('position');
  expect((await luban.visitor.open(delivered.proofFile)).headers.get('content-type')).toBe('image/png');
  await refused(rival.open(unsigned(delivered.proofFile)), 404, 'not_found');
  expect(await ok(carrier.get('/fleet/my-bookings'))).toEqual([]);

  expect(await ok(client.put(`/shipments/confirm-delivery/${shipment._id}`))).toMatchObject({
    status: 'completed',
    stage: 'settled',
    charged: { total: 195.038 },
  });
  expect(await balanceOf(client)).toMatchObject({ balance: 304.962, held: 0 });
  expect((await balanceOf(carrier)).earnings).toBe(179.435);
  expect((await carrier.notices())[0]).toBe('The delivery has been settled, and you earned OMR 179.435');
  expect((await client.notices()).slice(0, 4).reverse()).toEqual([
    'The truck has arrived at the pickup in Sohar',
    'Your shipment is loaded and on its way to Salalah',
    'The truck has arrived at the drop-off in Salalah',
    'Your shipment was delivered. Check the proof, then confirm or dispute it',
  ]);
});

describe('bad input gets its own reason and changes nothing', () => {
  test.each([
    [{ pickUpDate: '2027-01-02' }, 'pickUpDate', 'pickup_in_past'],
    [{ pickUpDate: '2027-01-03T08:59:00+04:00' }, 'pickUpDate', 'pickup_in_past'],
    [{ dropOffDate: '2027-01-05' }, 'dropOffDate', 'drop_off_before_pickup'],
    [
      { pickUpDate: '2027-01-06T10:00+04:00', dropOffDate: '2027-01-06T09:00+04:00' },
      'dropOffDate',
      'drop_off_before_pickup',
    ],
    [{ dropOffDate: '2027-03-01' }, 'dropOffDate', 'trip_too_long'],
    [{ dropOffPlace: 'cairo' }, 'dropOffPlace', 'unknown_place'],
    [{ weightKg: 25_001 }, 'weightKg', 'load_too_heavy'],
    [{ otherRequirements: 'ش'.repeat(101) }, 'otherRequirements', 'text_too_long'],
    [{ cargoUnit: 'sack' }, 'cargoUnit', 'invalid_choice'],
    [{ pickUpLat: 51.5, pickUpLon: 56 }, 'pickUpLat', 'outside_oman'],
    [{ pickUpLat: 24.3 }, 'pickUpLon', 'required'],
    [{ dropOffContactPhone: '12' }, 'dropOffContactPhone', 'invalid_phone_format'],
  ])('a load with %j', async (fields, field, key) => {
    const before = await luban.snapshot();
    await refused(client.post('/shipments/create', { ...LOAD, ...fields }), 400, key, field);
    expect(await luban.snapshot()).toEqual(before);
  });

  test('while a load at each of those limits is taken', async () => {
    const edge = {
      pickUpDate: '2027-01-03',
      dropOffDate: '2027-01-03T05:30:00.000Z',
      weightKg: 25_000,
      otherRequirements: 'ش'.repeat(100),
      incoterm: 'cwrwof',
    };
    expect(await postLoad(client, edge)).toMatchObject(edge);
  });

  test('a bid with a truck or driver that will not do', async () => {
    const shipment = await postLoad(client);
    const archived = await addDriver(carrier);
    await ok(carrier.delete(`/drivers/${archived._id}`));
    const truck = async (fields) => ({ truckId: (await addTruck(carrier, fields))._id });
    const cases = [
      [{ driverId: rival.rig.driverId }, 404, 'unknown_driver'],
      [{ truckId: rival.rig.truckId }, 404, 'unknown_truck'],
      [await truck({ truckType: 'flatbed-15t' }), 409, 'truck_too_small'],
      [await truck({ truckType: 'curtainside-40ft' }), 409, 'truck_wrong_body'],
      [await truck({ insuranceExpiry: '2027-01-06' }), 409, 'document_expired'],
      [
        { driverId: (await addDriver(carrier, { licenceExpiry: '2027-01-06' }))._id },
        409,
        'document_expired',
      ],
      [{ driverId: archived._id }, 409, 'driver_archived'],
      [{ deliveringTime: '2027-01-05' }, 400, 'drop_off_before_pickup'],
    ];
    const justGood = await truck({ truckType: 'flatbed-20ft', insuranceExpiry: '2027-01-07' });
    const before = await luban.snapshot();
    for (const [fields, status, key] of cases)
      await refused(bidding(carrier, shipment, 100, fields), status, key, Object.keys(fields)[0]);
    expect(await luban.snapshot()).toEqual(before);
    await ok(bidding(carrier, shipment, 100, justGood));
  });
});

describe('editing', () => {
  const edit = (shipment, fields) => client.put(`/shipments/update/${shipment._id}`, fields);

  test('ends while an offer is pending, but for the contacts and the reference', async () => {
    const shipment = await postLoad(client);
    const offer = await ok(bidding(carrier, shipment));
    await refused(edit(shipment, { ...LOAD, weightKg: 1 }), 409, 'shipment_not_editable');
    await refused(edit(shipment, { pickUpDate: '2027-01-06T08:00+04:00' }), 409, 'shipment_not_editable');
    expect((await ok(edit(shipment, { ...LOAD, reference: 'PO-2' }))).reference).toBe('PO-2');

    await ok(client.put(`/shipment-offers/reject/${offer._id}`));
    expect((await ok(edit(shipment, { weightKg: 1 }))).weightKg).toBe(1);
    await refused(
      bidding(carrier, shipment, 90, { expectedVersion: shipment.version }),
      409,
      'shipment_changed',
    );
    await ok(accepting(client, await ok(bidding(carrier, shipment, 90))));
    await refused(edit(shipment, { weightKg: 2 }), 409, 'shipment_not_editable');
    await ok(edit(shipment, { pickUpContactName: 'Maryam' }));
    expect((await read(carrier, shipment)).pickUpContactName).toBe('Maryam');
  });

  test('checks the load as it will be, and drops a pin and a distance with their place', async () => {
    const shipment = await postLoad(client, { distanceKm: 1200, dropOffLat: 17, dropOffLon: 54 });
    expect(shipment).toMatchObject({ distanceKm: 1200, isDistanceEstimated: false });
    await refused(edit(shipment, { truckType: 'flatbed-10t' }), 400, 'load_too_heavy', 'weightKg');
    await ok(edit(shipment, { dropOffPlace: 'saham' }));
    const moved = await read(client, shipment);
    expect(moved).not.toHaveProperty('dropOffLat');
    expect(moved.isDistanceEstimated).toBe(true);
    expect(moved.distanceKm).toBeLessThan(50);
  });
});

describe('accepting', () => {
  test('is refused when the price or the VAT has changed since the client looked', async () => {
    const seen = await ok(bidding(rival, await postLoad(client), 100));
    await ok(rival.put(`/shipment-offers/update/${seen._id}`, { priceOffered: 120 }));
    await refused(accepting(client, seen, { expectedVersion: seen.version }), 409, 'offer_changed');
    await ok(rival.put('/profile', { vatNumber: 'OM1100000002' }));
    await refused(accepting(client, seen, { expectedTotal: 120 }), 409, 'offer_changed');
    expect((await balanceOf(client)).held).toBe(0);
    await ok(accepting(client, seen, { expectedTotal: 126 }));
  });

  test('needs the truck and the driver on every day from pickup to delivery', async () => {
    await plan(client, carrier);
    const spare = await addRig(carrier);
    const attempt = async (pickUpDate, fields) =>
      accepting(
        client,
        await ok(
          bidding(carrier, await postLoad(client, { pickUpDate, dropOffDate: '2027-01-09' }), 50, fields),
        ),
      );

    await refused(attempt('2027-01-07', { driverId: spare.driverId }), 409, 'truck_busy');
    await refused(attempt('2027-01-07', { truckId: spare.truckId }), 409, 'driver_busy');
    expect((await balanceOf(client)).held).toBe(105);
    await ok(attempt('2027-01-08'));
  });

  test('is refused once the promised delivery time has passed, or the carrier is blocked', async () => {
    const shipment = await postLoad(client);
    const [late, blocked] = [
      await ok(bidding(carrier, shipment, 100, { deliveringTime: '2027-01-06T08:00:00+04:00' })),
      await ok(bidding(rival, shipment)),
    ];
    await ok(market.admin.put(`/admin/users/block/${rival.id}`, { reason: 'Fraud' }));
    luban.clock.moveTo(PICKUP_MORNING);
    await refused(accepting(client, late), 409, 'delivery_time_passed');
    await refused(accepting(client, blocked), 409, 'carrier_unavailable');
  });

  test('checks the papers again', async () => {
    const offer = await ok(bidding(carrier, await postLoad(client)));
    await ok(carrier.put(`/trucks/update/${carrier.rig.truckId}`, { registrationExpiry: '2027-01-04' }));
    await refused(accepting(client, offer), 409, 'document_expired');
  });
});

test('an offer can be withdrawn, is made once at a time, and never on one’s own load', async () => {
  const shipment = await postLoad(client);
  const offer = await ok(bidding(carrier, shipment));
  await refused(bidding(carrier, shipment), 409, 'offer_exists');
  await ok(carrier.delete(`/shipment-offers/${offer._id}`));
  expect(await read(client, shipment)).toMatchObject({
    numberOffers: 0,
    allowedActions: ['edit', 'edit_contacts', 'set_book_now', 'cancel'],
  });

  const hybrid = await luban.hybrid();
  await refused(bidding(hybrid, await postLoad(hybrid), 100, await addRig(hybrid)), 403, 'own_request');
});

test('when the pickup day ends, offers lapse and the load is cancelled', async () => {
  const shipment = await postLoad(client);
  const offer = await ok(bidding(carrier, shipment));
  const requests = () => ok(rival.get('/shipments/requests', { id: shipment.number }));
  luban.clock.moveTo(new Date('2027-01-06T23:58:00+04:00'));
  await luban.sweep('expire-shipments');
  expect(await requests()).toHaveLength(1);

  luban.clock.moveTo(new Date('2027-01-07T00:00:00+04:00'));
  expect(await requests()).toEqual([]);
  expect((await accepting(client, offer)).status).toBe(409);
  await luban.sweep('expire-shipments');
  await luban.sweep('expire-shipments');
  expect(await ok(carrier.get(`/shipment-offers/${offer._id}`))).toMatchObject({
    stage: 'lapsed',
    shipment: { status: 'cancelled' },
  });
  expect((await client.notices()).filter((notice) => notice.includes('cancelled'))).toHaveLength(1);
});

test('lists take the filters of the specification', async () => {
  const planned = await plan(client, carrier, 100, { reference: 'ORDER-77' });
  const open = await postLoad(client, {
    pickUpDate: '2027-01-10',
    dropOffDate: '2027-01-11',
    truckType: 'box-10t',
    weightKg: 900,
    dropOffPlace: 'nizwa',
  });
  const mine = async (query) =>
    (await ok(client.get('/shipments/my-shipments', query))).map(({ _id }) => _id);

  expect(await mine()).toEqual([open._id, planned._id]);
  const ofPlanned = [
    { id: planned._id },
    { id: planned.number.toLowerCase() },
    { id: String(Number(planned.number.slice(3))) },
    { status: 'planned' },
    { pickUpDate: '2027-01-06' },
    { dropOffDate: '2027-01-07' },
    { pickUpTo: '2027-01-09' },
    { carrier: 'cara' },
    { carrier: carrier.id },
    { type: 'flatbed-40ft' },
    { truck: planned.truck.plateNumber.replace(' ', '') },
    { truck: planned.truckId },
    { q: 'order 77' },
    { q: 'صلاله' },
  ];
  for (const query of ofPlanned) expect([query, await mine(query)]).toEqual([query, [planned._id]]);
  expect(await mine({ status: 'receiving_offers', pickUpFrom: '2027-01-07' })).toEqual([open._id]);
  expect(await mine({ isMyTurn: true })).toEqual([]);
  expect(await ok(carrier.get('/shipments/my-shipments', { isMyTurn: true }))).toMatchObject([
    { _id: planned._id },
  ]);

  const requests = (query) => ok(rival.get('/shipments/requests', { id: open.number, ...query }));
  expect(await requests({ fitsMyTrucks: true })).toEqual([]);
  const { _id: truckId } = await addTruck(rival, { truckType: 'box-1t' });
  expect(await requests({ fitsMyTrucks: true })).toHaveLength(1);
  await ok(bidding(rival, open, 10, { truckId }));
  expect(await mine({ isMyTurn: true })).toEqual([open._id]);
});

test('a stranger reads only the public terms, and can change nothing', async () => {
  const [stranger, otherClient] = [await luban.hybrid(), await luban.client()];
  const open = await postLoad(client, { reference: 'SECRET-REF' });
  const offer = await ok(bidding(rival, open));
  const shipment = await plan(client, carrier, 77.777, {
    reference: 'SECRET-REF',
    pickUpContactName: 'Secret Name',
    pickUpContactPhone: '91112222',
  });
  const before = await luban.snapshot();

  const seen = JSON.stringify([await read(stranger, shipment), await read(stranger, open)]);
  expect(seen).toContain('Floor tiles');
  expect(seen).not.toMatch(new RegExp(`77\\.777|secret|\\+968|@|Link|${carrier.id}`, 'i'));
  expect(await ok(stranger.get('/shipments/requests', { q: 'secret' }))).toEqual([]);
  expect(JSON.stringify(await ok(client.get(`/shipment-offers/${offer._id}`)))).not.toMatch(/\+968|@/);
  expect(await read(client, shipment)).not.toHaveProperty('driverLink');

  const onShipment = [
    'update',
    'swap',
    'back-out',
    'cancel',
    'confirm-delivery',
    'dispute',
    'renew-tracking-link',
  ];
  const attempts = [
    otherClient.get(`/shipments/${shipment._id}`),
    ...onShipment.map((action) => stranger.put(`/shipments/${action}/${shipment._id}`)),
    stranger.put(`/shipments/progress/${shipment._id}`, { milestone: 'loaded' }),
    stranger.put(`/shipments/deliver/${shipment._id}`, await proof()),
    ...['timeline', 'waybill'].map((part) => stranger.get(`/shipments/${shipment._id}/${part}`)),
    stranger.get(`/shipment-offers/shipment/${open._id}`),
    stranger.get(`/shipment-offers/${offer._id}`),
    stranger.delete(`/shipment-offers/${offer._id}`),
    ...['update', 'accept', 'reject'].map((action) =>
      stranger.put(`/shipment-offers/${action}/${offer._id}`),
    ),
    ...[
      ['trucks', carrier.rig.truckId],
      ['drivers', carrier.rig.driverId],
    ].flatMap(([resource, id]) => [
      stranger.get(`/${resource}/${id}`),
      stranger.put(`/${resource}/update/${id}`),
      stranger.put(`/${resource}/restore/${id}`),
      stranger.delete(`/${resource}/${id}`),
    ]),
  ];
  for (const attempt of attempts) await refused(attempt, 404, 'not_found');
  expect(await luban.snapshot()).toEqual(before);
});
