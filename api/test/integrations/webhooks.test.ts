import { Webhook } from 'standardwebhooks';
import { isPublicAddress } from '../../src/platform/outbound/address-guard.js';
import { Config } from '../../src/platform/config/config.js';
import { webhookAuthors } from '../../src/platform/database/migrations/017-webhook-authors.js';
import { JobHandlers } from '../../src/platform/jobs/job-handlers.js';
import { Outbox } from '../../src/platform/jobs/outbox.js';
import { ok, refused } from '../support/caller.js';
import { certificateFor, whileTrusting } from '../support/certificate.js';
import { postContract, signedOffer } from '../support/contracts.js';
import { financeOf } from '../support/finance.js';
import { useLuban } from '../support/luban.js';
import { race } from '../support/races.js';
import { startReceiver } from '../support/receiver.js';
import { accepting, bidding, HOUR, postLoad, useMarket } from '../support/shipments.js';
import { addKey } from '../support/teams.js';
import { eventually } from '../support/waiting.js';

const luban = useLuban({ settings: { WEBHOOKS_ALLOW_PRIVATE: 'true' } });
const market = useMarket(luban);

const receivers = [];
let config;

beforeAll(() => {
  config = luban.app.get(Config);
});

afterEach(async () => {
  config.allowsPrivateWebhooks = true;
  await luban.db.collection('outbox').deleteMany({ queue: 'webhooks' });
  for (const receiver of receivers.splice(0)) receiver.stop();
});

async function subscribe(caller, fields, certificate) {
  const receiver = await startReceiver(certificate);
  receivers.push(receiver);
  const webhook = await ok(caller.post('/webhooks/create', { url: receiver.url, ...fields }));
  const log = (query) => ok(caller.get(`/webhooks/deliveries/${webhook._id}`, query));
  /** The newest delivery, once it has had that many attempts. */
  const attempted = (count) =>
    eventually(async () => {
      const [delivery] = await log();
      expect(delivery.attempts).toHaveLength(count);
      return delivery;
    });
  const test = async () => {
    await ok(caller.post(`/webhooks/test/${webhook._id}`));
    return attempted(1);
  };
  return Object.assign(receiver, { webhook, log, attempted, test });
}

function verified(secret, { body, headers }) {
  return new Webhook(secret).verify(body, headers);
}

const typesAt = (receiver) =>
  receiver
    .events()
    .map(({ type }) => type)
    .sort();

