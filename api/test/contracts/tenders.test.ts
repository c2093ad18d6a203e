import { loadsByCarrier } from '../../src/domain/contracts/allocation.js';
import { ok, outcomes, refused } from '../support/caller.js';
import { offerOn } from '../support/contracts.js';
import { csvRowsOf, pagesOf } from '../support/documents.js';
import { financeOf } from '../support/finance.js';
import { useLuban } from '../support/luban.js';
import { unchangedBy } from '../support/proposals.js';
import { race } from '../support/races.js';
import { csvOf } from '../support/sheets.js';
import { useMarket } from '../support/shipments.js';
import {
  biddingOn,
  LANE,
  moving,
  offerFromAward,
  placing,
  postTender,
  readTender,
  signAndStart,
  suggestionFor,
  TENDER,
} from '../support/tenders.js';
import { eventually } from '../support/waiting.js';

const luban = useLuban();
const market = useMarket(luban);
const finance = financeOf(luban, market);

const LANES = [
  { ...LANE, targetPrice: 95 },
  { ...LANE, destination: 'nizwa', loadsPerMonth: 20 },
];
let client, dune, wadi, jebel;

beforeEach(async () => {
  client = await market.client(1_000, { companyName: 'Kiln' });
  [dune, wadi, jebel] = [
    await luban.carrier({ companyName: 'Dune' }),
    await luban.carrier({ companyName: 'Wadi' }),
    await luban.carrier({ companyName: 'Jebel' }),
  ];
});

async function withBids() {
  const tender = await postTender(client, { lanes: LANES });
  await ok(biddingOn(dune, tender, [90, 6], 50));
  await ok(biddingOn(wadi, tender, 100, 60));
  await ok(biddingOn(jebel, tender, 120));
  return tender;
}

async function closed() {
  return ok(moving(client, 'close', await withBids()));
}

const share = ({ id }, loadsPerMonth) => ({ carrierId: id, loadsPerMonth });

test('a tender is bid on, awarded cheapest first, and gives each winner and backup one contract to sign', async () => {
  const tender = await closed();
  const [south, inland] = tender.lanes.map(({ _id }) => _id);
  const suggestion = await suggestionFor(client, tender);
  expect(suggestion).toEqual({
    monthlyCost: 1_940,
    uncoveredLoads: 0,
    cheapestMonthlyCost: 1_940,
    cheapestUncoveredLoads: 0,
    aboveTarget: -10,
    lanes: [
      { laneId: south, primaries: [share(dune, 6), share(wadi, 4)], backups: [jebel.id] },
      { laneId: inland, primaries: [share(dune, 20)], backups: [wadi.id] },
    ],
  });

  const awarded = await ok(moving(client, 'award', tender, { lanes: suggestion.lanes }));
  expect(
    awarded.contracts.map(({ carrierId, loadsPerMonth, laneCount }) => [carrierId, loadsPerMonth, laneCount]),
  ).toEqual([
    [dune.id, 26, 2],
    [wadi.id, 4, 2],
    [jebel.id, 0, 1],
  ]);
  expect((await dune.notices())[0]).toMatch(/^Kiln awarded you part of its tender/);
  expect((await jebel.notices())[0]).toMatch(/^Kiln chose you as a backup/);
  const [agreement] = await pagesOf(dune.open((await offerFromAward(dune, tender)).finalContractFile));
  expect(agreement).toMatch(/90\.000.*50\.000/);
  expect(agreement).not.toMatch(/95\.000|100\.000/);

  const [southKm, inlandKm] = tender.lanes.map(({ distanceKm }) => distanceKm);
  expect(await signAndStart(client, dune, tender)).toMatchObject({
    status: 'ongoing',
    averageNumberOfShipments: 26,
    period: 'month',
    priceOffered: 59.231,
    priceOfferedRelated: 'shipment',
    averageShipmentDistance: expect.closeTo((6 * southKm + 20 * inlandKm) / 26, 1),
    contractDuration: 12,
    rateCard: {
      lanes: [
        { laneId: south, price: 90, loadsPerMonth: 6 },
        { laneId: inland, price: 50, loadsPerMonth: 20 },
      ],
    },
  });
  expect(await signAndStart(client, jebel, tender)).toMatchObject({
    status: 'ongoing',
    averageNumberOfShipments: 0,
    priceOffered: 120,
  });
});

