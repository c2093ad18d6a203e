import fc from 'fast-check';
import { ok } from '../support/caller.js';
import { bid, postContract, signedOffer, TERMS } from '../support/contracts.js';
import { image, pdf } from '../support/files.js';
import { financeOf } from '../support/finance.js';
import { PASSWORD, registration, useLuban } from '../support/luban.js';
import { mismatchOf, OPERATIONS } from '../support/openapi.js';
import { A_DAY_LATER, proposing } from '../support/proposals.js';
import { awardContract, callingOff } from '../support/running.js';
import { sampling, SAMPLING_TIMEOUT_MS } from '../support/sampling.js';
import { addRig, bidding, LOAD, offering, plan, postLoad, tokenOf, useMarket } from '../support/shipments.js';
import { addColleague, addKey, invitationTo } from '../support/teams.js';
import { biddingOn, moving, postTender, runningLane } from '../support/tenders.js';

const luban = useLuban();
const market = useMarket(luban);
const finance = financeOf(luban, market);

const REQUESTS_PER_ROUTE = 14;

const HOSTILE = fc.oneof(
  fc.constantFrom(
    ...[
      null,
      '',
      ' ',
      true,
      0,
      -1,
      0.0005,
      1e21,
      -1e-7,
      2 ** 53,
      'NaN',
      '١٢٣',
      '1,500',
      '\0',
      '\ud800',
      '\u202e',
      'x'.repeat(3_000),
    ],
    ...[
      '0000-00-00',
      '1000-01-01',
      '2999-12-31',
      '2027-01-06T24:00+04:00',
      '../../x',
      '__proto__',
      'constructor',
      '(',
      '$where',
      '=1+1',
      '#{x}',
      '<b>',
    ],
    ...[
      [],
      [[]],
      [null],
      {},
      { $gt: '' },
      { toString: 1 },
      { length: 1e9 },
      'f'.repeat(24),
      '[]',
      '{}',
      '{"q":"("}',
      '{"id":[]}',
      '[0,1e99]',
    ],
  ),
  fc.string({ unit: 'binary' }),
  fc.jsonValue({ maxDepth: 2 }),
);

const SHEET = new File(
  [[Object.keys(LOAD), Object.values(LOAD)].map((row) => row.join(';')).join('\n')],
  'loads.csv',
);

/** Records in most of their states, so that requests get past "not found" and into the rules. */
async function buildWorld() {
  const [client, carrier] = [await finance.onTerms(await market.client(5_000)), await market.carrier()];
  await finance.setIban(carrier);
  await runningLane(client, [[carrier, 90]]);
  const later = { closesAt: '2027-01-25', startDate: '2027-02-01' };
  await postTender(client, { ...later, isDraft: true });
  const [open, closed] = [await postTender(client, later), await postTender(client, later)];
  for (const tender of [open, closed]) await ok(biddingOn(carrier, tender, 90));
  await ok(moving(client, 'close', closed));
  const trip = async () => plan(client, carrier, 100, {}, await addRig(carrier));
  const [settled, disputed, delivered, planned] = [await trip(), await trip(), await trip(), await trip()];
  for (const shipment of [settled, disputed, delivered]) await market.deliver(carrier, shipment);
  await ok(client.put(`/shipments/confirm-delivery/${settled._id}`));
  await ok(client.put(`/shipments/dispute/${disputed._id}`));
  await ok(client.post('/messages/create', { subjectId: disputed._id, text: 'Two pallets are broken' }));
  for (const side of [client, carrier])
    await ok(side.post('/ratings/create', { shipmentId: settled._id, stars: 4 }));
  await ok(bidding(carrier, await postLoad(client)));
  await ok(proposing(client, planned, 'change', A_DAY_LATER));
  await ok(proposing(client, delivered, 'deduction', { amount: 5 }));
  const order = await postLoad(client, { truckCount: 3 });
  await ok(offering(carrier, order, 2));
  await ok(carrier.post('/questions/create', { shipmentId: order._id, text: 'Is there a crane?' }));
  const { truckId } = await addRig(carrier);
  await ok(carrier.post('/empty-trucks/create', { truckId, place: 'sohar', firstDay: '2027-01-06' }));
  const startDate = '2027-02-01';
  await bid(carrier, await postContract(client), { startDate });
  await signedOffer(client, carrier, await postContract(client), { startDate });
  const running = await awardContract(client, carrier, { startDate: '2027-01-06', basis: 'month' });
  await ok(callingOff(client, running, '2027-01-12'));
  await ok(client.post('/schedules/create', { ...LOAD, contractId: running._id, weekdays: [1], count: 1 }));
  await ok(client.post('/top-ups/create', { amount: 5, bankReference: 'FT 1', slipFile: pdf() }));
  await ok(market.admin.post('/admin/payout-runs'));
  await postContract(client);
  await ok(
    carrier.post('/company-papers/create', {
      kind: 'transport_licence',
      file: pdf(),
      expiresOn: '2028-01-01',
    }),
  );
  const statement = new File(['date,reference,amount\n2027-01-03,FT 2,5\n2027-01-03,FT 3,6'], 'bank.csv');
  await ok(market.admin.post('/admin/statements/import', { file: statement }));
  const receipt = { accountId: client.id, amount: 5, bankReference: 'FT 4' };
  await ok((await luban.admin()).post('/admin/approvals', { kind: 'receipt', order: receipt }));

  await ok(client.post('/network/invite', { email: 'carrier@example.test' }));
  await addColleague(luban, client, 'operator');
  await addKey(luban, client);
  await ok(client.post('/shipments/import', { file: SHEET }));
  await ok(client.post('/addresses/create', { name: 'Plant', place: 'sohar', address: 'Gate 2' }));
  const webhook = await ok(
    client.post('/webhooks/create', { url: 'https://erp.test/', events: ['contract.ended'] }),
  );
  await ok(client.post(`/webhooks/test/${webhook._id}`));
  const email = 'invited@example.test';
  const invitation = await invitationTo(luban, email, () =>
    client.post('/invitations/create', { email, teamRole: 'finance' }),
  );
  await luban.jobsDone();
  const { driverLink } = await ok(carrier.get(`/shipments/${planned._id}`));
  return {
    callers: { client, carrier, admin: market.admin },
    links: [...[driverLink, planned.trackingLink].map(tokenOf), invitation],
  };
}

