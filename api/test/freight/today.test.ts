import { ok, refused } from '../support/caller.js';
import { useLuban } from '../support/luban.js';
import {
  addRig,
  addTruck,
  awardWithoutTruck,
  bidding,
  CARGO,
  HOUR,
  PICKUP_DAY,
  PICKUP_MORNING,
  plan,
  postLoad,
  read,
  reporting,
  stop,
  tokenOf,
  useMarket,
} from '../support/shipments.js';
import { addColleague } from '../support/teams.js';

const luban = useLuban();
const market = useMarket(luban);

let client, carrier;

beforeEach(async () => {
  [client, carrier] = [await market.client(5_000), await market.carrier()];
});

const muscat = (time, day = PICKUP_DAY) => new Date(`${day}T${time}:00+04:00`);
const today = (caller, query = '') => ok(caller.get(`/control-room/today${query}`));
const book = async (load, bid) => plan(client, carrier, 100, load, { ...(await addRig(carrier)), ...bid });
const report = (trip, index, step) => ok(reporting(carrier, trip, index, step));
const incident = (trip, body) => ok(carrier.put(`/shipments/incident/${trip._id}`, body));

describe('an arrival estimate', () => {
  const SAME_DAY = { dropOffPlace: 'muscat', dropOffDate: PICKUP_DAY };
  const BARKA = { lat: 23.68, lon: 57.89 };
  const arrivalOf = async (trip) => (await read(client, trip)).arrival;
  const minutesTo = ({ at }, from) => (new Date(at) - from) / 60_000;
  const locate = async (trip, point) =>
    ok(luban.visitor.put(`/trips/position/${tokenOf((await read(carrier, trip)).driverLink)}`, point));
  /** At 60 km/h a kilometre is a minute, and an estimate is rounded up to five. */
  const expectMinutes = (arrival, from, minutes) =>
    expect(Math.floor((minutesTo(arrival, from) - minutes) / 5)).toBe(0);

  test('rests on the plan, then on the last step, then on the position, and ends at the last stop', async () => {
    const trip = await book(SAME_DAY);
    const km = trip.distanceKm;
    const planned = await arrivalOf(trip);
    expect(planned).toEqual({ at: expect.any(String), basis: 'plan', kmLeft: km, isAfterPromise: false });
    expectMinutes(planned, muscat('08:00'), 60 + km);

    luban.clock.moveTo(muscat('10:00'));
    await report(trip, 0, 'done');
    const loaded = await arrivalOf(trip);
    expect([loaded.basis, Math.floor((new Date(loaded.asOf) - muscat('10:00')) / 60_000)]).toEqual([
      'step',
      0,
    ]);
    expectMinutes(loaded, new Date(loaded.asOf), km);

    luban.clock.moveTo(muscat('13:00'));
    await locate(trip, BARKA);
    const located = await arrivalOf(trip);
    expect(located.basis).toBe('position');
    expect(located.kmLeft).toBeGreaterThan(50);
    expect(located.kmLeft).toBeLessThan(90);
    expectMinutes(located, new Date(located.asOf), located.kmLeft);
    expect((await ok(luban.visitor.get(`/tracking/${tokenOf(trip.trackingLink)}`))).arrival).toEqual(located);

    luban.clock.moveTo(muscat('01:00', '2027-01-07'));
    expect(await arrivalOf(trip)).toEqual({ ...located, isAfterPromise: true });
    await report(trip, 1, 'arrived');
    expect(await arrivalOf(trip)).toBeUndefined();
  });

  test('keeps to the carrier’s word while a truck that has broken down sends its position', async () => {
    const trip = await book(SAME_DAY);
    luban.clock.moveTo(PICKUP_MORNING);
    await report(trip, 0, 'done');
    const newEstimate = muscat('09:00', '2027-01-07').toISOString();
    await incident(trip, { kind: 'breakdown', newEstimate });
    luban.clock.moveTo(muscat('11:00'));
    await locate(trip, BARKA);
    expect(await arrivalOf(trip)).toMatchObject({ at: newEstimate, basis: 'carrier', isAfterPromise: true });
  });

  test('is only the earliest while a truck is stopped with no word of how long', async () => {
    const trip = await book(SAME_DAY);
    luban.clock.moveTo(PICKUP_MORNING);
    await report(trip, 0, 'done');
    await incident(trip, { kind: 'breakdown' });
    await locate(trip, BARKA);
    const { arrival } = await ok(luban.visitor.get(`/tracking/${tokenOf(trip.trackingLink)}`));
    expect(arrival).toMatchObject({ basis: 'position', isHeldUp: true });
  });

  test('stays late for a truck that stands, and for a carrier’s word that no truck could keep', async () => {
    const trip = await book({ dropOffDate: PICKUP_DAY });
    luban.clock.moveTo(PICKUP_MORNING);
    await report(trip, 0, 'arrived');
    expect((await today(client)).loads).toMatchObject([{ standing: 'at_risk' }]);
    await report(trip, 0, 'done');
    await incident(trip, { kind: 'delay', newEstimate: muscat('09:00').toISOString() });
    expect((await today(client)).loads).toMatchObject([{ standing: 'at_risk', arrival: { basis: 'step' } }]);
  });

  test('is not before the day of the drop-off', async () => {
    const trip = await book({ dropOffPlace: 'muscat' });
    luban.clock.moveTo(PICKUP_MORNING);
    await report(trip, 0, 'done');
    expect(await arrivalOf(trip)).toMatchObject({
      at: muscat('08:00', '2027-01-07').toISOString(),
      basis: 'plan',
    });
  });

  test('allows for each stop, for the border, and for rest on a long way', async () => {
    const stops = [stop('pickup', 'muscat'), stop('drop_off', 'sohar'), stop('drop_off', 'dubai')];
    const flat = Object.fromEntries(
      ['pickUp', 'dropOff'].flatMap((end) =>
        ['Place', 'Address', 'Date'].map((part) => [end + part, undefined]),
      ),
    );
    const abroad = await book({ ...flat, ...CARGO, stops });
    expectMinutes(await arrivalOf(abroad), muscat('08:00'), 2 * 60 + 3 * 60 + abroad.distanceKm);
    const far = await book();
    expectMinutes(await arrivalOf(far), muscat('08:00'), 60 + far.distanceKm + 0.8 * (far.distanceKm - 600));
  });

  test('is kept from a carrier that is no party', async () => {
    expect((await read(await market.carrier(), await book())).arrival).toBeUndefined();
  });
});

