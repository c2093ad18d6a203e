import { EVERY_LIST } from '../../bench/speed/every-list.js';
import { HOT_LISTS, OTHER_LISTS } from '../../bench/speed/lists.js';
import { idOf, sizesAt } from '../../bench/speed/population.js';
import { nameOf } from '../../bench/speed/seed-accounts.js';
import { seed } from '../../bench/speed/seed.js';
import { SessionsService } from '../../src/modules/accounts/auth/sessions.service.js';
import { DRIVER_SORTS } from '../../src/modules/fleet/drivers/driver.inputs.js';
import { TRUCK_SORTS } from '../../src/modules/fleet/trucks/truck.inputs.js';
import { OFFER_SORTS } from '../../src/modules/freight/shipment-offers/shipment-offer.inputs.js';
import { MY_SHIPMENT_SORTS } from '../../src/modules/freight/shipments/shipment-list.inputs.js';
import { ShipmentMoves } from '../../src/modules/freight/shipments/shipment-moves.js';
import { newId } from '../../src/platform/database/ids.js';
import { Caller, ok } from '../support/caller.js';
import { useLuban } from '../support/luban.js';

const luban = useLuban({ ownMongodb: true });
const sizes = sizesAt(0.02);

beforeAll(() => seed(luban.config.mongodbUri, sizes));

/** The faults in the plans that MongoDB chose for the very queries that a request made. */
async function faultsOf({ userId, path }, { maySort = false, mostRead = Infinity } = {}) {
  const user = await luban.db.collection('users').findOne({ _id: userId });
  const caller = new Caller(luban.url, { access_token: await luban.app.get(SessionsService).open(user, {}) });
  await luban.db.collection('system.profile').drop();
  await luban.db.command({ profile: 2 });
  await ok(caller.get(path)).finally(() => luban.db.command({ profile: 0 }));

  const queries = await luban.db
    .collection('system.profile')
    .find({ planSummary: { $exists: true }, ns: { $ne: 'luban.outbox' } })
    .toArray();
  // More than the one that lets the caller in.
  expect(queries.filter(({ ns }) => ns !== 'luban.sessions')).not.toEqual([]);
  return queries.flatMap(({ ns, planSummary, hasSortStage, docsExamined }) => [
    ...(planSummary.includes('COLLSCAN') ? [`${ns} is scanned`] : []),
    ...(docsExamined > mostRead ? [`${ns} had ${docsExamined} records read`] : []),
    ...(hasSortStage && !maySort ? [`${ns} is sorted in memory`] : []),
  ]);
}

const board = (search) => ({ userId: idOf('carrier', 0), path: `/shipments/requests?page=1&${search}` });

const LISTS = {
  ...HOT_LISTS,
  'the price guide': OTHER_LISTS['price guide'],
  'the return loads': OTHER_LISTS['return loads'],
  ...Object.fromEntries(
    ['pickUpDate', 'shortest', 'longest', 'pricePerKm'].flatMap((sort) => [
      [`the load board by ${sort}`, () => board(`sort=${sort}`)],
      [
        `a radius of the load board by ${sort}`,
        () => board(`sort=${sort}&near=sohar&toward=nizwa&radiusKm=200`),
      ],
    ]),
  ),
  'the empty trucks': () => ({
    userId: idOf('client', 0),
    path: '/empty-trucks/available?page=1&near=sohar',
  }),
  "a carrier's empty trucks": () => ({ userId: idOf('carrier', 0), path: '/empty-trucks/my-adverts?page=1' }),
  "a carrier's shipments": () => ({ userId: idOf('carrier', 0), path: '/shipments/my-shipments?page=1' }),
  "a carrier's offers": () => ({ userId: idOf('carrier', 0), path: '/shipment-offers/my-offers?page=1' }),
  'the available contracts': () => ({ userId: idOf('carrier', 0), path: '/contracts/requests?page=1' }),
  'the available tenders': () => ({ userId: idOf('carrier', 0), path: '/tenders/available?page=1' }),
  "a client's tenders": () => ({ userId: idOf('client', 0), path: '/tenders/my-tenders?page=1' }),
  "a client's own carriers": () => ({ userId: idOf('client', 0), path: '/network/my-carriers?page=1' }),
  "a client's day": () => ({ userId: idOf('client', 0), path: '/control-room/today' }),
  "a carrier's day": () => ({ userId: idOf('carrier', 0), path: '/control-room/today' }),
  'the inbox': () => ({ userId: idOf('client', 0), path: '/threads/my-threads?page=1' }),
  'the unread threads': () => ({
    userId: idOf('carrier', 0),
    path: '/threads/my-threads?limit=1&isUnread=true',
  }),
  'the bell': () => ({
    userId: idOf('carrier', 0),
    path: '/notifications/my-notifications?limit=5&unreadFirst=true',
  }),
  'the unread count': () => ({ userId: idOf('carrier', 0), path: '/notifications/unread-count' }),
  'admin partners': () => ({ userId: idOf('admin', 0), path: '/admin/partners?range=[0,9]' }),
  'admin offers': () => ({ userId: idOf('admin', 0), path: '/admin/offers?range=[0,9]' }),
};

test.each(Object.keys(LISTS))('%s is read from indexes, in their order', async (name) => {
  expect(await faultsOf(LISTS[name](0, sizes))).toEqual([]);
});

