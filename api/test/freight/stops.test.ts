import { kmBetween } from '../../src/domain/core/catalogues/distance.js';
import { MAIN_PLACES } from '../../src/domain/core/catalogues/main-places.js';
import { PLACES_ABROAD } from '../../src/domain/core/catalogues/places-abroad.js';
import { findPlaceAnywhere } from '../../src/domain/core/catalogues/places.js';
import { describe } from '../../src/modules/billing/invoices/document-words.js';
import { toId } from '../../src/platform/database/ids.js';
import { Caller, ok, refused } from '../support/caller.js';
import { useLuban } from '../support/luban.js';
import { awardContract } from '../support/running.js';
import {
  accepting,
  balanceOf,
  bidding,
  CARGO,
  LOAD,
  PICKUP_DAY,
  PICKUP_MORNING,
  plan,
  postLoad,
  proof,
  read,
  reporting,
  stop,
  THREE_DROPS,
  tokenOf,
  useMarket,
} from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);

let client, carrier;
beforeEach(async () => {
  [client, carrier] = [await market.client(5_000), await market.carrier({ vatNumber: 'OM1100000001' })];
});

const posting = (stops, fields) => client.post('/shipments/create', { ...CARGO, stops, ...fields });
const trip = (stops, fields) => plan(client, carrier, 100, { stops, ...fields });
const anyone = () => new Caller(client.url);
const at = (time) => `2027-01-06T${time}+04:00`;