describe('today', () => {
  test('puts what is late, waiting or unassigned first, for both sides and for nobody else', async () => {
    const near = { dropOffPlace: 'muscat' };
    const [booked, moving, waiting, broken] = [
      await book(near),
      await book(near),
      await book(near),
      await book(near),
    ];
    const missing = await book({ ...near, pickUpDate: muscat('06:00').toISOString(), reference: 'PO-9' });
    const slow = await book({ dropOffDate: PICKUP_DAY });
    const uncovered = await postLoad(client, { truckCount: 3 });
    await ok(bidding(await market.carrier(), uncovered));
    await postLoad(client, { pickUpDate: '2027-01-09', dropOffDate: '2027-01-10' });

    luban.clock.moveTo(PICKUP_MORNING);
    const unassigned = await awardWithoutTruck(client, carrier, {
      pickUpDate: '2027-01-08',
      dropOffDate: '2027-01-09',
    });
    const distant = await awardWithoutTruck(client, carrier, {
      pickUpDate: '2027-01-20',
      dropOffDate: '2027-01-21',
    });
    await report(waiting, 0, 'arrived');
    for (const trip of [moving, broken, slow]) await report(trip, 0, 'done');
    await incident(broken, { kind: 'breakdown' });

    const order = ({ loads }) => loads.map(({ _id, standing }) => [standing, _id]);
    const carried = [
      ['late', missing._id],
      ['stopped', broken._id],
      ['at_risk', slow._id],
      ['waiting', waiting._id],
      ['unassigned', unassigned],
      ['moving', moving._id],
      ['booked', booked._id],
      ['unassigned', distant],
    ];
    const [ofCarrier, ofClient] = [await today(carrier), await today(client)];
    expect(order(ofCarrier)).toEqual(carried);
    expect(order(ofClient)).toEqual(carried.toSpliced(5, 0, ['uncovered', uncovered._id]));
    expect(ofClient.counts).toEqual({ late: 3, waiting: 1, unassigned: 3, moving: 1, booked: 1 });
    expect(ofClient.loads[5]).toMatchObject({ openCount: 3, offerCount: 1 });
    expect(ofCarrier.loads[0]).toMatchObject({
      reference: 'PO-9',
      plateNumber: missing.truck.plateNumber,
      dueAt: muscat('06:00').toISOString(),
      otherParty: client.user.companyName,
    });
    expect(await today(client, '?limit=1')).toEqual({
      ...ofClient,
      loads: [expect.objectContaining({ _id: missing._id })],
    });
    for (const [stranger, query] of [
      [await market.carrier(), ''],
      [await market.client(), ''],
      [carrier, '?as=client'],
    ])
      expect((await today(stranger, query)).loads).toEqual([]);
  });

  test('calls a truck that stands at its pickup waiting, however long, and lets a delivered load go', async () => {
    const trip = await book({ dropOffPlace: 'muscat', pickUpDate: muscat('08:00').toISOString() });
    luban.clock.moveTo(muscat('07:50'));
    await report(trip, 0, 'arrived');
    luban.clock.advance(5 * HOUR);
    expect((await today(client)).loads).toMatchObject([
      { standing: 'waiting', lastReported: { place: 'sohar', isStanding: true } },
    ]);
    await market.deliver(carrier, trip, muscat('18:00'));
    expect((await today(client)).loads).toEqual([]);
  });
});

