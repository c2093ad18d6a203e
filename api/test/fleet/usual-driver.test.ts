import { ok, refused } from '../support/caller.js';
import { useLuban } from '../support/luban.js';
import { csvOf } from '../support/sheets.js';
import { addDriver, addTruck, useMarket } from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);

test("a truck's usual driver is one of the carrier's own in service, and can be taken off", async () => {
  const [carrier, rival] = [await luban.carrier(), await luban.carrier()];
  const [own, gone, foreign] = [await addDriver(carrier), await addDriver(carrier), await addDriver(rival)];
  await ok(carrier.delete(`/drivers/${gone._id}`));
  const truck = await addTruck(carrier, { usualDriverId: own._id });
  expect(truck.usualDriverId).toBe(own._id);

  const edit = (usualDriverId) => carrier.put(`/trucks/update/${truck._id}`, { usualDriverId });
  await refused(edit(foreign._id), 404, 'unknown_driver', 'usualDriverId');
  expect((await edit(gone._id)).body.error).toBe('driver_archived');
  const another = { plateNumber: '9 A', truckType: 'box-3t', usualDriverId: foreign._id };
  await refused(carrier.post('/trucks/create', another), 404, 'unknown_driver', 'usualDriverId');
  await refused(
    market.admin.put(`/admin/trucks/${truck._id}`, { usualDriverId: foreign._id }),
    404,
    'unknown_driver',
  );

  await ok(carrier.delete(`/drivers/${own._id}`));
  expect((await ok(edit(own._id))).usualDriverId).toBe(own._id);
  await ok(edit(''));
  expect(await ok(carrier.get(`/trucks/${truck._id}`))).not.toHaveProperty('usualDriverId');
});

test('a sheet names the usual driver by phone, and an export does so while that driver is in service', async () => {
  const carrier = await luban.carrier();
  const driver = await addDriver(carrier, { phoneNumber: '95550001' });
  const exported = async () => (await carrier.get('/trucks/my-trucks/export')).bytes.toString();
  const sheet = csvOf([
    ['Plate number', 'Truck type', 'Usual driver phone'],
    ['11 A', 'box-3t', '9555 0001'],
    ['12 A', 'box-3t', '9555 0002'],
    ['13 A', 'box-3t', ''],
  ]);
  const { rows } = await ok(carrier.post('/trucks/import', { file: new File([sheet], 'trucks.csv') }));
  expect(rows.map(({ errors }) => errors)).toEqual([{}, { usualDriverPhone: 'unknown_driver' }, {}]);
  await luban.jobsDone();

  const trucks = await ok(carrier.get('/trucks/my-trucks', { sort: 'plateNumber' }));
  expect(trucks.map((truck) => [truck.plateNumber, truck.usualDriverId])).toEqual([
    ['11 A', driver._id],
    ['13 A', undefined],
  ]);
  expect(await exported()).toMatch(/Usual driver phone[^]*11 A.*\+96895550001/);
  await ok(carrier.delete(`/drivers/${driver._id}`));
  expect(await exported()).not.toMatch(/Usual driver phone|95550001/);
});