describe('posting', () => {
  test('a load with stops answers its ends in the flat fields, and a plain load answers two stops', async () => {
    const load = await ok(posting(THREE_DROPS));
    expect(load).toMatchObject({
      orderId: load._id,
      stopCount: 4,
      pickUpPlace: 'sohar',
      dropOffAddress: 'Gate of nizwa',
      dropOffDate: '2027-01-07',
    });
    expect(load.stops).toMatchObject(THREE_DROPS);
    const plain = await postLoad(client);
    expect(plain.stops).toMatchObject([
      { kind: 'pickup', place: 'sohar', address: LOAD.pickUpAddress },
      { kind: 'drop_off', place: 'salalah', date: LOAD.dropOffDate },
    ]);
    const legs = [
      ['sohar', 'barka'],
      ['barka', 'seeb'],
      ['seeb', 'nizwa'],
    ];
    const kms = await Promise.all(
      legs.map(async ([from, to]) => (await ok(client.get('/catalogues/distance', { from, to }))).km),
    );
    expect(load.distanceKm).toBe(kms[0] + kms[1] + kms[2]);
    expect((await ok(carrier.get('/shipments/requests', { q: 'barka' }))).map(({ _id }) => _id)).toEqual([
      load._id,
    ]);
    expect((await read(carrier, load)).stops[1]).not.toHaveProperty('contactPhone');
  });

  const [from, to] = [stop('pickup', 'sohar'), stop('drop_off', 'nizwa')];
  const box = { containerSize: '40ft' };
  test.each([
    ['one stop', [from], {}, 'stops', 'too_few_stops'],
    ['thirteen stops', [from, ...Array(12).fill(to)], {}, 'stops', 'too_many_items'],
    ['a drop-off first', [to, to], {}, 'stops.0.kind', 'first_stop_not_pickup'],
    ['a pickup last', [from, to, from], {}, 'stops.2.kind', 'last_stop_not_drop_off'],
    ['an unknown place', [from, { ...to, place: 'atlantis' }, to], {}, 'stops.1.place', 'unknown_place'],
    [
      'times out of order',
      [from, { ...to, date: at('15:00') }, to, { ...to, date: at('14:00') }],
      {},
      'stops.3.date',
      'stops_out_of_order',
    ],
    [
      'a window that ends first',
      [from, { ...to, date: at('15:00'), until: at('14:00') }],
      {},
      'stops.1.until',
      'window_ends_early',
    ],
    [
      'a pickup window of days',
      [
        { ...from, until: '2027-01-09' },
        { ...to, date: '2027-01-10' },
      ],
      {},
      'stops.0.until',
      'window_too_long',
    ],
    [
      'both ends abroad',
      [stop('pickup', 'dubai'), stop('drop_off', 'riyadh')],
      {},
      'stops.1.place',
      'both_ends_abroad',
    ],
    ['a detour abroad', [from, stop('drop_off', 'hatta'), to], {}, 'stops.2.place', 'border_crossed_twice'],
    [
      'a pin abroad for a place in Oman',
      [{ ...from, lat: 24.7, lon: 46.7 }, to],
      {},
      'stops.0.lon',
      'outside_oman',
    ],
    [
      'a wrong check digit',
      [from, to],
      { ...box, containerNumber: 'CSQU3054384' },
      'containerNumber',
      'wrong_check_digit',
    ],
    [
      'one container for two trucks',
      [from, to],
      { ...box, containerNumber: 'CSQU3054383', truckCount: 2 },
      'containerNumber',
      'one_container_only',
    ],
    [
      'an empty return without a container',
      [from, to, { ...to, isEmptyReturn: true }],
      {},
      'stops.2.isEmptyReturn',
      'return_without_container',
    ],
    [
      'an empty return abroad',
      [from, to, stop('drop_off', 'jebel-ali', PICKUP_DAY, { isEmptyReturn: true })],
      box,
      'stops.2.place',
      'border_crossed_twice',
    ],
    [
      'a post that takes no trucks',
      [from, stop('drop_off', 'dubai')],
      { borderPost: 'tibat-border' },
      'borderPost',
      'border_post_closed',
    ],
  ])('%s is refused at its own field, and changes nothing', async (_, stops, fields, field, key) => {
    await refused(posting(stops, fields), 400, key, field);
    expect(await ok(client.get('/shipments/my-shipments'))).toEqual([]);
  });

  test('a program that knows only the flat fields can send a whole answer back', async () => {
    const load = await postLoad(client);
    const edited = await ok(
      client.put(`/shipments/update/${load._id}`, { ...load, dropOffPlace: 'ibri', distanceKm: undefined }),
    );
    expect(edited.stops[1].place).toBe('ibri');
    const copy = await ok(client.post('/shipments/create', { ...edited, pickUpDate: '2027-01-05' }));
    expect([copy.pickUpDate, copy.stops[0].date]).toEqual(['2027-01-05', '2027-01-05']);
  });

  test('flat fields edit the ends and leave the stops between, whose contacts stay editable on the road', async () => {
    const load = await ok(posting(THREE_DROPS));
    const edited = await ok(client.put(`/shipments/update/${load._id}`, { dropOffPlace: 'bahla' }));
    expect(edited.stops.map(({ place }) => place)).toEqual(['sohar', 'barka', 'seeb', 'bahla']);
    await ok(accepting(client, await ok(bidding(carrier, edited))));
    const withStop = (changes) =>
      client.put(`/shipments/update/${load._id}`, {
        ...edited,
        stops: edited.stops.with(2, { ...edited.stops[2], ...changes }),
        distanceKm: undefined,
      });
    expect((await ok(withStop({ contactName: 'Salim' }))).stops[2].contactName).toBe('Salim');
    await refused(withStop({ address: 'Elsewhere' }), 409, 'shipment_not_editable');
  });
});

