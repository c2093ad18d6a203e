import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import type { ContractOffer, Schemas, Session } from '../../src/shared/api/types';
import { call, mailTo, newContact, PASSWORD, register } from '../support/backstage';
import { withPdf } from '../support/contracts';
import { CONTRACT_PDF, type Upload } from '../support/files';
import {
  addDriver,
  addTruck,
  clientWith,
  deliver,
  inDays,
  lastingToday,
  readShipment,
} from '../support/trips';
import { DESKTOP_ENGLISH, PHONE_ARABIC, test, type Visitor } from '../support/visitor';

type Tender = Schemas['TenderView'];

const TOWNS =
  'Salalah Nizwa Sur Ibri Barka Duqm Seeb Rustaq Ibra Bahla Haima Adam Izki Samail Thumrait'.split(' ');

function csvFile(lines: string[]): Upload {
  return { name: 'sheet.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\r\n')) };
}

async function idIn({ page }: Visitor): Promise<string> {
  await page.waitForURL(/\/[\da-f]{24}$/);
  return new URL(page.url()).pathname.split('/').at(-1) ?? '';
}

async function carrierNamed(companyName: string): Promise<Session> {
  const carrier = await register('carrier');
  await call('PUT', '/profile', { companyName }, carrier);
  return { ...carrier, companyName };
}

function bidOnAll({ _id, lanes }: Tender, carrier: Session, price: number): Promise<unknown> {
  const bids = lanes.map((lane) => ({ laneId: lane._id, price, maxLoadsPerMonth: lane.loadsPerMonth }));
  return call('PUT', `/tenders/bid/${_id}`, { bids }, carrier);
}

async function offerOf({ _id }: Tender, carrier: Session): Promise<ContractOffer> {
  const { contracts } = await call<Tender>('GET', `/tenders/${_id}`, undefined, carrier);
  return call('GET', `/contract-offers/my-offer?contractId=${contracts[0]?._id ?? ''}`, undefined, carrier);
}

async function signAndStart(tender: Tender, carrier: Session, client: Session): Promise<void> {
  const offer = await offerOf(tender, carrier);
  await call('PUT', `/contract-offers/sign/${offer._id}`, withPdf('signedContractFile'), carrier);
  await call('PUT', `/contracts/award/${offer.contractId}`, { offerId: offer._id }, client);
}

