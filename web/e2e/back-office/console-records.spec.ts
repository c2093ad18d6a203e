import { expect, type Request } from '@playwright/test';
import { call, demoAdmin, register } from '../support/backstage';
import { company, newWord, test } from '../support/console';
import { addTruck, inDays, planTrip, readShipment } from '../support/trips';
import { DESKTOP_ENGLISH, PHONE_ARABIC } from '../support/visitor';

async function rowOf<Row>(resource: string, id: string): Promise<Row> {
  return call<Row>('GET', `/admin/${resource}/${id}`, undefined, await demoAdmin());
}

for (const setting of [DESKTOP_ENGLISH, PHONE_ARABIC]) {
  test.describe(`in ${setting.language} at ${String(setting.viewport.width)} px`, () => {
    test.use(setting);

    test('rows are chosen by name, and a bulk action takes only those in sight', async ({ operate }) => {
      const word = newWord();
      const [seen, hidden] = [
        await company('client', `${word} Seen`),
        await company('client', `${word} Hidden`),
      ];
      const admin = await operate('/admin/clients');
      const { visitor } = admin;
      const toolbar = visitor.page.getByRole('group', { name: visitor.t('table.actions') });
      await admin.search(word, 2);
      await visitor.page.getByRole('checkbox', { name: `${word} Seen` }).check();
      await visitor.page.getByRole('checkbox', { name: `${word} Hidden` }).press('Space');
      await expect(visitor.page.getByRole('checkbox', { checked: true })).toHaveCount(3);
      await expect(toolbar).toBeInViewport();
      await visitor.findsScreenSound();

      await admin.search(`${word} Seen`, 1);
      await expect(toolbar).not.toContainText('2');
      await admin.press('admin.actions.block.title');
      await visitor.fill({ 'common.requiredReason': 'Fraud' });
      await visitor.submit();
      await expect(visitor.dialog).toContainText(visitor.t('table.done', { count: 1, total: 1 }));
      expect(await rowOf('clients', seen._id)).toMatchObject({ isBlocked: true });
      expect(await rowOf('clients', hidden._id)).toMatchObject({ isBlocked: false });
    });

    test('a list is filtered by an account, which its chip then names', async ({ operate }) => {
      const name = newWord();
      const client = await company('client', name);
      const { visitor } = await operate('/admin/shipments');
      await visitor.button('common.filters').click();
      await visitor.field('account.role.client').fill(name);
      await visitor.page.getByRole('option', { name }).click();
      await expect(visitor.field('account.role.client')).toHaveValue(name);
      await visitor.findsScreenSound();
      await visitor.submit();
      await expect(visitor.page).toHaveURL(new RegExp(client._id));
      await visitor.page.reload();
      await expect(
        visitor.page.getByRole('group', { name: visitor.t('common.activeFilters') }),
      ).toContainText(name);
    });

    test('an edit keeps its draft, and cannot undo what was changed meanwhile', async ({ operate }) => {
      const client = await company('client', newWord());
      const admin = await operate(`/admin/clients/${client._id}`);
      const { visitor } = admin;
      const heading = visitor.page.getByRole('heading', { level: 1 });
      await admin.press('admin.actions.edit.title');
      await visitor.fill({ 'account.companyName': 'By the desk' });
      await visitor.findsScreenSound();
      await call('PUT', '/profile', { companyName: 'By its owner' }, client);
      await visitor.submit();
      await expect(visitor.dialog).toBeHidden();
      await expect(heading).toHaveText('By its owner');

      await admin.press('admin.actions.edit.title');
      await expect(visitor.text('common.draft.restored')).toBeVisible();
      await expect(visitor.field('account.companyName')).toHaveValue('By the desk');
      await visitor.submit();
      await expect(heading).toHaveText('By the desk');

      await admin.press('admin.actions.edit.title');
      await expect(visitor.field('account.companyName')).toHaveValue('By the desk');
      await expect(visitor.text('common.draft.restored')).toBeHidden();
    });

    test('a pager says where the server stopped counting', async ({ operate }) => {
      const { visitor } = await operate('/admin/home');
      await visitor.page.route('**/api/v0.1/admin/audit?*', async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, headers: { ...response.headers(), 'x-total-count': '10000' } });
      });
      await visitor.page.goto('/admin/audit');
      const pager = visitor.page.locator('.MuiTablePagination-root');
      await expect(pager).toContainText('10,000+');
      await visitor.findsScreenSound();
      await visitor.page.unrouteAll({ behavior: 'ignoreErrors' });
    });
  });
}

