import { readFile, writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import excel from 'exceljs';
import { call, register } from '../support/backstage';
import { inDays } from '../support/trips';
import { PHONE_ARABIC, test } from '../support/visitor';

/** The next 3 April, which a file writes as 03/04. */
const YEAR = Number(inDays(1).slice(0, 4)) + (inDays(1).slice(5) > '04-03' ? 1 : 0);

function sheetTo(secondPlace: string): { name: string; mimeType: string; buffer: Buffer } {
  const row = (place: string): string =>
    `صحار;البوابة 2;03/04/${YEAR};${place};المستودع;${YEAR}-04-04;flatbed-40ft;بلاط;طبلية;٢٠;1250,5`;
  const headings =
    'من;عنوان التحميل;تاريخ التحميل;إلى;عنوان التسليم;تاريخ التسليم;نوع الشاحنة;البضاعة;الوحدة;الكمية;الوزن';
  const lines = ['شحنات الأسبوع', headings, row('نزوى'), row(secondPlace)];
  return { name: 'week.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\r\n')) };
}

test.describe('on a phone, in Arabic', () => {
  test.use(PHONE_ARABIC);

  test('a spreadsheet is asked about, previewed, imported, mended and exported', async ({ visit }) => {
    const client = await visit('/client/home', await register('client'));
    const { page, t } = client;
    const importOne = async (): Promise<void> => {
      await page.getByRole('button', { name: t('imports.shipments.confirm', { smart_count: 1 }) }).click();
      await expect(client.link('imports.shipments.seeList')).toBeVisible();
    };
    const choose = async (secondPlace: string): Promise<void> => {
      await client.field('imports.file.label').setInputFiles(sheetTo(secondPlace));
      await page.getByRole('button', { name: t('imports.question.day_first') }).click();
    };

    await client.link('sheets.import').click();
    await choose('صلالت');
    const problem = page.getByRole('listitem').filter({ hasText: /هل تقصد صلالة/ });
    await expect(problem).toContainText(t('imports.line', { line: 4 }));
    await expect(problem).toContainText(/D، .إلى/);
    await client.findsScreenSound();
    await importOne();

    await client.link('imports.done.another').click();
    await choose('صور');
    await expect(page.getByRole('button', { name: `1 ${t('imports.outcome.existing')}` })).toBeVisible();
    await importOne();

    await client.link('imports.shipments.seeList').click();
    await client.button('sheets.export').click();
    const download = page.waitForEvent('download');
    await page.getByRole('menuitem', { name: t('sheets.csv') }).click();
    const exported = await readFile(await (await download).path(), 'utf8');
    expect(exported.match(/\d{4}-04-03,[^,]+/g)).toEqual([`${YEAR}-04-03,صور`, `${YEAR}-04-03,نزوى`]);
  });
});

async function weekInTheFirmsOwnWords(path: string): Promise<void> {
  const workbook = new excel.Workbook();
  for (const name of ['Sunday', 'Monday']) {
    const row = (weight: number): unknown[] => [
      'Sohar',
      'Gate 2',
      inDays(3),
      'Nizwa',
      'Depot',
      inDays(4),
      "40' flatbed",
      `${name} gypsum`,
      'bags',
      400,
      weight,
    ];
    const sheet = workbook.addWorksheet(name);
    sheet.addRows([
      'From,Pickup address,Pickup date,To,Drop-off address,Drop-off date,Truck type,Material,Unit,Qty,Weight'.split(
        ',',
      ),
      row(24),
      row(18),
    ]);
    sheet.getRow(3).hidden = true;
  }
  await workbook.xlsx.writeFile(path);
}

