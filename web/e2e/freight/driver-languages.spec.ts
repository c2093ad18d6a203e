import { expect } from '@playwright/test';
import { HOUR_MS } from '@domain/core/calendar';
import { MILESTONES } from '@domain/freight/shipments';
import { ar } from '../../src/areas/driver/labels/ar';
import { en } from '../../src/areas/driver/labels/en';
import { fill, stepsKept } from '../../src/areas/driver/labels/fill';
import { hi } from '../../src/areas/driver/labels/hi';
import { ur } from '../../src/areas/driver/labels/ur';
import { WHOLE_BROWSER } from '../support/browsers';
import { DriverTab, Phone } from '../support/driver';
import { test } from '../support/phone-test';
import { planTrip, readShipment } from '../support/trips';

test.use({ launchOptions: WHOLE_BROWSER });

function languagesFetchedBy({ signal }: Phone): string[] {
  return [...new Set(signal.reads.flatMap((path) => /driver-labels-(\w+)-/.exec(path)?.[1] ?? []))];
}

test('a whole trip is driven in Urdu, and no other language is fetched', async ({ phone }) => {
  const { driverLink, shipment, client } = await planTrip({ driver: { pageLang: 'ur' } });
  const tab = await phone.open(driverLink, ur);
  const main = tab.page.getByRole('main');
  await tab.isReady();
  await expect(tab.page.locator('html')).toHaveAttribute('lang', 'ur');
  await expect(tab.page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(main).toContainText(ur.units[shipment.cargoUnit]);
  await tab.findsScreenSound();

  await tab.take(...MILESTONES);
  await expect(main).not.toContainText(/[٠-٩۰-۹]|%\{|undefined/);
  await tab.deliverWithPhoto();
  await expect(tab.text(ur.delivery.done)).toBeVisible();
  await tab.findsScreenSound();
  expect((await readShipment(shipment._id, client)).stage).toBe('delivered');
  expect(languagesFetchedBy(phone)).toEqual(['ur']);
});

test("Hindi, chosen on the page, outranks the link's language and opens without signal", async ({
  phone,
}) => {
  const { driverLink } = await planTrip({ driver: { pageLang: 'ar' } });
  const inUrdu = await phone.open(`${driverLink}?lang=ur`, ur);
  await inUrdu.isReady();
  await inUrdu.button('हिन्दी').click();
  const tab = new DriverTab(inUrdu.page, hi);
  await tab.isReady();

  await phone.setSignal(false);
  await tab.page.reload();
  await tab.take('at_pickup');
  await expect(tab.text(stepsKept(hi, 1))).toBeVisible();
  await expect(tab.page.locator('html')).toHaveAttribute('dir', 'ltr');
  await expect(tab.button('हिन्दी')).toHaveAttribute('aria-pressed', 'true');
  await tab.findsScreenSound();
  expect(languagesFetchedBy(phone)).toEqual(['ur', 'hi']);
});

test("with no language named, or an unknown one, it opens in the phone's", async ({ browser }) => {
  const phone = await Phone.switchOn(browser, { locale: 'hi-IN' });
  await (await phone.open(`${(await planTrip()).driverLink}?lang=fr`, hi)).isReady();
  expect(languagesFetchedBy(phone)).toEqual(['hi']);
  await phone.switchOff();
});

test('a language that cannot be fetched loses nothing, and comes with the signal', async ({ phone }) => {
  const tab = await phone.open((await planTrip()).driverLink);
  const notice = tab.page.getByRole('alert').filter({ hasText: 'اردو' });
  await tab.isReady();
  await phone.setSignal(false);
  await tab.take('at_pickup');
  await tab.button('اردو').click();
  await expect(notice).toBeVisible();
  await tab.page.reload();
  await expect(notice).toBeVisible();
  await expect(tab.text(stepsKept(ar, 1))).toBeVisible();
  await tab.findsScreenSound();

  await tab.button(ar.incident.report).click();
  await tab.page.getByLabel(ar.delivery.remark).fill('Tyre');
  await phone.setSignal(true);
  await expect(tab.page.getByLabel(ur.delivery.remark)).toHaveValue('Tyre');
  await expect(notice).toBeHidden();
});

test('a new build brings the language in use, as after a release that had it built in', async ({
  phone,
  request,
}) => {
  const tab = await phone.open((await planTrip({ driver: { pageLang: 'ur' } })).driverLink, ur);
  const cacheNames = (): Promise<string[]> => tab.page.evaluate(() => caches.keys());
  await tab.isReady();
  await tab.page.evaluate(() => caches.delete('driver-catalogues'));
  const [oldName = ''] = await cacheNames();
  const worker = await (await request.get('/driver-worker.js')).text();
  phone.signal.scripts.set(
    '/driver-worker.js',
    worker.replaceAll(oldName.replace('driver-shell-', ''), 'next'),
  );
  await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(cacheNames).toEqual(['driver-shell-next', 'driver-catalogues']);

  const devTools = await phone.context.newCDPSession(tab.page);
  await devTools.send('Network.clearBrowserCache');
  await phone.setSignal(false);
  await tab.page.reload();
  await expect(tab.button(ur.take.at_pickup)).toBeVisible();
  expect(languagesFetchedBy(phone)).toEqual(['ur']);
});

test('a usual reason tapped in Hindi reaches the client in English', async ({ phone }) => {
  const { driverLink, shipment, client } = await planTrip({ driver: { pageLang: 'hi' } });
  const tab = await phone.open(driverLink, hi);
  await tab.take('at_pickup');
  for (const name of [hi.take.failed, hi.failure.usual[2], hi.failure.confirm])
    await tab.button(name).click();
  await expect
    .poll(async () => JSON.stringify(await readShipment(shipment._id, client)))
    .toContain(en.failure.usual[2]);
});

test('an estimate that the server would drop is stopped at its field', async ({ phone }) => {
  const { driverLink, shipment, client } = await planTrip();
  await phone.context.clock.setSystemTime(Date.now() - 3 * HOUR_MS);
  const tab = await phone.open(driverLink);
  const tapHours = (hours: number): Promise<void> => tab.button(fill(ar.incident.inHours, { hours })).click();
  await tab.isReady();
  await tab.button(ar.incident.report).click();
  await tab.button(ar.incident.kinds.delay).click();
  await tapHours(2);
  await expect(tab.text(ar.incident.estimatePast)).toBeVisible();
  await tab.button(ar.failure.confirm).click();
  await tab.findsScreenSound();
  expect(phone.signal.commands).toEqual([]);

  await phone.setSignal(false);
  await tapHours(8);
  await expect(tab.text(ar.incident.estimateMayLapse)).toBeVisible();
  await tab.button(ar.failure.confirm).click();
  await phone.setSignal(true);
  await expect
    .poll(async () => (await readShipment(shipment._id, client)).incidents)
    .toMatchObject([{ newEstimate: expect.any(String) }]);
});
