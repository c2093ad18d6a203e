import { ok, outcomes, refused } from '../support/caller.js';
import { pdf } from '../support/files.js';
import { financeOf, IBAN } from '../support/finance.js';
import { PASSWORD, useLuban } from '../support/luban.js';
import { unchangedBy } from '../support/proposals.js';
import { balanceOf, useMarket } from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);
const finance = financeOf(luban, market);

let client, carrier, second;
let serial = 0;

const setting = (fields) => ok(market.admin.put('/admin/settings', fields));
const asking = (kind, order) => ok(market.admin.post('/admin/approvals', { kind, order }));
const deciding = (admin, action, { _id }, body) => admin.put(`/admin/approvals/${action}/${_id}`, body);
const transfer = (amount) => ({
  accountId: client.id,
  amount,
  bankReference: `FT ${++serial}`,
  reason: 'Agreed',
});

beforeEach(async () => {
  await setting({ secondAdminApproves: false });
  [client, carrier, second] = [await market.client(0), await market.carrier(), await luban.admin()];
  await setting({ secondAdminApproves: true, approvalAbove: 500 });
});

test('50,000 OMR is credited only when another admin approves, and then once', async () => {
  const order = { ...transfer(50_000), side: 'client', direction: 'credit' };
  await unchangedBy(luban, () =>
    refused(market.admin.post('/admin/adjustments', order), 409, 'approval_required'),
  );
  const request = await asking('adjustment', order);
  expect((await asking('adjustment', order))._id).toBe(request._id);
  expect(await second.notices()).toContainEqual(expect.stringMatching(/approv/));
  await unchangedBy(luban, () => refused(deciding(market.admin, 'approve', request), 403, 'own_approval'));

  const third = await luban.admin();
  const endings = await outcomes([second, third].map((admin) => deciding(admin, 'approve', request)));
  expect(endings).toEqual(['already_decided', 'ok']);
  expect((await balanceOf(client)).balance).toBe(50_000);
});

test('an amount cannot get by in parts, or as a reported transfer', async () => {
  await ok(market.admin.post('/admin/receipts', transfer(300)));
  await refused(second.post('/admin/receipts', transfer(200.001)), 409, 'approval_required');
  const { _id: id } = await ok(client.post('/top-ups/create', { ...transfer(900), slipFile: pdf() }));
  await refused(market.admin.put(`/top-ups/confirm/${id}`), 409, 'approval_required');
  const request = await asking('top_up', { id });
  expect(request).toMatchObject({ accountId: client.id, amount: 900 });
  await ok(deciding(second, 'approve', request));
  expect((await balanceOf(client)).balance).toBe(1_200);
});

test('a large credit limit needs the second admin, and lowering one does not', async () => {
  const terms = (creditLimit) => ({ isContracted: true, creditLimit, reason: 'Agreed' });
  const granting = (creditLimit) =>
    market.admin.put(`/admin/users/set-terms/${client.id}`, terms(creditLimit));
  await refused(granting(50_000), 409, 'approval_required');
  await ok(deciding(second, 'approve', await asking('credit_limit', { ...terms(50_000), id: client.id })));
  expect((await balanceOf(client)).available).toBe(50_000);
  await ok(granting(10_000));
});

test('a request that cannot be carried out now stays open, and can be declined or withdrawn', async () => {
  const [refund, receipt] = [await asking('refund', transfer(800)), await asking('receipt', transfer(800))];
  await refused(deciding(second, 'approve', refund), 409, 'refund_above_credit');
  await ok(deciding(second, 'decline', refund, { reason: 'Nothing to refund' }));
  expect(await market.admin.notices()).toContainEqual(expect.stringContaining('Nothing to refund'));
  await refused(deciding(second, 'withdraw', receipt), 409, 'not_allowed_now');
  await ok(deciding(market.admin, 'withdraw', receipt));
  await refused(deciding(second, 'approve', receipt), 409, 'already_decided');
  expect((await balanceOf(client)).balance).toBe(0);
});

test('a large credit note and every payout run need the second admin', async () => {
  await finance.setIban(carrier);
  await ok(deciding(second, 'approve', await asking('receipt', transfer(2_000))));
  await finance.charge(client, carrier, 2_000_000);
  await luban.jobsDone();
  const [invoice] = await ok(client.get('/invoices/my-invoices'));
  const note = { invoiceId: invoice._id, amount: 600, reason: 'Late' };
  await refused(market.admin.post('/admin/credit-notes', note), 409, 'approval_required');
  await ok(deciding(second, 'approve', await asking('credit_note', note)));
  expect((await balanceOf(client)).balance).toBe(600);

  await finance.moveTo('2027-01-10T09:00+04:00');
  await refused(market.admin.post('/admin/payout-runs'), 409, 'approval_required');
  const { runId } = await ok(
    deciding(second, 'approve', await asking('payout_run', { accountId: carrier.id })),
  );
  expect(await ok(market.admin.get('/admin/payouts', { filter: JSON.stringify({ runId }) }))).toHaveLength(1);
});

test('an approved run pays only those, the amounts and the IBANs that its approver saw', async () => {
  const [moved, late] = [await market.carrier(), await market.carrier()];
  await refused(market.admin.post('/admin/approvals', { kind: 'payout_run' }), 409, 'nothing_to_pay');
  await ok(market.admin.post('/admin/receipts', transfer(500)));
  for (const each of [carrier, moved, late]) await finance.setIban(each);
  for (const each of [carrier, moved]) await finance.charge(client, each, 100_000);
  await finance.moveTo('2027-01-20T09:00+04:00');
  const request = await asking('payout_run');
  const payeeOf = ({ id }) => request.payees.find(({ carrierId }) => carrierId === id);
  expect([carrier, moved, late].map(payeeOf)).toMatchObject([
    { iban: IBAN, amount: 91.6 },
    { iban: IBAN, amount: 91.6 },
    undefined,
  ]);

  for (const each of [carrier, late]) await finance.charge(client, each, 100_000);
  await ok(moved.put('/profile', { iban: 'OM800000000000000000001', currentPassword: PASSWORD }));
  await finance.moveTo('2027-01-31T09:00+04:00');
  const third = await luban.admin();
  const endings = await outcomes([second, third].map((admin) => deciding(admin, 'approve', request)));
  expect(endings).toEqual(['already_decided', 'ok']);
  const paidTo = async (each) => (await ok(each.get('/payouts/my-payouts'))).map(({ amount }) => amount);
  expect(await Promise.all([carrier, moved, late].map(paidTo))).toEqual([[91.6], [], []]);
  expect(await ok(market.admin.get(`/admin/approvals/${request._id}`))).toMatchObject({
    amount: 91.6,
    payees: [{ carrierId: moved.id, amount: 91.6 }],
  });
  expect((await market.admin.notices())[0]).toContain('could no longer be paid');
});

test('a bad order is refused when it is asked for, and the others hear of a weakened safeguard', async () => {
  const order = { ...transfer(1), amount: 'much' };
  await refused(
    market.admin.post('/admin/approvals', { kind: 'receipt', order }),
    400,
    'invalid_number',
    'amount',
  );
  await setting({ approvalAbove: 100_000 });
  expect(await second.notices()).toContainEqual(expect.stringContaining('turned a safeguard off'));
});