test('a cap moves the loads that cost least to move, and says what it costs', async () => {
  const tender = await closed();
  const capped = await suggestionFor(client, tender, { maxSharePercent: 60 });
  expect(capped).toMatchObject({ monthlyCost: 2_020, cheapestMonthlyCost: 1_940, uncoveredLoads: 0 });
  expect(loadsByCarrier(capped.lanes).get(dune.id)).toBe(18);
  expect(await suggestionFor(client, tender, { without: dune.id })).toMatchObject({ monthlyCost: 2_200 });
  expect(await suggestionFor(client, tender, { maxSharePercent: 10 })).toMatchObject({ uncoveredLoads: 21 });
  const split = await suggestionFor(client, tender, { maxLaneSharePercent: 60, maxBackups: 0 });
  expect(split.lanes[1]).toMatchObject({ primaries: [share(dune, 12), share(wadi, 8)], backups: [] });
});

test('bids are sealed from the client and admins until the close, and for good if it is cancelled first', async () => {
  const tender = await withBids();
  const expectSealed = async () => {
    for (const reader of [client, market.admin]) {
      expect((await readTender(reader, tender)).bidders.map(({ bids }) => bids)).toEqual([
        undefined,
        undefined,
        undefined,
      ]);
      await refused(reader.get(`/tenders/suggested-award/${tender._id}`), 409, 'bids_sealed');
      expect(
        Object.keys((await csvRowsOf(reader.get(`/tenders/bid-sheet/${tender._id}`)))[0]).join(),
      ).not.toMatch(/Dune/);
    }
  };
  await expectSealed();
  await refused(
    moving(client, 'award', tender, { lanes: [{ laneId: tender.lanes[0]._id }] }),
    409,
    'bids_sealed',
  );
  await ok(moving(client, 'cancel', tender));
  await finance.moveTo('2027-01-06T09:00+04:00');
  await expectSealed();
});

test('a second round is known to its short list alone, and its bids are sealed in turn', async () => {
  const tender = await closed();
  await ok(
    moving(client, 'second-round', tender, { carrierIds: [dune.id, wadi.id], closesAt: '2027-01-05' }),
  );
  await ok(biddingOn(wadi, tender, 80, 60));
  await refused(biddingOn(jebel, tender, 70), 409, 'tender_closed');
  await refused(moving(wadi, 'withdraw-bid', tender), 409, 'not_allowed_now');
  expect(await readTender(jebel, tender)).toMatchObject({ status: 'closed', isSecondRound: false });
  expect((await readTender(client, tender)).bidders[1].bids[0]).toMatchObject({ price: 100 });

  await finance.moveTo('2027-01-06T00:00:01+04:00');
  await luban.sweep('run-tenders');
  expect((await readTender(client, tender)).bidders[1].bids[0]).toMatchObject({
    price: 80,
    firstRoundPrice: 100,
  });
  expect(await suggestionFor(client, tender)).toMatchObject({ monthlyCost: 1_800 });
  await refused(
    moving(client, 'second-round', tender, { carrierIds: [dune.id], closesAt: '2027-01-09' }),
    409,
    'second_round_held',
  );
});

test('bad input is refused at its lane, and changes nothing', async () => {
  const tender = await withBids();
  const [south, inland] = tender.lanes.map(({ _id }) => _id);
  const awarding = (...lanes) => moving(client, 'award', tender, { lanes });
  await unchangedBy(luban, async () => {
    await refused(
      moving(client, 'update', tender, { lanes: LANES.with(1, { ...LANES[1], loadsPerMonth: 25 }) }),
      409,
      'lanes_frozen',
      'lanes',
    );
    const bids = [south, client.id].map((laneId) => ({ laneId, price: 1, maxLoadsPerMonth: 1 }));
    expect((await dune.put(`/tenders/bid/${tender._id}`, { bids })).body.errors).toEqual({
      'bids.1.laneId': 'unknown_lane',
    });
    expect(
      (await client.post('/tenders/create', { ...TENDER, lanes: [LANE, { ...LANE, origin: 'Atlantis' }] }))
        .body.errors,
    ).toMatchObject({ 'lanes.1.origin': 'unknown_place' });
  });

  // The sweep has not run yet.
  await finance.moveTo('2027-01-05T00:00:00+04:00');
  await unchangedBy(luban, async () => {
    await refused(biddingOn(dune, tender, 1), 409, 'tender_closed');
    const errorsOf = async (...lanes) =>
      (await awarding({ laneId: inland, primaries: [share(dune, 20)] }, ...lanes)).body.errors;
    expect(await errorsOf({ laneId: south, primaries: [share(dune, 7)] })).toMatchObject({
      'lanes.1.primaries.0.loadsPerMonth': 'above_bid_limit',
    });
    expect(await errorsOf({ laneId: south, primaries: [share(dune, 6), share(wadi, 5)] })).toMatchObject({
      'lanes.1.primaries': 'above_lane_volume',
    });
    expect(await errorsOf({ laneId: south, primaries: [share(dune, 6)], backups: [dune.id] })).toMatchObject({
      'lanes.1.backups.0': 'listed_twice',
    });
    await refused(awarding({ laneId: inland, primaries: [share(jebel, 1)] }), 400, 'no_bid_on_lane');
  });
});

