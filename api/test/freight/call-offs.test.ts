import { createHash } from 'node:crypto';
import { ok, outcomes, refused } from '../support/caller.js';
import { bid, postContract, TERMS } from '../support/contracts.js';
import { pagesOf } from '../support/documents.js';
import { financeOf } from '../support/finance.js';
import { useLuban } from '../support/luban.js';
import { awardContract, callingOff, confirming, performanceOf, runningOf } from '../support/running.js';
import { addRig, balanceOf, bidding, read, useMarket } from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);
const finance = financeOf(luban, market);
const running = runningOf(luban, market, finance);
let client, carrier, contract;

beforeEach(async () => {
  [client, carrier] = [await market.client(350, { companyName: 'Kiln' }), await market.carrier()];
  contract = await awardContract(client, carrier, { origin: 'sohar', destination: 'salalah' });
});

const callOff = (day = '2027-01-12', fields = {}) => ok(callingOff(client, contract, day, fields));

test('a call-off from a locality of the contract’s wilayat is on its lane', async () => {
  const inside = await callOff('2027-01-12', { pickUpPlace: 'Falaj Al Qabail', dropOffPlace: 'Awqad' });
  const outside = await callOff('2027-01-13', { pickUpPlace: 'Ghadfan' });
  expect([inside, outside].map((shipment) => shipment.callOff.isBinding)).toEqual([true, false]);
});

test('a call-off holds the agreed price, and is between its two parties', async () => {
  const shipment = await callOff();
  expect(shipment).toMatchObject({
    status: 'processing',
    contractId: contract._id,
    carrierId: carrier.id,
    agreedPrice: 100,
    callOff: { confirmBy: '2027-01-11T04:00:00.000Z', isBinding: true },
    allowedActions: ['edit_contacts', 'cancel', 'propose_change'],
  });
  expect((await balanceOf(client)).held).toBe(100);
  expect(await ok(carrier.get('/shipments/my-shipments', { isMyTurn: true }))).toMatchObject([
    { allowedActions: ['confirm_call_off', 'decline', 'propose_change'] },
  ]);

  await refused(
    carrier.put(`/shipments/progress/${shipment._id}`, { milestone: 'loaded' }),
    409,
    'not_allowed_now',
  );

  const rival = await market.carrier();
  await luban.jobsDone();
  for (const attempt of [
    rival.get(`/shipments/${shipment._id}`),
    bidding(rival, shipment),
    confirming(rival, shipment),
    rival.get(`/contracts/performance/${contract._id}`),
    rival.get(`/contracts/award-record/${contract._id}`),
    rival.get(`/schedules/contract/${contract._id}`),
  ])
    await refused(attempt, 404, 'not_found');
  expect([await ok(rival.get('/shipments/requests')), await rival.notices()]).toEqual([[], []]);
});

test('a bad call-off is refused with its reason, and changes nothing', async () => {
  const [stranger, open] = [await market.client(), await postContract(client)];
  for (const day of ['2027-01-12', '2027-01-13', '2027-01-14']) await callOff(day);
  const before = await luban.snapshot();
  await refused(callingOff(stranger, contract, '2027-01-12'), 404, 'not_found');
  await refused(callingOff(client, open, '2027-01-12'), 409, 'contract_not_running');
  await refused(callingOff(client, contract, '2027-01-09'), 400, 'outside_contract_term', 'pickUpDate');
  await refused(callingOff(client, contract, '2027-01-12'), 409, 'credit_insufficient');
  for (const field of ['priceOffered', 'price', 'agreedPrice', 'bookNowPrice']) {
    await refused(callingOff(client, contract, '2027-01-12', { [field]: 1 }), 400, 'price_is_fixed', field);
  }
  expect(await luban.snapshot()).toEqual(before);
  await running.at('2028-01-05T09:00');
  await refused(callingOff(client, contract, '2028-01-10'), 400, 'outside_contract_term', 'pickUpDate');
});

test('several are confirmed at once, and each refusal names its own reason', async () => {
  const loads = [await callOff(), await callOff(), await callOff()];
  const rigs = [carrier.rig, carrier.rig, await addRig(carrier)];
  const confirmations = loads.map(({ _id }, index) => ({ shipmentId: _id, ...rigs[index] }));
  expect((await ok(carrier.put('/shipments/confirm-call-offs', { confirmations }))).results).toMatchObject([
    { shipment: { status: 'planned', driverLink: expect.any(String) } },
    { shipmentId: loads[1]._id, error: 'truck_busy', errors: { truckId: 'truck_busy' } },
    { shipment: { status: 'planned' } },
  ]);
  expect((await balanceOf(client)).held).toBe(300);
  await refused(
    carrier.put('/shipments/confirm-call-offs', { confirmations: [{ shipmentId: 'x' }] }),
    400,
    'invalid_id',
    'confirmations',
  );
});

test('of a confirmation and a refusal at once, one counts', async () => {
  const shipment = await callOff();
  const ends = await outcomes([
    confirming(carrier, shipment),
    carrier.put(`/shipments/decline-call-off/${shipment._id}`),
  ]);
  expect(ends.filter((end) => end === 'ok')).toHaveLength(1);
  expect((await performanceOf(client, contract)).answered).toBe(1);
});

