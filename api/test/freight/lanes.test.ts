import { toId } from '../../src/platform/database/ids.js';
import { endings, ok, refused } from '../support/caller.js';
import { financeOf } from '../support/finance.js';
import { useLuban } from '../support/luban.js';
import { heldFor, proposalsOn, proposing, stageOf, unchangedBy } from '../support/proposals.js';
import { race } from '../support/races.js';
import { callingOff, confirming, performanceOf } from '../support/running.js';
import { csvOf } from '../support/sheets.js';
import { balanceOf, LOAD, PICKUP_DAY, read, useMarket } from '../support/shipments.js';
import { callingOffOn, placing, runningLane } from '../support/tenders.js';

const luban = useLuban();
const market = useMarket(luban);
const finance = financeOf(luban, market);

let client, dune, wadi, jebel;

beforeEach(async () => {
  client = await market.client(50_000, { companyName: 'Kiln' });
  [dune, wadi, jebel] = [
    await market.carrier({ companyName: 'Dune' }),
    await market.carrier({ companyName: 'Wadi' }),
    await market.carrier({ companyName: 'Jebel' }),
  ];
});

/** 60 and 40 of a hundred loads, and a backup. */
function sixtyForty(award) {
  return runningLane(
    client,
    [
      [dune, 100, 60],
      [wadi, 110],
      [jebel, 130],
    ],
    award,
    { loadsPerMonth: 100 },
  );
}

const declining = (carrier, { _id }, body) => carrier.put(`/shipments/decline-call-off/${_id}`, body);
const sharesOf = async ({ _id }) => (await ok(client.get(`/tenders/shares/${_id}`)))[0].carriers;
const holdsOn = ({ _id }) =>
  luban.db
    .collection('holds')
    .find({ subjectId: toId(_id) })
    .toArray();

test("a refusal and a time-out pass down at each carrier's rate, on one hold, and only the primary is blamed", async () => {
  const { tender, laneId, contracts } = await sixtyForty();
  const load = await ok(callingOffOn(client, laneId));
  const [{ _id: holdId }] = await holdsOn(load);
  const expectWith = async (carrier, price) => {
    expect(await read(client, load)).toMatchObject({
      stage: 'processing',
      carrierId: carrier.id,
      agreedPrice: price,
    });
    expect(await holdsOn(load)).toMatchObject([{ _id: holdId, status: 'open', amountBaisa: price * 1_000 }]);
    expect(await heldFor(client)).toBe(price);
  };
  await expectWith(dune, 100);
  const proposal = await ok(proposing(client, load, 'change', { price: 60 }));

  const left = await ok(declining(dune, load, { reason: 'No truck that day' }));
  await expectWith(wadi, 110);
  expect(JSON.stringify([left, await read(dune, load)])).not.toMatch(new RegExp(`${wadi.id}|agreedPrice`));
  expect(await client.notices()).toContainEqual(
    expect.stringMatching(/has passed to Wadi at OMR 110\.000.*No truck that day/s),
  );
  expect((await wadi.notices())[0]).toMatch(/^Kiln called off a load/);
  expect(
    JSON.stringify([await ok(wadi.get(`/shipments/timeline/${load._id}`)), await proposalsOn(wadi, load)]),
  ).not.toMatch(/Dune|No truck|As we said/);
  expect(await stageOf(client, proposal)).toBe('lapsed');
  await refused(confirming(dune, load), 404, 'not_found');

  await finance.moveTo((await read(client, load)).callOff.confirmBy);
  await luban.sweep('time-out-call-offs');
  await expectWith(jebel, 130);
  await ok(confirming(jebel, load));
  await market.deliver(jebel, load);
  await ok(client.put(`/shipments/confirm-delivery/${load._id}`));
  expect(await holdsOn(load)).toMatchObject([{ _id: holdId, status: 'captured' }]);
  expect(await balanceOf(client)).toMatchObject({ balance: 49_870, held: 0 });

  const totals = await Promise.all(contracts.map(async (each) => (await performanceOf(client, each)).totals));
  expect(totals).toMatchObject([
    { used: 0, failed: 1 },
    { used: 0, failed: 0 },
    { used: 1, failed: 0, spend: 130 },
  ]);
  expect(
    await luban.db.collection('shipments').distinct('faults.carrierId', { _id: toId(load._id) }),
  ).toEqual([toId(dune.id)]);
  expect(await sharesOf(tender)).toMatchObject([{ refused: 1 }, { refused: 1 }, { refused: 0, loads: 1 }]);
});

test.each([true, false])(
  'a load that all refuse frees its hold, and goes to the market if that was chosen (%s)',
  async (fallsToMarket) => {
    const { laneId } = await sixtyForty({ fallsToMarket });
    const load = await ok(callingOffOn(client, laneId, { costCentre: 'Tiles' }));
    for (const carrier of [dune, wadi, jebel]) await ok(declining(carrier, load));
    const { stage, callOff, allowedActions } = await read(client, load);
    expect([stage, await heldFor(client), allowedActions.includes('post_to_market')]).toEqual([
      'cancelled',
      0,
      !fallsToMarket,
    ]);
    const open = await ok(client.get('/shipments/my-shipments', { stage: 'receiving_offers' }));
    expect(open).toMatchObject(fallsToMarket ? [{ _id: callOff.repostedId, costCentre: 'Tiles' }] : []);
  },
);

