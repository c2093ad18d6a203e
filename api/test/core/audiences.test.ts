import { ok, refused } from '../support/caller.js';
import { offerOn, postContract } from '../support/contracts.js';
import { pagesOf } from '../support/documents.js';
import { pdf } from '../support/files.js';
import { financeOf } from '../support/finance.js';
import { useLuban } from '../support/luban.js';
import { OPERATIONS } from '../support/openapi.js';
import { unchangedBy } from '../support/proposals.js';
import { startReceiver } from '../support/receiver.js';
import { bidding, LOAD, offering, plan, postLoad, read, useMarket } from '../support/shipments.js';
import {
  biddingOn,
  callingOffOn,
  LANE,
  moving,
  offerFromAward,
  placing,
  postTender,
  signAndStart,
  suggestionFor,
} from '../support/tenders.js';

const luban = useLuban({ settings: { WEBHOOKS_ALLOW_PRIVATE: 'true' } });
const market = useMarket(luban);
const finance = financeOf(luban, market);

let client, own, rival, blocked, outsider;
const cleanUps = [];

beforeEach(async () => {
  client = await market.client();
  [own, rival, blocked, outsider] = [
    await market.carrier(),
    await market.carrier(),
    await market.carrier(),
    await market.carrier(),
  ];
  for (const carrier of [own, rival]) await placing(client, carrier, 'approved');
  await placing(client, blocked, 'blocked');
});
afterEach(() => cleanUps.splice(0).forEach((stop) => stop()));

/** Answers all that has reached a carrier unasked, by webhook, stream or mail. */
async function listen(carrier) {
  const [receiver, abort] = [await startReceiver(), new AbortController()];
  cleanUps.push(receiver.stop, () => abort.abort());
  await ok(carrier.post('/webhooks/create', { url: receiver.url }));
  const { body } = await fetch(`${luban.url}/api/v0.1/notifications/stream`, {
    headers: { Authorization: `Bearer ${carrier.user.access_token}` },
    signal: abort.signal,
  });
  let streamed = '';
  (async () => {
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) streamed += chunk;
  })().catch(() => undefined);
  return () =>
    [
      streamed,
      ...receiver.requests.map((request) => request.body),
      ...luban.mailbox.to(carrier.user.email).map(({ text }) => text),
    ].join();
}

/** Every route that reads, with each id in its path and in each of its queries that takes one. */
async function readEverything(caller, ids, files) {
  const answers = [];
  for (const { method, path, query } of OPERATIONS) {
    if (method !== 'GET' || !path.startsWith('/api') || /stream|admin|catalogues/.test(path)) continue;
    const byId = query.filter(([name]) => /^id$|Id$/.test(name));
    const urls = ids.flatMap((id) => [
      path.replace(/\{\w+\}/g, id),
      ...byId.map(([name]) => `${path.replace(/\{\w+\}/g, id)}?${name}=${id}`),
    ]);
    if (query.some(([name]) => name === 'q')) urls.push(`${path}?q=secret`);
    for (const url of new Set(urls)) answers.push(await caller.fetch(url));
  }
  const texts = [];
  for (const file of files)
    if ((await caller.open(file.split('?')[0])).status < 300) texts.push('Secret file');
  for (const answer of answers.filter(({ status }) => status < 300))
    texts.push(
      answer.headers.get('content-type') === 'application/pdf'
        ? await pagesOf(answer)
        : answer.bytes.toString(),
    );
  expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
  return texts.join();
}