describe('the road', () => {
  test('each drop-off has its own proof, and the last waits for the others', async () => {
    const load = await trip(THREE_DROPS);
    luban.clock.moveTo(PICKUP_MORNING);
    await refused(reporting(carrier, load, 1, 'done', await proof()), 409, 'not_loaded_yet');
    expect((await ok(reporting(carrier, load, 0, 'done'))).status).toBe('going');
    await refused(reporting(carrier, load, 4, 'arrived'), 400, 'unknown_stop', 'index');
    await refused(
      reporting(carrier, load, 1, 'done', { receiverName: 'Ali' }),
      400,
      'file_required',
      'proofFile',
    );
    await refused(carrier.put(`/shipments/deliver/${load._id}`, await proof()), 409, 'stops_unfinished');
    await refused(reporting(await market.carrier(), load, 1, 'arrived'), 404, 'not_found');
    await ok(reporting(carrier, load, 2, 'done', { ...(await proof()), receiverName: 'Seeb store' }));
    await ok(reporting(carrier, load, 1, 'arrived'));
    const done = await ok(
      reporting(carrier, load, 1, 'done', { ...(await proof()), receivedQuantity: 7, remark: 'One short' }),
    );
    expect((await ok(reporting(carrier, load, 1, 'done', await proof()))).version).toBe(done.version);
    await refused(reporting(carrier, load, 1, 'failed', { remark: 'No' }), 409, 'not_allowed_now');
    luban.clock.moveTo(new Date(at('18:00')));
    await ok(reporting(carrier, load, 3, 'done', { ...(await proof()), receiverName: 'Nizwa store' }));

    const seen = await read(client, load);
    expect(seen).toMatchObject({
      stage: 'delivered',
      receiverName: 'Nizwa store',
      proofFile: seen.stops[3].proofFile,
    });
    expect(seen.deliveryDoubt).toBeUndefined();
    expect(seen.steps.map(({ step }) => step)).toEqual(['loaded', 'deliver']);
    expect(seen.stops[1]).toMatchObject({
      outcome: 'done',
      receivedQuantity: 7,
      remark: 'One short',
      arrivedAt: expect.any(String),
    });
    expect(new Set(seen.stops.slice(1).map(({ proofFile }) => proofFile)).size).toBe(3);
    expect((await client.open(seen.stops[2].proofFile)).status).toBe(200);
    expect(await client.notices()).toContain('The truck has finished at stop 2, in Barka. Reason: One short');
    const tracked = await ok(anyone().get(`/tracking/${tokenOf(seen.trackingLink)}`));
    expect(tracked.stops.map(({ outcome }) => outcome)).toEqual(['done', 'done', 'done', 'done']);
    expect(JSON.stringify(tracked)).not.toMatch(/Gate of|9123|Seeb store/);
    expect(JSON.stringify(await read(await market.carrier(), load))).not.toMatch(
      /Seeb store|outcome|One short/,
    );
  });

  test('a stop that failed needs its reason, and silence then pays nobody', async () => {
    const load = await trip(THREE_DROPS.toSpliced(2, 1));
    const link = `/trips/stop/${tokenOf((await read(carrier, load)).driverLink)}`;
    const driver = (index, step, fields) => anyone().put(link, { index, step, ...fields });
    luban.clock.moveTo(new Date(at('18:00')));
    await ok(driver(0, 'done'));
    await refused(driver(1, 'failed'), 400, 'required', 'remark');
    await ok(driver(1, 'failed', { remark: 'Gate shut' }));
    expect(await client.notices()).toContain('Stop 2, in Barka, could not be done. Reason: Gate shut');
    await ok(driver(2, 'failed', { remark: 'Nobody there' }));
    expect((await market.admin.notices())[0]).toMatch(/^The last stop, in Nizwa/);
    await ok(driver(2, 'done', await proof()));
    await ok(driver(1, 'arrived'));
    luban.clock.moveTo(new Date('2027-01-09T12:00+04:00'));
    await luban.sweep('settle-deliveries');
    expect(await read(client, load)).toMatchObject({ stage: 'disputed', deliveryDoubt: 'stop_failed' });
  });

  test('a truck that is due within a window is no no-show before its end', async () => {
    const load = await trip([
      stop('pickup', 'sohar', at('08:00'), { until: at('14:00') }),
      stop('drop_off', 'nizwa', '2027-01-07'),
    ]);
    luban.clock.moveTo(new Date(at('13:00')));
    expect(await read(client, load)).toMatchObject({ isLate: false, cancellation: { isNoShow: false } });
    luban.clock.moveTo(new Date(at('16:00')));
    expect(await read(client, load)).toMatchObject({ isLate: true, cancellation: { isNoShow: true } });
  });
});

