import { expect } from '@playwright/test';
import sharp from 'sharp';
import { DAY_MS, SECOND_MS } from '@domain/core/calendar';
import { MILESTONES } from '@domain/freight/shipments';
import { ar } from '../../src/areas/driver/labels/ar';
import { en } from '../../src/areas/driver/labels/en';
import { fill } from '../../src/areas/driver/labels/fill';
import { call } from '../support/backstage';
import { RECEIVER, stepsOnServer } from '../support/driver';
import { photo } from '../support/files';
import { test } from '../support/phone-test';
import { addDriver, inDays, planTrip, readShipment } from '../support/trips';

test('the page shows the stop that matters now, and opening it changes nothing', async ({ phone }) => {
  const { driverLink } = await planTrip();
  const tab = await phone.open(driverLink);
  const { page } = tab;
  const directions = page.getByRole('link', { name: ar.stop.navigate }).first();
  await tab.isReady();
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(directions).toHaveAttribute('href', /destination=24\.4301%2C56\.5702$/);
  await expect(page.getByRole('link', { name: ar.stop.call, exact: true })).toHaveAttribute(
    'href',
    'tel:+96891234567',
  );
  await expect(page.getByRole('main')).toContainText('Bring chains');
  await expect(page.getByRole('main')).not.toContainText('185.75');
  await tab.findsScreenSound();
  const waybill = await page
    .getByRole('link', { name: ar.waybill })
    .evaluate((link: HTMLAnchorElement) => link.href);
  expect((await fetch(waybill)).headers.get('Content-Type')).toBe('application/pdf');
  expect(phone.signal.commands).toEqual([]);

  await tab.take('at_pickup', 'loaded');
  await expect(directions).toHaveAttribute('href', /destination=Raysut.+Salalah/);
});

test("it opens in the driver's language, remembers a switch, and waits for the pickup day", async ({
  phone,
}) => {
  const { driverLink } = await planTrip({ pickUpDate: inDays(2), driver: { lang: 'en' } });
  const tab = await phone.open(driverLink);
  await expect(tab.page.getByRole('button', { name: fill(en.startsOn, { date: '' }) })).toBeDisabled();
  await tab.findsScreenSound();
  await tab.button('العربية').click();
  await tab.isReady();
  await tab.page.reload();
  await expect(tab.page.getByRole('button', { name: fill(ar.startsOn, { date: '' }) })).toBeDisabled();
});

test('a second tap does not take the next step too', async ({ phone }) => {
  const { driverLink } = await planTrip();
  await phone.context.clock.install();
  const tab = await phone.open(driverLink);
  await tab.isReady();
  await phone.context.clock.pauseAt(Date.now() + 60 * SECOND_MS);
  await tab.take('at_pickup');
  await tab.page.getByRole('button').last().click({ force: true });
  await phone.context.clock.resume();
  await expect(tab.button(ar.take.loaded)).toBeEnabled();
  await expect(tab.text(ar.sync.sent)).toHaveCount(1);
  expect(await stepsOnServer(driverLink)).toMatchObject([{ step: 'at_pickup' }]);
});

test('a receiver signs on the screen, and an empty form is explained', async ({ phone }) => {
  const { driverLink, shipment, client } = await planTrip();
  const tab = await phone.open(driverLink);
  const { page } = tab;
  await tab.take(...MILESTONES);
  await tab.button(ar.take.deliver).click();
  await page
    .getByLabel(ar.delivery.takePhoto)
    .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('no') });
  await expect(tab.text(ar.delivery.photoUnreadable)).toBeVisible();
  await tab.button(ar.delivery.signature).click();
  const pad = page.getByRole('img', { name: ar.delivery.signHere });
  await pad.click();
  await tab.button(ar.delivery.confirm).click();
  await expect(page.getByRole('alert')).toHaveText([ar.delivery.proofMissing, ar.delivery.nameMissing]);
  await tab.findsScreenSound();

  await pad.dragTo(pad, { sourcePosition: { x: 40, y: 150 }, targetPosition: { x: 280, y: 40 } });
  await expect(tab.text(ar.delivery.proofMissing)).toBeHidden();
  await page.getByLabel(ar.delivery.receiver).fill(RECEIVER);
  await tab.button(ar.delivery.confirm).click();
  await expect(tab.text(ar.delivery.done)).toBeVisible();

  const { receiverName, proofFile = '' } = await readShipment(shipment._id, client);
  const proof = await page.request.get(`/uploads${proofFile}`);
  const pixels = await sharp(await proof.body())
    .greyscale()
    .raw()
    .toBuffer();
  const inkShare = pixels.filter((shade) => shade < 128).length / pixels.length;
  expect(receiverName).toBe(RECEIVER);
  expect(inkShare).toBeGreaterThan(0.005);
  expect(inkShare).toBeLessThan(0.05);
});