describe('a delivery', () => {
  it('is signed, and tried again under the same id until the receiver takes it', async () => {
    // The library refuses a timestamp far from the real time.
    luban.clock.moveTo(new Date());
    const client = await luban.client();
    const receiver = await subscribe(client);
    receiver.answers.push(500);
    const contract = await postContract(client);

    const waiting = await receiver.attempted(1);
    expect(waiting).toMatchObject({
      status: 'pending',
      attempts: [{ statusCode: 500, failure: 'http_error' }],
    });
    luban.clock.moveTo(new Date(waiting.nextAttemptAt));
    expect(await receiver.attempted(2)).toMatchObject({ status: 'delivered' });

    const { secret } = receiver.webhook;
    expect(receiver.requests.map(({ headers }) => headers['webhook-id'])).toEqual([
      waiting.messageId,
      waiting.messageId,
    ]);
    for (const request of receiver.requests) {
      expect(verified(secret, request)).toEqual({
        type: 'contract.created',
        timestamp: expect.any(String),
        data: {
          cause: 'contract_created',
          contractId: contract._id,
          number: contract.number,
          version: 1,
          price: 95.125,
        },
      });
      expect(() => verified(secret, { ...request, body: `${request.body} ` })).toThrow(
        'No matching signature',
      );
    }
    expect(JSON.stringify(await ok(client.get('/webhooks/my-webhooks')))).not.toContain(secret);
  });

  it('bears the old secret’s signature too for a day after a rotation', async () => {
    luban.clock.moveTo(new Date(Date.now() - 24 * HOUR + 60_000));
    const client = await luban.client();
    const receiver = await subscribe(client);
    const { secret } = await ok(client.put(`/webhooks/rotate-secret/${receiver.webhook._id}`));
    for (const later of [0, 120_000]) {
      luban.clock.moveTo(new Date(Date.now() + later));
      await receiver.test();
    }
    const [within, beyond] = receiver.requests;
    for (const each of [secret, receiver.webhook.secret])
      expect(verified(each, within).type).toBe('webhook.test');
    expect(verified(secret, beyond).type).toBe('webhook.test');
    expect(() => verified(receiver.webhook.secret, beyond)).toThrow('No matching signature');
  });

  it('backs off over three days, turns the webhook off, and can be replayed', async () => {
    const client = await market.client(0);
    const receiver = await subscribe(client);
    const { _id } = receiver.webhook;
    receiver.otherwise = 503;
    await postLoad(client);
    for (let count = 1; count < 10; count += 1) {
      const { nextAttemptAt } = await receiver.attempted(count);
      // A retry that is not due is no backlog.
      if (count === 2)
        await eventually(async () => expect((await luban.app.get(Outbox).backlog()).count).toBe(0));
      luban.clock.moveTo(new Date(nextAttemptAt));
    }
    const { status, attempts } = await receiver.attempted(10);
    expect(status).toBe('failed');
    const hours = (new Date(attempts[9].at) - new Date(attempts[0].at)) / HOUR;
    expect([hours > 75.5, hours < 83.5]).toEqual([true, true]);
    expect(await ok(client.get('/webhooks/my-webhooks'))).toMatchObject([
      { isEnabled: false, disabledFor: 'failing' },
    ]);
    expect(await client.notices()).toContainEqual(expect.stringContaining('webhooks was turned off'));

    await refused(client.put(`/webhooks/replay-failed/${_id}`), 409, 'webhook_disabled');
    receiver.otherwise = 200;
    expect(await ok(client.put(`/webhooks/update/${_id}`, { isEnabled: true }))).not.toHaveProperty(
      'disabledFor',
    );
    expect(await ok(client.put(`/webhooks/replay-failed/${_id}`))).toEqual({ count: 1 });
    const delivered = await receiver.attempted(11);
    expect(delivered.status).toBe('delivered');
    await ok(client.put(`/webhooks/replay/${delivered._id}`));
    await receiver.attempted(12);
    expect(new Set(receiver.requests.map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1);
  });

  it('is not sent again by a job that runs twice', async () => {
    const receiver = await subscribe(await luban.client());
    const { _id } = await receiver.test();
    await luban.app.get(JobHandlers).run('deliver-webhook', { deliveryId: _id, turn: 1 });
    expect(receiver.requests).toHaveLength(1);
  });

  it('follows no redirect, stops at 410, and says when nobody listens', async () => {
    const client = await luban.client();
    const receiver = await subscribe(client);
    receiver.answers.push(307, 410);
    expect(await receiver.test()).toMatchObject({ status: 'failed', attempts: [{ failure: 'redirect' }] });
    await postLoad(client);
    await eventually(async () => expect(await receiver.log({ status: 'failed' })).toHaveLength(2));
    expect(receiver.requests.map(({ path }) => path)).toEqual(['/luban', '/luban']);
    expect(await ok(client.get('/webhooks/my-webhooks'))).toMatchObject([
      { isEnabled: false, disabledFor: 'gone' },
    ]);
    await postLoad(client);
    expect(await receiver.log()).toHaveLength(2);

    const nameless = await subscribe(client, { url: 'https://nobody.test/' });
    expect((await nameless.test()).attempts).toMatchObject([{ failure: 'unreachable' }]);
  });
});

describe('a receiver', () => {
  it('that answers 429 is left alone for as long as it asks, by all its deliveries, which then come spread out', async () => {
    const client = await market.client(0);
    const receiver = await subscribe(client);
    Object.assign(receiver, { answers: [429], headers: { 'retry-after': '3600' } });
    await postLoad(client);
    const { attempts } = await receiver.attempted(1);
    for (let count = 0; count < 4; count += 1) await postLoad(client);
    await luban.jobsDone();

    const log = await receiver.log();
    expect(log.flatMap((delivery) => delivery.attempts.map(({ failure }) => failure))).toEqual([
      ...Array(4).fill('resting'),
      'http_error',
    ]);
    const waits = log.map(({ nextAttemptAt }) => new Date(nextAttemptAt) - new Date(attempts[0].at));
    expect([receiver.requests.length, Math.min(...waits) >= HOUR, new Set(waits).size > 2]).toEqual([
      1,
      true,
      true,
    ]);

    luban.clock.advance(1.2 * HOUR);
    await eventually(async () => expect(await receiver.log({ status: 'delivered' })).toHaveLength(5));
    expect(receiver.requests).toHaveLength(6);
  });

  it('that never answers is hung up on, and rested', async () => {
    const client = await market.client(0);
    const receiver = await subscribe(client);
    receiver.otherwise = 'hang';
    await postLoad(client);
    expect(await receiver.attempted(1)).toMatchObject({
      status: 'pending',
      attempts: [{ failure: 'timeout' }],
    });
    await eventually(() => expect(receiver.unanswered[0].closed).toBe(true));
    await postLoad(client);
    expect((await receiver.attempted(1)).attempts).toMatchObject([{ failure: 'resting' }]);
  });

  it('over https must have a trusted certificate for its own name', async () => {
    const [client, certificate] = [await luban.client(), certificateFor('secure.test')];
    const receiver = await subscribe(client, {}, certificate);
    const testAs = async (name) => {
      luban.hosts.set(name, '127.0.0.1');
      const url = `https://${name}:${receiver.port}/`;
      await ok(client.put(`/webhooks/update/${receiver.webhook._id}`, { url }));
      return (await receiver.test()).attempts[0].failure;
    };
    expect(await testAs('secure.test')).toBe('unreachable');
    await whileTrusting(certificate, async () => {
      expect([await testAs('other.test'), receiver.requests]).toEqual(['unreachable', []]);
      expect([await testAs('secure.test'), typesAt(receiver)]).toEqual([undefined, ['webhook.test']]);
    });
  });
});

describe('an account whose receivers hang', () => {
  const deliveries = (filter) => luban.db.collection('webhook_deliveries').countDocuments(filter);

  /** Thirty deliveries to ten webhooks, of which four are in hand. */
  async function hog() {
    const client = await market.client(0);
    const receiver = await subscribe(client);
    receiver.otherwise = 'hang';
    for (let count = 1; count < 10; count += 1)
      await ok(client.post('/webhooks/create', { url: receiver.url }));
    for (let count = 0; count < 3; count += 1) await postLoad(client);
    await eventually(async () =>
      expect([await deliveries({ isParked: true }), receiver.unanswered.length]).toEqual([26, 4]),
    );
    return receiver;
  }

  async function getsEachOnce(receiver, afterAnswering) {
    receiver.otherwise = 204;
    for (const response of receiver.unanswered) response.end();
    await afterAnswering?.();
    await eventually(() => expect(receiver.requests).toHaveLength(30));
    await luban.jobsDone();
    const ids = receiver.requests.map(({ headers }) => headers['webhook-id']);
    expect([ids.length, new Set(ids).size, await deliveries({ isParked: true })]).toEqual([30, 30, 0]);
  }

  it('takes four calls, holds up no other account, is no backlog, and gets the rest afterwards', async () => {
    const other = await subscribe(await luban.client());
    const receiver = await hog();
    expect(await other.test()).toMatchObject({ status: 'delivered' });
    expect(receiver.unanswered.map(({ closed }) => closed)).toEqual(Array(4).fill(false));
    await eventually(async () => expect((await luban.app.get(Outbox).backlog()).count).toBe(4));
    await getsEachOnce(receiver);
  });

  it('has its parked deliveries brought back by the sweep, when no call is left to do it', async () => {
    const receiver = await hog();
    // Hidden while the calls end, as they are from a worker that dies.
    const log = luban.db.collection('webhook_deliveries');
    await log.updateMany({ isParked: true }, { $set: { isParked: false } });
    await getsEachOnce(receiver, async () => {
      await luban.jobsDone();
      await log.updateMany({ isParked: false }, { $set: { isParked: true } });
      expect(receiver.requests).toHaveLength(4);
      await luban.sweep('resume-webhooks');
    });
  });
});

describe('a key’s webhooks', () => {
  const listOf = async (owner) => (await ok(owner.get('/webhooks/my-webhooks'))).reverse();

  async function setUp() {
    const owner = await market.client(0);
    const [key, otherKey] = [await addKey(luban, owner), await addKey(luban, owner, { name: 'TMS' })];
    const all = [];
    for (const caller of [owner, key, otherKey, owner]) all.push(await subscribe(caller));
    // A key that sends the owner's webhook elsewhere gets its events as surely as by adding one.
    await ok(key.put(`/webhooks/update/${all[3].webhook._id}`, { url: `${all[3].url}/moved` }));
    await ok(
      key.put(`/webhooks/update/${all[0].webhook._id}`, { url: all[0].url, description: 'Same address' }),
    );
    return { owner, key, all };
  }

  async function heardBy(all, owner) {
    await postLoad(owner);
    await luban.jobsDone();
    return all.map(({ requests }) => requests.length);
  }

  it('say who added them, and go on after a plain revoking', async () => {
    const { owner, key, all } = await setUp();
    await ok(owner.delete(`/api-keys/${key.id}`));
    const byKey = { userId: owner.id, apiKeyId: key.id, apiKeyName: 'ERP' };
    expect((await listOf(owner)).map(({ addedBy, addressChangedBy }) => [addedBy, addressChangedBy])).toEqual(
      [
        [{ userId: owner.id }, undefined],
        [byKey, undefined],
        [expect.objectContaining({ apiKeyName: 'TMS' }), undefined],
        [{ userId: owner.id }, byKey],
      ],
    );
    expect(await heardBy(all, owner)).toEqual([1, 1, 1, 1]);
  });

  it('stop with the key when the owner asks, and no others do', async () => {
    const { owner, key, all } = await setUp();
    await ok(owner.delete(`/api-keys/${key.id}?stopWebhooks=true`));
    expect((await listOf(owner)).map(({ disabledFor }) => disabledFor)).toEqual([
      undefined,
      'key_revoked',
      undefined,
      'key_revoked',
    ]);
    expect(await heardBy(all, owner)).toEqual([1, 0, 1, 0]);
  });

  it('include one that is added while the key is being revoked', async () => {
    const owner = await luban.client();
    const [key, { url }] = [await addKey(luban, owner), await subscribe(await luban.client())];
    const [revoking] = await race([
      owner.delete(`/api-keys/${key.id}`, { stopWebhooks: true }),
      key.post('/webhooks/create', { url }),
    ]);
    expect([revoking.status, (await listOf(owner)).filter(({ isEnabled }) => isEnabled)]).toEqual([200, []]);
  });

  it('from before authors were kept get theirs from the timeline', async () => {
    const { owner } = await setUp();
    const before = await listOf(owner);
    await luban.db.collection('webhooks').updateMany({}, { $unset: { addedBy: '' } });
    await webhookAuthors(luban.db);
    expect(await listOf(owner)).toEqual(before);
  });
});

describe('the events', () => {
  it('tell both sides of a load, and a rival only of its own offer', async () => {
    const [client, winner, rival] = [await market.client(), await market.carrier(), await market.carrier()];
    const [atClient, atWinner, atRival] = [
      await subscribe(client),
      await subscribe(winner),
      await subscribe(rival),
    ];
    const choosy = await subscribe(client, { events: ['shipment.delivered', 'offer'] });
    const shipment = await postLoad(client, { reference: 'PO-77' });
    const offer = await ok(bidding(winner, shipment, 111));
    await ok(bidding(rival, shipment, 222));
    await ok(accepting(client, offer));
    await market.deliver(winner, shipment);
    await ok(client.put(`/shipments/confirm-delivery/${shipment._id}`));
    await luban.jobsDone();

    const offers = ['offer.accepted', 'offer.rejected', 'offer.submitted', 'offer.submitted'];
    const trip = ['shipment.delivered', 'shipment.loaded', 'shipment.planned', 'shipment.settled'];
    expect(typesAt(atClient)).toEqual([...offers, ...trip, 'shipment.posted', 'invoice.issued'].sort());
    expect(typesAt(atWinner)).toEqual([
      'invoice.issued',
      'invoice.issued',
      'offer.accepted',
      'offer.submitted',
      ...trip,
    ]);
    expect(typesAt(choosy)).toEqual([...offers, 'shipment.delivered']);
    expect(typesAt(atRival)).toEqual(['offer.rejected', 'offer.submitted']);
    expect(atRival.events().map(({ data }) => [data.price, data.reference])).toEqual([
      [222, undefined],
      [222, undefined],
    ]);
    expect(atClient.events().find(({ type }) => type === 'offer.accepted').data).toMatchObject({
      shipmentId: shipment._id,
      offerId: offer._id,
      reference: 'PO-77',
      price: 111,
    });
  });

  it('tell of contracts, payments and closed bills', async () => {
    const finance = financeOf(luban, market);
    const [client, carrier] = [await finance.onTerms(await market.client(0)), await market.carrier()];
    const atClient = await subscribe(client, { events: ['contract', 'bill'] });
    const atCarrier = await subscribe(carrier, { events: ['contract'] });
    await ok(client.delete(`/contracts/${(await postContract(client))._id}`));
    const contract = await postContract(client);
    const offer = await signedOffer(client, carrier, contract, { startDate: '2027-06-01' });
    await ok(client.put(`/contracts/award/${contract._id}`, { offerId: offer._id }));
    await market.topUp(client, 250.5);
    await finance.charge(client, carrier, 100_000);
    await finance.moveTo('2027-01-25T09:00:00+04:00');
    await luban.sweep('close-bills');
    await luban.jobsDone();

    expect(typesAt(atCarrier)).toEqual(['contract.awarded']);
    expect(
      atClient
        .events()
        .map(({ type, data }) => [type, data.amount])
        .sort(),
    ).toEqual([
      ['bill.closed', 100],
      ['bill.payment_received', 250.5],
      ['contract.awarded', undefined],
      ['contract.cancelled', undefined],
      ['contract.created', undefined],
      ['contract.created', undefined],
    ]);
  });

  it('are not made by a command that is refused', async () => {
    const [client, carrier] = [await market.client(0), await market.carrier()];
    const offer = await ok(bidding(carrier, await postLoad(client)));
    const receiver = await subscribe(client);
    await refused(accepting(client, offer), 409, 'credit_insufficient');
    expect(await receiver.log()).toEqual([]);
  });
});

describe('without the setting that allows private addresses', () => {
  it('refuses loopback in any spelling, a name that leads there, and plain http', async () => {
    const client = await luban.client();
    config.allowsPrivateWebhooks = false;
    luban.hosts.set('inside.test', '127.0.0.1');
    const adding = (url) => client.post('/webhooks/create', { url });
    for (const host of [
      '127.0.0.1',
      '127.1',
      '2130706433',
      '0x7f.1',
      '[::1]',
      '[::ffff:127.0.0.1]',
      'inside.test',
    ])
      await refused(adding(`https://${host}/`), 400, 'private_address', 'url');
    for (const url of ['http://erp.test/', 'ftp://erp.test/', 'https://me:pw@erp.test/', 'erp'])
      await refused(adding(url), 400, 'invalid_url', 'url');
  });

  it('does not connect to a name that has come to mean loopback since it was saved', async () => {
    const client = await luban.client();
    const receiver = await subscribe(client);
    await ok(
      client.put(`/webhooks/update/${receiver.webhook._id}`, {
        url: `http://turncoat.test:${receiver.port}/`,
      }),
    );
    luban.hosts.set('turncoat.test', '127.0.0.1');
    config.allowsPrivateWebhooks = false;
    expect((await receiver.test()).attempts).toMatchObject([{ failure: 'private_address' }]);
    expect(receiver.connections).toBe(0);

    // Only the checked answer can have led there, since no real resolver knows the name.
    config.allowsPrivateWebhooks = true;
    expect(await receiver.test()).toMatchObject({ status: 'delivered' });
  });

  it('counts no range with a special purpose as public', () => {
    const special = [
      '10.1.2.3',
      '172.16.0.1',
      '192.168.1.1',
      '100.64.0.1',
      '169.254.1.1',
      '0.0.0.0',
      '224.0.0.1',
    ];
    const specialV6 = ['::', 'fd00::1', 'fe80::1', '::ffff:10.0.0.1', '64:ff9b::a00:1', '2002:a00:1::'];
    expect([...special, ...specialV6].filter(isPublicAddress)).toEqual([]);
    expect(['172.32.0.1', '2a00::1'].every(isPublicAddress)).toBe(true);
  });
});

it('keeps webhooks and their logs to their account, ten at most', async () => {
  const [client, stranger] = [await luban.client(), await luban.client()];
  const receiver = await subscribe(client);
  const [{ _id }, delivery] = [receiver.webhook, await receiver.test()];
  for (const call of [
    stranger.get(`/webhooks/deliveries/${_id}`),
    stranger.post(`/webhooks/test/${_id}`),
    stranger.put(`/webhooks/rotate-secret/${_id}`),
    stranger.put(`/webhooks/replay/${delivery._id}`),
    stranger.delete(`/webhooks/${_id}`),
  ])
    await refused(call, 404, 'not_found');

  for (let count = 1; count < 10; count += 1)
    await ok(client.post('/webhooks/create', { url: receiver.url }));
  await refused(client.post('/webhooks/create', { url: receiver.url }), 409, 'too_many_webhooks');
  await ok(client.delete(`/webhooks/${_id}`));
  await refused(client.put(`/webhooks/replay/${delivery._id}`), 404, 'not_found');
});