test('a container goes back empty, and both sides hear before its free time ends', async () => {
  const stops = [
    stop('pickup', 'port-of-sohar'),
    stop('drop_off', 'nizwa'),
    stop('drop_off', 'port-of-sohar', '2027-01-08', { isEmptyReturn: true }),
  ];
  const load = await trip(stops, {
    dropOffDate: undefined,
    containerSize: '40ft',
    containerNumber: 'csqu 305438-3',
    containerSeal: 'S1',
    containerFreeUntil: '2027-01-07',
  });
  expect(load).toMatchObject({
    containerNumber: 'CSQU3054383',
    warnings: [{ code: 'return_after_free_time' }],
  });
  expect(await read(await market.carrier(), load)).not.toHaveProperty('containerNumber');
  expect(await ok(carrier.get('/shipments/my-shipments', { q: '3054383' }))).toHaveLength(1);
  luban.clock.moveTo(new Date(at('10:00')));
  await luban.sweep('remind-containers');
  for (const side of [client, carrier])
    expect((await side.notices())[0]).toMatch(/free time .* 7 January 2027/);
  expect(
    (await ok(client.put(`/shipments/update/${load._id}`, { containerFreeUntil: '2027-01-09' }))).warnings,
  ).toEqual([]);
});

describe('across the border', () => {
  const toRiyadh = [stop('pickup', 'sohar'), stop('drop_off', 'الرياض', '2027-01-08T09:00+03:00')];

  test('the catalogue has places abroad only when asked, and none shares a code with one in Oman', async () => {
    const codes = async (query) =>
      (await ok(client.get('/catalogues/places', query))).map(({ code }) => code);
    expect(await codes({ q: 'dubai' })).not.toContain('dubai');
    expect((await codes({ q: 'jebel', country: 'ae' }))[0]).toBe('jebel-ali');
    expect((await codes({ q: 'Riyadh', country: 'all' }))[0]).toBe('riyadh');
    expect((await codes({ q: 'Sohar', country: 'all' }))[0]).toBe('sohar');
    const all = await codes({ country: 'all' });
    expect(new Set(all).size).toBe(all.length);
    for (const { code } of PLACES_ABROAD) expect(kmBetween('sohar', code)).toBeGreaterThan(50);
    for (const { nameEn, nameAr } of MAIN_PLACES)
      expect([nameEn, nameAr].map((name) => findPlaceAnywhere(name).country)).toEqual(['OM', 'OM']);
  });

  test('a load for Riyadh has its border, papers and local times, and is invoiced at the zero rate', async () => {
    const posted = await ok(posting(toRiyadh, { borderPost: 'Rub Al Khali' }));
    expect(posted.stops[1]).toMatchObject({
      place: 'riyadh',
      country: 'SA',
      timeZone: 'Asia/Riyadh',
      date: '2027-01-08T06:00:00.000Z',
    });
    expect(posted.border.papers.map(({ paper }) => paper)).toContain('naql_document');
    const offer = await ok(bidding(carrier, posted, 900));
    expect(offer).toMatchObject({
      servesRoute: false,
      breakdown: { vat: 0, total: 900, commission: 72, commissionVat: 3.6 },
    });
    await ok(accepting(client, offer));
    expect((await balanceOf(client)).held).toBe(900);
    expect((await read(client, posted)).warnings).toEqual([{ code: 'papers_missing' }]);
    await ok(client.put(`/shipments/papers/${posted._id}`, { readyPapers: ['bayan'] }));
    await refused(
      (await market.carrier()).put(`/shipments/papers/${posted._id}`, { readyPapers: [] }),
      404,
      'not_found',
    );

    const border = (step, fields) => carrier.put(`/shipments/border/${posted._id}`, { step, ...fields });
    luban.clock.moveTo(PICKUP_MORNING);
    await refused(border('at_border'), 409, 'not_loaded_yet');
    await ok(reporting(carrier, posted, 0, 'done'));
    await ok(border('at_border'));
    expect((await ok(border('cleared', { customsNumber: 'DEC-77' }))).border).toMatchObject({
      beforeStop: 1,
      customsNumber: 'DEC-77',
      clearedAt: expect.any(String),
    });
    luban.clock.moveTo(new Date('2027-01-08T09:00+03:00'));
    await ok(reporting(carrier, posted, 1, 'done', await proof()));
    await ok(client.put(`/shipments/confirm-delivery/${posted._id}`));
    await luban.jobsDone();
    const invoices = await luban.db
      .collection('invoices')
      .find({ 'supply.shipmentId': toId(posted._id) })
      .sort({ type: -1 })
      .toArray();
    expect(invoices.map(({ vatBps }) => vatBps)).toEqual([0, 500]);
    expect(await ok(client.get(`/invoices/${invoices[0]._id}`))).toMatchObject({
      isTaxInvoice: true,
      vatPercent: 0,
      total: 900,
      zeroRateReason: 'international_transport',
      customsNumber: 'DEC-77',
    });
  });

  test('only carriers that serve the country are told of it', async () => {
    const abroad = await market.carrier();
    await ok(abroad.put('/profile', { countriesServed: ['AE', 'SA'] }));
    const { _id } = await ok(posting(toRiyadh));
    await luban.jobsDone();
    const knows = async (each) => [
      (await each.notices()).some((notice) => notice.includes('Riyadh')),
      (await ok(each.get('/shipments/requests', { fitsMyTrucks: true }))).some((load) => load._id === _id),
    ];
    expect([await knows(abroad), await knows(carrier)]).toEqual([
      [true, true],
      [false, false],
    ]);
  });
});

