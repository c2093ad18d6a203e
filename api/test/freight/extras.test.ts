import { toId } from '../../src/platform/database/ids.js';
import { sha256 } from '../../src/platform/secrets.js';
import { ok, outcomes, refused } from '../support/caller.js';
import { csvRowsOf, pagesOf } from '../support/documents.js';
import { image, pdf, unsigned } from '../support/files.js';
import { billsOf, financeOf, VAT_NUMBER } from '../support/finance.js';
import { useLuban } from '../support/luban.js';
import {
  agree,
  answering,
  heldFor,
  proposalsOn,
  proposing,
  stageOf,
  unchangedBy,
} from '../support/proposals.js';
import { race } from '../support/races.js';
import { awardContract, callingOff, confirming, performanceOf } from '../support/running.js';
import {
  addRig,
  balanceOf,
  PICKUP_DAY,
  plan,
  postLoad,
  proof,
  read,
  reporting,
  stop,
  tokenOf,
  useMarket,
} from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);
const finance = financeOf(luban, market);
let [client, carrier] = [];

beforeEach(async () => {
  [client, carrier] = [await market.client(), await market.carrier({ vatNumber: VAT_NUMBER })];
});

const at = (muscatTime) => finance.moveTo(`2027-${muscatTime}+04:00`, { exactly: true });
const reach = (shipment, milestone, fields) =>
  ok(carrier.put(`/shipments/progress/${shipment._id}`, { milestone, ...fields }));

const TIMED = { pickUpDate: '2027-01-06T08:00+04:00', freeHours: 3, waitingRate: 5 };
const WAITING = { type: 'waiting', amount: 16.25 };

async function waitedTrip(arrival = '07:50', departure = '14:10', load = TIMED) {
  const trip = await plan(client, carrier, 310, load);
  await at(`01-06T${arrival}`);
  await reach(trip, 'at_pickup');
  await at(`01-06T${departure}`);
  return reach(trip, 'loaded');
}

async function deliver(trip, fields) {
  await at('01-07T10:00');
  return ok(carrier.put(`/shipments/deliver/${trip._id}`, { ...(await proof()), ...fields }));
}

async function invoicesOf(caller, { _id }) {
  await luban.jobsDone();
  return (await ok(caller.get('/invoices/my-invoices', { shipmentId: _id }))).toReversed();
}

test('the worked example comes out to the baisa, on the charge, the invoices, the bill and the VAT report', async () => {
  await finance.onTerms(client);
  const trip = await waitedTrip();
  expect(trip.clocks).toMatchObject([
    { stopIndex: 0, isOnTime: true, paidHours: 3.25, amount: 16.25, serverAmount: 16.25 },
  ]);
  expect((await carrier.notices())[0]).toMatch(/A claim for OMR 16.250 is ready/);
  expect(await heldFor(client)).toBe(325.5);
  await agree(carrier, client, trip, 'extra', { ...WAITING, stopIndex: 0 });
  expect(await heldFor(client)).toBe(342.563);
  await deliver(trip, { receivedQuantity: 18 });
  await agree(client, carrier, trip, 'deduction', { type: 'shortage', amount: 20 });

  expect(await read(client, trip)).toMatchObject({
    stage: 'settled',
    charged: { total: 321.563, earnings: 295.838 },
    lines: [
      {
        kind: 'freight',
        deduction: 20,
        vatCategory: 'standard',
        breakdown: { price: 290, vat: 14.5, commission: 23.2, commissionVat: 1.16 },
      },
      {
        kind: 'waiting',
        paidHours: 3.25,
        breakdown: { price: 16.25, vat: 0.813, commission: 1.3, commissionVat: 0.065 },
      },
    ],
  });
  expect(await balanceOf(client)).toMatchObject({ balance: 678.437, held: 0 });
  expect((await balanceOf(carrier)).earnings).toBe(295.838);

  const invoices = await invoicesOf(carrier, trip);
  const [freight, commission] = ['freight', 'commission'].map((type) =>
    invoices.find((each) => each.type === type),
  );
  expect(freight).toMatchObject({
    taxableAmount: 306.25,
    vat: 15.313,
    total: 321.563,
    lines: [{ total: 304.5 }, { total: 17.063 }],
  });
  expect(commission).toMatchObject({
    total: 25.725,
    lines: [{ taxableAmount: 23.2 }, { taxableAmount: 1.3 }],
  });
  const [page] = await pagesOf(client.get(`/invoices/${freight._id}/pdf`));
  for (const words of [
    'deduction of 20.000 for a shortage',
    '3.25 h at 5.000 an hour',
    '290.000 5% 14.500 304.500',
    '16.250 5% 0.813 17.063',
    '321.563',
  ])
    expect(page).toContain(words);
  const [bill] = await billsOf(client);
  expect(
    (await csvRowsOf(client.get(`/bills/${bill._id}/export`, { format: 'csv' }))).map(
      ({ Description, Total }) => [Description, Total],
    ),
  ).toEqual([
    ['Road freight, Sohar to Salalah', '304.500'],
    ['Waiting, Sohar to Salalah', '17.063'],
  ]);
  const { rows } = await ok(market.admin.get('/admin/reports/vat-summary'));
  expect(rows.filter(({ carrierId }) => carrierId === carrier.id)).toMatchObject([
    { vatCategory: 'standard', documentCount: 1, taxableAmount: 306.25, vat: 15.313 },
  ]);
});