test('a dearer carrier is not asked beyond the credit', async () => {
  client = await market.client(105);
  const { laneId } = await sixtyForty();
  const load = await ok(callingOffOn(client, laneId));
  await ok(declining(dune, load));
  expect([(await read(client, load)).stage, await heldFor(client)]).toEqual(['cancelled', 0]);
});

test('a refusal racing a cancellation leaves nothing held', async () => {
  const { laneId } = await sixtyForty();
  const load = await ok(callingOffOn(client, laneId));
  await race([declining(dune, load), client.put(`/shipments/cancel/${load._id}`)]);
  expect([(await read(client, load)).stage, await heldFor(client)]).toEqual(['cancelled', 0]);
});

test("a lane's price is for that lane alone, and a carrier that is gone or at its most is not bound", async () => {
  const { laneId, contracts } = await runningLane(
    client,
    [
      [dune, 100, 1],
      [wadi, 110],
    ],
    {},
    { loadsPerMonth: 1 },
  );
  await unchangedBy(luban, async () => {
    await refused(callingOffOn(client, laneId, { dropOffPlace: 'nizwa' }), 400, 'off_lane', 'dropOffPlace');
    await refused(callingOff(client, contracts[0], PICKUP_DAY, { pickUpPlace: 'sur' }), 400, 'off_lane');
  });
  await refused(callingOffOn(await market.client(), laneId), 404, 'not_found');
  const quote = await ok(
    client.get(`/contracts/call-off-quote/${contracts[1]._id}`, { laneId, pickUpDate: PICKUP_DAY }),
  );
  expect(quote).toMatchObject({ breakdown: { price: 100 }, carriers: [{ price: 100 }, { price: 110 }] });

  const made = [
    await ok(callingOffOn(client, laneId)),
    await ok(callingOffOn(client, laneId)),
    await ok(callingOff(client, contracts[1], PICKUP_DAY)),
  ];
  expect(made.map(({ carrierId, callOff }) => [carrierId, callOff.isBinding])).toEqual([
    [dune.id, true],
    [dune.id, false],
    [wadi.id, false],
  ]);
  await placing(client, dune, 'blocked');
  expect((await ok(callingOffOn(client, laneId))).carrierId).toBe(wadi.id);
  await ok(market.admin.put(`/contracts/end/${contracts[1]._id}`, { reason: 'Agreed' }));
  await refused(callingOffOn(client, laneId), 409, 'lane_has_no_carrier');
});

test('an order, a schedule and an import that names the tender are shared too, and each carrier hears of its own loads', async () => {
  const { tender, laneId, contracts } = await sixtyForty();
  const loads = async () => (await sharesOf(tender)).map((each) => each.loads);
  const order = await ok(callingOffOn(client, laneId, { truckCount: 5 }));
  expect(await loads()).toEqual([3, 2, 0]);
  expect((await wadi.notices())[0]).toMatch(/\b2\b/);
  expect(JSON.stringify(await ok(dune.get(`/orders/${order._id}`)))).not.toMatch(wadi.id);

  await ok(
    client.post('/schedules/create', {
      ...LOAD,
      contractId: contracts[2]._id,
      laneId,
      weekdays: [2],
      count: 5,
    }),
  );
  await luban.jobsDone();
  expect(await loads()).toEqual([6, 4, 0]);
  expect((await dune.notices())[0]).toMatch(/wait for your confirmation: 3$/);
  expect(await ok(wadi.get(`/schedules/contract/${contracts[1]._id}`))).toMatchObject([{ laneId, count: 5 }]);

  const row = { ...LOAD, contractId: tender.number, truckCount: 5 };
  const file = new File(
    [csvOf([Object.keys(row), Object.values(row), Object.values({ ...row, dropOffPlace: 'sur' })])],
    'loads.csv',
  );
  expect(await ok(client.post('/shipments/import', { file }))).toMatchObject({
    amountToHold: 520,
    rows: [{ outcome: 'added' }, { errors: { contractId: 'off_lane' } }],
  });
  expect(await loads()).toEqual([9, 6, 0]);
});

// These come last, since their loads would all pass down in a test that moves the clock.
test('a hundred call-offs keep within one load of 60/40 all the way', async () => {
  const { tender, laneId } = await sixtyForty();
  let toDune = 0;
  for (let made = 1; made <= 100; made++) {
    const { carrierId, agreedPrice } = await ok(callingOffOn(client, laneId));
    expect([
      [dune.id, 100],
      [wadi.id, 110],
    ]).toContainEqual([carrierId, agreedPrice]);
    toDune += Number(carrierId === dune.id);
    expect(Math.abs(toDune - 0.6 * made)).toBeLessThan(1);
  }
  expect(await sharesOf(tender)).toMatchObject([
    { loads: 60, share: 0.6, plannedShare: 0.6 },
    { loads: 40, share: 0.4, plannedShare: 0.4 },
    { loads: 0, plannedShare: 0 },
  ]);
});

test('so do a hundred that are made at once', async () => {
  const { tender, laneId } = await sixtyForty();
  const answers = await Promise.all(Array.from({ length: 100 }, () => callingOffOn(client, laneId)));
  expect(new Set(endings(answers))).toEqual(new Set(['ok']));
  expect((await sharesOf(tender)).map(({ loads }) => loads)).toEqual([60, 40, 0]);
  expect(await heldFor(client)).toBe(10_400);
});
