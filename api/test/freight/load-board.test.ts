import { loadBoard } from '../../src/platform/database/migrations/031-load-board.js';
import { ok, refused } from '../support/caller.js';
import { useLuban } from '../support/luban.js';
import { addRig, plan, postLoad, useMarket } from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);

let client, carrier;

beforeEach(async () => {
  await luban.db
    .collection('shipments')
    .updateMany({ stage: 'receiving_offers' }, { $set: { stage: 'cancelled' } });
  [client, carrier] = [await market.client(5_000), await market.carrier()];
});

const post = (cargoDescription, fields) => postLoad(client, { cargoDescription, ...fields });
const search = (query, caller = carrier) => ok(caller.get('/shipments/requests', query));
const cargoes = async (query, caller) => (await search(query, caller)).map((load) => load.cargoDescription);
const nextFree = (truckId = carrier.rig.truckId) => ok(carrier.get(`/empty-trucks/next-free/${truckId}`));
const on = (day, lastDay = day) => ({ pickUpDate: `2027-01-${day}`, dropOffDate: `2027-01-${lastDay}` });
const fromSalalah = (day, lastDay) => ({
  pickUpPlace: 'salalah',
  dropOffPlace: 'sohar',
  ...on(day, lastDay),
});
const absent = (from, to = from) =>
  ok(
    carrier.put(`/trucks/mark-unavailable/${carrier.rig.truckId}`, {
      from: `2027-01-${from}`,
      to: `2027-01-${to}`,
    }),
  );

test('a radius is by road around either end, and the nearest pickup comes first across pages', async () => {
  await post('saham', { pickUpPlace: 'saham' });
  await post('sohar');
  await post('barka', { pickUpPlace: 'barka', dropOffPlace: 'nizwa' });
  await post('sur', { pickUpPlace: 'sur' });

  expect(await cargoes({ near: 'sohar' })).toEqual(['sohar', 'saham']);
  expect(await cargoes({ near: 'sohar', radiusKm: 0 })).toEqual(['sohar']);
  expect(await cargoes({ toward: 'bahla', radiusKm: 100 })).toEqual(['barka']);
  const wide = { near: 'barka', radiusKm: 200, sort: 'nearest' };
  const loads = await search(wide);
  expect(loads.map((load) => load.cargoDescription)).toEqual(['barka', 'saham', 'sohar']);
  expect(loads[0].kmToPickUp).toBe(0);
  expect(loads[2].kmToPickUp).toBeGreaterThan(loads[1].kmToPickUp);
  expect(await cargoes({ ...wide, page: 2, limit: 2 })).toEqual(['sohar']);
  await refused(
    carrier.get('/shipments/requests', { near: 'sohar', radiusKm: 301 }),
    400,
    'number_too_large',
  );
});

test('each sort follows an edit, and holds for loads that were stored before it existed', async () => {
  await post('unpriced', { distanceKm: 500, ...on('05') });
  const dear = await post('dear', { distanceKm: 100, bookNowPrice: 90, ...on('08') });
  const cheap = await post('cheap', { bookNowPrice: 300, ...on('06', '07') });
  const expectSorts = async () => {
    expect(await cargoes({ sort: 'pickUpDate' })).toEqual(['unpriced', 'cheap', 'dear']);
    expect(await cargoes({ sort: 'nearest' })).toEqual(['unpriced', 'cheap', 'dear']);
    expect(await cargoes({ sort: 'shortest' })).toEqual(['dear', 'unpriced', 'cheap']);
    expect(await cargoes({ sort: 'longest' })).toEqual(['cheap', 'unpriced', 'dear']);
    expect(await cargoes({ sort: 'pricePerKm' })).toEqual(['dear', 'cheap', 'unpriced']);
    expect((await search({ sort: 'pricePerKm' }))[0].bookNowPricePerKm).toBe(0.9);
  };
  await expectSorts();
  await luban.db.collection('shipments').updateMany({}, { $unset: { tripKm: '', bookNowBaisaPerKm: '' } });
  await loadBoard(luban.db);
  await expectSorts();

  await ok(client.put(`/shipments/update/${dear._id}`, { distanceKm: 2_000 }));
  expect(await cargoes({ sort: 'pricePerKm' })).toEqual(['cheap', 'dear', 'unpriced']);
  expect(await cargoes({ sort: 'longest' })).toEqual(['dear', 'cheap', 'unpriced']);
  await ok(client.put(`/shipments/update/${cheap._id}`, { bookNowPrice: null }));
  const [first, ...rest] = await search({ sort: 'pricePerKm' });
  expect([first._id, ...rest.map((load) => load.bookNowPricePerKm)]).toEqual([
    dear._id,
    undefined,
    undefined,
  ]);
});

test('no search or sort shows a load outside its audience', async () => {
  const chosen = await market.carrier();
  await post('private', { audience: [chosen.id], bookNowPrice: 200 });
  for (const sort of ['newest', 'pickUpDate', 'shortest', 'longest', 'nearest', 'pricePerKm']) {
    expect(await cargoes({ sort, near: 'sohar', truckId: carrier.rig.truckId })).toEqual([]);
    expect(await cargoes({ sort, near: 'sohar' }, chosen)).toEqual(['private']);
  }
});

test('a truck is searched for from where and when it is next free, around its trips and absences', async () => {
  const { truckId } = carrier.rig;
  expect(await nextFree()).toEqual({ day: '2027-01-03' });
  await plan(client, carrier, 100, on('04', '05'));
  await absent('06');
  await plan(client, carrier, 100, on('10'));
  expect(await nextFree()).toEqual({ day: '2027-01-07', place: 'salalah' });

  await post('free', fromSalalah('07', '09'));
  await post('later', fromSalalah('11'));
  await post('too early', fromSalalah('03'));
  await post('absent', fromSalalah('06', '07'));
  await post('runs into a trip', fromSalalah('09', '11'));
  await post('other body', { ...fromSalalah('07'), truckType: 'chiller-40ft' });
  await post('far', on('07'));
  expect(await cargoes({ truckId, sort: 'pickUpDate' })).toEqual(['free', 'later']);
  expect(await cargoes({ truckId, near: 'sohar' })).toEqual(['far']);

  const stranger = await market.carrier();
  await refused(stranger.get('/shipments/requests', { truckId }), 404, 'not_found');
  await refused(stranger.get(`/empty-trucks/next-free/${truckId}`), 404, 'not_found');
});

test('an idle truck stands where it last delivered, for a week', async () => {
  await market.deliver(carrier, await plan(client, carrier));
  expect(await nextFree()).toEqual({ day: '2027-01-06', place: 'salalah' });
  expect(await nextFree((await addRig(carrier)).truckId)).toEqual({ day: '2027-01-06' });
  luban.clock.moveTo(new Date('2027-01-14T09:00:00+04:00'));
  expect(await nextFree()).toEqual({ day: '2027-01-14' });
});

test("return loads leave out what clashes with the truck's other trips and absences", async () => {
  const trip = await plan(client, carrier);
  for (const day of ['07', '08', '09', '10']) await post(day, fromSalalah(day));
  await post('08 to 09', fromSalalah('08', '09'));
  const returns = async () =>
    (await ok(carrier.get(`/shipments/return-loads/${trip._id}`)))
      .map((load) => load.cargoDescription)
      .sort();
  expect(await returns()).toEqual(['07', '08', '08 to 09', '09', '10']);
  await plan(client, carrier, 100, on('09'));
  await absent('10');
  expect(await returns()).toEqual(['07', '08']);
});