test('credit notes take back line by line, and never more than the invoice', async () => {
  const trip = await waitedTrip();
  await agree(carrier, client, trip, 'extra', WAITING);
  await deliver(trip);
  await ok(client.put(`/shipments/confirm-delivery/${trip._id}`));
  const [{ _id: invoiceId }] = await invoicesOf(client, trip);
  const pdfBefore = (await client.get(`/invoices/${invoiceId}/pdf`)).bytes;
  const crediting = (amount, lineIndex) =>
    market.admin.post('/admin/credit-notes', { invoiceId, amount, lineIndex, reason: 'Goodwill' });

  await refused(crediting(16.251, 1), 409, 'credit_note_above_invoice');
  expect((await ok(crediting(6.25, 1))).lines).toMatchObject([
    { kind: 'waiting', taxableAmount: 6.25, vat: 0.313 },
  ]);
  expect((await ok(crediting(320))).lines).toMatchObject([
    { kind: 'freight', taxableAmount: 310 },
    { kind: 'waiting', taxableAmount: 10, vat: 0.5 },
  ]);
  await refused(crediting(0.001), 409, 'credit_note_above_invoice');
  expect([(await balanceOf(client)).balance, (await balanceOf(carrier)).earnings]).toEqual([1_000, 0]);
  expect((await client.get(`/invoices/${invoiceId}/pdf`)).bytes).toEqual(pdfBefore);
});

test('the extras of a load that crosses the border are zero-rated with it', async () => {
  const trip = await plan(client, carrier, 310, { dropOffPlace: 'dubai' });
  await agree(carrier, client, trip, 'extra', { type: 'other', name: '=Escort', amount: 12 });
  expect((await read(client, trip)).lines).toMatchObject([
    { vatCategory: 'zero_rated' },
    { name: '=Escort', vatCategory: 'zero_rated', breakdown: { total: 12 } },
  ]);
});

test.each([
  ['comes early', '06:00', '11:00', 0],
  ['stays a minute into a quarter', '08:00', '11:01', 0.25],
  ['is late', '08:01', '20:00', 0],
  ['stays past the ten hours that are paid', '07:00', '23:30', 10],
])('a truck that %s', async (_, arrival, departure, paidHours) => {
  expect((await waitedTrip(arrival, departure)).clocks).toMatchObject([{ paidHours, amount: paidHours * 5 }]);
});

test('in a window the clock starts at the arrival, and a load without a rate counts only hours', async () => {
  const stops = [
    stop('pickup', 'sohar', '2027-01-06T08:00+04:00', { until: '2027-01-06T12:00+04:00' }),
    stop('drop_off', 'salalah', '2027-01-07'),
  ];
  const { clocks } = await waitedTrip('10:00', '13:00', { stops, freeHours: 2 });
  expect([clocks[0].paidHours, clocks[0].amount]).toEqual([1, undefined]);
});