test('a workbook is posted as it was previewed: the chosen sheet, columns and unit, without its hidden rows', async ({
  visit,
}, testInfo) => {
  const client = await visit('/client/home', await register('client'));
  const { page, t } = client;
  const path = testInfo.outputPath('week.xlsx');
  await weekInTheFirmsOwnWords(path);
  await client.link('sheets.import').click();
  await client.field('imports.file.label').setInputFiles(path);

  await expect(page.getByText(/are left out: .Monday/)).toBeVisible();
  await client.field('imports.reading.sheet').selectOption('Monday');
  await expect(page.getByText(/Monday gypsum/)).toBeVisible();
  await expect(client.button('imports.mapping.apply')).toBeDisabled();
  await page.getByLabel(/Material/).selectOption('cargoDescription');
  await client.findsScreenSound();
  await client.button('imports.mapping.apply').click();
  await page.getByRole('button', { name: t('imports.question.kg') }).click();
  await expect(page.getByText(t('imports.warning.weight_too_light'))).toBeVisible();
  await expect(client.text('imports.preview.allSound')).toHaveCount(0);
  await page.getByRole('button', { name: /^Change your answers/ }).click();
  await page.getByRole('button', { name: t('imports.question.ton') }).click();
  await expect(page.getByText(t('imports.reading.hidden.leftOut', { count: 1 }))).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Monday gypsum' })).toContainText(['24,000 kg']);
  await client.findsScreenSound();

  await writeFile(path, 'Saved again');
  await page
    .getByRole('button', { name: t('imports.shipments.confirm', { smart_count: 1, count: 1 }) })
    .click();
  await client.link('imports.done.another').click();
  await weekInTheFirmsOwnWords(path);
  await client.field('imports.file.label').setInputFiles(path);
  await expect(page.getByText(/As chosen for an earlier file: .Material/)).toBeVisible();
});

test('the load form takes a map link as a pin, and warns of a far pin, a light load and a used reference', async ({
  visit,
}) => {
  const session = await register('client');
  const day = inDays(3);
  const stops = {
    pickUpPlace: 'sohar',
    pickUpAddress: 'Gate 2',
    pickUpDate: day,
    dropOffPlace: 'nizwa',
    dropOffAddress: 'Depot',
    dropOffDate: day,
  };
  const cargo = {
    truckType: 'flatbed-40ft',
    cargoDescription: 'Tiles',
    cargoUnit: 'bag',
    quantity: 1,
    weightKg: 9_000,
  };
  await call('POST', '/shipments/create', { ...stops, ...cargo, reference: 'PO-77' }, session);
  const client = await visit('/client/shipments/add', session);
  const { page } = client;

  await client.fill({
    'shipments.field.pickUpAddress': `https://www.google.com/maps/place/${'Yard+'.repeat(50)}/data=!3d17.0151!4d54.0924`,
  });
  await expect(client.field('shipments.field.pickUpAddress')).toHaveValue('17.0151, 54.0924');
  await client.pick('shipments.field.pickUpPlace', 'sohar');
  await expect(page.getByText(/This pin is 8\d\d km from Sohar/)).toBeVisible();
  await client.fill({ 'map.pin.paste': '24°29\'42"N 56°37\'48"E' });
  await expect(page.getByText('24.495, 56.63')).toBeVisible();
  await expect(page.getByText(/This pin is/)).toHaveCount(0);

  await client.pick('shipments.field.type', 'flatbed 40');
  await client.fill({
    'shipments.field.dropOffAddress': 'https://maps.app.goo.gl/AbC',
    'shipments.field.weightKg': '24',
    'shipments.field.reference': 'po 77',
  });
  await expect(client.text('map.pin.notRead')).toBeVisible();
  await expect(client.text('shipments.form.tooLight')).toBeVisible();
  await expect(page.getByText(/Your shipment .SH-\d+. has this reference/)).toBeVisible();
  await client.findsScreenSound();
});

test("a stop is filled from a saved address, and another is saved from the shipment's form", async ({
  visit,
}) => {
  const session = await register('client');
  const factory = { name: 'Factory', place: 'sohar', address: 'Road 7', contactName: 'Salim' };
  await call('POST', '/addresses/create', factory, session);
  const client = await visit('/client/shipments/add', session);

  await client.pick('addresses.choose.pickUp', 'fact');
  await expect(client.field('shipments.field.pickUpAddress')).toHaveValue('Road 7');
  await expect(client.field('shipments.field.contactName').first()).toHaveValue('Salim');

  await client.pick('shipments.field.dropOffPlace', 'nizwa');
  await client.fill({ 'shipments.field.dropOffAddress': 'Central depot' });
  await client.button('addresses.saveStop.dropOff').click();
  await client.fill({ 'addresses.field.name': 'Depot' });
  await client.confirm('addresses.saved');
  await expect(client.field('addresses.choose.dropOff')).toHaveValue('Depot');
  // Saving the address has not tried to post the shipment.
  await expect(client.text('errors.required')).toHaveCount(0);

  await client.page.getByRole('link', { name: client.t('addresses.title') }).click();
  const cards = client.page.getByRole('main').getByRole('listitem');
  await expect(cards).toContainText(['Central depot', 'Salim']);
  await client.findsScreenSound();
  await client.button('addresses.delete').first().click();
  await client.confirm('addresses.deleted');
  await expect(cards).toContainText(['Factory']);
  await expect(cards).toHaveCount(1);
});