test('an admin gives an account its postal address, once, and again after a refusal', async ({ operate }) => {
  const client = await register('client');
  const admin = await operate(`/admin/clients/${client._id}`);
  const { visitor } = admin;
  await admin.press('admin.actions.postalAddress.title');
  await visitor.fill({
    'postal.line1': 'Plot 14',
    'postal.line2': 'Way 3',
    'postal.line3': 'Ghala',
    'postal.city': 'Muscat',
    'postal.postcode': '130',
  });
  const isSave = (request: Request): boolean =>
    request.method() === 'PUT' && request.url().endsWith(client._id);
  const refusal = {
    status: 400,
    json: { status: 'error', error: 'required', errors: { postalAddress: 'required' } },
  };
  const saves: Request[] = [];
  await visitor.page.route(`**/api/v0.1/admin/clients/${client._id}`, (route) =>
    isSave(route.request()) && saves.push(route.request()) === 1 ? route.fulfill(refusal) : route.continue(),
  );
  await visitor.submit();
  await expect(visitor.page.getByText(visitor.t('errors.required'))).toBeVisible();

  await visitor.dialog.locator('button[type=submit]').dblclick();
  await expect(visitor.dialog).toBeHidden();
  expect(saves).toHaveLength(2);
  await expect(visitor.page.getByRole('definition').filter({ hasText: 'Plot 14' })).toContainText('Ghala');
});

test('an admin corrects a spare truck, and swaps it into a trip', async ({ operate }) => {
  const { carrier, client, shipment } = await planTrip();
  const truckId = await addTruck(carrier);
  const admin = await operate(`/admin/trucks/${truckId}`);
  const { visitor } = admin;
  const { plateNumber } = await rowOf<{ plateNumber: string }>('trucks', truckId);
  const corrected = plateNumber.replace(/[A-Z]+$/, (letters) => (letters === 'YY' ? 'WW' : 'YY'));
  await admin.press('admin.actions.edit.title');
  await visitor.fill({ 'fleet.form.plate': corrected });
  const insuranceExpiry = inDays(400);
  await call('PUT', `/trucks/update/${truckId}`, { insuranceExpiry }, carrier);
  await visitor.submit();
  await expect(visitor.page.getByRole('heading', { level: 1 })).toHaveText(corrected);
  expect(await rowOf('trucks', truckId)).toMatchObject({ insuranceExpiry });

  await visitor.page.goto(`/admin/shipments/${shipment._id}`);
  await admin.press('admin.actions.swap.title');
  await expect(visitor.field('trips.truck')).not.toHaveValue('');
  await visitor.field('trips.truck').clear();
  await visitor.field('trips.truck').press('Tab');
  await visitor.submit();
  await expect(visitor.field('trips.truck')).toHaveAccessibleDescription(visitor.t('errors.required'));
  await visitor.field('trips.truck').fill(corrected);
  await visitor.page.getByRole('option', { name: corrected }).click();
  await visitor.confirm('timeline.shipment_crew_swapped');
  expect((await readShipment(shipment._id, client)).truckId).toBe(truckId);
});

test("a record's page opens from each of its addresses, and every tab of it loads", async ({ operate }) => {
  test.slow();
  const { carrier, client, shipment } = await planTrip();
  const admin = await operate(`/admin/users/${carrier._id}`);
  const { visitor } = admin;
  const { page } = visitor;
  await expect(page).toHaveURL(`/admin/partners/${carrier._id}`);
  for (const path of [
    `partners/${carrier._id}/show`,
    `clients/${client._id}`,
    `luban-credit/${client._id}`,
    `shipments/${shipment._id}`,
  ]) {
    await page.goto(`/admin/${path}`);
    await expect(page.getByRole('tab').first()).toBeVisible();
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await expect(tab).toHaveAttribute('aria-selected', 'true');
      await visitor.findsScreenFitting();
      await expect(page.getByText(admin.t('admin.list.badAddress'))).toBeHidden();
      await expect(visitor.button('common.clearFilters')).toBeHidden();
    }
  }
  await page.goto(`/admin/offers/${'0'.repeat(24)}`);
  await expect(page.getByRole('main')).toContainText(admin.t('admin.record.missing'));
  await page.goto('/admin/notifications/all');
  await visitor.rows().first().getByRole('link').first().click();
  await expect(page).toHaveURL(/\/admin\/notifications\/all\/\w+$/);
  await expect(page.getByRole('term').first()).toHaveText(admin.t('admin.field.recipient'));
  await visitor.chooseFromUserMenu('العربية');
  await expect(page.getByRole('term').first()).toHaveText(/\p{Script=Arabic}/u);
  await expect(page.getByRole('heading', { level: 1 })).not.toBeEmpty();
});