test('both sides are warned once before waiting costs, and a backdated arrival shows beside the claim', async () => {
  const trip = await plan(client, carrier, 310, TIMED);
  await at('01-06T10:00');
  await reach(trip, 'at_pickup', { happenedAt: '2027-01-06T07:55+04:00' });
  const warningsAt = async (time) => {
    await at(`01-06T${time}`);
    await luban.sweep('remind-waiting');
    return [...(await client.notices()), ...(await carrier.notices())].filter((notice) =>
      notice.includes('From 11:00 local time, waiting costs OMR 5.000'),
    ).length;
  };
  expect([await warningsAt('10:29'), await warningsAt('10:30'), await warningsAt('10:45')]).toEqual([
    0, 2, 2,
  ]);
  await at('01-06T12:00');
  await reach(trip, 'loaded');
  await ok(proposing(carrier, trip, 'extra', { type: 'waiting', amount: 5 }));
  expect(await proposalsOn(client, trip)).toMatchObject([
    {
      clocks: [
        {
          arrivedAt: '2027-01-06T03:55:00.000Z',
          arrivalHeardAt: '2027-01-06T06:00:00.000Z',
          amount: 5,
          serverAmount: 0,
        },
      ],
    },
  ]);
  expect(await heldFor(client)).toBe(325.5);
});

test("a call-off has its contract's terms, and one that the fee includes is charged only its extras", async () => {
  const contract = await awardContract(client, carrier, {
    price: 200,
    basis: 'month',
    startDate: '2027-01-03',
    freeHours: 2,
    waitingRate: 6,
  });
  const trip = await ok(
    confirming(carrier, await ok(callingOff(client, contract, PICKUP_DAY, { waitingRate: 1 }))),
  );
  expect([contract, trip]).toMatchObject([
    { freeHours: 2, waitingRate: 6 },
    { freeHours: 2, waitingRate: 6 },
  ]);
  await agree(carrier, client, trip, 'extra', { type: 'labour', amount: 10 });
  await market.deliver(carrier, trip, new Date('2027-01-06T15:00+04:00'));
  await agree(client, carrier, trip, 'deduction', { amount: 30 });
  expect(await invoicesOf(client, trip)).toMatchObject([{ total: 10.5, lines: [{ kind: 'labour' }] }]);
  expect((await performanceOf(client, contract)).months[0].fee).toMatchObject({ deductions: 30 });
});

test('bad claims and deductions get their reason, and change nothing', async () => {
  const trip = await waitedTrip();
  const first = await ok(proposing(carrier, trip, 'extra', { ...WAITING, stopIndex: 0 }));
  const dear = await ok(proposing(carrier, trip, 'extra', { type: 'labour', amount: 700 }));
  await deliver(trip);
  await unchangedBy(luban, async () => {
    await refused(
      proposing(carrier, trip, 'extra', { ...WAITING, stopIndex: 0 }),
      409,
      'waiting_already_claimed',
    );
    await refused(
      proposing(carrier, trip, 'extra', { ...WAITING, photos: [await image()] }),
      409,
      'waiting_already_claimed',
    );
    await refused(
      proposing(carrier, trip, 'extra', { ...WAITING, stopIndex: 2 }),
      400,
      'unknown_stop',
      'stopIndex',
    );
    await refused(
      proposing(carrier, trip, 'extra', { type: 'damage', amount: 1 }),
      400,
      'invalid_choice',
      'type',
    );
    await refused(proposing(carrier, trip, 'extra'), 400, 'required', 'amount');
    await refused(answering(client, 'accept', dear), 409, 'credit_insufficient');
    await refused(answering(carrier, 'accept', first), 403, 'own_proposal');
    await refused(answering(carrier, 'refer', first), 409, 'too_soon_to_refer');
    await refused(
      proposing(client, trip, 'deduction', { amount: 310.001 }),
      400,
      'amount_above_price',
      'amount',
    );
    await refused(
      client.put(`/shipments/dispute/${trip._id}`, { amount: 311 }),
      400,
      'amount_above_price',
      'amount',
    );
    await refused(proposing(client, trip, 'change', { price: 1 }), 409, 'not_allowed_now');
  });
  await at('01-09T10:00');
  await refused(proposing(carrier, trip, 'extra', { type: 'toll', amount: 1 }), 409, 'claim_window_closed');
});

test('the same waiting is claimed once, also at the same moment, and a refused claim cannot come back beside its successor', async () => {
  const trip = await waitedTrip();
  const claim = () => proposing(carrier, trip, 'extra', WAITING);
  expect(await outcomes([claim(), claim()])).toEqual(['ok', 'waiting_already_claimed']);
  const [declined] = await proposalsOn(client, trip);
  await ok(answering(client, 'decline', declined));
  await agree(carrier, client, trip, 'extra', { ...WAITING, amount: 10 });
  await refused(answering(carrier, 'refer', declined), 409, 'waiting_already_claimed');
});

