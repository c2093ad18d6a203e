import { ok, refused } from '../support/caller.js';
import { useLuban } from '../support/luban.js';
import {
  addDriver,
  addTruck,
  awardWithoutTruck,
  bidding,
  offering,
  plan,
  postLoad,
  useMarket,
} from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);

/** One record to a page, so that the order is the whole list's. */
async function paged(caller, path, sort, field, count = 3) {
  const values = [];
  for (let page = 1; page <= count; page++)
    values.push((await ok(caller.get(path, { sort, page, limit: 1 })))[0][field]);
  return values;
}

const on = (day, reference) => ({ pickUpDate: `2027-01-${day}`, dropOffDate: `2027-01-${day}`, reference });

test('shipments are sorted over the whole list, however the carrier won them', async () => {
  const [client, carrier] = [await market.client(), await market.carrier()];
  await plan(client, carrier, 100, on('05', 'B'));
  await awardWithoutTruck(client, carrier, on('09', 'A'));
  await awardWithoutTruck(client, carrier, on('04', 'C'));
  for (const caller of [client, carrier]) {
    const references = (sort) => paged(caller, '/shipments/my-shipments', sort, 'reference');
    expect(await references('reference')).toEqual(['A', 'B', 'C']);
    expect(await references('pickUpDate')).toEqual(['C', 'B', 'A']);
    expect(await references('-pickUpDate')).toEqual(['A', 'B', 'C']);
    expect(await references('stage')).toEqual(['B', 'A', 'C']);
    expect(await references('-stage')).toEqual(['C', 'A', 'B']);
  }
  for (const sort of ['trackingNonce', 'constructor', '--stage'])
    await refused(client.get('/shipments/my-shipments', { sort }), 400, 'invalid_choice', 'sort');
});

test('offers of both kinds are sorted by their price', async () => {
  const [client, carrier] = [await market.client(), await market.carrier()];
  for (const price of [120, 90, 1_000]) {
    await ok(bidding(carrier, await postLoad(client), price));
    await ok(offering(carrier, await postLoad(client), 1, price));
  }
  for (const kind of ['shipment', 'order'])
    expect(await paged(carrier, `/${kind}-offers/my-offers`, '-priceOffered', 'priceOffered')).toEqual([
      1_000, 120, 90,
    ]);
});

test('trucks and drivers are sorted, with a missing date before any other', async () => {
  const carrier = await luban.carrier();
  await addTruck(carrier, { plateNumber: '2 A', insuranceExpiry: '2028-01-01' });
  await addTruck(carrier, { plateNumber: '3 A', insuranceExpiry: '2027-06-01' });
  await addTruck(carrier, { plateNumber: '1 A' });
  const plates = (sort) => paged(carrier, '/trucks/my-trucks', sort, 'plateNumber');
  expect(await plates('-plateNumber')).toEqual(['3 A', '2 A', '1 A']);
  expect(await plates('insuranceExpiry')).toEqual(['1 A', '3 A', '2 A']);

  await addDriver(carrier, { firstName: 'Said', lastName: 'Zadjali' });
  await addDriver(carrier, { firstName: 'Ali', lastName: 'Rawahi' });
  await addDriver(carrier, { firstName: 'Said', lastName: 'Busaidi' });
  expect(await paged(carrier, '/drivers/my-drivers', 'name', 'lastName')).toEqual([
    'Rawahi',
    'Busaidi',
    'Zadjali',
  ]);
});