test('one that is not confirmed is warned of, lapses, and goes to the market with one call', async () => {
  const [first] = [await callOff(), await callOff()];
  const warningsAt = async (time) => {
    await running.at(time);
    await luban.sweep('remind-call-offs');
    return (await carrier.notices()).filter((notice) => notice.includes('lapse unless'));
  };
  expect(await warningsAt('2027-01-10T15:59')).toEqual([]);
  await warningsAt('2027-01-10T16:00');
  expect(await warningsAt('2027-01-11T07:59')).toEqual([
    'Call-offs that lapse unless you confirm them by 08:00 on 11 January 2027: 2',
  ]);
  await refused(client.put(`/shipments/post-to-market/${first._id}`), 409, 'not_allowed_now');

  await finance.moveTo('2027-01-11T08:00+04:00');
  await refused(confirming(carrier, first), 409, 'call_off_lapsed');
  await luban.sweep('time-out-call-offs');
  expect(await read(client, first)).toMatchObject({
    status: 'cancelled',
    callOff: { failure: 'timed_out' },
    allowedActions: ['post_to_market'],
  });
  expect([(await balanceOf(client)).held, (await performanceOf(client, contract)).acceptanceRate]).toEqual([
    0, 0,
  ]);

  const posting = () => client.put(`/shipments/post-to-market/${first._id}`);
  expect(await outcomes([posting(), posting()])).toEqual(['already_posted', 'ok']);
  const spot = await read(await luban.carrier(), { _id: (await read(client, first)).callOff.repostedId });
  expect(spot).toMatchObject({
    status: 'receiving_offers',
    pickUpDate: '2027-01-12',
    cargoDescription: first.cargoDescription,
  });
});

test("a late call-off gets four office hours, and one off the lane or at shorter notice is not the carrier's fault", async () => {
  await running.at('2027-01-12T06:00');
  const [late, sudden, offLane] = [
    await callOff(),
    await callOff('2027-01-12T07:00+04:00'),
    await callOff('2027-01-20', { dropOffPlace: 'sur' }),
  ];
  expect([late, sudden].map(({ callOff: { confirmBy } }) => confirmBy.slice(11, 16))).toEqual([
    '07:00',
    '03:00',
  ]);
  await ok(carrier.put(`/shipments/decline-call-off/${offLane._id}`));
  await running.at('2027-01-12T11:01');
  expect(await performanceOf(client, contract)).toMatchObject({
    answered: 1,
    totals: { failed: 1, used: 0 },
  });

  await refused(client.put(`/shipments/post-to-market/${sudden._id}`), 400, 'pickup_in_past', 'pickUpDate');
  expect(
    await ok(client.put(`/shipments/post-to-market/${sudden._id}`, { pickUpDate: '2027-01-14' })),
  ).toMatchObject({ dropOffDate: '2027-01-14' });
});

test('offers on either basis carry what they come to a month', async () => {
  const open = await postContract(client);
  const offer = async (priceOffered, priceOfferedRelated) =>
    bid(await luban.carrier(), open, { priceOffered, priceOfferedRelated, startDate: '2027-02-01' });
  expect(await offer(90.5, 'shipment')).toMatchObject({
    loadsPerMonth: 174,
    loadPrice: 90.5,
    monthlyEquivalent: 15_747,
  });
  expect(await offer(15_000, 'month')).toMatchObject({
    loadsPerMonth: 174,
    loadPrice: 86.207,
    monthlyEquivalent: 15_000,
  });
});

test('the record of the award has the terms, the steps and the hash of each file, and never changes', async () => {
  const record = () => carrier.get(`/contracts/award-record/${contract._id}`);
  const [page] = await pagesOf(record());
  const offer = await ok(carrier.get('/contract-offers/my-offer', { contractId: contract._id }));
  for (const file of [offer.finalContractFile, offer.signedContractFile]) {
    expect(page).toContain(
      createHash('sha256')
        .update((await carrier.open(file)).bytes)
        .digest('hex'),
    );
  }
  expect(page).toMatch(
    /100\.000 per shipment.*2027-01-10.*2028-01-09.*2027-01-03 09:00 Contract posted.*Kiln.*Contract awarded/,
  );

  const { bytes } = await record();
  await ok(client.put('/profile', { companyName: 'Renamed' }));
  expect((await record()).bytes.equals(bytes)).toBe(true);
});

test('both sides are reminded 30 days before the end, and the client renews with the same file', async () => {
  for (const time of ['2027-12-09T09:00', '2027-12-10T09:00', '2027-12-11T09:00']) {
    await running.at(time);
    await luban.sweep('remind-contract-ends');
  }
  for (const side of [client, carrier]) {
    const reminders = (await ok(side.get('/notifications/my-notifications'))).filter(({ content }) =>
      content.includes('ends on 9 January 2028'),
    );
    expect(reminders).toMatchObject([{ created_at: expect.stringMatching(/^2027-12-10/) }]);
  }
  await refused(client.put(`/contracts/give-notice/${contract._id}`), 409, 'ends_before_notice');

  const renewing = (caller) => caller.post('/contracts/create', { ...TERMS, renewalOf: contract._id });
  await refused(renewing(await luban.client()), 404, 'not_found');
  const renewal = await ok(renewing(client));
  expect(renewal).toMatchObject({ status: 'receiving_offers', renewalOf: contract._id });
  await ok(client.delete(`/contracts/${renewal._id}`));
  expect((await client.open(renewal.initialContractFile)).status).toBe(200);
});
