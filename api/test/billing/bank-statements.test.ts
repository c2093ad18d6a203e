import { ok, refused } from '../support/caller.js';
import { listing } from '../support/console.js';
import { pdf } from '../support/files.js';
import { useLuban } from '../support/luban.js';
import { balanceOf, useMarket } from '../support/shipments.js';
import { bookOf, csvOf, formatted } from '../support/sheets.js';

const luban = useLuban();
const market = useMarket(luban);

const HEADINGS = ['Date', 'Reference', 'Description', 'Amount', 'Currency'];
const DAY = '2027-01-02';

function importing(rows, { headings = HEADINGS, ...options } = {}) {
  return market.admin.post('/admin/statements/import', {
    file: new File([csvOf([headings, ...rows])], 'bank.csv'),
    ...options,
  });
}

async function payer() {
  const client = await market.client(0);
  return Object.assign(client, { code: (await balanceOf(client)).paymentCode });
}

const creditOf = async (client) => (await balanceOf(client)).balance;
const waiting = (q) =>
  ok(listing(market.admin, 'statement-lines', { filter: { status: 'waiting', q }, range: [0, 99] }));
const deciding = (action, { id }, body) => market.admin.put(`/admin/statement-lines/${action}/${id}`, body);

test('of 200 lines, the ten awkward ones are left for a person, and no statement credits a line twice', async () => {
  const [coded, reporting, other, blocked] = [await payer(), await payer(), await payer(), await payer()];
  const spellings = [
    coded.code,
    coded.code.toLowerCase(),
    coded.code.replace(/(\d{3})/g, ' $1'),
    `INV/${coded.code}/JAN`,
  ];
  const plain = Array.from({ length: 185 }, (_, at) => [
    DAY,
    `A-${at}`,
    `Transfer ${spellings[at % 4]}`,
    '10.125',
  ]);
  for (let at = 0; at < 5; at++) {
    await ok(reporting.post('/top-ups/create', { slipFile: pdf(), amount: 1_200, bankReference: `r ${at}` }));
    plain.push([DAY, `R-${at}`, 'Inward transfer', '1,200.000']);
  }
  await ok(other.post('/top-ups/create', { slipFile: pdf(), amount: 70, bankReference: 'W-SHORT' }));
  for (const client of [reporting, other])
    await ok(client.post('/top-ups/create', { slipFile: pdf(), amount: 33, bankReference: 'W-TWICE' }));
  await ok(other.post('/top-ups/create', { slipFile: pdf(), amount: 44, bankReference: 'W-STOLEN' }));
  await ok(
    market.admin.post('/admin/receipts', { accountId: other.id, amount: 55, bankReference: 'By hand' }),
  );
  await ok(market.admin.put(`/admin/users/block/${blocked.id}`, { reason: 'Fraud' }));
  const mistyped = coded.code.slice(0, 3) + ((Number(coded.code[3]) + 1) % 10) + coded.code.slice(4);
  const awkward = [
    ['no_match', 'W-NONE', 'Cash deposit', 1],
    ['no_match', 'W-TYPO', mistyped, 2],
    ['no_reference', 'NONREF', coded.code, 3],
    ['reference_used', 'A-7', coded.code, 4],
    ['amount_differs', 'W-SHORT', 'Less charges', 69],
    ['several_clients', 'W-TWICE', '', 33],
    ['several_clients', 'W-BOTH', `${coded.code} ${other.code}`, 5],
    ['several_clients', 'W-STOLEN', coded.code, 44],
    ['maybe_credited', 'W-HAND', other.code, 55],
    ['account_unavailable', 'W-BLOCKED', blocked.code, 6],
  ];
  const rows = [...plain, ...awkward.map(([, ...cells]) => [DAY, ...cells])];
  const counts = { credited: 190, waiting: 10, known: 0, repeated: 0, refused: 0 };

  expect(await ok(importing(rows, { dryRun: true }))).toMatchObject({ isPosted: false, counts });
  expect(await creditOf(coded)).toBe(0);
  expect(await ok(importing(rows))).toMatchObject({ isPosted: true, counts, creditedAmount: 7_873.125 });
  expect((await waiting()).toReversed().map(({ doubt, reference }) => [doubt, reference])).toEqual(
    awkward.map(([doubt, reference]) => [doubt, reference === 'NONREF' ? undefined : reference]),
  );
  expect(
    await ok(listing(market.admin, 'top-ups', { filter: { accountId: reporting.id, status: 'confirmed' } })),
  ).toHaveLength(5);

  const overlapping = [...rows.slice(150), ['2027-01-03', 'A-NEW', coded.code, '1']];
  const answers = await Promise.all([ok(importing(overlapping)), ok(importing(overlapping))]);
  expect(answers.map((answer) => answer.counts.credited).sort()).toEqual([0, 1]);
  expect([await creditOf(coded), await creditOf(reporting), await creditOf(other)]).toEqual([
    1_874.125, 6_000, 55,
  ]);
});

test('a debit, another currency and a future day post nothing, and say why', async () => {
  const client = await payer();
  const { rows } = await ok(
    importing(
      [['-5.000'], ['(5.000)'], ['5.000 Dr'], ['5.000', 'AED'], ['USD 5.000'], ['five']]
        .map((cells, at) => [DAY, `D-${at}`, client.code, ...cells])
        .concat([['2027-02-01', 'D-9', client.code, '5.000']]),
    ),
  );
  expect(rows.map(({ error }) => error)).toEqual([
    ...Array(3).fill('not_a_credit'),
    ...Array(2).fill('other_currency'),
    'invalid_number',
    'date_in_future',
  ]);
  expect(await creditOf(client)).toBe(0);
});