test('the freight never waits for an extra, which is then a second charge with its own invoice', async () => {
  const trip = await waitedTrip();
  await deliver(trip);
  const claim = await ok(proposing(carrier, trip, 'extra', WAITING));
  await at('01-09T10:00');
  await luban.sweep('settle-deliveries');
  await luban.jobsDone();
  await at('01-09T11:00');
  expect(await ok(answering(client, 'accept', claim))).toMatchObject({ isChargedApart: true });
  expect((await invoicesOf(client, trip)).map(({ total }) => total)).toEqual([325.5, 17.063]);
  expect((await read(client, trip)).charged.total).toBe(342.563);
});

test('an acceptance that races the automatic settlement charges the extra once', async () => {
  const trip = await waitedTrip();
  await deliver(trip);
  const claim = await ok(proposing(carrier, trip, 'extra', WAITING));
  await at('01-09T10:00');
  const [accepted] = await race([answering(client, 'accept', claim), luban.sweep('settle-deliveries')]);
  expect(accepted.status).toBe(200);
  expect(await balanceOf(client)).toMatchObject({ held: 0, balance: 657.437 });
});

test('a deduction that races the automatic settlement is either taken off or lapses', async () => {
  const trip = await deliver(await waitedTrip());
  const deduction = await ok(proposing(client, trip, 'deduction', { amount: 20 }));
  await at('01-09T00:00');
  await luban.sweep('remind-deductions');
  expect((await client.notices())[0]).toMatch(/The full freight is paid at 10:00 on 9 January 2027/);
  await at('01-09T10:00');
  const [{ status }] = await race([
    answering(carrier, 'accept', deduction),
    luban.sweep('settle-deliveries'),
  ]);
  const [stage, total] = status === 200 ? ['accepted', 304.5] : ['lapsed', 325.5];
  expect([
    await stageOf(client, deduction),
    (await invoicesOf(client, trip)).map((each) => each.total),
  ]).toEqual([stage, [total]]);
});

test('an extra that gets no answer goes to an admin, whose award is owed even by a client without credit', async () => {
  const trip = await deliver(await waitedTrip());
  const claim = await ok(proposing(carrier, trip, 'extra', { type: 'labour', amount: 900 }));
  await ok(client.put(`/shipments/confirm-delivery/${trip._id}`));
  expect((await ok(client.get('/profile/closing-check'))).obstacles).toContain('shipments');
  await at('01-10T10:00');
  await ok(answering(carrier, 'refer', claim));
  expect((await ok(market.admin.get('/admin/dashboard/attention'))).extrasToDecide).toBe(1);
  await refused(
    answering(market.admin, 'decide', claim, { amount: 901, reason: 'All' }),
    400,
    'amount_above_claim',
    'amount',
  );
  await ok(answering(market.admin, 'decide', claim, { amount: 800, reason: 'Six men' }));
  expect((await balanceOf(client)).balance).toBe(-165.5);
  expect((await balanceOf(carrier)).waitingEarnings).toBe(772.8);
  expect(await client.notices()).toContainEqual(expect.stringMatching(/OMR 800.000 .*Reason: Six men/));
});

test('cancelling is no way out of an extra, and backing out forfeits it', async () => {
  const [cancelled, dropped] = [
    await plan(client, carrier),
    await plan(client, carrier, 100, { pickUpDate: '2027-01-10', dropOffDate: '2027-01-10' }),
  ];
  const toll = { type: 'toll', amount: 10 };
  await agree(carrier, client, cancelled, 'extra', toll);
  const open = await ok(proposing(carrier, cancelled, 'extra', toll));
  await ok(client.put(`/shipments/cancel/${cancelled._id}`));
  await ok(answering(client, 'accept', open));
  const forfeited = await agree(carrier, client, dropped, 'extra', toll);
  await ok(carrier.put(`/shipments/back-out/${dropped._id}`));
  expect([await stageOf(carrier, forfeited), await balanceOf(client)]).toMatchObject([
    'forfeited',
    { held: 0, balance: 979 },
  ]);
});