test('a stop whose time falls in a truck ban gets a warning, and is posted all the same', async () => {
  const ban = { governorate: 'muscat', weekdays: [3], from: '22:00', until: '02:00', lastDay: '2027-01-06' };
  await ok(market.admin.put('/admin/settings', { truckBans: [ban] }));
  const warningsFor = async (date, until) =>
    (await ok(posting([stop('pickup', 'sohar', at('22:30')), stop('drop_off', 'seeb', date, { until })])))
      .warnings;
  expect(await warningsFor('2027-01-07T01:00+04:00')).toEqual([{ code: 'truck_ban', stopIndex: 1, ban }]);
  expect(await warningsFor('2027-01-07T01:00+04:00', '2027-01-07T03:00+04:00')).toEqual([]);
  expect(await warningsFor('2027-01-07T02:00+04:00')).toEqual([]);
  expect(await warningsFor('2027-01-13T23:00+04:00')).toEqual([]);
  await refused(
    market.admin.put('/admin/settings', { truckBans: [{ ...ban, from: '25:00' }] }),
    400,
    'invalid_time',
    'truckBans.0.from',
  );
  await ok(market.admin.put('/admin/settings', { truckBans: [] }));
});

test('a schedule calls off loads with its stops, and a contract takes none abroad', async () => {
  const contract = await awardContract(client, carrier, { startDate: '2027-01-03' });
  const stops = THREE_DROPS.map(({ date, ...site }, index) => ({
    ...site,
    time: `0${index + 6}:00`,
    daysAfter: index === 3 ? 1 : 0,
  }));
  const scheduling = (route) =>
    client.post('/schedules/create', {
      ...CARGO,
      contractId: contract._id,
      weekdays: [3],
      count: 1,
      stops: route,
    });
  await refused(
    scheduling(stops.with(2, { ...stops[2], time: '05:00' })),
    400,
    'stops_out_of_order',
    'stops.2.time',
  );
  expect(await ok(scheduling(stops))).toMatchObject({
    pickUpTime: '06:00',
    tripDays: 1,
    dropOffPlace: 'nizwa',
  });
  await luban.jobsDone();
  const [made] = await ok(carrier.get('/shipments/my-shipments'));
  expect(made.stops.map(({ date }) => date)).toEqual(
    [at('06:00'), at('07:00'), at('08:00'), '2027-01-07T09:00+04:00'].map((time) =>
      new Date(time).toISOString(),
    ),
  );
  expect(made.callOff.isBinding).toBe(false);
  await refused(
    posting(
      [stops[0], stop('drop_off', 'dubai')].map((each) => ({ ...each, date: PICKUP_DAY })),
      { contractId: contract._id },
    ),
    400,
    'contract_is_domestic',
    'stops.1.place',
  );
});

