import { XMLParser } from 'fast-xml-parser';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import JSZip from 'jszip';
import { ok, refused } from '../support/caller.js';
import { listing } from '../support/console.js';
import { financeOf, VAT_NUMBER } from '../support/finance.js';
import { useLuban } from '../support/luban.js';
import { agree } from '../support/proposals.js';
import { addRig, DELIVERY_TIME, plan, proof, START, useMarket } from '../support/shipments.js';

const luban = useLuban();
const market = useMarket(luban);
const finance = financeOf(luban, market);

const ADDRESS = {
  line1: 'Building 12',
  line2: 'Way 4410',
  line3: 'PO Box 45',
  city: 'Sohar',
  postcode: '322',
};
const PARSER = new XMLParser({ ignoreAttributes: false, textNodeName: '#', parseTagValue: false });
const NAMES = ['Tiles & Sons <Sohar> &lt; "LLC"', 'مصنع صحار للبلاط ش.م.م', 'Plain Trading'];

beforeEach(() =>
  ok(market.admin.put('/admin/settings', { operatorPostalAddress: ADDRESS, supportPhone: '+968 24000000' })),
);

async function xmlOf(caller, { _id }) {
  const { status, bytes } = await caller.get(`/invoices/${_id}/xml`);
  expect(status).toBe(200);
  return bytes.toString();
}

async function invoicesOf(caller, query) {
  await luban.jobsDone();
  return ok(caller.get('/invoices/my-invoices', query));
}

const hundredthsIn = (node) => Math.round(Number(node['#']) * 100);

/** A trip with its documents: by its number, some cross the border, some have an extra, and some are credited. */
async function haul(client, carrier, number) {
  luban.clock.moveTo(START);
  const isAbroad = number % 4 === 1;
  const load = {
    reference: `PO <${number}>`,
    ...(isAbroad && { dropOffPlace: 'dubai', borderPost: 'Al Wajajah' }),
  };
  const trip = await plan(client, carrier, (100 + number * 37.337).toFixed(3), load, await addRig(carrier));
  luban.clock.moveTo(DELIVERY_TIME);
  await ok(carrier.put(`/shipments/progress/${trip._id}`, { milestone: 'loaded' }));
  if (number % 3 === 0)
    await agree(carrier, client, trip, 'extra', { type: 'other', name: 'مرافقة & escort', amount: 12.345 });
  for (const step of isAbroad ? ['at_border', 'cleared'] : [])
    await ok(carrier.put(`/shipments/border/${trip._id}`, { step }));
  await ok(carrier.put(`/shipments/deliver/${trip._id}`, await proof()));
  await ok(client.put(`/shipments/confirm-delivery/${trip._id}`));
  const [invoice] = await invoicesOf(client, { shipmentId: trip._id });
  const amount = number % 5 === 0 ? invoice.taxableAmount : 10.005;
  if (number % 2 === 1 || number === 0)
    await ok(
      market.admin.post('/admin/credit-notes', { invoiceId: invoice._id, amount, reason: 'تلف <b> & late' }),
    );
}

// With E_INVOICES_DIR set it keeps the documents, for the official rules to be run on.
test("varied documents add up, keep users' text as text, and cite what they correct", async () => {
  const carrier = await market.carrier({ vatNumber: VAT_NUMBER, companyName: 'نقليات الباطنة' });
  await ok(carrier.put('/profile', { postalAddress: { ...ADDRESS, city: 'صحار' } }));
  for (const [at, companyName] of NAMES.entries()) {
    luban.clock.moveTo(START);
    const client = await market.client(9_000, { companyName });
    await ok(client.put('/profile', { postalAddress: ADDRESS, vatNumber: at < 2 ? `OM110000002${at}` : '' }));
    for (let number = at; number < 16; number += NAMES.length) await haul(client, carrier, number);
  }

  const invoices = await invoicesOf(carrier);
  expect(invoices).toHaveLength(50);
  const uuids = new Set();
  for (const invoice of invoices) {
    const xml = await xmlOf(carrier, invoice);
    const root = PARSER.parse(xml, true)[invoice.isCreditNote ? 'CreditNote' : 'Invoice'];
    const [totals, tax] = [
      root['cac:LegalMonetaryTotal'],
      hundredthsIn(root['cac:TaxTotal']['cbc:TaxAmount']),
    ];
    expect(hundredthsIn(totals['cbc:TaxExclusiveAmount']) + tax).toBe(
      hundredthsIn(totals['cbc:PayableAmount']),
    );
    expect(Math.abs(Number(totals['cbc:PayableAmount']['#']) - invoice.total)).toBeLessThan(0.0101);
    expect(root['cac:BillingReference']?.['cac:InvoiceDocumentReference']['cbc:ID']).toBe(
      invoice.invoiceNumber,
    );
    expect(xml.includes('VATZR-OM-04')).toBe(invoice.zeroRateReason !== undefined);
    const buyer = root['cac:AccountingCustomerParty']['cac:Party']['cac:PartyLegalEntity'];
    expect(buyer['cbc:RegistrationName']).toBe(invoice.recipient.name);
    uuids.add(root['cbc:UUID']);
    const { E_INVOICES_DIR: dir } = process.env;
    if (dir)
      await mkdir(dir, { recursive: true }).then(() => writeFile(join(dir, `${invoice.number}.xml`), xml));
  }
  expect(uuids.size).toBe(50);
});

test('a document names what it lacks, is completed once that is given, and then never changes', async () => {
  const [client, carrier] = [await market.client(), await market.carrier({ vatNumber: 'OM1100000033' })];
  await ok(carrier.put('/profile', { postalAddress: ADDRESS }));
  await finance.charge(client, carrier, 100_000);
  const [invoice] = await invoicesOf(client);
  const lacking = await client.get(`/invoices/${invoice._id}/xml`);
  expect([lacking.status, lacking.body.errors]).toEqual([409, { 'buyer.postalAddress': 'required' }]);
  const lackers = async () =>
    (
      await ok(
        listing(market.admin, 'users', { filter: { lacksPostalAddress: true, id: [client.id, carrier.id] } }),
      )
    ).map(({ id }) => id);
  expect(await lackers()).toEqual([client.id]);
  const archive = async () =>
    JSZip.loadAsync((await client.get('/invoices/my-invoices/archive', { documents: 'xml' })).bytes);
  expect(await (await archive()).file('invoices.csv').async('string')).toContain(
    'the recipient’s address for e-invoices',
  );

  await refused(
    client.put('/profile', { postalAddress: { ...ADDRESS, city: '' } }),
    400,
    'required',
    'postalAddress.city',
  );
  await ok(client.put('/profile', { postalAddress: ADDRESS }));
  const xml = await xmlOf(client, invoice);
  await ok(client.put('/profile', { postalAddress: { ...ADDRESS, city: 'Sur' } }));
  expect(await (await archive()).file(`${invoice.number}.xml`).async('string')).toBe(xml);
  expect(await lackers()).toEqual([]);
  await refused((await market.client(0)).get(`/invoices/${invoice.number}/xml`), 404, 'not_found');
});

test('an invoice of a carrier without a VAT number is no tax invoice', async () => {
  const client = await market.client();
  await finance.charge(client, await market.carrier(), 100_000);
  const { body } = await client.get(`/invoices/${(await invoicesOf(client))[0]._id}/xml`);
  expect(body).toMatchObject({ error: 'e_invoice_incomplete', errors: { 'seller.vatNumber': 'required' } });
});