test('a dispute with an amount and photos is a deduction that the carrier can accept without an admin', async () => {
  const trip = await deliver(await waitedTrip(), {
    receivedQuantity: 19,
    damagedQuantity: 2,
    remark: 'Cracked',
    photos: [await image(), await image()],
  });
  expect(trip.stops[1]).toMatchObject({
    shortQuantity: 1,
    damagedQuantity: 2,
    photos: [expect.any(String), expect.any(String)],
  });
  expect(await client.notices()).toContainEqual(
    expect.stringMatching(/Missing: 1, Damaged: 2. Reason: Cracked/),
  );
  const earlier = await ok(proposing(client, trip, 'deduction', { amount: 5 }));
  await ok(
    client.put(`/shipments/dispute/${trip._id}`, {
      amount: 20,
      type: 'damage',
      reason: 'Broken',
      photos: [await image(), pdf()],
    }),
  );
  const { disputeAmount, disputePhotos } = await read(carrier, trip);
  expect([disputeAmount, (await carrier.open(unsigned(disputePhotos[1]))).status]).toEqual([20, 200]);
  expect((await (await market.carrier()).open(unsigned(disputePhotos[0]))).status).toBe(404);

  await refused(answering(carrier, 'accept', earlier), 409, 'proposal_changed');
  await ok(
    answering(
      carrier,
      'accept',
      (await proposalsOn(carrier, trip)).find(({ status }) => status === 'pending'),
    ),
  );
  expect(await read(client, trip)).toMatchObject({
    stage: 'settled',
    isDisputed: false,
    charged: { price: 290 },
  });
});

test('a truck that is told to come tomorrow can claim both its visits, each once', async () => {
  const trip = await plan(client, carrier, 310, TIMED);
  await at('01-06T07:50');
  await reach(trip, 'at_pickup');
  await at('01-06T14:10');
  await agree(client, carrier, trip, 'change', {
    pickUpDate: '2027-01-07T08:00+04:00',
    dropOffDate: '2027-01-08',
  });
  await at('01-07T08:00');
  await reach(trip, 'at_pickup');
  await at('01-07T12:00');
  expect((await reach(trip, 'loaded')).clocks).toMatchObject([{ amount: 16.25 }, { amount: 5 }]);
  const claiming = (amount) => proposing(carrier, trip, 'extra', { type: 'waiting', stopIndex: 0, amount });
  for (const amount of [5, 16.25]) expect((await ok(claiming(amount))).clocks).toMatchObject([{ amount }]);
  await refused(claiming(16.25), 409, 'waiting_already_claimed');
  expect((await pagesOf(client.get(`/shipments/evidence/${trip._id}`))).join()).toMatch(
    /Ended by an agreed change: .*6 Jan 2027.*14:10/,
  );
});

test('waiting can be claimed after a cancellation at the gate, and nothing if the truck never came', async () => {
  const [trip, unstarted] = [
    await plan(client, carrier, 310, TIMED),
    await plan(client, carrier, 100, {}, await addRig(carrier)),
  ];
  await at('01-06T07:50');
  await reach(trip, 'at_pickup');
  await ok(client.put(`/shipments/cancel/${unstarted._id}`));
  await at('01-06T14:10');
  await ok(client.put(`/shipments/cancel/${trip._id}`));
  await agree(carrier, client, trip, 'extra', WAITING);
  expect((await read(client, trip)).lines).toMatchObject([
    { kind: 'cancellation_fee' },
    { kind: 'waiting', breakdown: { price: 16.25 } },
  ]);
  await refused(proposing(carrier, unstarted, 'extra', WAITING), 409, 'shipment_closed');
});

test('a freight that is deducted whole still shows, beside a later extra', async () => {
  const trip = await deliver(await waitedTrip());
  await agree(client, carrier, trip, 'deduction', { amount: 310, type: 'damage' });
  await agree(carrier, client, trip, 'extra', WAITING);
  expect((await read(client, trip)).lines).toMatchObject([
    { deduction: 310, breakdown: { price: 0 } },
    { kind: 'waiting' },
  ]);
});

