import JSZip from 'jszip';
import { EARNINGS_GROUPS, SPEND_GROUPS } from '../../src/domain/billing/reports.js';
import { ok } from '../support/caller.js';
import { csvRowsOf, xlsxRowsOf } from '../support/documents.js';
import { financeOf, VAT_NUMBER } from '../support/finance.js';
import { useLuban } from '../support/luban.js';
import { agree } from '../support/proposals.js';
import {
  addRig,
  balanceOf,
  LOAD,
  PICKUP_DAY,
  plan,
  read,
  reporting,
  useMarket,
} from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);
const finance = financeOf(luban, market);

const JANUARY = { from: '2027-01-01', to: '2027-01-31' };
let client, dune, wadi, tiles;

/** Freight with a toll and a late credit note, a late delivery, and a cancellation fee. */
beforeEach(async () => {
  client = await market.client(5_000, { companyName: 'Kiln' });
  [dune, wadi] = [
    await market.carrier({ companyName: 'Dune', vatNumber: VAT_NUMBER }),
    await market.carrier({ companyName: 'Wadi' }),
  ];
  tiles = await plan(client, dune, 300, { costCentre: 'Tiles' });
  const late = await plan(client, wadi, 80.555, {
    costCentre: 'tiles',
    dropOffPlace: 'nizwa',
    dropOffDate: PICKUP_DAY,
  });
  const dropped = await plan(client, dune, 100, { costCentre: '=Clay' }, await addRig(dune));
  await agree(dune, client, tiles, 'extra', { type: 'toll', amount: 7.5 });

  await finance.moveTo('2027-01-06T08:00+04:00');
  await ok(client.put(`/shipments/cancel/${dropped._id}`));
  await ok(reporting(dune, tiles, 0, 'arrived'));
  await market.deliver(dune, tiles, new Date('2027-01-06T13:00+04:00'));
  await market.deliver(wadi, late, new Date('2027-01-07T13:00+04:00'));
  for (const { _id } of [tiles, late]) await ok(client.put(`/shipments/confirm-delivery/${_id}`));
  await luban.jobsDone();

  await finance.moveTo('2027-02-01T00:30+04:00');
  const [{ _id: invoiceId }] = await ok(client.get('/invoices/my-invoices', { shipmentId: tiles._id }));
  await ok(market.admin.post('/admin/credit-notes', { invoiceId, amount: 50, reason: 'Damage' }));
});

const report = (caller, name, query) => ok(caller.get(`/reports/${name}`, query));
const inBaisa = (rows, amountOf) => rows.reduce((sum, row) => sum + Math.round(1_000 * amountOf(row)), 0);

test('spend equals the invoices and the ledger, however it is grouped and for any days', async () => {
  for (const days of [{}, JANUARY, { from: '2027-02-01' }]) {
    const invoiced = inBaisa(
      await ok(client.get('/invoices/my-invoices', days)),
      ({ total, isCreditNote }) => (isCreditNote ? -total : total),
    );
    const movements = await ok(client.get('/credit/my-movements', days));
    expect(inBaisa(movements, ({ kind, amount }) => (kind === 'receipt' ? 0 : -amount))).toBe(invoiced);
    for (const groupBy of SPEND_GROUPS) {
      const { rows, totals } = await report(client, 'spend', { groupBy, ...days });
      expect([inBaisa(rows, ({ total }) => total), inBaisa([totals], ({ net, vat }) => net + vat)]).toEqual([
        invoiced,
        invoiced,
      ]);
    }
  }
  expect((await report(client, 'spend')).rows).toEqual([
    { key: '2027-01', loads: 2, net: 408.055, vat: 16.375, total: 424.43 },
    { key: '2027-02', loads: 0, net: -50, vat: -2.5, total: -52.5 },
  ]);
  expect((await report(client, 'spend', { groupBy: 'lane', costCentre: 'TILES' })).rows).toMatchObject([
    { key: 'sohar>salalah', origin: 'sohar', net: 257.5 },
    { key: 'sohar>nizwa', net: 80.555 },
  ]);
  expect((await report(await luban.client(), 'spend')).rows).toEqual([]);
});