test('a sheet posts orders, stops and containers, and its export reads back as the same loads', async () => {
  const sheet = (text) => new File([text], 'loads.csv');
  const csv = [
    'From,Pickup address,Pickup date,Stop 2 place,Stop 2 address,Stop 2 date,To,Drop-off address,Drop-off date,Truck type,Cargo,Unit,Quantity,Weight (kg),Trucks,Container size,Container number',
    'Sohar,Gate 1,2027-01-06,Barka,Shop,2027-01-06 14:00,Nizwa,Depot,2027-01-07,flatbed-40ft,Tiles,pallet,20,18000,3,,',
    'Sohar,Gate 1,2027-01-06,,,,Riyadh,Depot,2027-01-08 09:00,flatbed-40ft,Tiles,pallet,20,18000,,40HC,CSQU3054383',
    'Sohar,Gate 1,2027-01-06,Barka,,2027-01-05,Nizwa,Depot,2027-01-07,flatbed-40ft,Tiles,pallet,20,18000,,40,CSQU3054380',
  ].join('\n');
  const { rows } = await ok(client.post('/shipments/import', { file: sheet(csv) }));
  expect(rows.map(({ outcome }) => outcome)).toEqual(['added', 'added', 'refused']);
  expect(rows[2].errors).toEqual({
    stop2Address: 'required',
    stop2Date: 'drop_off_before_pickup',
    containerNumber: 'wrong_check_digit',
  });
  expect(await read(client, { _id: rows[0].recordId })).toMatchObject({
    stopCount: 3,
    order: { truckCount: 3 },
  });
  expect(await read(client, { _id: rows[1].recordId })).toMatchObject({
    dropOffDate: '2027-01-08T06:00:00.000Z',
    containerSize: '40ft_high_cube',
  });

  const exported = (await client.get('/shipments/my-shipments/export')).bytes;
  expect(String(exported)).toContain('2027-01-08 09:00');
  const again = await ok(client.post('/shipments/import', { file: sheet(exported) }));
  expect(again.rows.map(({ outcome }) => outcome)).toEqual(Array(4).fill('existing'));
  const other = await market.client();
  const copied = await ok(other.post('/shipments/import', { file: sheet(exported) }));
  expect((await read(other, { _id: copied.rows[1].recordId })).stops).toEqual(
    (await read(client, { _id: rows[0].recordId })).stops,
  );
});

test('a container job is known by where its goods go, and its carrier reads what changed in the container', async () => {
  const [shipper, haulier] = [await market.client(), await market.carrier()];
  const stops = [
    stop('pickup', 'sohar'),
    stop('drop_off', 'nizwa'),
    stop('drop_off', 'sohar', PICKUP_DAY, { isEmptyReturn: true }),
  ];
  await refused(
    shipper.post('/shipments/create', {
      ...CARGO,
      stops: stops.slice(0, 2).with(1, { ...stops[1], quantity: 21 }),
    }),
    400,
    'more_than_the_load',
    'stops.1.quantity',
  );
  const job = await plan(shipper, haulier, 100, {
    stops,
    containerSize: '40ft',
    containerFreeUntil: '2027-01-09',
  });
  expect(job).toMatchObject({ dropOffPlace: 'sohar', destinationPlace: 'nizwa' });
  await ok(shipper.put(`/shipments/update/${job._id}`, { containerFreeUntil: '2027-01-07' }));
  expect(await haulier.notices()).toContainEqual(
    expect.stringMatching(/Free time until: .*9 Jan 2027 → .*7 Jan 2027/),
  );
  luban.clock.moveTo(PICKUP_MORNING);
  await ok(reporting(haulier, job, 0, 'done'));
  expect((await shipper.notices())[0]).toBe('Your shipment is loaded and on its way to Nizwa');
});