test("a driver's incident is told once, and its estimate reaches the tracking link but moves no promise", async () => {
  const trip = await waitedTrip();
  const report = {
    key: 'a1',
    kind: 'breakdown',
    remark: 'Gearbox',
    newEstimate: '2027-01-08T09:00+04:00',
    photos: [await image()],
  };
  for (let sent = 0; sent < 2; sent++)
    await ok(luban.visitor.put(`/trips/incident/${tokenOf(trip.driverLink)}`, report));
  const { incidents, deliveringTime, trackingLink } = await read(client, trip);
  expect([incidents, deliveringTime]).toMatchObject([
    [{ kind: 'breakdown', isByDriver: true }],
    '2027-01-07',
  ]);
  expect(
    (await client.notices()).filter((notice) =>
      /Breakdown, delivery now expected .*8 Jan 2027 09:00. Reason: Gearbox/.test(notice),
    ),
  ).toHaveLength(1);
  await agree(client, carrier, trip, 'change', { weightKg: 17_000 });
  const tracking = await ok(luban.visitor.get(`/tracking/${tokenOf(trackingLink)}`));
  expect([tracking.estimatedDelivery, JSON.stringify(tracking).includes('Gearbox')]).toEqual([
    '2027-01-08T05:00:00.000Z',
    false,
  ]);
  expect((await read(await market.carrier(), trip)).incidents).toBeUndefined();

  const incident = (fields) => carrier.put(`/shipments/incident/${trip._id}`, { kind: 'delay', ...fields });
  await refused(incident({ newEstimate: '2027-01-05T09:00+04:00' }), 400, 'date_in_past', 'newEstimate');
  await refused(incident({ photos: Array(6).fill(await image()) }), 400, 'unexpected_file', 'photos');
  await refused(incident({ photos: [await image(), pdf()] }), 400, 'image_required', 'photos');
});

test('the evidence pack has what was recorded and the checksum of each file, for the parties alone', async () => {
  const trip = await waitedTrip();
  await ok(
    carrier.put(`/shipments/incident/${trip._id}`, {
      kind: 'accident',
      remark: '#strong[Hit] from behind',
      photos: [await image()],
    }),
  );
  await deliver(trip, { damagedQuantity: 2 });
  await ok(
    client.put(`/shipments/dispute/${trip._id}`, {
      amount: 310,
      reason: 'A total loss',
      photos: [pdf('survey', 'survey.pdf')],
    }),
  );
  const pack = (caller) => caller.get(`/shipments/evidence/${trip._id}`);
  const text = (await pagesOf(pack(client))).join(' ');
  for (const words of [
    '2027-01-06 07:50',
    '#strong[Hit] from behind',
    'Damaged: 2',
    'A total loss',
    'survey.pdf',
    sha256(Buffer.from(await pdf('survey').arrayBuffer())),
  ])
    expect(text).toContain(words);
  await refused(pack(await market.carrier()), 404, 'not_found');
});

test("a site's usual wait shows once five trips of three carriers stand behind it", async () => {
  const carriers = [carrier, carrier, await market.carrier(), carrier, carrier, await market.carrier()];
  const usual = async (owner) =>
    ok(
      carrier.get(
        `/shipments/usual-waits/${(await postLoad(owner, { pickUpAddress: 'industrial city gate 2', pickUpDate: '2027-02-01', dropOffDate: '2027-02-01' }))._id}`,
      ),
    );
  for (const [index, haulier] of carriers.entries()) {
    expect(await usual(client)).toEqual([]);
    const day = `01-${10 + index}`;
    const trip = await plan(client, haulier, 10, { pickUpDate: `2027-${day}`, dropOffDate: `2027-${day}` });
    await at(`${day}T09:00`);
    await ok(reporting(haulier, trip, 0, 'arrived'));
    await market.deliver(haulier, trip, new Date(`2027-${day}T${10 + index}:00+04:00`));
  }
  expect(await usual(client)).toEqual([{ stopIndex: 0, minutes: 210, tripCount: 6 }]);
  expect(await usual(await market.client())).toEqual([]);
});

test('check-ledger finds an extra or a deduction that nobody accepted', async () => {
  const trip = await waitedTrip();
  const joined = await agree(carrier, client, trip, 'extra', WAITING);
  await deliver(trip);
  const deducted = await agree(client, carrier, trip, 'deduction', { amount: 20 });
  const apart = await agree(carrier, client, trip, 'extra', { type: 'toll', amount: 2 });
  const setStage = (stage) =>
    luban.db
      .collection('proposals')
      .updateMany(
        { _id: { $in: [joined, deducted, apart].map(({ _id }) => toId(_id)) } },
        { $set: { stage } },
      );
  await setStage('declined');
  const { mismatches } = await luban.checkMoney();
  await setStage('accepted');
  expect(mismatches.sort()).toEqual(
    [
      ['deduction', '20.000'],
      ['separate charge for extras', '2.100'],
      ['sum of the extras', '16.250'],
    ].map(
      ([what, amount]) =>
        `The ${what} on shipment ${trip._id} is ${amount}, but 0.000 according to its accepted proposals`,
    ),
  );
});