test('a bid racing the close is either in or refused, and two awards make one set of contracts', async () => {
  const tender = await postTender(client);
  await ok(biddingOn(dune, tender, 90));
  const [late, close] = await race([biddingOn(wadi, tender, 80), moving(client, 'close', tender)]);
  expect(close.body.data.bidders).toHaveLength(late.status === 200 ? 2 : 1);
  expect((await readTender(client, tender)).bidders).toEqual(close.body.data.bidders);

  const lanes = [{ laneId: tender.lanes[0]._id, primaries: [share(dune, 10)] }];
  expect(await outcomes([1, 2].map(() => moving(client, 'award', tender, { lanes })))).toEqual([
    'ok',
    'tender_over',
  ]);
  expect((await readTender(client, tender)).contracts).toHaveLength(1);
});

test("nobody can change a rate card's prices, and a carrier that will not sign ends only its own contract", async () => {
  const tender = await closed();
  await ok(moving(client, 'award', tender, { lanes: (await suggestionFor(client, tender)).lanes }));
  const offer = await offerFromAward(wadi, tender);
  await unchangedBy(luban, async () => {
    await refused(
      client.put(`/contracts/update/${offer.contractId}`, { priceOffered: 1 }),
      409,
      'terms_from_tender',
    );
    await refused(
      wadi.put(`/contract-offers/update/${offer._id}`, { priceOffered: 500 }),
      409,
      'offer_not_editable',
    );
    expect((await client.put(`/contract-offers/counter/${offer._id}`, { priceOffered: 1 })).status).toBe(409);
    await refused(
      dune.post('/contract-offers/create', offerOn({ _id: offer.contractId }, { startDate: '2027-01-10' })),
      404,
      'not_found',
    );
  });
  await ok(wadi.delete(`/contract-offers/${offer._id}`));
  expect((await readTender(client, tender)).contracts.map(({ status }) => status)).toEqual([
    'receiving_offers',
    'cancelled',
    'receiving_offers',
  ]);
});

test('a lane that its winner has left is awarded again, once, and its note is in what is signed', async () => {
  const tender = await postTender(client, { lanes: [{ ...LANE, note: 'Night loading only' }, LANES[1]] });
  await ok(biddingOn(dune, tender, 90));
  await ok(biddingOn(wadi, tender, 95, 50));
  await ok(moving(client, 'close', tender));
  const first = { lanes: (await suggestionFor(client, tender, { maxBackups: 0 })).lanes };
  expect((await ok(moving(client, 'award', tender, first))).allowedActions).toEqual([]);
  await ok(dune.delete(`/contract-offers/${(await offerFromAward(dune, tender))._id}`));
  expect(await readTender(client, tender)).toMatchObject({
    allowedActions: ['award'],
    lanes: [{}, { isAwarded: true }],
  });
  await refused(moving(client, 'award', tender, first), 409, 'lane_awarded', 'lanes.1');

  const { lanes, monthlyCost } = await suggestionFor(client, tender, { without: dune.id });
  expect([lanes.length, monthlyCost]).toEqual([1, 950]);
  expect(await outcomes([1, 2].map(() => moving(client, 'award', tender, { lanes })))).toEqual([
    'ok',
    'tender_over',
  ]);
  const contract = await ok(wadi.get(`/contracts/${(await readTender(wadi, tender)).contracts[1]._id}`));
  expect(contract.rateCard.lanes).toMatchObject([{ price: 95, note: 'Night loading only' }]);
  expect((await pagesOf(wadi.open(contract.initialContractFile))).join()).toMatch(/Night loading only/);
});

test('a blocked bidder cannot be put on the short list', async () => {
  const tender = await closed();
  await placing(client, dune, 'blocked');
  const asking = moving(client, 'second-round', tender, {
    carrierIds: [dune.id, wadi.id],
    closesAt: '2027-01-09',
  });
  await refused(asking, 409, 'carrier_unavailable', 'carrierIds');
});

