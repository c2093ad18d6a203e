import { readFileSync } from 'node:fs';
import { toId } from '../../src/platform/database/ids.js';
import { ok, refused } from '../support/caller.js';
import { listing, providerOf } from '../support/console.js';
import { bid, postContract } from '../support/contracts.js';
import { csvRowsOf, xlsxRowsOf } from '../support/documents.js';
import { pdf } from '../support/files.js';
import { financeOf } from '../support/finance.js';
import { useLuban } from '../support/luban.js';
import { agree } from '../support/proposals.js';
import {
  addDriver,
  addTruck,
  balanceOf,
  HOUR,
  offering,
  plan,
  postLoad,
  useMarket,
} from '../support/shipments.js';
import { addColleague } from '../support/teams.js';
import { postTender } from '../support/tenders.js';

const luban = useLuban();
const market = useMarket(luban);
const finance = financeOf(luban, market);

const LISTS = Object.entries(JSON.parse(readFileSync('openapi.json', 'utf8')).paths).flatMap(
  ([path, { get }]) => {
    const sort = get?.parameters.find(({ name }) => name === 'sort');
    if (!sort || !path.includes('/admin/') || path.endsWith('/export')) return [];
    return [
      { resource: path.split('/').at(-1), sorts: /one of (.*);/.exec(sort.description)[1].split(', ') },
    ];
  },
);

const idsIn = async (resource, filter) =>
  (await ok(listing(market.admin, resource, { filter }))).map(({ id }) => id);

