import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import type { Balance, Session, User } from '../../src/shared/api/types';
import { call, demoAdmin, PASSWORD, postContract, register, signInAs } from '../support/backstage';
import { company, newWord, test } from '../support/console';
import { CONTRACT_PDF } from '../support/files';
import { addTruck, deliver, planTrip } from '../support/trips';
import { DESKTOP_ENGLISH, PHONE_ARABIC } from '../support/visitor';

async function accountOf({ _id }: Session): Promise<User> {
  return call('GET', `/admin/users/${_id}`, undefined, await demoAdmin());
}

async function balanceOf(client: Session): Promise<number> {
  return (await call<Balance>('GET', '/credit/my-balance', undefined, client)).balance;
}

for (const setting of [DESKTOP_ENGLISH, PHONE_ARABIC]) {
  test.describe(`in ${setting.language} at ${String(setting.viewport.width)} px`, () => {
    test.use(setting);

    test('an admin verifies a carrier, with a reason that the audit log keeps', async ({ operate }) => {
      const name = `نقليات ${newWord()}`;
      const carrier = await company('carrier', name);
      const admin = await operate('/admin/home');
      const { visitor } = admin;
      await admin.attendTo('carriersToVerify');
      await admin.search(name, 1);
      await visitor.findsScreenSound();
      await visitor.page.getByRole('link', { name }).click();

      await admin.press('admin.actions.verify.title');
      await visitor.submit();
      await expect(visitor.text('errors.required')).toBeVisible();
      await visitor.fill({ 'common.requiredReason': 'Saw the CR' });
      await visitor.confirm('timeline.user_verified');
      await expect(visitor.text('common.verified')).toBeVisible();
      await visitor.page.getByRole('tab', { name: admin.t('admin.resources.audit.title') }).click();
      await expect(admin.row(visitor.t('timeline.user_verified'))).toContainText('Saw the CR');
      await visitor.findsScreenSound();
      expect((await accountOf(carrier)).isVerified).toBe(true);
    });

    test('an admin confirms a top-up at the amount on the statement', async ({ operate }) => {
      const [client, reference] = [await register('client'), newWord()];
      const report = new FormData();
      report.set('amount', '250');
      report.set('bankReference', reference);
      report.set('slipFile', new File([new Uint8Array(CONTRACT_PDF.buffer)], CONTRACT_PDF.name));
      const { data: topUp } = await call<{ data: { _id: string } }>(
        'POST',
        '/top-ups/create',
        report,
        client,
      );

      // Where its notification leads.
      const admin = await operate(`/admin/others/${topUp._id}`);
      const { visitor } = admin;
      await admin.press('admin.actions.confirmTopUp.title');
      await visitor.fill({ 'bills.transfer.amount': '٢٤٩٫٥' });
      await expect(visitor.dialog.getByRole('definition').last()).toContainText('249.500');
      await visitor.confirm('timeline.top_up_confirmed');
      await expect(visitor.text('bills.transfer.status.confirmed').first()).toBeVisible();
      expect(await balanceOf(client)).toBe(249.5);
    });

    test('an admin finds a dispute from the dashboard and resolves it', async ({ operate }) => {
      const trip = await planTrip();
      const { _id: id, number } = trip.shipment;
      await deliver(trip);
      await call('PUT', `/shipments/dispute/${id}`, { reason: 'Two pallets were wet' }, trip.client);

      const admin = await operate('/admin/home');
      const { visitor } = admin;
      await admin.attendTo('disputes');
      await visitor.page.getByRole('link', { name: number }).click();
      await visitor.button('trips.action.resolve_dispute').click();
      await visitor.fill({ 'trips.amount': '150', 'trips.ruling': 'A quarter was damaged' });
      await visitor.confirm('trips.done.resolve_dispute');
      expect(await balanceOf(trip.client)).toBe(350);
    });

    test('an admin exports the contracts that a search finds', async ({ operate }) => {
      const [client, title] = [await register('client'), `نقل الأسمنت ${newWord()}`];
      await postContract(client, { title });
      const other = await postContract(client);
      const admin = await operate('/admin/contracts');
      const { page } = admin.visitor;
      await admin.search(title, 1);

      await admin.press('admin.list.export');
      const downloading = page.waitForEvent('download');
      await page.getByRole('menuitem', { name: admin.t('admin.list.csv') }).click();
      const download = await downloading;
      expect(download.suggestedFilename()).toBe('contracts.csv');
      const text = await readFile(await download.path(), 'utf8');
      expect(text).toMatch(/^\uFEFF/);
      expect(text).toContain(title);
      expect(text).not.toContain(other.number);
    });
  });
}

