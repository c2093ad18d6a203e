import { expect } from '@playwright/test';
import sharp from 'sharp';
import { MILESTONES, TRIP_STEPS } from '@domain/freight/shipments';
import { ar } from '../../src/areas/driver/labels/ar';
import { stepsKept } from '../../src/areas/driver/labels/fill';
import { WHOLE_BROWSER } from '../support/browsers';
import { driveTripOffline, type Phone, RECEIVER, stepsOnServer } from '../support/driver';
import { test } from '../support/phone-test';
import { planTrip, readShipment } from '../support/trips';

test.use({ launchOptions: WHOLE_BROWSER });

async function stepNamesOf(driverLink: string): Promise<string[]> {
  return (await stepsOnServer(driverLink)).map(({ step }) => step);
}

/** Leaves the page as the only sender, as on an iPhone. */
async function removeBackgroundSync(phone: Phone): Promise<void> {
  await phone.context.addInitScript(
    () => isSecureContext && Reflect.deleteProperty(ServiceWorkerRegistration.prototype, 'sync'),
  );
}

test('a trip driven without signal arrives once, with the times at which it happened', async ({
  browser,
}) => {
  const { driverLink, shipment, client } = await planTrip();
  await driveTripOffline(browser, driverLink);

  const { stage, steps = [], receiverName, proofFile } = await readShipment(shipment._id, client);
  expect({ stage, receiverName }).toEqual({ stage: 'delivered', receiverName: RECEIVER });
  expect(proofFile).toBeDefined();
  expect(steps.map(({ step }) => step)).toEqual(TRIP_STEPS);
  // Each happened after the one before it, and all of them before the server heard of the first.
  const times = [shipment.plannedAt, ...steps.map(({ happenedAt }) => happenedAt), steps[0]?.recordedAt];
  expect(times).toEqual([...new Set(times)].sort());
});

test('a lost answer, a busy server and a stalled connection each end in one step', async ({ phone }) => {
  const { driverLink } = await planTrip();
  await removeBackgroundSync(phone);
  const tab = await phone.open(driverLink);
  await tab.isReady();
  phone.signal.mishaps.push('answer lost', 429, 503, 'stalled');
  await tab.take('at_pickup');
  await expect(tab.text(stepsKept(ar, 1))).toBeVisible();
  expect(await stepNamesOf(driverLink)).toEqual(['at_pickup']);

  await tab.button(ar.sync.sendNow).click();
  for (let tries = 0; tries < 3; tries++) await tab.page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(tab.text(ar.sync.sent)).toBeVisible({ timeout: 60_000 });
  expect(phone.signal.commands).toHaveLength(5);
  expect(await stepNamesOf(driverLink)).toEqual(['at_pickup']);
});

test('two trips on one phone each get their own steps, whichever page is opened', async ({ phone }) => {
  const [one, other] = await Promise.all([planTrip(), planTrip()]);
  await removeBackgroundSync(phone);
  const tabs = [
    await phone.open(one.driverLink),
    await phone.open(one.driverLink),
    await phone.open(other.driverLink),
  ] as const;
  for (const tab of tabs) await tab.isReady();
  await phone.setSignal(false);
  await tabs[0].take('at_pickup');
  await tabs[2].take('at_pickup');
  await tabs[1].take('loaded');
  await expect(tabs[0].text(stepsKept(ar, 2))).toBeVisible();
  for (const { page } of tabs) await page.close();

  await phone.setSignal(true);
  expect(await stepNamesOf(one.driverLink)).toEqual([]);
  await phone.open(other.driverLink);
  await expect.poll(() => stepNamesOf(one.driverLink)).toEqual(['at_pickup', 'loaded']);
  await expect.poll(() => stepNamesOf(other.driverLink)).toEqual(['at_pickup']);
  expect(phone.signal.commands).toHaveLength(3);
});

test('the service worker sends what waits after the page is closed', async ({ phone }) => {
  const { driverLink } = await planTrip();
  const tab = await phone.open(driverLink);
  await tab.isReady();
  await phone.setSignal(false);
  await tab.take('at_pickup');
  await expect
    .poll(() => tab.page.evaluate('navigator.serviceWorker.ready.then(({ sync }) => sync.getTags())'))
    .toHaveLength(1);
  await tab.page.close();
  expect(await stepNamesOf(driverLink)).toEqual([]);
  await phone.setSignal(true);
  await expect.poll(() => stepNamesOf(driverLink)).toEqual(['at_pickup']);
});

test('a new build replaces the old one, and keeps what waits', async ({ phone, request }) => {
  const tab = await phone.open((await planTrip()).driverLink);
  const cacheNames = (): Promise<string[]> =>
    tab.page.evaluate(async () => (await caches.keys()).filter((name) => name.startsWith('driver-shell-')));
  await tab.isReady();
  phone.signal.mishaps.push(...Array<number>(50).fill(503));
  await tab.take('at_pickup');

  const [oldName = ''] = await cacheNames();
  const worker = await (await request.get('/driver-worker.js')).text();
  phone.signal.scripts.set(
    '/driver-worker.js',
    worker.replaceAll(oldName.replace('driver-shell-', ''), 'next'),
  );
  await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(cacheNames).toEqual(['driver-shell-next']);
  await phone.setSignal(false);
  await tab.page.reload();
  await expect(tab.text(stepsKept(ar, 1))).toBeVisible();
});

test('without a service worker or storage it works online, and shrinks the photo', async ({ phone }) => {
  const { driverLink, shipment, client } = await planTrip();
  await phone.context.addInitScript(() => {
    for (const name of ['serviceWorker', 'locks']) Reflect.deleteProperty(Navigator.prototype, name);
    Reflect.deleteProperty(window, 'indexedDB');
  });
  const tab = await phone.open(driverLink);
  await expect(tab.button(ar.take.at_pickup)).toBeVisible();
  await phone.setSignal(false);
  await tab.take(...MILESTONES);
  await expect(tab.text(ar.sync.keepOpen)).toBeVisible();
  await phone.setSignal(true);

  const sideways = sharp({ create: { width: 4_000, height: 3_000, channels: 3, background: '#d8d2c4' } });
  const buffer = await sideways.withMetadata({ orientation: 6 }).jpeg().toBuffer();
  await tab.deliverWithPhoto({ name: 'note.jpg', mimeType: 'image/jpeg', buffer });
  await expect(tab.text(ar.delivery.done)).toBeVisible();
  const { proofFile = '' } = await readShipment(shipment._id, client);
  const proof = await tab.page.request.get(`/uploads${proofFile}`);
  expect(await sharp(await proof.body()).metadata()).toMatchObject({ width: 1_200, height: 1_600 });
});
