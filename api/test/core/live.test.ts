import { Caller, ok, refused } from '../support/caller.js';
import { bid, postContract } from '../support/contracts.js';
import { useLuban } from '../support/luban.js';
import { eventually } from '../support/waiting.js';

const luban = useLuban();
let otherUrl, client, carrier, streams;

beforeAll(async () => {
  otherUrl = await (await luban.openProcess()).getUrl();
});
beforeEach(async () => {
  [client, carrier, streams] = [
    await luban.client({ companyName: 'Kiln' }),
    await luban.carrier({ companyName: 'Dune' }),
    [],
  ];
});
afterEach(() => streams.forEach((stream) => stream.drop()));

/** Listens on the other process than the one that the commands go to. */
async function follow({ user }, headers = {}) {
  const abort = new AbortController();
  const response = await fetch(`${otherUrl}/api/v0.1/notifications/stream`, {
    headers: { Authorization: `Bearer ${user.access_token}`, ...headers },
    signal: abort.signal,
  });
  let text = '';
  const events = (name) =>
    [...text.matchAll(new RegExp(`event: ${name}\\ndata: (.*)\\n\\n`, 'g'))].map(([, data]) =>
      JSON.parse(data),
    );
  const stream = {
    drop: () => abort.abort(),
    ended: (async () => {
      for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) text += chunk;
    })().catch(() => undefined),
    contents: () => events('notification').map(({ content }) => content.replace(/[\u2068\u2069]/g, '')),
    unread: () => events('sync').at(-1)?.unreadCount,
    syncs: () => events('sync'),
    lastId: () => [...text.matchAll(/^id: (.*)$/gm)].at(-1)[1],
  };
  streams.push(stream);
  await eventually(() => expect(stream.unread()).toBeDefined());
  return stream;
}

test('a change on one process reaches the streams on another, each with only its own, in its language', async () => {
  const [ofClient, ofCarrier, ofStranger] = [
    await follow(client),
    await follow(carrier, { 'Accept-Language': 'ar' }),
    await follow(await luban.client()),
  ];
  await bid(carrier, await postContract(client));
  await eventually(() => {
    expect([ofClient.contents(), ofClient.unread()]).toEqual([
      ['New offer of OMR 90.500 per shipment from Dune on your contract'],
      1,
    ]);
    expect(ofCarrier.contents()).toEqual(['عقد جديد متاح من Kiln']);
  });
  expect(ofStranger.contents()).toEqual([]);

  expect(await ok(client.put('/notifications/read-all'))).toEqual({ count: 1 });
  await eventually(() => expect(ofClient.unread()).toBe(0));
  expect(await ok(carrier.get('/notifications/unread-count'))).toEqual({ count: 1 });
});

test('news of the market says what it has changed, counts once, and spreads the reads of a crowd', async () => {
  const [stream, signedOut] = [await follow(carrier), await luban.carrier()];
  const ofSignedOut = await follow(signedOut);
  await ok(signedOut.post('/auth/logout'));
  await postContract(client);
  const changed = ['notifications', 'open_contracts'];
  await eventually(() => expect(stream.syncs().at(-1)).toEqual({ unreadCount: 1, changed }));
  await ofSignedOut.ended;
  expect(ofSignedOut.contents()).toEqual([]);

  for (const other of [await luban.carrier(), await luban.carrier()])
    for (let opened = 0; opened < 15; opened++) await follow(other);
  await postContract(client);
  await eventually(() => expect(stream.syncs().at(-1)).toEqual({ unreadCount: 2, changed, spreadMs: 3_100 }));
  await ok(carrier.put('/notifications/read-all'));
  await eventually(() =>
    expect(stream.syncs().at(-1)).toEqual({ unreadCount: 0, changed: ['notifications'] }),
  );
  expect(stream.contents()).toHaveLength(2);
});

test('a move names its deal to its two sides, and any other change names nothing', async () => {
  const [contract, other] = [await postContract(client), await postContract(client)];
  await luban.jobsDone();
  const [ofClient, ofCarrier] = [await follow(client), await follow(carrier)];
  for (const { _id } of [contract, other]) {
    await bid(carrier, { _id });
    const change = { changed: ['notifications', 'deals'], dealIds: [_id] };
    await eventually(() =>
      expect([ofClient.syncs().at(-1), ofCarrier.syncs().at(-1)]).toMatchObject([change, change]),
    );
  }
  await ok((await luban.admin()).post('/notifications', { to: client.user._id, content: 'Hello' }));
  await eventually(() => expect(ofClient.syncs().at(-1)).toEqual({ unreadCount: 3 }));
});

test('a dropped connection catches up with what it missed, and no more', async () => {
  const contract = await postContract(client);
  const first = await follow(client);
  await bid(carrier, contract, { priceOffered: 1 });
  await eventually(() => expect(first.contents()).toHaveLength(1));
  first.drop();

  for (const priceOffered of [2, 3]) await bid(await luban.carrier(), contract, { priceOffered });
  const second = await follow(client, { 'Last-Event-ID': first.lastId() });
  expect(second.contents().map((content) => /OMR (\d)/.exec(content)[1])).toEqual(['2', '3']);
  expect([second.unread(), (await follow(client)).contents()]).toEqual([3, []]);
});

test('a stream outlasts Redis, and gets what happened meanwhile', async () => {
  const [contract, stream] = [await postContract(client), await follow(client)];
  await luban.jobsDone();
  await luban.redis.stop();
  await bid(carrier, contract);
  await luban.restartRedis({ emptied: true });
  await eventually(() => expect(stream.contents()).toHaveLength(1));
});

test('a stream ends with its token, and tells it nothing more', async () => {
  const [contract, stream] = [await postContract(client), await follow(client)];
  await ok(client.post('/auth/logout'));
  await bid(carrier, contract);
  await stream.ended;
  expect(stream.contents()).toEqual([]);
  await refused(client.get('/notifications/stream'), 401, 'invalid_token');
});

test("signing out wakes the user's streams, so that its own ends before the next heartbeat", async () => {
  const stream = await follow(client);
  await luban.jobsDone();
  await luban.redis.stop();
  await ok(client.post('/auth/logout'));
  const waiting = await luban.db.collection('outbox').find({ name: 'wake-streams' }).toArray();
  expect(waiting).toMatchObject([{ payload: { userIds: client.user._id } }]);
  await luban.restartRedis({ emptied: true });
  await stream.ended;
});

test('one user cannot open streams without end', async () => {
  for (let opened = 0; opened < 20; opened++) await follow(client);
  await refused(new Caller(otherUrl, client.user).get('/notifications/stream'), 429, 'too_many_requests');
});