describe('spreadsheets', () => {
  const file = (rows, ...form) => new File([csvOf(rows, ...form)], 'sheet.csv');

  test("lanes are read in a shipper's own words, and a bad row is named", async () => {
    const rows = [
      ['Origin', 'Destination', 'Vehicle type', 'Trips per month', 'Budget'],
      ['صحار', 'Nizwa', 'flatbed-40ft', '٤٠', '120,5'],
      ['Sohar', 'Atlantis', 'flatbed-40ft', '5', '99,5'],
    ];
    const sheet = await ok(client.post('/tenders/lane-sheet', { file: file(rows, ';') }));
    expect(sheet.rows).toMatchObject([
      {
        line: 2,
        outcome: 'ready',
        values: { ...LANE, destination: 'nizwa', loadsPerMonth: 40, targetPrice: 120.5 },
      },
      { line: 3, outcome: 'refused', errors: { destination: 'unknown_place' } },
    ]);
    const { bytes } = await client.get('/tenders/lane-sheet/template', { format: 'xlsx' });
    const template = await ok(client.post('/tenders/lane-sheet', { file: new File([bytes], 'lanes.xlsx') }));
    expect(template.rows.map(({ errors }) => errors)).toEqual([{ note: 'example_row' }]);
  });

  test.each(['en', 'ar'])(
    'a bid sheet in %s comes back sorted and half filled, with each bad row refused at its lane',
    async (lang) => {
      const lanes = ['salalah', 'nizwa', 'sur', 'ibri', 'barka'].map((destination) => ({
        ...LANE,
        destination,
        targetPrice: 77.777,
      }));
      const tender = await postTender(client, { lanes });
      const blank = await csvRowsOf(
        dune.with({ 'Accept-Language': lang }).get(`/tenders/bid-sheet/${tender._id}`),
      );
      expect(JSON.stringify(blank)).not.toMatch(/77\.777/);
      const filled = (index, price, most = '') => [...Object.values(blank[index]).slice(0, -2), price, most];
      const rows = [
        Object.keys(blank[0]),
        filled(1, '55.25', 8),
        filled(0, 90),
        filled(2, ''),
        filled(3, 'ask'),
        filled(4, 30).with(2, 'Sur'),
        filled(0, 91),
      ];
      const sheet = await ok(dune.post(`/tenders/bid-sheet/${tender._id}`, { file: file(rows) }));
      const laneId = (index) => tender.lanes[index]._id;
      expect(sheet.rows).toMatchObject([
        { outcome: 'ready', values: { laneId: laneId(1), price: 55.25, maxLoadsPerMonth: 8 } },
        { outcome: 'ready', values: { laneId: laneId(0), price: 90, maxLoadsPerMonth: 10 } },
        { line: 5, values: { laneId: laneId(3), price: 'ask' }, errors: { price: 'invalid_number' } },
        { line: 6, errors: { lane: 'lane_differs' } },
        { line: 7, errors: { lane: 'listed_twice' } },
      ]);
      await ok(
        dune.put(`/tenders/bid/${tender._id}`, { bids: sheet.rows.slice(0, 2).map(({ values }) => values) }),
      );
      await ok(moving(client, 'close', tender));
      const matrix = await csvRowsOf(client.get(`/tenders/bid-sheet/${tender._id}`));
      expect(matrix[1]).toMatchObject({
        'Target price (OMR)': '77.777',
        'Dune: Price per load (OMR)': '55.250',
      });
    },
  );
});

test('an invited carrier joins by its link, once, and is asked to the running tender', async () => {
  const tender = await postTender(client, { audience: 'network' });
  await ok(client.post('/network/invite', { email: 'new@example.test' }));
  const token = await eventually(
    () => /carry-for\/([\w-]+)/.exec(luban.mailbox.to('new@example.test')[0].text)[1],
  );
  expect(await ok(luban.visitor.get(`/network/invitations/received/${token}`))).toEqual({
    clientName: 'Kiln',
    email: 'new@example.test',
  });

  // The address alone proves nothing.
  const newcomer = await luban.carrier({ email: 'new@example.test' });
  await refused(newcomer.get(`/tenders/${tender._id}`), 404, 'not_found');
  await ok(newcomer.post('/network/invitations/accept', { token }));
  await refused(dune.post('/network/invitations/accept', { token }), 410, 'invitation_dead');
  await luban.jobsDone();
  expect(await newcomer.notices()).toContainEqual(expect.stringMatching(/^Kiln invites you to bid/));
  await ok(biddingOn(newcomer, tender, 90));
  expect(await ok(client.get('/network/my-carriers'))).toMatchObject([
    { carrierId: newcomer.id, standing: 'approved' },
  ]);
});
