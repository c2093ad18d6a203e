import { expect } from '@playwright/test';
import { MINUTE_MS } from '@domain/core/calendar';
import { ar } from '../../src/areas/driver/labels/ar';
import { call } from '../support/backstage';
import { tokenOf } from '../support/driver';
import { photo } from '../support/files';
import { test } from '../support/phone-test';
import { planTrip, readShipment } from '../support/trips';
import { DESKTOP_ENGLISH, PHONE_ARABIC } from '../support/visitor';

test('a position shows only once the driver agrees, and turns old without a reload', async ({
  phone,
  visit,
}) => {
  const { driverLink, trackingPath, shipment, client } = await planTrip();
  await phone.context.grantPermissions(['geolocation']);
  await phone.context.setGeolocation({ latitude: 21.5, longitude: 56.9 });
  await phone.context.clock.setFixedTime(Date.now());
  const driver = await phone.open(driverLink);
  await driver.take('at_pickup');
  const follower = await visit(trackingPath);
  await expect(follower.text('map.position.none')).toBeVisible();
  expect(phone.signal.commands.join()).not.toContain('position');

  await driver.button(ar.position.start).click();
  await expect(driver.text(ar.position.shared)).toBeVisible();
  expect((await readShipment(shipment._id, client)).position).toMatchObject({ lat: 21.5, lon: 56.9 });
  await driver.page.reload();
  await expect(driver.text(ar.position.shared)).toBeVisible();
  expect(phone.signal.commands.filter((path) => path.includes('position'))).toHaveLength(1);
  await driver.button(ar.position.stop).click();
  await expect(driver.text(ar.position.ask)).toBeVisible();

  await follower.page.clock.install();
  await follower.page.reload();
  await expect(follower.text('map.position.fresh')).toBeVisible();
  await expect(follower.text('map.truck.fresh')).toBeVisible();
  await follower.page.clock.fastForward(16 * MINUTE_MS);
  await expect(follower.text('map.position.old')).toBeVisible();
  await expect(follower.text('map.truck.old')).toBeVisible();
  await expect(
    follower.page.getByText(/From the step recorded \d+ minutes ago · about [\d,]+ km to go/),
  ).toBeVisible();
  await expect(follower.page.getByText(/Seen \d+ minutes ago/)).toBeVisible();
  await follower.findsScreenSound();
});

test('tiles are requested only when their address is set, and learn nothing of the link', async ({
  visit,
  baseURL,
}) => {
  const { page, t } = await visit('/');
  const tile = await photo();
  const referrers = new Set<string | undefined>();
  await page.route('**/tiles/**', (route) => {
    referrers.add(route.request().headers().referer);
    return route.fulfill({ body: tile.buffer, contentType: tile.mimeType });
  });
  const map = page.getByRole('group', { name: t('map.tripLabel') });
  await page.goto((await planTrip()).trackingPath);
  await expect(map.getByText('Duqm')).toBeVisible();
  await expect(map.locator('img')).toHaveCount(0);

  const source = { tileUrl: `${baseURL}/tiles/{z}/{x}/{y}.png`, attribution: '<b>Maps</b> & Co' };
  await page.route('**/catalogues/map', (route) => route.fulfill({ json: source }));
  await page.reload();
  await expect(map.getByText(source.attribution)).toBeVisible();
  await expect.poll(() => [...referrers]).toEqual([`${baseURL}/`]);
});

for (const setting of [DESKTOP_ENGLISH, PHONE_ARABIC]) {
  test.describe(`in ${setting.language}`, () => {
    test.use(setting);

    test('the link shows the steps, also to someone signed in, until it is renewed', async ({ visit }) => {
      const { driverLink, trackingPath, shipment, client } = await planTrip();
      await call('PUT', `/trips/progress/${tokenOf(driverLink)}`, { milestone: 'loaded' });
      const follower = await visit(trackingPath, client);
      const { page, t } = follower;
      const rows = page.getByRole('listitem');
      await expect(follower.text('tracking.status.going')).toBeVisible();
      await expect(rows.filter({ has: page.locator('time') })).toContainText(
        (['posted', 'planned', 'loaded'] as const).map((event) => t(`tracking.event.${event}`)),
      );
      await expect(rows.filter({ hasText: t('tracking.notYet') })).toHaveCount(2);
      await expect(page.getByRole('group').getByText(/^(Salalah|صلالة)$/)).toBeVisible();
      await follower.findsScreenSound();

      await call('PUT', `/shipments/renew-tracking-link/${shipment._id}`, {}, client);
      await page.reload();
      await expect(follower.text('tracking.dead')).toBeVisible();
      await follower.findsScreenSound();
    });
  });
}