describe('the search box', () => {
  const find = async (caller, q) =>
    (await ok(caller.get(`/control-room/search?${new URLSearchParams({ q })}`))).map(({ _id }) => _id);

  test('finds a load by its number, a part of its reference or its plate, in either script', async () => {
    const truck = await addTruck(carrier, { plateNumber: '98765 YR' });
    const trip = await book({ reference: 'PO-4500/731' }, { truckId: truck._id });
    await book();
    const digits = String(Number(trip.number.slice(3)));
    for (const caller of [client, carrier]) {
      for (const q of [trip.number, 'po 4500', '731', '98765', 'yr 98765', '٩٨٧٦٥ ي ر'])
        expect([q, await find(caller, q)]).toEqual([q, [trip._id]]);
      expect((await find(caller, digits))[0]).toBe(trip._id);
      expect([await find(caller, '.*'), await find(caller, '')]).toEqual([[], []]);
    }
  });

  test('gives a stranger an open load by its number alone, and only within its audience', async () => {
    const stranger = await market.carrier();
    const trip = await book({ reference: 'SECRET-1' });
    const open = await postLoad(client, { reference: 'SECRET-2' });
    const closed = await postLoad(client, { audience: [carrier.id] });
    expect(await find(stranger, open.number)).toEqual([open._id]);
    for (const q of [trip.number, closed.number, 'secret', trip.truck.plateNumber])
      expect([q, await find(stranger, q)]).toEqual([q, []]);
    expect(await find(await market.client(), open.number)).toEqual([]);
  });
});

describe('the inbox', () => {
  const write = (caller, { _id }, text, fields) =>
    ok(caller.post('/messages/create', { subjectId: _id, text, ...fields }));
  const inbox = (caller, query = '') => ok(caller.get(`/threads/my-threads${query}`));

  test('lists every conversation, the latest first, and what each person has not read', async () => {
    const [trip, open, rival] = [await book(), await postLoad(client), await market.carrier()];
    const colleague = await addColleague(luban, client, 'operator');
    await ok(bidding(rival, open));
    await write(carrier, trip, 'At the gate');
    await write(rival, open, 'x'.repeat(500));
    await write(client, trip, 'Go to bay 4');

    expect(await inbox(client)).toMatchObject([
      {
        reference: trip.number,
        unreadCount: 1,
        lastMessage: { side: 'client', text: 'Go to bay 4', hasFile: false },
      },
      { reference: open.number, carrier: { _id: rival.id }, lastMessage: { text: 'x'.repeat(140) } },
    ]);
    await ok(client.put(`/threads/mark-read/${trip._id}`, { position: 2 }));
    const unread = async (caller) =>
      (await inbox(caller, '?isUnread=true')).map(({ reference }) => reference);
    expect([
      await unread(client),
      await unread(colleague),
      await unread(carrier),
      await unread(rival),
    ]).toEqual([[open.number], [trip.number, open.number], [trip.number], []]);
    expect([(await inbox(rival)).length, await inbox(await market.carrier())]).toEqual([1, []]);
  });
});

test('a route is sketched for anyone, through known places only', async () => {
  const { km, path } = await ok(luban.visitor.get('/catalogues/route?place=sohar&place=نزوى&place=salalah'));
  expect([km > 1_100, path.length > 10]).toEqual([true, true]);
  await refused(luban.visitor.get('/catalogues/route?place=sohar&place=atlantis'), 400, 'unknown_place');
});