describe('through the unmodified ra-data-simple-rest', () => {
  test('every list is read, paged, sorted by each of its fields, searched and exported', async () => {
    const [client, carrier] = [await finance.onTerms(await market.client()), await market.carrier()];
    const shipment = await plan(client, carrier);
    await agree(carrier, client, shipment, 'extra', { type: 'toll', amount: 2 });
    await market.deliver(carrier, shipment);
    await ok(client.put(`/shipments/confirm-delivery/${shipment._id}`));
    await ok(offering(carrier, await postLoad(client, { truckCount: 2 }), 2, 100));
    await bid(carrier, await postContract(client), { startDate: '2027-02-01' });
    await postTender(client, { closesAt: '2027-01-20', startDate: '2027-02-01' });
    await ok(client.post('/top-ups/create', { amount: 5, bankReference: 'FT 77', slipFile: pdf() }));
    await ok(
      luban.visitor.post('/contact-messages/create', {
        name: 'Test',
        email: 'visitor@example.test',
        message: 'A question',
      }),
    );
    await addColleague(luban, client, 'finance');
    await finance.setIban(carrier);
    await ok(market.admin.post('/admin/approvals', { kind: 'payout_run' }));
    await ok(market.admin.post('/admin/payout-runs', { reason: 'Weekly run' }));
    await ok(
      market.admin.post('/admin/statements/import', {
        file: new File(['date,amount\n2027-01-03,5'], 'bank.csv'),
      }),
    );
    await ok(
      carrier.post('/company-papers/create', {
        kind: 'transport_licence',
        file: pdf(),
        expiresOn: '2028-01-01',
      }),
    );
    // Written directly, since this market has no gateway.
    await luban.db.collection('card_payments').insertOne({
      accountId: toId(client.id),
      number: 'CARD-000001',
      status: 'cancelled',
      amountBaisa: 5_000,
      sessionId: 'checkout_1',
      created_at: luban.clock.now(),
    });
    await luban.jobsDone();

    const provider = await providerOf(market.admin);
    expect(LISTS.map(({ resource }) => resource)).toEqual(
      expect.arrayContaining([
        'clients',
        'partners',
        'drivers',
        'trucks',
        'shipments',
        'offers',
        'contracts',
        'bills',
        'receipts',
      ]),
    );
    for (const { resource, sorts } of LISTS) {
      const list = (params) =>
        provider.getList(resource, {
          pagination: { page: 1, perPage: 100 },
          sort: { field: 'id', order: 'ASC' },
          filter: {},
          ...params,
        });
      const { data, total } = await list();
      expect([resource, total]).toEqual([resource, Math.max(data.length, 1)]);
      const last = data.at(-1);
      expect((await provider.getOne(resource, { id: last.id })).data.id).toBe(last.id);
      expect((await provider.getMany(resource, { ids: [last.id] })).data.map(({ id }) => id)).toEqual([
        last.id,
      ]);
      expect(await list({ pagination: { page: total, perPage: 1 } })).toMatchObject({
        data: [{ id: last.id }],
        total,
      });
      expect(await list({ pagination: { page: 9, perPage: 100 } })).toEqual({ data: [], total });
      for (const field of sorts) expect((await list({ sort: { field, order: 'DESC' } })).total).toBe(total);
      expect([resource, (await list({ filter: { q: 'zzz(' } })).total]).toEqual([resource, 0]);
      expect(await csvRowsOf(listing(market.admin, `${resource}/export`))).toHaveLength(total);
    }
  });

  test("a carrier's trucks are found by reference, edited and archived", async () => {
    const [carrier, provider] = [await luban.carrier(), await providerOf(market.admin)];
    for (const plateNumber of ['2 B', '3 C', '1 A']) await addTruck(carrier, { plateNumber });
    const { data, total } = await provider.getManyReference('trucks', {
      target: 'carrierId',
      id: carrier.id,
      pagination: { page: 1, perPage: 2 },
      sort: { field: 'plateNumber', order: 'DESC' },
      filter: {},
    });
    expect([data.map(({ plateNumber }) => plateNumber), total]).toEqual([['3 C', '2 B'], 3]);

    const [{ id }] = data;
    const edit = { ...data[0], insuranceExpiry: '2028-01-01', carrierId: market.admin.id };
    expect((await provider.update('trucks', { id, data: edit })).data).toMatchObject({
      id,
      insuranceExpiry: '2028-01-01',
      carrierId: carrier.id,
    });
    expect((await provider.delete('trucks', { id })).data).toMatchObject({ id, isArchived: true });
  });

  test('a receipt is created, and a contract and a load are edited as whole rows', async () => {
    const [client, provider] = [await luban.client(), await providerOf(market.admin)];
    const { data: receipt } = await provider.create('receipts', {
      data: { accountId: client.id, amount: '12.5', bankReference: 'RA-1' },
    });
    expect((await provider.getOne('receipts', { id: receipt.id })).data).toMatchObject({
      amount: 12.5,
      accountId: client.id,
    });

    const { data: contract } = await provider.getOne('contracts', { id: (await postContract(client))._id });
    const edit = { id: contract.id, data: { ...contract, title: 'Tiles', status: 'ongoing' } };
    expect((await provider.update('contracts', edit)).data).toMatchObject({
      title: 'Tiles',
      status: 'receiving_offers',
    });
    await expect(provider.update('contracts', edit)).rejects.toMatchObject({ status: 409 });
    expect((await provider.delete('contracts', { id: contract.id })).data.id).toBe(contract.id);

    const { data: load } = await provider.getOne('shipments', { id: (await postLoad(client))._id });
    const { data: edited } = await provider.update('shipments', {
      id: load.id,
      data: { ...load, quantity: 5, stage: 'settled' },
    });
    expect(edited).toMatchObject({ quantity: 5, stage: 'receiving_offers', isDistanceEstimated: true });
  });

  test('a stale edit form changes no credit, role or standing, and cannot undo newer details', async () => {
    const [client, provider] = [await market.client(100), await providerOf(market.admin)];
    const { data: opened } = await provider.getOne('clients', { id: client.id });
    await market.topUp(client, 50);
    const save = (changes) => provider.update('clients', { id: client.id, data: { ...opened, ...changes } });

    const { data } = await save({
      companyName: 'Renamed',
      role: 'admin',
      isContracted: true,
      creditLimit: 9,
      email: 'x@example.test',
    });
    expect(data).toMatchObject({
      name: 'Renamed',
      credit: 150,
      role: 'client',
      isContracted: false,
      creditLimit: 0,
      email: opened.email,
    });
    expect((await balanceOf(client)).available).toBe(150);
    await expect(save({ working: 'Steel' })).rejects.toMatchObject({ body: { error: 'account_changed' } });
    await expect(save({ phoneNumber: 'call me' })).rejects.toMatchObject({
      body: { errors: { phoneNumber: 'invalid_phone_format' } },
    });
    await refused(market.admin.put(`/admin/partners/${client.id}`, { working: 'Steel' }), 404, 'not_found');
  });
});

