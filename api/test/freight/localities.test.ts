import { ok, refused } from '../support/caller.js';
import { postContract } from '../support/contracts.js';
import { pagesOf } from '../support/documents.js';
import { useLuban } from '../support/luban.js';
import { LOAD, plan, postLoad, read, tokenOf, useMarket } from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);

const places = (query = '') => ok(luban.visitor.get(`/catalogues/places?${query}`));

test('the places are listed whole with the main ones first, searched, and read by their codes', async () => {
  const { body: all, headers } = await luban.visitor.get('/catalogues/places');
  // A released program takes one call for the whole list.
  expect(all).toHaveLength(Number(headers.get('X-Total-Count')));
  expect(all.findIndex(({ kind }) => kind === 'locality')).toBe(100);

  const mabela = {
    code: 'mabela-seeb',
    country: 'OM',
    nameEn: 'Mabela (Seeb)',
    nameAr: 'المعبيلة (السيب)',
    kind: 'locality',
    governorate: 'muscat',
    wilayat: 'seeb',
    lat: expect.closeTo(23.68, 1),
    lon: expect.closeTo(58.14, 1),
    isApproximate: false,
  };
  expect(await places('q=maabel')).toEqual([mabela]);
  expect(await places('code=mabela-seeb')).toEqual([mabela]);
  expect(await places('code=mabela-seeb&code=atlantis&code=sur')).toMatchObject([{ code: 'sur' }, mabela]);
});

test('a repeated name is refused until it has its wilayat', async () => {
  const client = await market.client(0);
  const posting = client.post('/shipments/create', { ...LOAD, pickUpPlace: 'Al Hail' });
  await refused(posting, 400, 'unknown_place', 'pickUpPlace');
  expect((await postLoad(client, { pickUpPlace: 'Al Hail, Ibri' })).pickUpPlace).toBe('al-hail-ibri');
});

test('filters, searches and lane alerts on a wilayat take in its localities', async () => {
  const [client, carrier] = [await market.client(0), await market.carrier()];
  await ok(carrier.post('/lane-alerts/create', { pickUpPlace: 'seeb', radiusKm: 0 }));
  for (const pickUpPlace of ['Mabela', 'seeb', 'Azaiba']) await postLoad(client, { pickUpPlace });
  await luban.jobsDone();
  expect(await carrier.notices()).toHaveLength(2);

  const origins = async (call) => (await ok(call)).map(({ pickUpPlace }) => pickUpPlace).sort();
  const inSeeb = ['mabela-seeb', 'seeb'];
  expect(await origins(carrier.get('/shipments/requests', { pickUpPlace: 'seeb' }))).toEqual(inSeeb);
  expect(await origins(carrier.get('/shipments/requests', { q: 'السيب' }))).toEqual(inSeeb);
  expect(await origins(client.get('/shipments/my-shipments', { pickUpPlace: 'Mabela' }))).toEqual([
    'mabela-seeb',
  ]);
  const filter = JSON.stringify({ pickUpPlace: 'seeb' });
  expect(await origins(market.admin.get('/admin/shipments', { filter }))).toEqual(inSeeb);

  await postContract(client, { origin: 'Mabela' });
  expect(await ok(client.get('/contracts/my-contracts', { origin: 'seeb' }))).toMatchObject([
    { origin: 'mabela-seeb' },
  ]);
});

test('a load between localities is offered as the way home', async () => {
  const [client, carrier] = [await market.client(), await market.carrier()];
  const trip = await plan(client, carrier);
  const back = {
    pickUpPlace: 'Awqad',
    dropOffPlace: 'Majis',
    pickUpDate: '2027-01-08',
    dropOffDate: '2027-01-09',
  };
  const { _id } = await postLoad(client, back);
  expect(await ok(carrier.get(`/shipments/return-loads/${trip._id}`))).toMatchObject([{ _id }]);
});

test('the driver and the waybill get the names, and a page kept from the first release a unit that it knows', async () => {
  const [client, carrier] = [await market.client(), await market.carrier()];
  const shipment = await plan(client, carrier, 100, { pickUpPlace: 'Misfah', cargoUnit: 'bag' });
  const { driverLink, cargoUnit } = await read(carrier, shipment);
  expect(cargoUnit).toBe('bag');
  expect(await ok(luban.visitor.get(`/trips/${tokenOf(driverLink)}`))).toMatchObject({
    pickUpPlace: 'misfah-bawshar',
    pickUpPlaceName: { nameEn: 'Misfah (Bawshar)', nameAr: 'المسفاة (بوشر)' },
    dropOffPlaceName: { nameEn: 'Salalah', nameAr: 'صلالة' },
    cargoUnit: 'other',
    cargoUnitName: { nameEn: 'Bag', nameAr: 'كيس' },
  });
  const [waybill] = await pagesOf(await carrier.get(`/shipments/waybill/${shipment._id}`));
  for (const words of ['Misfah (Bawshar)', '20 × Bag']) expect(waybill).toContain(words);
});
