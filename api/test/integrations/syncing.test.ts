import { getModelToken } from '@nestjs/mongoose';
import { Transactions } from '../../src/platform/database/transactions.js';
import { ok, refused } from '../support/caller.js';
import { postContract } from '../support/contracts.js';
import { useLuban } from '../support/luban.js';
import { startReceiver } from '../support/receiver.js';
import {
  accepting,
  bidding,
  HOUR,
  LOAD,
  offering,
  plan,
  postLoad,
  read,
  START,
  THREE_DROPS,
  CARGO,
  useMarket,
} from '../support/shipments.js';
import { eventually } from '../support/waiting.js';

const luban = useLuban({ settings: { WEBHOOKS_ALLOW_PRIVATE: 'true' } });
const market = useMarket(luban);

let client, carrier;
beforeEach(async () => {
  [client, carrier] = [await market.client(), await market.carrier()];
});

/** A program that keeps a copy of a list. Each `pass` reads to the end, and answers how many records it was sent. */
function mirrorOf(caller, path) {
  let position = { updatedSince: START.toISOString() };
  const records = new Map();
  async function pass(betweenPages = () => {}) {
    for (let count = 0; ;) {
      const { body, headers } = await caller.get(path, { ...position, limit: 3 });
      for (const record of body) records.set(record._id, record);
      [position, count] = [{ cursor: headers.get('X-Next-Cursor') }, count + body.length];
      if (headers.get('X-Has-More') === 'false') return count;
      await betweenPages();
    }
  }
  return { records, pass };
}

test('a sync misses nothing that changes while it pages, also among loads of one instant', async () => {
  await postLoad(client, { truckCount: 7 });
  const loads = [];
  for (let count = 0; count < 6; count++) loads.push(await postLoad(client));
  luban.clock.advance(HOUR);
  const mirror = mirrorOf(client, '/shipments/my-shipments');
  const changes = [
    () => client.put(`/shipments/update/${loads[0]._id}`, { reference: 'Not yet read' }),
    () => client.put(`/shipments/cancel/${[...mirror.records.keys()][0]}`),
    () => bidding(carrier, loads[1]),
    () => client.post('/shipments/create', LOAD),
    () => client.put(`/shipments/update/${loads[0]._id}`, { reference: 'Twice' }),
  ];
  await mirror.pass(() => changes.length > 0 && ok(changes.shift()()));
  expect(changes).toEqual([]);
  luban.clock.advance(HOUR);
  await mirror.pass();
  const all = await ok(client.get('/shipments/my-shipments'));
  expect(all).toHaveLength(14);
  // An order's counts belong to its other loads too.
  const own = (records) => new Map([...records].map((load) => [load._id, { ...load, order: undefined }]));
  expect(own(mirror.records.values())).toEqual(own(all));
  expect(await mirror.pass()).toBe(0);
});

test('nor a change that was stamped before a page and committed after it', async () => {
  const slow = await postLoad(client);
  luban.clock.advance(HOUR);
  let [written, commit] = [];
  const [isWritten, mayCommit] = [
    new Promise((done) => (written = done)),
    new Promise((done) => (commit = done)),
  ];
  const change = luban.app.get(Transactions).run(async () => {
    await luban.app.get(getModelToken('Shipment')).updateOne({ _id: slow._id }, { reference: 'Slow' });
    written();
    await mayCommit;
  });
  await isWritten;
  luban.clock.advance(30_000);
  await postLoad(client, { truckCount: 4 });
  const mirror = mirrorOf(client, '/shipments/my-shipments');
  await mirror.pass();
  expect(mirror.records.get(slow._id).reference).toBeUndefined();
  commit();
  await change;
  await mirror.pass();
  expect(mirror.records.get(slow._id).reference).toBe('Slow');
});

