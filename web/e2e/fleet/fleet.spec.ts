import { expect } from '@playwright/test';
import type { Day } from '@domain/core/calendar';
import { formatDate, formatDay } from '../../src/shared/format/dates';
import { register } from '../support/backstage';
import { CONTRACT_PDF, photo } from '../support/files';
import { addDriver, addTruck, inDays, planTrip } from '../support/trips';
import { DESKTOP_ENGLISH, PHONE_ARABIC, test, type Visitor } from '../support/visitor';

async function typeExpiry({ dialog, page }: Visitor, paper: string, day: Day): Promise<void> {
  await dialog.getByRole('group', { name: paper }).getByRole('spinbutton').first().click();
  await page.keyboard.type(formatDay(day).replaceAll('/', ''));
}

test('a truck is added with its papers, edited, archived and restored', async ({ visit }) => {
  const carrier = await visit('/carrier/partners', await register('carrier'));
  const { page, t } = carrier;
  const row = carrier.rows();
  const [soon, later] = [inDays(10), inDays(200)];
  await expect(carrier.text('fleet.truck.empty')).toBeVisible();
  await carrier.button('fleet.truck.add').first().click();
  await carrier.fill({ 'fleet.form.plate': 'no digits' });
  await carrier.submit();
  await expect(carrier.text('errors.invalid_plate')).toBeVisible();

  await carrier.fill({ 'fleet.form.plate': '٤٥٢١ ab' });
  await carrier.pick('fleet.form.truckType', 'flatbed 40');
  await carrier.button('fleet.form.papers').click();
  await typeExpiry(carrier, t('fleet.paper.insuranceExpiry'), soon);
  await carrier.field('fleet.file.opal').setInputFiles(CONTRACT_PDF);
  await carrier.button('common.file.remove').click();
  await carrier.field('fleet.file.picture').setInputFiles(await photo());
  await carrier.field('fleet.file.registration').setInputFiles(CONTRACT_PDF);
  await carrier.confirm('fleet.truck.added');
  await expect(row).toContainText('4521 AB');
  await expect(row).toContainText(`Expires ${formatDate(soon, 'en')}`);
  await expect(carrier.button('fleet.file.opal')).toBeHidden();

  await carrier.button('fleet.edit').click();
  const insurance = carrier.dialog.getByRole('group', { name: t('fleet.paper.insuranceExpiry') });
  await insurance.getByRole('spinbutton').last().click();
  await page.keyboard.press('Delete');
  await carrier.submit();
  await expect(carrier.text('errors.invalid_date')).toBeVisible();
  await typeExpiry(carrier, t('fleet.paper.insuranceExpiry'), later);
  await carrier.confirm('fleet.truck.updated');
  await expect(row.getByRole('cell', { name: formatDate(later, 'en'), exact: true })).toBeVisible();
  await carrier.button('fleet.file.registration').click();
  await expect(carrier.dialog.locator('canvas')).toBeVisible();
  await carrier.button('common.close').click();

  await carrier.button('fleet.archive').click();
  await carrier.submit();
  await expect(carrier.text('fleet.truck.empty')).toBeVisible();
  await carrier.button('fleet.view.archived').click();
  await carrier.button('fleet.restore').click();
  await expect(carrier.text('fleet.nothing.archived')).toBeVisible();
  await carrier.button('fleet.view.active').click();
  await expect(row).toContainText('4521 AB');
});

test('drivers are added, searched and narrowed to those with papers due', async ({ visit }) => {
  const session = await register('carrier');
  await addDriver(session, { phoneNumber: '92000001', lang: 'ar', licenceExpiry: inDays(-3) });
  const carrier = await visit('/carrier/drivers', session);
  const names = carrier.page.getByRole('rowheader');
  await carrier.button('fleet.edit').click();
  await carrier.field('fleet.form.language').selectOption('phone');
  await carrier.confirm('fleet.driver.updated');
  await carrier.button('fleet.edit').click();
  await expect(carrier.field('fleet.form.language')).toHaveValue('phone');
  await expect(carrier.field('fleet.form.wantsMessages')).toBeChecked();
  await carrier.field('fleet.form.wantsMessages').uncheck();
  await carrier.field('fleet.form.language').selectOption('ur');
  await carrier.submit();
  await expect(carrier.dialog).toBeHidden();
  await carrier.page.reload();
  await carrier.button('fleet.edit').click();
  await expect(carrier.field('fleet.form.language')).toHaveValue('ur');
  await expect(carrier.field('fleet.form.wantsMessages')).not.toBeChecked();
  await carrier.button('common.cancel').click();

  await carrier.button('fleet.driver.add').click();
  await carrier.fill({
    'fleet.form.firstName': 'أحمد',
    'fleet.form.lastName': 'الكندي',
    'fleet.form.phone': '9200 0001',
  });
  await carrier.submit();
  await expect(carrier.dialog.getByText(carrier.t('errors.phone_exist'))).toBeVisible();
  await carrier.fill({ 'fleet.form.phone': '92000002' });
  await carrier.confirm('fleet.driver.added');
  await expect(names).toHaveCount(2);

  await carrier.field('fleet.driver.search').fill('احمد');
  await expect(names).toHaveText(['أحمد الكندي']);
  await carrier.page.goto('/carrier/home');
  await carrier.page
    .getByRole('region', { name: carrier.t('fleet.warnings') })
    .getByRole('link')
    .click();
  await expect(names).toHaveText(['Said Al Hinai']);
  await expect(carrier.page.getByText(/^Expired \d/)).toBeVisible();
});

for (const setting of [DESKTOP_ENGLISH, PHONE_ARABIC]) {
  test.describe(`in ${setting.language}`, () => {
    test.use(setting);

    test('the week board shows who is booked, and a booked driver cannot be archived', async ({ visit }) => {
      const { carrier: session, shipment } = await planTrip();
      await addTruck(session, { plateNumber: '77 R', registrationExpiry: inDays(-3) });
      const carrier = await visit(`/carrier/week-board?week=${shipment.pickUpDate}`, session);
      const { page } = carrier;
      const bookings = page.getByRole('link', { name: shipment.number });
      await expect(bookings).toHaveCount(2);
      await expect(bookings.first()).toHaveAttribute('href', `/carrier/shipments/${shipment._id}`);
      await expect(page.getByRole('listitem').filter({ hasText: '77 R' })).toContainText(
        carrier.t('fleet.board.free'),
      );
      await carrier.findsScreenSound();
      await carrier.button('fleet.board.earlier').click();
      await expect(carrier.text('fleet.board.free')).toHaveCount(3);
      await carrier.button('fleet.board.thisWeek').click();
      await expect(bookings).toHaveCount(2);

      await page.goto('/carrier/trucks');
      await carrier.findsScreenSound();
      await carrier.button('fleet.truck.add').click();
      await expect(carrier.field('fleet.form.plate')).toBeVisible();
      await carrier.findsScreenSound();

      await page.goto('/carrier/drivers');
      await carrier.findsScreenSound();
      await carrier.button('fleet.archive').click();
      await carrier.submit();
      await carrier.seesToast('errors.booked_for_trip');
    });
  });
}
