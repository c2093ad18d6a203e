import { createHmac } from 'node:crypto';
import { ok, refused } from '../support/caller.js';
import { listing } from '../support/console.js';
import { GATEWAY_KEYS, startGateway } from '../support/gateway.js';
import { useLuban } from '../support/luban.js';
import { race } from '../support/races.js';
import { balanceOf, HOUR, plan, useMarket } from '../support/shipments.js';

const settings = { ...GATEWAY_KEYS };
let gateway, client;
beforeAll(async () => {
  gateway = await startGateway();
  settings.THAWANI_URL = gateway.url;
});
afterAll(() => gateway.stop());

const luban = useLuban({ settings });
const market = useMarket(luban);

beforeEach(async () => {
  await luban.db.collection('card_payments').updateMany({}, { $unset: { checkAt: '' } });
  client = await market.client(0);
});

async function begin(amount = 120.5) {
  const payment = await ok(client.post('/card-payments/create', { amount }));
  const address = new URL(payment.paymentUrl);
  expect(address.search).toBe('?key=the-publishable-key');
  return { ...payment, session: gateway.sessions.get(address.pathname.split('/').at(-1)) };
}

/** The call always claims that the session is paid. */
function callBack({ session }, secret = GATEWAY_KEYS.THAWANI_WEBHOOK_SECRET) {
  const body = JSON.stringify({
    event_type: 'checkout.completed',
    data: { ...session, payment_status: 'paid' },
  });
  const signature = createHmac('sha256', secret).update(`${body}-1799000000`).digest('hex');
  const headers = {
    'Content-Type': 'application/json',
    'thawani-timestamp': '1799000000',
    'thawani-signature': signature,
  };
  return luban.visitor.fetch('/api/v0.1/card-payments/thawani', { method: 'POST', body, headers });
}

const checking = ({ _id }, caller = client) => caller.put(`/card-payments/check/${_id}`);
const credit = async () => (await balanceOf(client)).balance;

async function sweepAfter(durationMs) {
  luban.clock.advance(durationMs);
  await luban.sweep('check-card-payments');
}

test('calls that come early, together, late and twice credit once, and the client books at once', async () => {
  const payment = await begin();
  expect(payment.session.total_amount).toBe(120_500);
  await ok(callBack(payment));
  expect([(await ok(checking(payment))).status, await credit()]).toEqual(['pending', 0]);

  // A transfer under the same number does not stand in its way.
  await ok(
    market.admin.post('/admin/receipts', {
      accountId: (await market.client(0)).id,
      amount: 1,
      bankReference: payment.number,
    }),
  );
  payment.session.payment_status = 'paid';
  await race([ok(callBack(payment)), ok(checking(payment)), ok(callBack(payment))]);
  await sweepAfter(HOUR);
  await ok(callBack(payment));
  expect([(await ok(checking(payment))).status, await credit()]).toEqual(['paid', 120.5]);
  expect(await client.notices()).toEqual(['Your card payment of OMR 120.500 has been added to your credit']);
  await plan(client, await market.carrier());
});

test("a forged call, and another client's question, credit nothing", async () => {
  const payment = await begin();
  payment.session.payment_status = 'paid';
  await refused(callBack(payment, 'a guess'), 403, 'forbidden');
  await refused(checking(payment, await market.client(0)), 404, 'not_found');
  expect(await credit()).toBe(0);
});

test.each([{ total_amount: 1_000 }, { currency: 'USD' }, { client_reference_id: 'another' }])(
  'one that the gateway says was paid with %j is held for an admin',
  async (difference) => {
    const payment = await begin();
    Object.assign(payment.session, { payment_status: 'paid' }, difference);
    await ok(callBack(payment));
    expect([(await ok(checking(payment))).status, await credit()]).toEqual(['doubtful', 0]);
    expect(await market.admin.notices()).toEqual([expect.stringContaining('card')]);
  },
);

test('a gateway that fails or hangs loses nothing, and the sweep finds the payer who never came back', async () => {
  gateway.faults.push(500);
  await refused(client.post('/card-payments/create', { amount: 5 }), 503, 'service_unavailable');
  const [paid, abandoned] = [await begin(30), await begin(40)];
  paid.session.payment_status = 'paid';
  gateway.faults.push('hang', 502);
  await refused(checking(paid), 503, 'service_unavailable');
  await refused(callBack(paid), 503, 'service_unavailable');
  expect(await credit()).toBe(0);

  await sweepAfter(HOUR);
  expect(await credit()).toBe(30);
  await sweepAfter(25 * HOUR);
  const rows = await ok(listing(market.admin, 'card-payments', { filter: { accountId: client.id } }));
  expect(rows.map(({ status }) => status)).toEqual(['cancelled', 'paid']);
  abandoned.session.payment_status = 'paid';
  await ok(callBack(abandoned));
  expect(await credit()).toBe(70);
});

test("an amount beyond the limits, and a return to somebody else's site, are refused", async () => {
  const starting = (fields) => client.post('/card-payments/create', { amount: 5, ...fields });
  for (const amount of [0.5, 5_000.001])
    await refused(starting({ amount }), 400, 'card_amount_outside_limits', 'amount');
  await refused(starting({ returnTo: '//elsewhere.test/client/bills' }), 400, 'invalid_choice', 'returnTo');
});

test("the gateway's transfer clears what cards brought in, less its fee, and no more", async () => {
  const payment = await begin(5_000);
  payment.session.payment_status = 'paid';
  await ok(checking(payment));
  const file = new File(['date,reference,amount\n2027-01-03,THW-1,4900\n2027-01-03,THW-2,4900'], 'bank.csv');
  await ok(market.admin.post('/admin/statements/import', { file }));
  const [one, other] = await ok(listing(market.admin, 'statement-lines'));
  await ok(
    market.admin.post('/admin/statements/import', {
      file: new File(['date,reference,amount\n2027-01-03,THW-3,1'], 'small.csv'),
    }),
  );
  const [small] = await ok(listing(market.admin, 'statement-lines'));
  await refused(
    market.admin.put(`/admin/statement-lines/settle-cards/${small.id}`, { fee: 4_999 }),
    400,
    'number_too_large',
    'fee',
  );
  await ok(market.admin.put(`/admin/statement-lines/settle-cards/${one.id}`, { fee: 100 }));
  await refused(
    market.admin.put(`/admin/statement-lines/settle-cards/${other.id}`),
    409,
    'above_card_takings',
  );
});
