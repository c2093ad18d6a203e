import { ok, outcomes, refused } from '../support/caller.js';
import { csvRowsOf } from '../support/documents.js';
import { pdf, unsigned } from '../support/files.js';
import { billsOf, financeOf } from '../support/finance.js';
import { useLuban } from '../support/luban.js';
import { accepting, balanceOf, bidding, plan, postLoad, useMarket } from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);
const finance = financeOf(luban, market);
let client, carrier;
let serial = 0;

beforeEach(async () => {
  [client, carrier] = [await market.client(0), await market.carrier()];
});

const newReference = () => `FT-${++serial}`;
const movementsOf = async (caller) =>
  (await ok(caller.get('/credit/my-movements'))).map(({ kind, amount, balanceAfter }) => [
    kind,
    amount,
    balanceAfter,
  ]);

describe('a top-up', () => {
  const report = (fields) =>
    client.post('/top-ups/create', {
      amount: '٥٠٠',
      bankReference: newReference(),
      slipFile: pdf('slip'),
      ...fields,
    });

  test('is credited once an admin confirms it, and only once', async () => {
    const topUp = await ok(report());
    expect([topUp.status, (await balanceOf(client)).balance]).toEqual(['pending', 0]);
    expect(await market.admin.notices()).toEqual([expect.stringContaining('bank transfer of OMR 500.000')]);
    expect(await ok(market.admin.get('/top-ups/my-top-ups', { status: 'pending' }))).toMatchObject([
      { _id: topUp._id },
    ]);
    const other = await luban.client();
    expect(await ok(other.get('/top-ups/my-top-ups'))).toEqual([]);
    await refused(other.open(unsigned(topUp.slipFile)), 404, 'not_found');

    const confirm = () =>
      market.admin.put(`/top-ups/confirm/${topUp._id}`, {
        amount: 499.5,
        bankReference: 'AS-ON-THE-STATEMENT',
      });
    expect(await outcomes([confirm(), confirm()])).toEqual(['already_decided', 'ok']);
    expect(await ok(client.get('/top-ups/my-top-ups'))).toMatchObject([
      { status: 'confirmed', amount: 500, creditedAmount: 499.5, creditedReference: 'AS-ON-THE-STATEMENT' },
    ]);
    const filter = JSON.stringify({ q: 'ON-THE-STATEMENT' });
    expect(await ok(market.admin.get('/admin/top-ups', { filter }))).toMatchObject([{ id: topUp._id }]);
    await refused(report({ bankReference: topUp.bankReference }), 409, 'bank_reference_exist');
    expect(await movementsOf(client)).toEqual([['receipt', 499.5, 499.5]]);
    expect(await client.notices()).toEqual(['Your transfer of OMR 499.500 has been added to your credit']);
  });

  test('that is refused posts nothing, says why, and can be reported again', async () => {
    const { _id, bankReference } = await ok(report());
    await ok(market.admin.put(`/top-ups/refuse/${_id}`, { reason: 'Not on our statement' }));
    await refused(market.admin.put(`/top-ups/confirm/${_id}`), 409, 'already_decided');
    expect(await movementsOf(client)).toEqual([]);
    expect(await client.notices()).toEqual([expect.stringContaining('Not on our statement')]);
    await ok(report({ bankReference }));
  });

  test('with bad input is refused with its reason', async () => {
    const [pending, overtaken] = [await ok(report()), await ok(report())];
    await ok(
      market.admin.post('/admin/receipts', {
        accountId: client.id,
        amount: 500,
        bankReference: overtaken.bankReference,
      }),
    );
    const before = await luban.snapshot();
    for (const { bankReference } of [pending, overtaken])
      await refused(
        report({ bankReference: bankReference.toLowerCase() }),
        409,
        'bank_reference_exist',
        'bankReference',
      );
    await refused(market.admin.put(`/top-ups/confirm/${overtaken._id}`), 409, 'bank_reference_exist');
    await refused(report({ amount: -5 }), 400, 'number_too_small', 'amount');
    await refused(report({ amount: '5.0001' }), 400, 'too_many_decimals', 'amount');
    await refused(report({ transferDate: '2027-01-04' }), 400, 'date_in_future', 'transferDate');
    await refused(report({ slipFile: undefined }), 400, 'file_required', 'slipFile');
    expect(await luban.snapshot()).toEqual(before);
  });
});

describe('a refund', () => {
  const refund = (amount, bankReference = newReference()) =>
    market.admin.post('/admin/refunds', { accountId: client.id, amount, bankReference, reason: 'Asked for' });

  test('takes neither held money nor a credit limit, nor a used reference', async () => {
    const receipt = await market.topUp(await finance.onTerms(client), 100);
    await plan(client, carrier, 60);
    const before = await luban.snapshot();
    await refused(refund(40.001), 409, 'refund_above_credit', 'amount');
    await refused(refund(1, receipt.bankReference), 409, 'bank_reference_exist', 'bankReference');
    expect(await luban.snapshot()).toEqual(before);
    await ok(refund(40));
    expect(await movementsOf(client)).toEqual([
      ['refund', -40, 60],
      ['receipt', 100, 100],
    ]);
  });

  test('racing an acceptance cannot spend the same money', async () => {
    await market.topUp(client, 100);
    const offer = await ok(bidding(carrier, await postLoad(client), 60));
    const ends = await outcomes([refund(60), accepting(client, offer)]);
    expect([
      ['credit_insufficient', 'ok'],
      ['ok', 'refund_above_credit'],
    ]).toContainEqual(ends);
    expect((await balanceOf(client)).available).toBe(40);
  });
});