const COLLECTIONS = [
  [/next-free/, 'trucks'],
  [/company-papers/, 'company_papers'],
  [/statement-lines/, 'statement_lines'],
  [/approvals/, 'approvals'],
  [/empty-trucks|advertId/, 'empty_trucks'],
  [/tenders/, 'tenders'],
  [/network\/invitations/, 'carrier_invitations'],
  [/\/orders\/|offers\/order|(?:questions|proposals)\/shipment|orderId/, 'shipments'],
  [/order-offers/, 'order_offers'],
  [/proposals/, 'proposals'],
  [/questions/, 'load_questions'],
  [/ratings\/account|carrierId/, 'users'],
  [/ratings\/|threads\/|\/messages\/|subjectId/, 'shipments'],
  [/contract-offers\/contract|schedules\/contract|contractId|renewalOf/, 'contracts'],
  [/shipment-offers\/shipment|shipmentId/, 'shipments'],
  [/contract-offers|offerId/, 'contract_offers'],
  [/offers/, 'shipment_offers'],
  [/clients|partners|users|balances|accountId|^to$/, 'users'],
  [/invitations/, 'invitations'],
  [/api-keys/, 'api_keys'],
  [/webhooks\/replay\//, 'webhook_deliveries'],
  [/webhooks/, 'webhooks'],
  [/lane-alerts/, 'lane_alerts'],
  [/addresses/, 'addresses'],
  [/imports/, 'imports'],
  [/audit/, 'timeline'],
  [/schedules/, 'call_off_schedules'],
  [/top-ups/, 'top_ups'],
  ...['shipment', 'contract', 'truck', 'driver', 'bill', 'invoice', 'payout', 'receipt', 'notification'].map(
    (name) => [new RegExp(name), `${name}s`],
  ),
];

async function idsFor(name) {
  const [, collection = 'users'] = COLLECTIONS.find(([pattern]) => pattern.test(name)) ?? [];
  const ids = (await luban.db.collection(collection).distinct('_id')).slice(0, 12).map(String);
  return ids.length > 0 ? ids : ['0'.repeat(24)];
}

async function soundValuesFor(name, schema) {
  const known = {
    ...TERMS,
    ...LOAD,
    ...registration('client'),
    currentPassword: PASSWORD,
    deliveringTime: '2027-01-07',
    origin: 'sur',
    destination: 'ibri',
    from: 'sohar',
    weekdays: [1],
  };
  if (name === 'file') return [SHEET, pdf()];
  if (schema.enum) return schema.enum;
  if (schema.format === 'binary') return [pdf(), await image()];
  if (schema.pattern) return idsFor(name);
  if (name in known) return [known[name]];
  if (schema.example) return [schema.example];
  if (schema.type === 'boolean') return [true, false];
  return schema.oneOf || schema.type === 'number' ? [1, 20] : ['Sohar 1', 'صحار'];
}

/** Half of the inputs are sound in form. In the others one field is hostile. */
async function inputsFor(fields) {
  if (fields.length === 0) return fc.constant({});
  const sound = {};
  for (const [name, schema, isRequired] of fields) {
    const value = fc.constantFrom(...(await soundValuesFor(name, schema)));
    sound[name] = isRequired
      ? value
      : fc.oneof(
          { arbitrary: fc.constant(undefined), weight: Math.max(fields.length - 2, 1) },
          { arbitrary: value, weight: 1 },
        );
  }
  const spoiled = fc.option(fc.tuple(fc.constantFrom(...Object.keys(sound)), HOSTILE), { freq: 2 });
  return fc
    .tuple(fc.record(sound), spoiled)
    .map(([input, spoil]) => ({ ...input, ...(spoil && { [spoil[0]]: spoil[1] }) }));
}

async function requestsFor({ path, access, query, body }, { callers, links }) {
  const allowed = Object.keys(callers).filter((role) => access.includes(role));
  const segments = path.includes('{token}') ? links : await idsFor(path.replace('/api/v0.1', ''));
  return fc.record({
    role: fc.constantFrom(...(allowed.length > 0 ? allowed : Object.keys(callers))),
    segment: fc.oneof(
      { arbitrary: fc.constantFrom(...segments), weight: 6 },
      { arbitrary: fc.stringMatching(/^[\w$%-]{1,40}$/), weight: 1 },
    ),
    query: await inputsFor(query),
    body: await inputsFor(body),
  });
}

const asText = (value) =>
  typeof value === 'string' || value instanceof Blob ? value : JSON.stringify(value);
const present = (fields) => Object.entries(fields).filter(([, value]) => value !== undefined);

function send(caller, { method, path }, { segment, query, body }) {
  const address = `${path.replace(/\{\w+\}/, encodeURIComponent(segment))}?${new URLSearchParams(present(query).map(([name, value]) => [name, asText(value)]))}`;
  if (method === 'GET') return caller.fetch(address);
  const isForm = Object.values(body).some((value) => value instanceof Blob);
  return caller.send(
    method,
    address.replace('/api/v0.1', ''),
    isForm ? Object.fromEntries(present(body).map(([name, value]) => [name, asText(value)])) : body,
  );
}

test(
  'no request to any route gets a 500, and every answer is as documented',
  async () => {
    const world = await buildWorld();
    const saved = await Promise.all(
      ['users', 'sessions'].map(async (name) => [
        luban.db.collection(name),
        await luban.db.collection(name).find().toArray(),
      ]),
    );
    // Some requests succeed in blocking the callers or in signing them out.
    const signBackIn = () =>
      Promise.all(
        saved.map(([collection, records]) =>
          collection.bulkWrite(
            records.map((record) => ({
              replaceOne: { filter: { _id: record._id }, replacement: record, upsert: true },
            })),
          ),
        ),
      );

    // The stream never ends, and reads no input. Reads go first, while the records are whole.
    const operations = OPERATIONS.filter(({ path }) => !path.endsWith('/stream')).sort(
      (one, other) => Number(other.method === 'GET') - Number(one.method === 'GET'),
    );
    const [problems, succeeded] = [[], new Set()];
    for (const operation of operations) {
      for (const request of fc.sample(await requestsFor(operation, world), {
        ...sampling(REQUESTS_PER_ROUTE),
        unbiased: true,
      })) {
        const answer = await send(world.callers[request.role], operation, request).catch((error) => ({
          error,
        }));
        const problem =
          answer.error ??
          (answer.status >= 500 ? `answered ${answer.status}` : mismatchOf(operation, answer));
        if (problem)
          problems.push(
            `${operation.method} ${operation.path}: ${problem} to ${JSON.stringify(request).slice(0, 400)}`,
          );
        if (answer.status < 300) succeeded.add(operation);
        if (
          answer.status < 300 &&
          /auth|profile|users|clients|partners/.test(operation.path) &&
          operation.method !== 'GET'
        )
          await signBackIn();
      }
    }
    expect(problems).toEqual([]);
    // Refusals alone would prove little.
    expect(succeeded.size / operations.length).toBeGreaterThan(0.7);
  },
  SAMPLING_TIMEOUT_MS,
);

test('an answer that differs from its schema is noticed', async () => {
  const operation = OPERATIONS.find(({ path }) => path.endsWith('/auth/current'));
  const answer = await market.admin.get('/auth/current');
  expect(mismatchOf(operation, answer)).toBeUndefined();
  for (const change of [{ credit: '0' }, { passwordHash: 'x' }, { email: undefined }]) {
    expect(mismatchOf(operation, { ...answer, body: { ...answer.body, ...change } })).toBeDefined();
  }
});
