import { toId } from '../../src/platform/database/ids.js';
import { ok, outcomes, refused } from '../support/caller.js';
import { PASSWORD, useLuban } from '../support/luban.js';
import { addTruck, bidding, PICKUP_DAY, plan, postLoad, read, useMarket } from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);

let client, carrier;

beforeEach(async () => {
  await luban.db.collection('empty_trucks').deleteMany({});
  client = await market.client(5_000, { companyName: 'Kiln' });
  carrier = await market.carrier({ companyName: 'Dune' });
});

const advertising = (fields, by = carrier) =>
  by.post('/empty-trucks/create', {
    truckId: by.rig.truckId,
    place: 'sohar',
    firstDay: PICKUP_DAY,
    lastDay: '2027-01-09',
    ...fields,
  });
const browse = (query, by = client) => ok(by.get('/empty-trucks/available', query));
const mine = () => ok(carrier.get('/empty-trucks/my-adverts'));
const sending = (advert, load, by = client) =>
  by.post('/empty-trucks/send-load', { advertId: advert._id, shipmentId: load._id });
const told = async () => (await carrier.notices()).filter((text) => text.includes('empty truck'));

test('a client finds a truck by radius, day and type, and learns nothing that identifies it', async () => {
  const advert = await ok(advertising({ toward: 'salalah', askingPrice: 310.5 }));
  const small = await addTruck(carrier, { truckType: 'box-7t' });
  await ok(advertising({ truckId: small._id, place: 'saham', lastDay: undefined }));

  const places = async (query) => (await browse(query)).map(({ place }) => place);
  expect(await places({ near: 'saham' })).toEqual(['saham', 'sohar']);
  expect(await places({ near: 'nizwa' })).toEqual([]);
  expect(await places({ day: '2027-01-08' })).toEqual(['sohar']);
  expect(await places({ type: 'box-7t' })).toEqual(['saham']);
  expect(await places({ type: 'box-10t' })).toEqual([]);
  expect(await ok(client.get(`/empty-trucks/${advert._id}`))).toEqual({
    _id: advert._id,
    carrierId: carrier.id,
    carrierName: 'Dune',
    isVerified: false,
    truckType: 'flatbed-40ft',
    place: 'sohar',
    toward: 'salalah',
    firstDay: PICKUP_DAY,
    lastDay: '2027-01-09',
    askingPrice: 310.5,
    sentLoads: [],
    created_at: advert.created_at,
  });
  expect(await ok(client.get('/scorecards/empty-trucks'))).toMatchObject([{ accountId: carrier.id }]);
});

test('only a free truck of my own is advertised, once, and only I withdraw it', async () => {
  const rival = await market.carrier();
  await refused(advertising({ truckId: rival.rig.truckId }), 404, 'unknown_truck');
  await refused(advertising({ firstDay: '2027-01-02' }), 400, 'date_in_past');
  await refused(advertising({ lastDay: '2027-01-05' }), 400, 'ends_before_start');
  await refused(advertising({ lastDay: '2027-02-03' }), 400, 'date_too_far');
  await plan(client, rival);
  await refused(advertising({}, rival), 409, 'truck_busy');

  await Promise.all([ok(advertising()), ok(advertising())]);
  const advert = await ok(advertising({ place: 'nizwa' }));
  expect(await mine()).toMatchObject([{ place: 'nizwa', isShown: true }]);
  await refused(rival.delete(`/empty-trucks/${advert._id}`), 404, 'not_found');
  await ok(carrier.delete(`/empty-trucks/${advert._id}`));
  expect([await mine(), await browse()]).toEqual([[], []]);
});

test('a carrier has fifty adverts at most', async () => {
  for (let count = 0; count < 50; count++) await ok(advertising({ truckId: (await addTruck(carrier))._id }));
  await refused(advertising(), 409, 'too_many_adverts');
});

test.each([
  [
    'the truck is absent',
    () => ok(carrier.put(`/trucks/mark-unavailable/${carrier.rig.truckId}`, { from: '2027-01-08' })),
  ],
  ['the truck is archived', () => ok(carrier.delete(`/trucks/${carrier.rig.truckId}`))],
  [
    'the client blocks the carrier',
    () => ok(client.post('/network/add', { carrierId: carrier.id, standing: 'blocked' })),
  ],
  [
    'an admin blocks the carrier',
    () => ok(market.admin.put(`/admin/users/block/${carrier.id}`, { reason: 'Fraud' })),
  ],
  ['its last day has passed', () => luban.clock.moveTo(new Date('2027-01-10T00:00:00+04:00'))],
])('an advert is gone when %s', async (_, happen) => {
  const [advert, load] = [await ok(advertising()), await postLoad(client)];
  await happen();
  expect([await browse(), await ok(client.get('/scorecards/empty-trucks'))]).toEqual([[], []]);
  await refused(client.get(`/empty-trucks/${advert._id}`), 404, 'not_found');
  await refused(sending(advert, load), 404, 'not_found');
});

