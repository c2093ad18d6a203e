import { ok, refused } from '../support/caller.js';
import { useLuban } from '../support/luban.js';
import { addDriver, plan, read, tokenOf, useMarket } from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);
let carrier;

beforeEach(async () => {
  carrier = await market.carrier();
});

const languagesOf = ({ lang, pageLang }) => [lang, pageLang];
const edit = (driver, fields) => ok(carrier.put(`/drivers/update/${driver._id}`, fields));

test.each([
  [{}, [undefined, undefined]],
  [{ lang: 'ar' }, ['ar', 'ar']],
  [{ pageLang: 'en' }, ['en', 'en']],
  [{ pageLang: 'ur' }, [undefined, 'ur']],
  [{ lang: 'en', pageLang: 'hi' }, [undefined, 'hi']],
])('a driver added with %j, and his trip, answer %j', async (fields, answer) => {
  const driver = await addDriver(carrier, fields);
  expect(languagesOf(driver)).toEqual(answer);
  const shipment = await plan(await market.client(), carrier, 100, {}, { driverId: driver._id });
  const token = tokenOf((await read(carrier, shipment)).driverLink);
  expect(languagesOf(await ok(luban.visitor.get(`/trips/${token}`)))).toEqual(answer);
});

test.each([
  ['ur', { firstName: 'Imran' }, 'ur'],
  ['ur', { lang: '' }, 'ur'],
  ['ur', { lang: null, pageLang: 'ur' }, 'ur'],
  ['ur', { lang: 'ar' }, 'ar'],
  ['ur', { lang: 'ar', pageLang: 'ur' }, 'ar'],
  ['ur', { pageLang: '' }, undefined],
  ['en', { lang: 'ar', pageLang: 'en' }, 'ar'],
  ['en', { lang: 'en', pageLang: 'hi' }, 'hi'],
  ['en', { lang: 'ar', pageLang: 'hi' }, 'hi'],
  ['en', { lang: '', pageLang: 'en' }, undefined],
])('%s, edited with %j, becomes %s', async (pageLang, fields, expected) => {
  const driver = await addDriver(carrier, { pageLang });
  await edit(driver, fields);
  expect((await ok(carrier.get(`/drivers/${driver._id}`))).pageLang).toBe(expected);
});

test.each([{ lang: 'ur' }, { pageLang: 'fr' }, { wantsMessages: 'perhaps' }])(
  '%j is refused',
  async (fields) => {
    await refused(carrier.put(`/drivers/update/${carrier.rig.driverId}`, fields), 400, 'invalid_choice');
  },
);

test('a sheet names any of the four, and an export brings them to another carrier', async () => {
  const sheet = 'First name,Last name,Phone,Language\nImran,Khan,91110001,Urdu\nRajan,Nair,91110002,हिंदी\n';
  const [owner, other] = [await luban.carrier(), await luban.carrier()];
  await ok(owner.post('/drivers/import', { file: new File([sheet], 'drivers.csv') }));
  const { bytes } = await owner.get('/drivers/my-drivers/export');
  await ok(other.post('/drivers/import', { file: new File([bytes], 'drivers.csv') }));
  const drivers = await ok(other.get('/drivers/my-drivers'));
  expect(Object.fromEntries(drivers.map((driver) => [driver.firstName, languagesOf(driver)]))).toEqual({
    Imran: [undefined, 'ur'],
    Rajan: [undefined, 'hi'],
  });
});

test('the wish for messages is stored only when it is sent, and outlasts other edits', async () => {
  const driver = await addDriver(carrier);
  expect(driver).not.toHaveProperty('wantsMessages');
  expect((await edit(driver, { wantsMessages: 'false' })).wantsMessages).toBe(false);
  expect((await edit(driver, { firstName: 'Imran' })).wantsMessages).toBe(false);
  expect((await addDriver(carrier, { wantsMessages: true })).wantsMessages).toBe(true);
});