test('a charge whose invoice is still in the queue counts, and a cost centre can be mended afterwards', async () => {
  await luban.jobsDone();
  const entry = await finance.charge(client, wadi, 10_000);
  await luban.jobsDone();
  await luban.db.collection('invoices').deleteMany({ entryId: entry._id });
  await ok(client.put(`/shipments/update/${tiles._id}`, { costCentre: 'Export' }));
  expect(
    (await report(client, 'spend', { groupBy: 'costCentre' })).rows.map(({ key, net }) => [key, net]),
  ).toEqual([
    ['Export', 257.5],
    ['tiles', 80.555],
    ['=Clay', 20],
    ['', 10],
  ]);
  expect(
    (await xlsxRowsOf(client.get('/reports/spend/export', { groupBy: 'costCentre', format: 'xlsx' })))[2],
  ).toEqual({ 'Cost centre': '=Clay', Loads: 0, 'Net (OMR)': 20, 'VAT (OMR)': 1, 'Total (OMR)': 21 });
  expect(JSON.stringify(await read(dune, tiles))).not.toMatch('Export');
});

test("a carrier's earnings by truck, client and lane equal its balance", async () => {
  const { earnings } = await balanceOf(dune);
  for (const groupBy of EARNINGS_GROUPS) {
    const { rows, totals } = await report(dune, 'earnings', { groupBy });
    expect([inBaisa(rows, (row) => row.earnings) / 1_000, totals.earnings]).toEqual([earnings, earnings]);
  }
  expect((await report(dune, 'earnings', { groupBy: 'truck' })).rows[0]).toMatchObject({
    key: tiles.truck.plateNumber,
    loads: 1,
    net: 257.5,
  });
  expect(await csvRowsOf(dune.get('/reports/earnings/export', { groupBy: 'client' }))).toMatchObject([
    { Client: 'Kiln', 'Net (OMR)': '277.500' },
  ]);
});

test('deliveries give the on-time rate, the prices and the waiting by site', async () => {
  expect(
    (await report(client, 'on-time', JANUARY)).rows.map(({ name, rate }) => [name, rate]).sort(),
  ).toEqual([
    ['Dune', 1],
    ['Wadi', 0],
  ]);
  expect((await report(client, 'on-time', { from: '2027-01-07' })).rows).toHaveLength(1);
  expect((await report(client, 'prices')).rows).toMatchObject([
    { destination: 'nizwa', averagePrice: 80.555 },
    { destination: 'salalah', averagePrice: 300 },
  ]);
  expect((await report(client, 'waiting')).rows).toMatchObject([
    { place: 'sohar', address: LOAD.pickUpAddress, visits: 1, averageHours: 5 },
  ]);
  for (const [name, count] of [
    ['on-time', 2],
    ['prices', 2],
    ['waiting', 1],
  ])
    expect(await csvRowsOf(client.get(`/reports/${name}/export`))).toHaveLength(count);
});

test("the shipments export has what was charged, the movements export the balance, and the ZIP a period's documents", async () => {
  const invoices = await ok(client.get('/invoices/my-invoices', { shipmentId: tiles._id }));
  expect(await csvRowsOf(client.get('/shipments/my-shipments/export', { id: tiles.number }))).toMatchObject([
    {
      'Price without VAT (OMR)': '300.000',
      'Net amount charged (OMR)': '257.500',
      'VAT (OMR)': '12.875',
      'Total charged (OMR)': '270.375',
      'Invoice numbers': invoices
        .map(({ number }) => number)
        .reverse()
        .join(' '),
    },
  ]);
  const movements = await csvRowsOf(client.get('/credit/my-movements/export'));
  expect(movements[0]).toMatchObject({ Description: 'Payment received', 'Amount (OMR)': '5000.000' });
  expect(Number(movements.at(-1)['Balance (OMR)'])).toBe((await balanceOf(client)).balance);

  const zip = await JSZip.loadAsync((await client.get('/invoices/my-invoices/archive', JANUARY)).bytes);
  const issued = await ok(client.get('/invoices/my-invoices', JANUARY));
  expect(Object.keys(zip.files).sort()).toEqual(
    [...issued.map(({ number }) => `${number}.pdf`), 'invoices.csv'].sort(),
  );
  expect(issued).toHaveLength(3);
  for (const { _id, number } of issued)
    expect(
      (await zip.file(`${number}.pdf`).async('nodebuffer')).equals(
        (await client.get(`/invoices/${_id}/pdf`)).bytes,
      ),
    ).toBe(true);
});