test('a bulk action goes on past a row that fails, and says why it failed', async ({ operate }) => {
  const word = newWord();
  const [early, late] = [await company('client', `${word} Early`), await company('client', `${word} Late`)];
  await call('PUT', `/admin/users/block/${late._id}`, { reason: 'Fraud' }, await demoAdmin());
  const admin = await operate('/admin/clients');
  const { visitor } = admin;
  await admin.search(word, 2);
  await visitor.page.getByRole('checkbox', { name: 'Select all' }).check();
  await admin.press('admin.actions.block.title');
  await visitor.fill({ 'common.requiredReason': 'Same owner' });
  await visitor.submit();

  await expect(visitor.dialog).toContainText(visitor.t('table.done', { count: 1, total: 2 }));
  await expect(visitor.dialog.getByRole('listitem')).toHaveText([
    `${word} Late${visitor.t('errors.not_allowed_now')}`,
  ]);
  expect((await accountOf(early)).isBlocked).toBe(true);
});

test("an edit shows the server's objections at their fields, and keeps what was typed", async ({
  operate,
}) => {
  const [client, other] = [await register('client'), await register('client')];
  const admin = await operate(`/admin/clients/${client._id}`);
  const { visitor } = admin;
  await admin.press('admin.actions.edit.title');
  await visitor.fill({ 'account.companyName': 'Renamed', 'account.phoneNumber': other.phoneNumber });
  await visitor.submit();
  await expect(visitor.field('account.phoneNumber')).toHaveAccessibleDescription(
    visitor.t('errors.phone_exist'),
  );
  await expect(visitor.field('account.phoneNumber')).toBeFocused();

  await visitor.fill({ 'account.phoneNumber': client.phoneNumber });
  await visitor.submit();
  await expect(visitor.page.getByRole('heading', { level: 1 })).toHaveText('Renamed');
});

test('an admin restores an archived truck', async ({ operate }) => {
  const carrier = await register('carrier');
  const id = await addTruck(carrier);
  await call('DELETE', `/trucks/${id}`, undefined, carrier);
  const admin = await operate(`/admin/trucks/${id}`);
  await admin.press('admin.actions.restore.title');
  await admin.visitor.confirm('timeline.fleet_restored');
  expect(await call('GET', '/trucks/my-trucks', undefined, carrier)).toHaveLength(1);
});

test('a list that fails says so, and loads on a retry', async ({ operate }) => {
  const admin = await operate('/admin/settings');
  const { visitor } = admin;
  await visitor.stopLiveUpdates();
  await visitor.page.route('**/api/v0.1/admin/clients?*', (route) => route.fulfill({ status: 503 }));
  await visitor.page.getByRole('link', { name: admin.t('admin.resources.clients.title') }).click();
  await expect(visitor.button('common.retry')).toBeVisible();
  await visitor.page.unroute('**/api/v0.1/admin/clients?*');
  await visitor.button('common.retry').click();
  await expect(visitor.page.getByRole('table')).toContainText('@luban.test');
});

test('an admin opens the queue board from the console', async ({ operate }) => {
  const admin = await operate('/admin/home');
  const { page } = admin.visitor;
  await admin.attendTo('failedJobs');
  await admin.press('admin.queues.openBoard');
  await expect(page).toHaveURL(/\/ops\/queues/);
  await expect(page.getByRole('link', { name: 'fan-out' }).first()).toBeVisible();
});

test('anyone else is sent away from the console without downloading it', async ({ visit }) => {
  const { page } = await visit('/admin/luban-credit', await signInAs('carrier'));
  await expect(page).toHaveURL('/carrier/home');
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(loaded.filter((name) => name.includes('admin'))).toEqual([]);
});

test('an admin refunds a client, and pays a carrier out through the bank file', async ({ operate }) => {
  const trip = await planTrip();
  await deliver(trip);
  await call('PUT', `/shipments/confirm-delivery/${trip.shipment._id}`, {}, trip.client);
  const [name, iban] = [newWord(), 'OM810180000001299123456'];
  await call('PUT', '/profile', { companyName: name, iban, currentPassword: PASSWORD }, trip.carrier);

  const admin = await operate(`/admin/clients/${trip.client._id}`);
  const { visitor } = admin;
  await admin.press('admin.actions.refund.title');
  await visitor.fill({ 'bills.transfer.amount': '100', 'bills.transfer.reference': newWord() });
  await visitor.dialog.locator('textarea:visible').first().fill('Asked for it');
  await visitor.confirm('timeline.refund_recorded');
  expect(await balanceOf(trip.client)).toBe(214.25);

  await visitor.page.goto('/admin/payouts');
  await admin.press('admin.actions.runPayouts.title');
  await visitor.dialog.getByLabel(admin.t('admin.run.only')).fill(name);
  await visitor.page.getByRole('option', { name }).click();
  await visitor.dialog.locator('textarea:visible').first().fill('Weekly run');
  await visitor.submit();
  const downloading = visitor.page.waitForEvent('download');
  await admin.press('admin.run.bankFile');
  expect(await readFile(await (await downloading).path(), 'utf8')).toContain(`${name},${iban},170.147`);

  await visitor.page.getByRole('link', { name: admin.t('admin.run.see') }).click();
  await expect(visitor.page.locator('tbody tr')).toHaveCount(1);
  await admin.row(name).getByRole('link', { name: 'PAY-' }).click();
  await admin.press('admin.actions.markPaid.title');
  await visitor.confirm('timeline.payout_paid');
});
