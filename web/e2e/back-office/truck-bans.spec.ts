import { expect } from '@playwright/test';
import { test } from '../support/console';
import { beginsLoad, postsLoad } from '../support/load-form';
import { clientWith } from '../support/trips';

// No other test has a load in Musandam.
test("an admin's ban hours warn a client of a stop's time, and refuse nothing", async ({
  visit,
  operate,
}) => {
  const operator = await operate('/admin/settings');
  const { visitor: admin } = operator;
  await operator.press('admin.roads.add');
  await admin.dialog.getByLabel(operator.t('admin.roads.governorate')).selectOption('musandam');
  for (const weekend of ['Fri', 'Sat']) await admin.dialog.getByRole('button', { name: weekend }).click();
  await admin.dialog.getByLabel(operator.t('admin.roads.from'), { exact: true }).fill('06:30');
  await admin.dialog.getByLabel(operator.t('admin.roads.until'), { exact: true }).fill('09:00');
  await admin.findsScreenSound();
  await admin.confirm('timeline.settings_changed');
  await admin.findsScreenSound();

  const client = await visit('/client/home', await clientWith(10));
  const warning = client.page.getByText(
    client.t('stops.warning.truck_ban', { from: '06:30', until: '09:00' }),
  );
  await beginsLoad(client, 'khasab', 'sohar');
  await client.fill({ 'shipments.field.pickUpTime': '07:00' });
  await expect(warning).toBeVisible();
  await postsLoad(client);
  await expect(warning).toBeVisible();

  await admin.page
    .getByRole('button', { name: operator.t('admin.roads.remove', { name: 'Musandam' }) })
    .click();
  await admin.seesToast('timeline.settings_changed');
  await client.page.reload();
  await expect(client.text('shipments.estimatedDistance')).toBeVisible();
  await expect(warning).toBeHidden();
});