for (const setting of [DESKTOP_ENGLISH, PHONE_ARABIC]) {
  test.describe(`in ${setting.language} at ${setting.viewport.width} px`, () => {
    test.use(setting);

    test('fifteen lanes go from a spreadsheet to an award, a call-off and the report', async ({ visit }) => {
      test.slow();
      const today = await lastingToday();
      const duneName = `Dune${newContact().phoneNumber}`;
      const [owner, dune, wadi, ...others] = await Promise.all([
        clientWith(1_000),
        carrierNamed(duneName),
        carrierNamed('Wadi Haulage'),
        ...['Falaj Freight', 'نقليات الجبل', 'Khor Carriers'].map(carrierNamed),
      ]);
      const client = await visit('/client/carriers', owner);
      const { page, t } = client;
      const contact = newContact();

      await test.step('she gathers her five carriers and invites a new one', async () => {
        for (const { accountId } of [wadi, ...others])
          await call('POST', '/network/add', { carrierId: accountId, standing: 'approved' }, owner);
        await client.field('network.search').fill(duneName);
        await client.button('network.approve').click();
        await client.seesToast('network.done.approved');
        await client.field('network.search').fill('');
        await client.button('network.invite').click();
        await client.fill({ 'account.email': contact.email });
        await client.confirm('network.done.invited');
        await expect(client.text('network.standing.approved')).toHaveCount(5);
        await client.findsScreenSound();
      });

      const tender = await test.step('she imports the lanes, and mends the row that is refused', async () => {
        const lanes = (last: string): Upload =>
          csvFile([
            'From,To,Truck type,Loads per month,Target',
            ...TOWNS.with(-1, last).map((town) => `Sohar,${town},flatbed-40ft,10,107.777`),
          ]);
        await page.goto('/client/tenders');
        await client.link('tenders.add').first().click();
        await client.fill({ 'tenders.field.title': 'Tiles for a year' });
        await client.button('tenders.form.importLanes').click();
        await client.attach(lanes('Atlantis'));
        await expect(client.dialog).toContainText(t('tenders.sheet.refused', { count: 1 }));
        await client.findsScreenSound();
        await client.attach(lanes('Thumrait'));
        await expect(client.dialog).toContainText(t('tenders.sheet.sound', { count: 15 }));
        await client.button('tenders.sheet.use').click();
        await client.typeDay('tenders.field.start', today);
        await client.field('network.audience.label').selectOption('network');
        await client.findsScreenSound();
        await client.confirm('tenders.done.save');
        await expect(client.text('tenders.standing.sealed')).toBeVisible();
        return call<Tender>('GET', `/tenders/${await idIn(client)}`, undefined, owner);
      });
      const tenderPage = (area: string): string => `/${area}/tenders/${tender._id}`;

      const newcomer =
        await test.step('the new carrier registers from its link, and bids on the page', async () => {
          const invited = await visit(/\/carry-for\/[\w-]+/.exec(await mailTo(contact.email))?.[0] ?? '');
          await invited.findsScreenSound();
          await invited.button('network.received.register').click();
          await invited.fill({
            'account.companyName': 'Najd Transport',
            'account.crNumber': '7654321',
            'account.companyLocation': 'Salalah',
            'account.email': contact.email,
            'account.phoneNumber': contact.phoneNumber,
            'auth.password': PASSWORD,
            'auth.confirmPassword': PASSWORD,
          });
          await invited.submit();
          await invited.button('network.received.accept').click();
          await invited.followNotification(tender.number);
          await invited.field('tenders.field.price').first().fill('120');
          await invited.confirm('tenders.done.bid');
          await expect(invited.page.getByText(t('tenders.bid.sent', { priced: 1, total: 15 }))).toBeVisible();
          await expect(invited.page.getByRole('main')).not.toContainText('107.777');
          await invited.findsScreenSound();
          return call<Session>('POST', '/auth/authenticate', { email: contact.email, password: PASSWORD });
        });

      await test.step('another fills in the bid sheet, and its bad row is named', async () => {
        const bidder = await visit(tenderPage('carrier'), wadi);
        const downloading = bidder.page.waitForEvent('download');
        await bidder.button('tenders.bid.download').click();
        await bidder.page.getByRole('menuitem', { name: t('sheets.csv') }).click();
        const [heading = '', ...rows] = (await readFile(await (await downloading).path(), 'utf8'))
          .trim()
          .split(/\r?\n/);
        await bidder.button('tenders.bid.upload').click();
        await bidder.attach(
          csvFile([heading, ...rows.map((row, lane) => row.replace(/,,$/, lane === 0 ? ',ask,' : ',110,'))]),
        );
        await expect(bidder.dialog).toContainText(t('tenders.sheet.refused', { count: 1 }));
        await bidder.findsScreenSound();
        await bidder.button('tenders.sheet.use').click();
        await bidder.field('tenders.field.price').first().fill('130');
        await bidder.confirm('tenders.done.bid');
        await expect(bidder.page.getByText(t('tenders.bid.sent', { priced: 15, total: 15 }))).toBeVisible();
        await Promise.all([
          bidOnAll(tender, dune, 100),
          ...others.map((each, rank) => bidOnAll(tender, each, 150 + rank)),
        ]);
      });

      await test.step('she closes it, caps any one carrier at 60%, and awards', async () => {
        await page.reload();
        await expect(client.section('tenders.bids').getByRole('listitem')).toHaveCount(6);
        await expect(page.getByRole('main')).not.toContainText('100.000');
        await client.findsScreenSound();
        await client.button('tenders.action.close').click();
        await client.confirm('tenders.done.close');
        const board = client.section('tenders.award.title');
        await expect(board).toContainText('15,000.000');
        await client.button('tenders.caps.title').click();
        await client.fill({ 'tenders.caps.maxSharePercent': '60' });
        await client.field('tenders.caps.maxBackups').selectOption('1');
        await client.findsScreenSound();
        await client.submit();
        await expect(board).toContainText('15,600.000');
        await expect(client.text('tenders.award.cheapestWithin')).toBeVisible();
        await expect(board.getByRole('columnheader', { name: duneName })).toContainText('60%');
        await client.findsScreenSound();
        await page
          .getByRole('button', { name: t('tenders.matrix.changeLane', { number: 1 }), exact: true })
          .click();
        await client.findsScreenSound();
        await client.button('common.cancel').click();
        await client.button('tenders.action.award').click();
        await client.confirm('tenders.done.award');
        await expect(client.text('tenders.contracts.unsigned')).toHaveCount(3);
      });

      const carrier = await visit(tenderPage('carrier'), dune);
      await test.step('each carrier signs once', async () => {
        await carrier.section('tenders.contracts.title').getByRole('link').click();
        await expect(carrier.section('contracts.rateCard.title').getByRole('listitem')).toHaveCount(15);
        await carrier.findsScreenSound();
        await carrier.button('offers.action.sign').click();
        await carrier.attach(CONTRACT_PDF);
        await carrier.confirm('offers.done.sign');
        for (const each of [wadi, newcomer]) await signAndStart(tender, each, owner);
        await page.getByRole('link', { name: duneName }).click();
        await client.button('offers.action.award').click();
        await client.confirm('offers.done.award');
        await client.findsScreenSound();
      });

      const loadId =
        await test.step('a call-off finds its carrier, and passes to the backup at its rate', async () => {
          await page.goto(tenderPage('client'));
          await client.link('running.action.call_off').first().click();
          await client.typeDay('shipments.field.pickUpDate', today);
          await client.typeDay('shipments.field.dropOffDate', inDays(1));
          await client.button('shipments.form.moreDetails').click();
          await client.fill({
            'shipments.field.pickUpAddress': 'Industrial Estate, gate 2',
            'shipments.field.dropOffAddress': 'Raysut, plot 14',
            'shipments.field.cargoDescription': 'Floor tiles',
            'shipments.field.weightKg': '12000',
            'shipments.field.costCentre': 'Kiln 2',
          });
          await expect(page.getByRole('main')).toContainText(duneName);
          await client.findsScreenSound();
          await client.confirm('callOffs.done.call_off');
          await carrier.page.goto(`/carrier/shipments/${await idIn(client)}`);
          await carrier.button('trips.action.decline').click();

          await carrier.confirm('callOffs.done.decline');
          await expect(carrier.text('callOffs.passedOn')).toBeVisible();
          await expect(page.getByRole('main')).toContainText('Najd Transport');
          await client.findsScreenSound();
          return idIn(client);
        });

      await test.step('her report by lane and by cost centre equals her invoice', async () => {
        const crew = { truckId: await addTruck(newcomer), driverId: await addDriver(newcomer) };
        await call('PUT', `/shipments/assign/${loadId}`, crew, newcomer);
        await deliver({ carrier: newcomer, shipment: await readShipment(loadId, newcomer) });
        await call('PUT', `/shipments/confirm-delivery/${loadId}`, {}, owner);
        await expect
          .poll(() => call('GET', '/invoices/my-invoices', undefined, owner))
          .toMatchObject([{ total: 120 }]);
        await page.goto(tenderPage('client'));
        await expect(client.section('tenders.shares.title')).toContainText(
          t('tenders.shares.refused', { loads: 1 }),
        );
        await client.findsScreenSound();

        await page.goto('/client/reports');
        for (const [group, key] of [
          ['lane', /Salalah|صلالة/],
          ['costCentre', /Kiln 2/],
        ] as const) {
          await client.field('reports.groupBy').selectOption(group);
          await expect(page.getByRole('row', { name: key })).toContainText('120.000');
        }
        await client.findsScreenSound();
        const downloading = page.waitForEvent('download');
        await client.button('bills.archive').click();
        expect((await downloading).suggestedFilename()).toMatch(/\.zip$/);
      });
    });
  });
}