test('nobody learns of a private load, a sealed bid or a target price, by any route, file, notification, webhook or stream', async () => {
  const strangers = [await luban.hybrid(), blocked, outsider];
  const ears = new Map();
  for (const carrier of [own, rival, ...strangers]) ears.set(carrier, await listen(carrier));
  // Trips that end where the private load starts, so that it would be a return load.
  const [other, trips] = [await market.client(), []];
  for (const carrier of [own, blocked, outsider]) {
    trips.push(
      await plan(other, carrier, 100, {
        pickUpPlace: 'salalah',
        dropOffPlace: 'sohar',
        pickUpDate: '2027-01-04',
        dropOffDate: '2027-01-05',
      }),
    );
    await ok(carrier.post('/lane-alerts/create', { pickUpPlace: 'sohar' }));
  }

  const load = await postLoad(client, {
    audience: 'network',
    cargoDescription: 'Secret tiles',
    costCentre: 'Ledger 9911',
    truckCount: 2,
    bookNowPrice: 500,
  });
  const named = await postLoad(client, { audience: [own.id], cargoDescription: 'Named tiles' });
  const document = await ok(
    client.post('/load-documents/create', {
      shipmentId: load._id,
      file: pdf('Secret list'),
      audience: 'bidders',
    }),
  );
  const contract = await postContract(client, { audience: 'network', title: 'Secret contract' });
  const tender = await postTender(client, {
    audience: 'network',
    title: 'Secret tender',
    lanes: [{ ...LANE, targetPrice: 77.777 }],
  });
  const draft = await postTender(client, { isDraft: true, title: 'Drafted tender' });
  await ok(biddingOn(own, tender, 88.888));
  await ok(biddingOn(rival, tender, 99.999));
  await luban.jobsDone();

  const records = [load, named, contract, tender, draft];
  const files = [contract.initialContractFile, ...document.documents.map(({ file }) => file)];
  const ids = [...records, ...trips].map(({ _id }) => _id).concat(client.id, tender.lanes[0]._id);
  const learnt = async (caller, ...further) =>
    (await readEverything(caller, [...ids, ...further], files)) + (ears.get(caller)?.() ?? '');
  const traces = (...some) => some.flatMap(({ _id, number }) => [_id, number]);
  const found = (text, secrets) => secrets.filter((secret) => text.includes(secret));
  const ofClient = ['77.777', 'Ledger 9911', ...traces(draft)];

  expect(found(await learnt(client), ['88.888', '99.999', ...ofClient])).toEqual(ofClient);
  const toOwn = [
    'Secret tiles',
    ...files.map((file) => file.split('?')[0]),
    '88.888',
    ...traces(load, named, contract, tender),
  ];
  expect(found(await learnt(own), [...toOwn, '99.999', ...ofClient])).toEqual(toOwn);
  expect(
    found(await ok(own.get(`/shipments/return-loads/${trips[0]._id}`)).then(JSON.stringify), [load._id]),
  ).toHaveLength(1);

  await ok(moving(client, 'close', tender));
  const { contracts } = await ok(
    moving(client, 'award', tender, { lanes: (await suggestionFor(client, tender)).lanes }),
  );
  const offer = await offerFromAward(own, tender);
  files.push(offer.finalContractFile);
  await signAndStart(client, own, tender);
  const callOff = await ok(callingOffOn(client, tender.lanes[0]._id));
  await luban.jobsDone();

  const awarded = [contracts[0]._id, offer._id, callOff._id];
  const ofWinner = ['88.888', own.id, ...traces(named, contracts[0], callOff)];
  expect(found(await learnt(rival, ...awarded), ['99.999', ...ofWinner, ...ofClient])).toEqual(['99.999']);
  for (const stranger of strangers)
    expect(
      found(await learnt(stranger, ...awarded), [
        'Secret',
        '99.999',
        ...ofWinner,
        ...ofClient,
        ...traces(...records),
      ]),
    ).toEqual([]);
  expect(ears.get(own)()).toMatch(/tender\.bid_received/);
}, 240_000);

test('those outside an audience can neither offer, book, ask nor write', async () => {
  const open = await postLoad(client, { bookNowPrice: 120 });
  const kept = await postLoad(client, { bookNowPrice: 120, audience: 'verified' });
  const [contract, tender] = [await postContract(client), await postTender(client)];
  await unchangedBy(luban, async () => {
    for (const [carrier, load] of [
      [blocked, open],
      [outsider, kept],
    ]) {
      for (const call of [
        bidding(carrier, load),
        offering(carrier, load, 1),
        carrier.put(`/shipments/book-now/${load._id}`, carrier.rig),
        carrier.put(`/orders/book-now/${load._id}`),
        carrier.post('/questions/create', { shipmentId: load._id, text: 'Is there a crane?' }),
      ])
        await refused(call, 404, 'not_found');
    }
    await refused(
      blocked.post('/contract-offers/create', offerOn(contract, { startDate: '2027-01-10' })),
      404,
      'not_found',
    );
    await refused(blocked.open(contract.initialContractFile.split('?')[0]), 404, 'not_found');
    await refused(biddingOn(blocked, tender, 90), 404, 'not_found');
  });
  expect(await blocked.notices()).toEqual([]);
  await ok(bidding(outsider, open));
  await ok(market.admin.put(`/admin/users/verify/${outsider.id}`, { reason: 'Checked' }));
  await ok(bidding(outsider, kept));
});

test("an account's default applies to all that names no audience, and a load opens to the market at its time", async () => {
  await ok(client.put('/network/default-audience', { audience: 'network' }));
  const made = [
    await postLoad(client, { opensToMarketAt: '2027-01-04T09:00+04:00' }),
    await postContract(client),
    await postTender(client),
  ];
  expect(made.map(({ audience }) => audience)).toEqual(['network', 'network', 'network']);
  const feed = async (carrier) =>
    (await ok(carrier.get('/shipments/requests', { id: made[0].number }))).length;
  expect([await feed(own), await feed(outsider)]).toEqual([1, 0]);

  await finance.moveTo('2027-01-04T09:00+04:00');
  expect([await feed(outsider), await feed(blocked)]).toEqual([1, 0]);
  await luban.sweep('open-loads-to-market');
  await luban.jobsDone();
  expect([await outsider.notices(), await blocked.notices()]).toMatchObject([{ length: 1 }, []]);
  expect(await read(client, made[0])).toMatchObject({ audience: 'market' });
  await refused(
    client.post('/shipments/create', { ...LOAD, opensToMarketAt: '2027-01-09T09:00+04:00' }),
    400,
    'opens_too_late',
    'opensToMarketAt',
  );
  await refused(
    client.post('/shipments/create', { ...LOAD, audience: [client.id] }),
    404,
    'unknown_carrier',
    'audience',
  );
});