test('Back keeps the signature and the name, and two taps deliver once', async ({ phone }) => {
  const { driverLink, shipment, carrier } = await planTrip();
  for (const milestone of MILESTONES)
    await call('PUT', `/shipments/progress/${shipment._id}`, { milestone }, carrier);
  const tab = await phone.open(driverLink);
  const { page } = tab;
  const pad = page.getByRole('img', { name: ar.delivery.signHere });
  const ink = (): Promise<string> => pad.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await tab.button(ar.take.deliver).click();
  await tab.button(ar.delivery.signature).click();
  await pad.dragTo(pad, { sourcePosition: { x: 40, y: 150 }, targetPosition: { x: 280, y: 40 } });
  await page.getByLabel(ar.delivery.receiver).fill(RECEIVER);
  const signature = await ink();

  await page.goBack();
  await tab.button(ar.take.deliver).click();
  await expect(page.getByLabel(ar.delivery.receiver)).toHaveValue(RECEIVER);
  await expect.poll(async () => (await ink()) === signature).toBe(true);
  await tab.button(ar.delivery.confirm).evaluate((button: HTMLButtonElement) => {
    button.click();
    button.click();
  });
  await expect(tab.text(ar.delivery.done)).toBeVisible();
  expect(phone.signal.commands).toHaveLength(1);
});

test('a link that died in a swap says so, and hands back the unsent photo', async ({ phone }) => {
  const { driverLink, shipment, carrier } = await planTrip();
  const tab = await phone.deliverWithoutSignal(driverLink);
  await call('PUT', `/shipments/swap/${shipment._id}`, { driverId: await addDriver(carrier) }, carrier);
  await phone.setSignal(true);

  await expect(tab.text(ar.dead.title)).toBeVisible();
  await tab.page.reload();
  await expect(tab.text(ar.sync.waiting)).toHaveCount(4);
  await tab.findsScreenSound();
  const [download] = await Promise.all([
    tab.page.waitForEvent('download'),
    tab.button(ar.delivery.save).click(),
  ]);
  expect(await sharp(await download.path()).metadata()).toMatchObject({ format: 'jpeg', width: 600 });
  expect((await readShipment(shipment._id, carrier)).steps).toEqual([]);
});

test('the driver is told when the dispatcher recorded the delivery first', async ({ phone }) => {
  const { driverLink, shipment, carrier } = await planTrip();
  const tab = await phone.deliverWithoutSignal(driverLink);
  await call('PUT', `/shipments/progress/${shipment._id}`, { milestone: 'loaded' }, carrier);
  await tab.page.request.put(`/api/v0.1/shipments/deliver/${shipment._id}`, {
    headers: { Authorization: `Bearer ${carrier.access_token}` },
    multipart: { receiverName: 'The gate', proofFile: await photo() },
    failOnStatusCode: true,
  });
  await phone.setSignal(true);
  await expect(tab.text(ar.delivery.overtaken)).toBeVisible();
  await expect(tab.button(ar.delivery.save)).toBeVisible();
});

test('a refused step is explained, and stays until the driver discards it', async ({ phone }) => {
  const { driverLink } = await planTrip({ pickUpDate: inDays(2) });
  await phone.context.clock.install({ time: Date.now() + 2 * DAY_MS });
  const tab = await phone.open(driverLink);
  await tab.take('at_pickup');
  await expect(tab.page.getByRole('alert')).toContainText(ar.refusal.reasons.before_pickup_day);
  await tab.page.reload();
  await expect(tab.text(ar.sync.waiting)).toBeVisible();
  await tab.findsScreenSound();
  await tab.button(ar.refusal.discard).click();
  await expect(tab.button(ar.take.at_pickup)).toBeEnabled();
});

test('a refused permission for the position is explained', async ({ phone }) => {
  await phone.context.grantPermissions([]);
  const tab = await phone.open((await planTrip()).driverLink);
  await tab.button(ar.position.start).click();
  await expect(tab.text(ar.position.denied)).toBeVisible();
  await expect(tab.button(ar.position.start)).toBeVisible();
});