test.each([
  ['sort', ['passwordHash', 'ASC'], 'invalid_sort'],
  ['sort', ['constructor', 'ASC'], 'invalid_sort'],
  ['sort', ['id', { $natural: 1 }], 'invalid_sort'],
  ['range', [-1, 5], 'invalid_range'],
  ['range', [5, 1], 'invalid_range'],
  ['range', [1e15, 2e15], 'invalid_range'],
  ['range', ['0', '9'], 'invalid_range'],
  ['filter', { q: { $ne: null } }, 'invalid_text'],
  ['filter', { isBlocked: { $exists: true } }, 'invalid_choice'],
  ['filter', { id: [{ $gt: '' }] }, 'invalid_id'],
  ['filter', { $where: 'true' }, 'unknown_filter'],
  ['filter', { passwordHash: 'x' }, 'unknown_filter'],
  ['filter', [], 'malformed_request'],
])('%s=%j is refused as %s', async (name, value, key) => {
  await refused(listing(market.admin, 'clients', { [name]: value }), 400, key, name);
});

test("search finds a party's records by its present name, in either script", async () => {
  const [client, carrier] = [await market.client(), await market.carrier()];
  const shipment = await plan(client, carrier, 100, { dropOffPlace: 'ibri' });
  await ok(carrier.put('/profile', { companyName: 'مؤسسة الإتقان' }));
  expect(await idsIn('partners', { q: 'اتقان' })).toEqual([carrier.id]);
  expect(await idsIn('clients', { q: 'اتقان' })).toEqual([]);
  expect(await idsIn('trucks', { q: 'مؤسسه' })).toEqual([carrier.rig.truckId]);
  for (const q of ['الاتقان', 'عبري', 'IBRI', shipment.number]) {
    expect(await idsIn('shipments', { q })).toEqual([shipment._id]);
    expect(await idsIn('offers', { q })).toEqual([shipment.offerId]);
  }
});

test('a whole role is notified once, each in their language, and the audit log names the admin', async () => {
  const [client, carrier, hybrid] = [
    await luban.client(),
    await luban.carrier({ lang: 'ar' }),
    await luban.hybrid(),
  ];
  await ok(
    market.admin.post('/admin/broadcasts', {
      role: 'carrier',
      content: 'Closed for Eid',
      contentAr: 'إجازة العيد',
    }),
  );
  await luban.jobsDone();
  expect([await client.notices(), await carrier.notices()]).toEqual([[], ['إجازة العيد']]);
  expect(await hybrid.notices()).toContain('Closed for Eid');
  expect(await idsIn('notifications', { q: 'اجازه', to: carrier.id })).toHaveLength(1);
  expect(
    await ok(
      listing(market.admin, 'audit', { filter: { actorId: market.admin.id, event: 'broadcast_sent' } }),
    ),
  ).toMatchObject([{ actorName: 'Test admin', values: { role: 'carrier', content: 'Closed for Eid' } }]);
});

