import { ok, outcomes, refused } from '../support/caller.js';
import { offerOn, postContract } from '../support/contracts.js';
import { image, pdf, unsigned } from '../support/files.js';
import { useLuban } from '../support/luban.js';
import { addDriver, addTruck, bidding, plan, postLoad, read, useMarket } from '../support/shipments.js';

const TILES = 'https://{s}.tiles.example/{z}/{x}/{y}.png';
const luban = useLuban({ settings: { MAP_TILE_URL: TILES } });
const market = useMarket(luban);
let carrier;

beforeEach(async () => {
  carrier = await luban.carrier();
});

test('a truck keeps its papers privately, and warns from 30 days before one expires', async () => {
  const papers = {
    registrationExpiry: '2027-02-03',
    insuranceExpiry: '2027-02-02',
    operatingCardExpiry: '2027-01-02',
  };
  const files = {
    picture: await image(),
    document: pdf('mulkiya'),
    opalFile: pdf('opal'),
    standardFile: pdf('standard'),
  };
  const truck = await addTruck(carrier, { plateNumber: ' ٤٨٢١  bk ', ...papers, ...files });
  await addTruck(carrier);

  expect(truck).toMatchObject({ plateNumber: '4821 BK', ...papers });
  expect(truck.warnings).toEqual([
    { paper: 'operatingCardExpiry', expiry: '2027-01-02', isExpired: true },
    { paper: 'insuranceExpiry', expiry: '2027-02-02', isExpired: false },
  ]);
  expect(await ok(carrier.get('/trucks/my-trucks', { hasWarnings: true }))).toMatchObject([
    { _id: truck._id },
  ]);
  expect(await ok(carrier.get('/trucks/my-trucks', { q: '4821b' }))).toMatchObject([{ _id: truck._id }]);
  expect((await carrier.open(unsigned(truck.opalFile))).bytes.toString()).toContain('opal');
  await refused((await luban.carrier()).open(unsigned(truck.picture)), 404, 'not_found');

  const edited = await ok(
    carrier.put(`/trucks/update/${truck._id}`, { operatingCardExpiry: '', document: pdf('renewed') }),
  );
  expect(edited.warnings).toHaveLength(1);
  expect(await ok(carrier.get(`/trucks/${truck._id}`))).toMatchObject({
    warnings: edited.warnings,
    standardFile: expect.any(String),
  });
  expect((await carrier.open(edited.document)).bytes.toString()).toContain('renewed');
  await refused(carrier.open(truck.document), 404, 'not_found');
});

test('one plate or phone number is one record at a carrier, however it is typed or clicked', async () => {
  const truck = (plateNumber) => carrier.post('/trucks/create', { plateNumber, truckType: 'box-3t' });
  expect(await outcomes(['77 AB', '77-ab', '٧٧AB'].map(truck))).toEqual(['ok', 'plate_exist', 'plate_exist']);
  await refused(truck('<b>'), 400, 'invalid_plate', 'plateNumber');
  await addDriver(carrier, { phoneNumber: '9555 0001' });
  await refused(
    carrier.post('/drivers/create', { firstName: 'A', lastName: 'B', phoneNumber: '+96895550001' }),
    409,
    'phone_exist',
    'phoneNumber',
  );
});

test('trucks and drivers are archived and not deleted, and never while booked', async () => {
  const [client, owner] = [await market.client(), await market.carrier()];
  const shipment = await plan(client, owner);
  const { truckId, driverId } = owner.rig;
  await refused(owner.delete(`/trucks/${truckId}`), 409, 'booked_for_trip');
  await refused(owner.delete(`/drivers/${driverId}`), 409, 'booked_for_trip');
  await refused(
    owner.put(`/trucks/update/${truckId}`, { truckType: 'van-500kg' }),
    409,
    'booked_for_trip',
    'truckType',
  );

  await market.deliver(owner, shipment);
  await ok(owner.put(`/drivers/update/${driverId}`, { firstName: 'Renamed' }));
  await ok(owner.delete(`/drivers/${driverId}`));
  expect(await ok(owner.get('/drivers/my-drivers'))).toEqual([]);
  expect(await ok(owner.get('/drivers/my-drivers', { isArchived: true }))).toMatchObject([{ _id: driverId }]);
  expect((await read(client, shipment)).driver).toEqual(shipment.driver);
  expect((await ok(owner.put(`/drivers/restore/${driverId}`))).isArchived).toBe(false);
});

test('an independent carrier gets a driver record for himself', async () => {
  const person = await luban.carrier({
    isIndependent: true,
    firstName: 'Salim',
    lastName: 'Test',
    lang: 'ar',
  });
  expect(await ok(person.get('/drivers/my-drivers'))).toMatchObject([
    { firstName: 'Salim', phoneNumber: person.user.phoneNumber, lang: 'ar' },
  ]);
  expect(await ok(carrier.get('/drivers/my-drivers'))).toEqual([]);
});

test('while only verified carriers may bid, the others are told so', async () => {
  const [client, bidder] = [await market.client(), await market.carrier()];
  const [shipment, contract] = [await postLoad(client), await postContract(client)];
  const bidOnContract = (fields = {}) =>
    bidder.post('/contract-offers/create', offerOn(contract, { startDate: '2027-02-01', ...fields }));
  await ok(market.admin.put('/admin/settings', { onlyVerifiedCarriersMayBid: true }));
  await refused(bidding(bidder, shipment), 403, 'carrier_not_verified');
  await refused(bidOnContract(), 403, 'carrier_not_verified');
  const stale = { expectedVersion: 99 };
  await refused(bidding(bidder, shipment, 100, stale), 409, 'shipment_changed');
  await refused(bidOnContract(stale), 409, 'contract_changed');

  await ok(market.admin.put(`/admin/users/verify/${bidder.id}`, { reason: 'Papers seen' }));
  for (const call of [bidding(bidder, shipment), bidOnContract()])
    expect((await ok(call)).isCarrierVerified).toBe(true);
  await ok(market.admin.put('/admin/settings', { onlyVerifiedCarriersMayBid: false }));
});

test('the catalogues are served whole, and searched in either script', async () => {
  const list = (name, query) => ok(luban.visitor.get(`/catalogues/${name}`, query));
  expect(await list('truck-types')).toContainEqual({
    code: 'box-3t',
    nameEn: expect.any(String),
    nameAr: expect.any(String),
    body: 'box',
    payloadKg: 3000,
  });
  expect((await list('places')).filter(({ kind }) => kind === 'wilayat')).toHaveLength(63);
  for (const q of ['Soh', 'صحار']) expect((await list('places', { q }))[0].code).toBe('sohar');
  expect(await list('governorates')).toHaveLength(11);
  expect(await list('cargo-units', { q: 'حاويه' })).toMatchObject([{ code: 'container' }]);
  expect(await list('incoterms')).toHaveLength(6);
  await refused(
    luban.visitor.get('/catalogues/distance', { from: 'sohar', to: 'cairo' }),
    400,
    'unknown_place',
    'to',
  );
});

test('a tile address is given to maps, and is the one other origin that pages may load from', async () => {
  const { body, headers } = await luban.visitor.get('/catalogues/map');
  expect(body).toEqual({ tileUrl: TILES });
  expect(headers.get('content-security-policy').match(/https:[^ ;]+/g)).toEqual(['https://*.tiles.example']);
});