test('a lane whose winner withdraws is awarded again from the same bids', async ({ visit }) => {
  const [owner, dune, wadi] = await Promise.all([
    register('client'),
    carrierNamed('Dune'),
    carrierNamed('Wadi'),
  ]);
  const lanes = ['nizwa', 'sur'].map((destination) => ({
    origin: 'sohar',
    destination,
    truckType: 'flatbed-40ft',
    loadsPerMonth: 10,
  }));
  const terms = { title: 'Pipes', closesAt: inDays(2), startDate: inDays(9), contractDuration: 6, lanes };
  const { data: tender } = await call<{ data: Tender }>(
    'POST',
    '/tenders/create',
    { ...terms, audience: [dune.accountId, wadi.accountId] },
    owner,
  );
  await Promise.all([bidOnAll(tender, dune, 100), bidOnAll(tender, wadi, 110)]);
  await call('PUT', `/tenders/close/${tender._id}`, {}, owner);
  const award = [wadi, dune].map(({ accountId }, lane) => ({
    laneId: tender.lanes[lane]?._id,
    primaries: [{ carrierId: accountId, loadsPerMonth: 10 }],
  }));
  await call('PUT', `/tenders/award/${tender._id}`, { lanes: award }, owner);
  await call('DELETE', `/contract-offers/${(await offerOf(tender, dune))._id}`, undefined, dune);

  const client = await visit(`/client/tenders/${tender._id}?without=${dune.accountId}`, owner);
  await client.button('tenders.award.title').click();
  await expect(client.section('tenders.award.title').getByRole('rowheader')).toHaveText([/Sur/]);
  await expect(client.section('tenders.award.title')).toContainText('1,100.000');
  await client.findsScreenSound();
  await client.button('tenders.action.award').click();
  await client.confirm('tenders.done.award');
  await expect(client.text('tenders.contracts.unsigned')).toHaveCount(2);
  await expect(client.text('tenders.shares.notAwarded')).toBeHidden();
});