test('an adjustment needs a reason, and takes no more than a client has', async () => {
  const adjust = (account, side, direction, amount, reason = 'Goodwill') =>
    market.admin.post('/admin/adjustments', { accountId: account.id, side, direction, amount, reason });
  await refused(adjust(client, 'client', 'credit', 5, ''), 400, 'required', 'reason');
  await refused(adjust(client, 'carrier', 'credit', 5), 404, 'unknown_carrier', 'accountId');
  await ok(adjust(client, 'client', 'credit', 5));
  await refused(adjust(client, 'client', 'debit', 5.001), 409, 'credit_insufficient', 'amount');
  await ok(adjust(client, 'client', 'debit', 2));
  await ok(adjust(carrier, 'carrier', 'debit', 7));
  expect(await movementsOf(client)).toEqual([
    ['adjustment', -2, 3],
    ['adjustment', 5, 5],
  ]);
  expect(await carrier.notices()).toEqual(['An adjustment took OMR 7.000 from your balance: Goodwill']);
});

describe('a payout', () => {
  const run = () => market.admin.post('/admin/payout-runs', { accountId: carrier.id });
  const next = () => ok(carrier.get('/payouts/next'));

  beforeEach(async () => {
    await market.topUp(client, 1_000);
    await finance.setIban(carrier);
  });

  test('is prepared once, returns to the earnings if it fails, and is paid by the next run', async () => {
    await finance.moveTo('2027-01-04T09:00:00+04:00');
    await finance.charge(client, carrier, 100_000);
    expect(await next()).toEqual({ schedule: 'weekly', date: '2027-01-10', amount: 91.6, onItsWay: 0 });
    expect(await outcomes([run(), run()])).toEqual(['nothing_to_pay', 'ok']);
    expect(await next()).toEqual({ schedule: 'weekly', amount: 0, onItsWay: 91.6 });

    const [{ _id, runId }] = await ok(carrier.get('/payouts/my-payouts'));
    await ok(market.admin.put(`/payouts/mark-failed/${_id}`, { reason: 'Account closed' }));
    await refused(market.admin.put(`/payouts/mark-paid/${_id}`), 409, 'already_decided');
    expect(await csvRowsOf(market.admin.get(`/admin/payout-runs/${runId}/bank-file`))).toEqual([]);

    const { payouts } = await ok(run());
    const markPaid = (bankReference) =>
      market.admin.put(`/payouts/mark-paid/${payouts[0]._id}`, { bankReference });
    await refused(markPaid((await market.topUp(client, 1)).bankReference), 409, 'bank_reference_exist');
    await ok(markPaid('OUT-1'));
    expect(await movementsOf(carrier)).toEqual([
      ['payout', -91.6, 0],
      ['payout_failed', 91.6, 91.6],
      ['payout', -91.6, 0],
      ['contract_fee', 91.6, 91.6],
    ]);
    expect((await carrier.notices())[0]).toBe('OMR 91.600 has been paid to your bank account');
    expect(await ok((await luban.carrier()).get('/payouts/my-payouts'))).toEqual([]);
  });

  test('on monthly terms covers the ended periods, whose statement is paid when the bank confirms', async () => {
    await finance.onTerms(carrier, 0);
    await finance.charge(client, carrier, 100_000);
    expect(await next()).toMatchObject({ schedule: 'monthly', date: '2027-01-31', amount: 91.6 });
    await refused(run(), 409, 'nothing_to_pay');

    await finance.moveTo('2027-01-26T09:00:00+04:00');
    await finance.charge(client, carrier, 50_000);
    const { payouts } = await ok(run());
    const statuses = async () => (await billsOf(carrier)).map(({ status, total }) => `${status} ${total}`);
    expect([payouts[0].amount, await statuses()]).toEqual([91.6, ['active 45.8', 'late 91.6']]);
    await ok(market.admin.put(`/payouts/mark-paid/${payouts[0]._id}`));
    expect(await statuses()).toEqual(['active 45.8', 'paid 91.6']);
  });

  test('passes over a blocked carrier', async () => {
    await finance.charge(client, carrier, 100_000);
    await ok(market.admin.put(`/admin/users/block/${carrier.id}`, { reason: 'Fraud' }));
    expect(await ok(run())).toMatchObject({ payouts: [], skipped: [{ reason: 'blocked', amount: 91.6 }] });
  });
});