test('offers and invoices sync too, and an ERP hears of each document that is its own', async () => {
  const receiver = await startReceiver();
  await ok(client.post('/webhooks/create', { url: receiver.url, events: ['invoice'] }));
  const [rival, load] = [await market.carrier(), await postLoad(client, { reference: 'PO-77' })];
  const [won, lost] = [await ok(bidding(carrier, load)), await ok(offering(rival, load, 1))];
  const mirrors = [
    mirrorOf(carrier, '/shipment-offers/my-offers'),
    mirrorOf(rival, '/order-offers/my-offers'),
    mirrorOf(client, '/invoices/my-invoices'),
    mirrorOf(client, '/shipment-offers/received'),
    mirrorOf(client, '/order-offers/received'),
    mirrorOf(await market.client(), '/shipment-offers/received'),
  ];
  async function catchUp() {
    luban.clock.advance(HOUR);
    for (const mirror of mirrors) await mirror.pass();
  }
  await catchUp();
  await ok(accepting(client, won));
  await market.deliver(carrier, load);
  await ok(client.put(`/shipments/confirm-delivery/${load._id}`));
  await luban.jobsDone();
  await catchUp();
  const [invoiceId] = mirrors[2].records.keys();
  await ok(market.admin.post('/admin/credit-notes', { invoiceId, amount: 10, reason: 'Late' }));
  await catchUp();

  expect([mirrors[0].records.get(won._id).status, mirrors[1].records.get(lost._id).status]).toEqual([
    'accepted',
    'rejected',
  ]);
  const statusesIn = ({ records }) => [...records.values()].map(({ status }) => status);
  expect(mirrors.slice(3).map(statusesIn)).toEqual([['accepted'], ['rejected'], []]);
  expect([...mirrors[2].records.values()].map(({ creditedAmount }) => creditedAmount)).toEqual([
    10,
    undefined,
  ]);
  await eventually(() => expect(receiver.events()).toHaveLength(2));
  expect(receiver.events().sort((one, other) => other.data.amount - one.data.amount)).toMatchObject([
    { type: 'invoice.issued', data: { invoiceId, reference: 'PO-77', amount: 100 } },
    { type: 'invoice.credit_note_issued', data: { shipmentId: load._id, amount: 10 } },
  ]);
  receiver.stop();
});

test('its parties, and nobody else, find a record by its number or reference', async () => {
  const [trip, open, contract] = [
    await plan(client, carrier, 100, { reference: 'PO-78' }),
    await postLoad(client),
    await postContract(client),
  ];
  await market.deliver(carrier, trip);
  await ok(client.put(`/shipments/confirm-delivery/${trip._id}`));
  await luban.jobsDone();
  const [invoice] = await ok(client.get('/invoices/my-invoices', { reference: 'PO-78' }));
  expect(await ok(client.get('/invoices/my-invoices', { reference: trip.number }))).toEqual([invoice]);
  expect(await ok(client.get('/invoices/my-invoices', { reference: 'PO-7' }))).toEqual([]);
  expect(await ok(client.get('/shipments/my-shipments', { reference: 'PO-78' }))).toEqual([
    await read(client, trip),
  ]);
  const stranger = await luban.hybrid();
  for (const [path, { _id, number }] of [
    ['shipments', trip],
    ['shipments', open],
    ['contracts', contract],
    ['invoices', invoice],
  ]) {
    expect((await ok(client.get(`/${path}/${number.toLowerCase()}`)))._id).toBe(_id);
    await refused(stranger.get(`/${path}/${number}`), 404, 'not_found');
  }
});

test('a broken cursor, or a page of a sync, is refused', async () => {
  const listing = (query) => client.get('/shipments/my-shipments', query);
  await refused(listing({ cursor: 'abc' }), 400, 'invalid_cursor', 'cursor');
  await refused(listing({ updatedSince: START.toISOString(), page: 2 }), 400, 'not_with_sync', 'page');
});

test('an unknown field or filter is ignored, and named in a header', async () => {
  const ignoredBy = async (call) => (await ok(call)) && (await call).headers.get('X-Ignored-Fields');
  expect(await ignoredBy(client.get('/shipments/my-shipments', { limit: 1 }))).toBeNull();
  expect(await ignoredBy(client.get('/shipments/my-shipments', { staus: 'x', 'حالة\n': 'x' }))).toBe(
    'staus, %D8%AD%D8%A7%D9%84%D8%A9%0A',
  );
  const stops = THREE_DROPS.map((stop, at) => (at === 1 ? { ...stop, adress: 'Gate 1' } : stop));
  expect(await ignoredBy(client.post('/shipments/create?dryRun=1', { ...CARGO, stops, '\ud800': 1 }))).toBe(
    'dryRun, stops.1.adress, %EF%BF%BD',
  );
});

test('a list sends only the fields that are asked for, and none that its reader may not see', async () => {
  const { _id, number } = await postLoad(client, { reference: 'PO-79' });
  const narrowly = (caller, path) =>
    ok(caller.with({ 'X-Fields': 'number, reference,trackingNonce,__proto__' }).get(path, { id: _id }));
  expect(await narrowly(client, '/shipments/my-shipments')).toEqual([{ number, reference: 'PO-79' }]);
  expect(await narrowly(carrier, '/shipments/requests')).toEqual([{ number }]);
});