test('a booking on its days ends an advert for good, and one on other days leaves it', async () => {
  await ok(advertising());
  await plan(client, carrier, 100, { pickUpDate: '2027-01-12', dropOffDate: '2027-01-13' });
  expect(await browse()).toHaveLength(1);
  await market.deliver(carrier, await plan(client, carrier));
  expect([await mine(), await browse()]).toEqual([[], []]);
});

test.each(['network', 'verified', 'named'])(
  'a load for %s carriers is opened to the one that it is sent to, which is told once and bids',
  async (kind) => {
    const [advert, other] = [await ok(advertising()), await market.carrier()];
    const audience = kind === 'named' ? [(await market.carrier()).id] : kind;
    const load = await postLoad(client, { audience });
    await refused(carrier.get(`/shipments/${load._id}`), 404, 'not_found');

    await Promise.all([ok(sending(advert, load)), ok(sending(advert, load))]);
    await ok(carrier.delete(`/empty-trucks/${advert._id}`));
    await ok(sending(await ok(advertising()), load));
    expect(await told()).toEqual([expect.stringMatching(/^Kiln sent you a load from Sohar to Salalah/)]);
    await ok(
      client.put(`/shipments/update/${load._id}`, { quantity: 21, ...(kind !== 'named' && { audience }) }),
    );
    expect(await ok(carrier.get('/shipments/requests', { id: load._id }))).toHaveLength(1);
    await ok(bidding(carrier, load));
    await refused(other.get(`/shipments/${load._id}`), 404, 'not_found');
    expect(await ok(client.get(`/shipments/timeline/${load._id}`))).toContainEqual(
      expect.objectContaining({
        event: 'load_sent_to_truck',
        carrier: expect.objectContaining({ _id: carrier.id }),
      }),
    );
  },
);

test('only my own open load that the truck can take is offered and sent, and no other client learns of it', async () => {
  const [advert, stranger] = [await ok(advertising()), await market.client(0)];
  const fitting = await postLoad(client, { truckCount: 2 });
  const far = await postLoad(client, { pickUpPlace: 'sur' });
  const chilled = await postLoad(client, { truckType: 'chiller-40ft' });
  const late = await postLoad(client, { pickUpDate: '2027-01-10', dropOffDate: '2027-01-11' });
  const taken = await plan(client, await market.carrier());
  expect(await ok(client.get(`/empty-trucks/fitting-loads/${advert._id}`))).toMatchObject([
    { _id: fitting._id },
    { _id: far._id, kmToPickUp: expect.any(Number) },
  ]);
  await refused(sending(advert, chilled), 409, 'truck_wrong_body');
  await refused(sending(advert, late), 409, 'truck_not_offered_then');
  await refused(sending(advert, taken), 409, 'shipment_closed');
  await refused(sending(advert, fitting, stranger), 404, 'not_found');

  await ok(sending(advert, fitting));
  const sent = [{ sentLoads: [{ number: fitting.number }] }];
  expect([await mine(), await browse(), await browse({}, stranger)]).toMatchObject([
    sent,
    sent,
    [{ sentLoads: [] }],
  ]);
  expect((await read(client, fitting)).audience).toBe('market');
});

test('a client sends one carrier ten loads a day, however many at once', async () => {
  const [advert, loads] = [await ok(advertising()), []];
  for (let count = 0; count < 12; count++) loads.push(await postLoad(client));
  for (const load of loads.slice(0, 9)) await ok(sending(advert, load));
  const last = await outcomes(loads.slice(9).map((load) => sending(advert, load)));
  expect(last.filter((each) => String(each).includes('too_many_loads_sent'))).toHaveLength(2);
  expect(await told()).toHaveLength(10);
  luban.clock.moveTo(new Date('2027-01-04T09:01:00+04:00'));
  for (const load of loads.slice(9)) await ok(sending(advert, load));
});

test('adverts and sent loads are in the data download, and go with the account or with time', async () => {
  const [advert, load, other] = [await ok(advertising()), await postLoad(client), await market.carrier()];
  for (const each of [advert, await ok(advertising({}, other))]) await ok(sending(each, load));
  const download = async (by) => (await by.get('/profile/my-data')).body;
  expect((await download(carrier)).emptyTrucks).toMatchObject([{ _id: advert._id }]);
  expect((await download(client)).loadsSentToTrucks).toHaveLength(2);

  const keptOf = ({ id }) =>
    Promise.all(
      ['empty_trucks', 'sent_loads'].map((name) =>
        luban.db.collection(name).countDocuments({ carrierId: toId(id) }),
      ),
    );
  await ok(carrier.put('/profile/close', { currentPassword: PASSWORD }));
  await luban.jobsDone();
  expect([await keptOf(carrier), await keptOf(other)]).toEqual([
    [0, 0],
    [1, 1],
  ]);
  luban.clock.moveTo(new Date('2027-04-10T09:00:00+04:00'));
  for (const name of ['delete-lapsed-adverts', 'forget-sent-loads']) await luban.sweep(name);
  expect(await keptOf(other)).toEqual([0, 0]);
});