test('bills are filtered by the standing that their rows show', async () => {
  const [client, carrier] = [await finance.onTerms(await luban.client()), await luban.carrier()];
  for (const day of ['2027-01-10', '2027-02-10', '2027-03-10', '2027-04-10']) {
    await finance.moveTo(day);
    await finance.charge(client, carrier, 100_000);
  }
  await market.topUp(client, 100);
  const periods = async (filter) =>
    (await ok(listing(market.admin, 'bills', { filter: { accountId: client.id, ...filter } }))).map(
      ({ startDate, status }) => `${startDate} ${status}`,
    );
  expect(await periods({ status: 'active' })).toEqual(['2027-03-25 active']);
  expect(await periods({ status: 'late' })).toEqual(['2027-02-25 late', '2027-01-25 late']);
  expect(await periods({ overdue: true })).toEqual(['2027-01-25 late']);
  expect(await periods({ paid: true })).toEqual(['2026-12-25 paid']);
  expect(await periods({ q: 'bl-202702' })).toEqual(['2027-02-25 late']);
});

describe('an export', () => {
  test('is named after its list, keeps the filter and Arabic, and runs no formula', async () => {
    const client = await luban.client({ companyName: 'مصنع صحار' });
    const contract = await postContract(client, { title: '=HYPERLINK("x")' });
    const exporting = (format) =>
      listing(market.admin, 'contracts/export', { filter: { clientId: client.id }, format });

    expect((await exporting('csv')).headers.get('content-disposition')).toBe(
      'attachment; filename="contracts.csv"',
    );
    const [[csv], [xlsx, ...others]] = [
      await csvRowsOf(exporting('csv')),
      await xlsxRowsOf(exporting('xlsx')),
    ];
    expect(csv).toMatchObject({
      number: contract.number,
      clientName: 'مصنع صحار',
      title: `'=HYPERLINK("x")`,
      priceOffered: '95.125',
      contractDuration: '12',
    });
    expect(xlsx).toMatchObject({
      clientName: 'مصنع صحار',
      title: '=HYPERLINK("x")',
      priceOffered: 95.125,
      contractDuration: 12,
    });
    expect(others).toEqual([]);
    for (const lost of ['_id', 'id', 'carrierId', '__v', 'created_at', 'updated_at'])
      expect(csv).not.toHaveProperty(lost);
  });

  test('gives files as full links that open for seven days', async () => {
    const carrier = await luban.carrier();
    await addDriver(carrier, { workCertificate: pdf('certificate') });
    const [row] = await csvRowsOf(
      listing(market.admin, 'drivers/export', { filter: { carrierId: carrier.id } }),
    );
    expect([row.work_certificate, row.document]).toEqual([row.workCertificate, '']);
    const opening = async () =>
      (await luban.visitor.fetch(row.workCertificate.replace(luban.config.publicUrl, ''))).status;
    luban.clock.advance(167 * HOUR);
    expect(await opening()).toBe(200);
    luban.clock.advance(2 * HOUR);
    expect(await opening()).toBe(401);
  });

  test('has no cap, where a list stops at 1,000 rows and its total at 10,000', async () => {
    const carrier = await luban.carrier();
    await addTruck(carrier, { plateNumber: '1 CAP' });
    const truck = await luban.db
      .collection('trucks')
      .findOne({ plateNumber: '1 CAP' }, { projection: { _id: 0 } });
    await luban.db
      .collection('trucks')
      .insertMany(Array.from({ length: 10_200 }, (_, index) => ({ ...truck, plateKey: String(index) })));
    const filter = { carrierId: carrier.id };
    const { body, headers } = await listing(market.admin, 'trucks', { filter, range: [0, 1e9] });
    expect([body.length, headers.get('content-range'), headers.get('x-total-count')]).toEqual([
      1_000,
      'trucks 0-999/10000',
      '10000',
    ]);
    expect(await csvRowsOf(listing(market.admin, 'trucks/export', { filter }))).toHaveLength(10_201);
  });
});
