import { ok, refused } from '../support/caller.js';
import { useLuban } from '../support/luban.js';
import { newNumber, phonesOf } from '../support/phones.js';
import { useProviders } from '../support/providers.js';
import { accepting, addDriver, bidding, plan, postLoad, useMarket } from '../support/shipments.js';
import { eventually } from '../support/waiting.js';

const providers = useProviders();
beforeAll(() =>
  Object.assign(providers.settings, {
    RATE_LIMIT_FACTOR: '1',
    TRUST_PROXY: '1',
    WEBHOOKS_ALLOW_PRIVATE: 'false',
  }),
);
const luban = useLuban({ settings: providers.settings });
const market = useMarket(luban);
const phones = phonesOf(luban, providers);

const asking = (phoneNumber) => luban.visitor.post('/auth/request-code', { phoneNumber });
const setting = (settings) => ok(market.admin.put('/admin/settings', settings));
const forgetting = (limit) => luban.db.collection('rate_limits').deleteMany({ key: new RegExp(`^${limit}`) });
const statusesOf = async (calls) => (await Promise.all(calls)).map(({ status }) => status).sort();

beforeEach(async () => {
  await forgetting('');
  await setting({ dailyMessageCap: 3_000, dailyCodeCap: 1_000 });
});

describe('a flood of requests for codes', () => {
  test('gets five an hour and twelve a day to one number', async () => {
    const number = newNumber();
    const flood = () => statusesOf(Array.from({ length: 7 }, () => asking(number)));
    const hourly = [];
    for (let hour = 0; hour < 3; hour++) {
      hourly.push((await flood()).filter((status) => status === 200).length);
      await forgetting('code_by_(number|address):');
    }
    expect(hourly).toEqual([5, 5, 2]);
    await luban.jobsDone();
    expect(providers.whatsapp.to(number).length).toBeLessThanOrEqual(12);
  });

  test('does not keep the holder from asking where he has asked before', async () => {
    const { number } = await phones.ownerDriver();
    const stranger = luban.visitor.with({ 'X-Forwarded-For': '203.0.113.9' });
    const flood = Array.from({ length: 6 }, () =>
      stranger.post('/auth/request-code', { phoneNumber: number }),
    );
    expect(await statusesOf(flood)).toContain(429);
    await ok(phones.signingIn(number, await phones.codeFor(number)));
  });

  test('gets twenty an hour from one address', async () => {
    const statuses = await statusesOf(Array.from({ length: 23 }, () => asking(newNumber())));
    expect(statuses).toEqual([...Array(20).fill(200), 429, 429, 429]);
  });

  test("ends at the day's total, of which the admins hear once, and leaves other messages alone", async () => {
    await setting({ dailyCodeCap: 2 });
    expect(await statusesOf([1, 2, 3, 4].map(() => asking(newNumber())))).toEqual([200, 200, 429, 429]);
    expect(await market.admin.notices()).toEqual([expect.stringMatching(/^Today's cap of 2 codes/)]);
    const { driver } = await plan(await market.client(), await market.carrier());
    expect(await phones.heard('whatsapp', driver.phoneNumber)).toHaveLength(1);
    await phones.later(15 * 3_600_000);
    await ok(asking(newNumber()));
  });
});

test("messages end at the day's cap, which an admin can raise", async () => {
  await setting({ dailyMessageCap: 1 });
  const client = await market.client();
  const logged = async () =>
    phones.logOf({ to: (await plan(client, await market.carrier())).driver.phoneNumber });
  expect([await logged(), await logged()]).toEqual([['whatsapp sent'], ['whatsapp skipped daily_cap']]);
  expect((await market.admin.notices())[0]).toMatch(/^Today's cap of 1 WhatsApp/);
  await setting({ dailyMessageCap: 100 });
  expect(await logged()).toEqual(['whatsapp sent']);
});

test.each([
  ['paid_messages_by_sender', 300, 'sender_cap'],
  ['paid_messages_by_sender_and_number', 25, 'sender_cap'],
  ['link_messages_by_load', 15, 'sender_cap'],
  ['paid_messages_by_number', 80, 'reader_cap'],
])('a carrier that keeps renewing a link meets %s', async (limit, points, reason) => {
  const carrier = await market.carrier();
  const { _id: driverId, phoneNumber } = await addDriver(carrier);
  const trip = await plan(await market.client(), carrier, 100, {}, { driverId });
  await luban.jobsDone();
  await luban.db
    .collection('rate_limits')
    .updateMany({ key: new RegExp(`^${limit}:`) }, { $set: { points: points - 1 } });
  for (let count = 0; count < 2; count++) {
    await forgetting('whatsapp_by_number');
    await ok(carrier.put(`/shipments/swap/${trip._id}`));
    await luban.jobsDone();
  }
  expect(await phones.logOf({ to: phoneNumber })).toEqual([
    'whatsapp sent',
    'whatsapp sent',
    `whatsapp skipped ${reason}`,
  ]);
});

test('a stranger who keeps changing a load cannot keep a driver from hearing that he has won another', async () => {
  const owner = await phones.withTruck(await phones.ownerDriver({ wantsMessages: false }));
  const [pest, honest] = [await market.client(0), await market.client()];
  await ok(owner.put('/profile/channels', { channel: 'sms', offers: true, trips: true }));
  const bait = await postLoad(pest);
  await ok(bidding(owner, bait));
  for (let count = 1; count <= 11; count++)
    await ok(pest.put(`/shipments/update/${bait._id}`, { weightKg: 17_000 + count, resetOffers: true }));
  await luban.jobsDone();
  await ok(accepting(honest, await ok(bidding(owner, await postLoad(honest)))));

  const texts = (await phones.heard('sms', owner.number)).map(({ text }) => text);
  expect(texts.filter((text) => text.includes(bait._id))).toHaveLength(8);
  expect(texts.filter((text) => text.includes('accepted your offer'))).toHaveLength(1);
  await luban.db.collection('outbox').deleteMany();
});

test("new loads take three messages from one client to a number, and half of the day's cap", async () => {
  await setting({ dailyMessageCap: 8 });
  const owner = await phones.withTruck(await phones.ownerDriver({ wantsMessages: false }));
  await ok(owner.put('/profile/channels', { channel: 'sms', market: true }));
  const clients = [await market.client(), await market.client()];
  for (const client of [0, 0, 0, 0, 1, 1].map((index) => clients[index])) {
    await postLoad(client);
    await luban.jobsDone();
  }
  expect(await phones.logOf({ to: owner.number, purpose: 'market' })).toEqual([
    ...Array(4).fill('sms sent'),
    'sms skipped daily_cap',
  ]);
  await ok(owner.put('/profile/channels', { channel: 'sms', market: false }));
  const { driver } = await plan(clients[0], await market.carrier());
  expect(await phones.logOf({ to: driver.phoneNumber })).toEqual(['whatsapp sent']);
  await luban.db.collection('outbox').deleteMany();
});

test('WhatsApp messages to one person are spaced out, and none is lost by it', async () => {
  const client = await phones.verify(await market.client());
  await ok(client.put('/profile/channels', { channel: 'whatsapp', offers: true }));
  const [load, carriers] = [await postLoad(client), [await market.carrier(), await market.carrier()]];
  await Promise.all(carriers.map((carrier) => ok(bidding(carrier, load))));
  await eventually(async () => expect(await phones.heard('whatsapp', client.number)).toHaveLength(2));
  const times = await luban.db
    .collection('message_deliveries')
    .distinct('triedAt', { to: client.number, purpose: 'notice' });
  expect(Math.abs(times[1] - times[0])).toBeGreaterThan(3_000);
});

test('a push endpoint on a private network is refused, also when its name comes to lead there', async () => {
  const [client, subscription] = [await market.client(), providers.push.subscribe()];
  // Or the news of its credit could be pushed too.
  await luban.jobsDone();
  await refused(client.put('/profile/push', subscription), 400, 'private_address', 'endpoint');
  const endpoint = subscription.endpoint.replace('http://127.0.0.1', 'https://push.example.test');
  await ok(client.put('/profile/push', { ...subscription, endpoint }));
  luban.hosts.set('push.example.test', '127.0.0.1');
  await ok(bidding(await market.carrier(), await postLoad(client)));
  expect(await phones.logOf({ userId: client.id, channel: 'push' })).toEqual(['push failed refused']);
});