test("the load board around a truck's next free position is read from indexes, in their order", async () => {
  const truck = await luban.db.collection('trucks').findOne({ carrierId: idOf('carrier', 0) });
  expect(await faultsOf(board(`truckId=${truck._id}&sort=pickUpDate`))).toEqual([]);
});

// The order differs for each centre, so the loads within the radius are sorted.
test('the load board by the drive to the pickup scans no collection', async () => {
  expect(await faultsOf(board('near=sohar&radiusKm=300&sort=nearest'), { maySort: true })).toEqual([]);
});

const SORTED = [
  ['client', '/shipments/my-shipments?as=client&byOrder=true&', MY_SHIPMENT_SORTS],
  ['carrier', '/shipments/my-shipments?as=carrier&', MY_SHIPMENT_SORTS],
  ['carrier', '/shipment-offers/my-offers?', OFFER_SORTS],
  ['carrier', '/order-offers/my-offers?', OFFER_SORTS],
  ['carrier', '/trucks/my-trucks?', TRUCK_SORTS],
  ['carrier', '/drivers/my-drivers?', DRIVER_SORTS],
].flatMap(([role, list, sorts]) => Object.keys(sorts).map((name) => [role, `${list}page=1&limit=50`, name]));

test.each(SORTED)("a %s's %s is sorted by %s from an index, either way", async (role, list, name) => {
  for (const sort of [name, `-${name}`])
    expect(await faultsOf({ userId: idOf(role, 0), path: `${list}&sort=${sort}` })).toEqual([]);
});

test.each([
  ['client', '/shipments/my-shipments?as=client'],
  ['carrier', '/shipments/my-shipments?as=carrier'],
  ['carrier', '/shipment-offers/my-offers?limit=50'],
  ['carrier', '/order-offers/my-offers?limit=50'],
  ['client', '/shipment-offers/received?limit=50'],
  ['client', '/order-offers/received?limit=50'],
  ['client', '/invoices/my-invoices?limit=50'],
])("a %s's sync of %s is read from indexes, in their order", async (role, list) => {
  const cursor = Buffer.from(`0,${'a'.repeat(24)},0`).toString('base64url');
  for (const position of ['updatedSince=2020-01-01T00:00:00Z', `cursor=${cursor}`])
    expect(await faultsOf({ userId: idOf(role, 0), path: `${list}&${position}` })).toEqual([]);
});

// A rare word is found by its index, and its few matches are then sorted.
test.each(Object.keys(OTHER_LISTS).filter((name) => name.startsWith('search')))(
  '%s scans no collection',
  async (name) => {
    for (const draw of [0, 1, 2, 3])
      expect(await faultsOf(OTHER_LISTS[name](draw, sizes), { maySort: true })).toEqual([]);
  },
);

test.each([
  ['shipments', `${nameOf('carrier', 1)} tiles`],
  ['shipments', 'CT-000012'],
  ['shipments', 'PO 450 001'],
  ['partners', '+968 9123 0088'],
])("the console's search of %s for %j scans no collection", async (resource, q) => {
  const path = `/admin/${resource}?${new URLSearchParams({ filter: JSON.stringify({ q }) })}`;
  expect(await faultsOf({ userId: idOf('admin', 0), path }, { maySort: true })).toEqual([]);
});

test.each([
  ['shipments', { truckType: 'box-10t' }],
  ['shipments', { driverId: newId() }],
  ['shipments', { isContainer: true }],
  ['offers', { stage: 'lapsed' }],
  ['notifications', { objectId: newId() }],
  ['partners', { isIndependent: true }],
  ['trucks', { isArchived: true }],
  ['contracts', { truckType: 'box-10t' }],
])("the console's %s with the rare %j are found without reading the others", async (resource, filter) => {
  const path = `/admin/${resource}?${new URLSearchParams({ filter: JSON.stringify(filter) })}`;
  expect(await faultsOf({ userId: idOf('admin', 0), path }, { maySort: true, mostRead: 10 })).toEqual([]);
});

test("the benchmark's survey has a value for every filter", () => {
  const cast = Object.fromEntries(
    ['admin', 'client', 'carrier', 'shipment', 'truck'].map((kind) => [kind, newId()]),
  );
  const paths = EVERY_LIST.map(({ requestOf }) => requestOf(0, cast).path);
  expect(paths).toContain(`/shipments/my-shipments?carrier=${cast.carrier}&limit=10`);
  expect(paths.filter((path) => /undefined|\{/.test(path))).toEqual([]);
});

test('a list without its indexes is caught', async () => {
  await luban.db.collection('notifications').dropIndexes();
  expect(await faultsOf(HOT_LISTS.notifications(0, sizes))).toEqual(
    expect.arrayContaining(['luban.notifications is scanned', 'luban.notifications is sorted in memory']),
  );
});

test('the feed does not read past thousands of lapsed loads', async () => {
  const shipments = luban.db.collection('shipments');
  const model = await shipments.findOne({ stage: 'receiving_offers' });
  const lapsed = { pickUpEndsAt: new Date(0), created_at: new Date('2100-01-01'), pendingBidderIds: [] };
  await shipments.insertMany(
    Array.from({ length: 2_000 }, newId).map((_id) => ({ ...model, ...lapsed, _id, number: String(_id) })),
  );
  await luban.app.get(ShipmentMoves).markLapsed();
  await faultsOf({ userId: idOf('carrier', 0), path: '/shipments/requests?page=1' });
  const page = await luban.db.collection('system.profile').findOne({ 'command.find': 'shipments' });
  expect(page.keysExamined).toBeLessThan(500);
});