test("a bank's XLS with a letterhead and two columns of amounts reads like a plain file", async () => {
  const client = await payer();
  const day = formatted(new Date(`${DAY}T00:00Z`), 'dd/mm/yyyy');
  const book = bookOf(
    [
      ['Account statement'],
      [],
      ['Post date', 'Ref no', 'Narration', 'Debit', 'Credit', 'Balance'],
      [day, 'X-1', client.code, '', 1_250.125, 9_000],
      [day, 'X-2', client.code, 40, '', 8_960],
    ],
    'biff8',
  );
  const { counts } = await ok(
    market.admin.post('/admin/statements/import', { file: new File([book], 'bank.xls') }),
  );
  expect([counts.credited, counts.refused, await creditOf(client)]).toEqual([1, 1, 1_250.125]);
});

test('a line that may be a debit, or whose reference anybody could report, waits for a person', async () => {
  const client = await payer();
  const verdictsOn = async (heading, marks) => {
    const rows = marks.map((mark, at) => [DAY, `${heading}-${at}`, client.code, 5, mark]);
    const answer = await ok(importing(rows, { headings: [...HEADINGS.slice(0, 4), heading], dryRun: true }));
    return answer.rows.map(({ error, doubt, outcome }) => error ?? doubt ?? outcome);
  };
  expect(await verdictsOn('Dr/Cr', ['DBIT', 'Reversal', 'CR'])).toEqual([
    'not_a_credit',
    'maybe_debit',
    'credited',
  ]);
  expect(await verdictsOn('Flag', ['C', 'D'])).toEqual(['maybe_debit', 'maybe_debit']);
  await ok(client.post('/top-ups/create', { slipFile: pdf(), amount: 400, bankReference: 'CASH DEP' }));
  expect((await ok(importing([[DAY, 'CASH DEP', 'Majan Kiln', 400]]))).rows[0].doubt).toBe(
    'common_reference',
  );
});

test('a report that comes after its statement is marked as perhaps credited', async () => {
  const client = await payer();
  await ok(importing([[DAY, 'L-1', client.code, 77]]));
  for (const amount of [77, 78])
    await ok(client.post('/top-ups/create', { slipFile: pdf(), amount, bankReference: `Mine ${amount}` }));
  const reports = await ok(listing(market.admin, 'top-ups', { filter: { accountId: client.id } }));
  expect(reports.map(({ maybeCreditedAs }) => maybeCreditedAs)).toEqual([undefined, expect.any(String)]);
});

test('columns that one clerk has mapped are known to the next', async () => {
  const client = await payer();
  const headings = ['Date', 'Narration', 'Bank no.', 'Paid in'];
  const columns = 'C=reference,D=amount';
  await ok(importing([[DAY, client.code, 'M-1', '7']], { headings, columns }));
  market.admin = await luban.admin();
  await ok(importing([[DAY, client.code, 'M-2', '8']], { headings }));
  expect(await creditOf(client)).toBe(15);
});

test('a person credits or sets aside a waiting line once, and a receipt by hand is recognised', async () => {
  const client = await payer();
  await ok(market.admin.post('/admin/receipts', { accountId: client.id, amount: 9, bankReference: 'p 0' }));
  const { counts } = await ok(
    importing([
      [DAY, 'P-0', 'Paid', 9],
      [DAY, 'P-1', 'Who', 20],
      [DAY, 'P-2', 'Interest', 1],
    ]),
  );
  expect(counts).toMatchObject({ known: 1, waiting: 2 });
  const [interest, unknown] = await waiting('P-');
  await ok(deciding('credit', unknown, { accountId: client.id }));
  await ok(deciding('ignore', interest, { reason: 'Interest' }));
  for (const line of [unknown, interest])
    await refused(deciding('credit', line, { accountId: client.id }), 409, 'already_decided');
  await refused(
    market.admin.post('/admin/receipts', { accountId: client.id, amount: 20, bankReference: 'P1' }),
    409,
    'bank_reference_exist',
  );
  expect(await creditOf(client)).toBe(29);
});

test('a made-up statement is no way round the second admin', async () => {
  const [client, splitter, second] = [await payer(), await payer(), await luban.admin()];
  await ok(market.admin.put('/admin/settings', { secondAdminApproves: true }));
  const parts = ['T-1', 'T-2'].map((reference) => [DAY, reference, splitter.code, '300']);
  for (const dryRun of [true, false])
    expect((await ok(importing(parts, { dryRun }))).rows).toMatchObject([
      { outcome: 'credited' },
      { outcome: 'waiting', doubt: 'needs_approval' },
    ]);
  await ok(importing([[DAY, 'S-1', client.code, '50000']]));
  const [line] = await waiting('S-1');
  await refused(deciding('credit', line, { accountId: client.id }), 409, 'approval_required');
  const { _id } = await ok(
    market.admin.post('/admin/approvals', {
      kind: 'statement_line',
      order: { id: line.id, accountId: client.id },
    }),
  );
  expect([line.awaitsApproval, (await waiting('S-1'))[0].awaitsApproval]).toEqual([false, true]);
  expect(await creditOf(client)).toBe(0);
  await ok(second.put(`/admin/approvals/approve/${_id}`));
  expect(await creditOf(client)).toBe(50_000);
  await ok(market.admin.put('/admin/settings', { secondAdminApproves: false }));
});
