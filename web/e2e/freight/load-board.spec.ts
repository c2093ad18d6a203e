import { randomUUID } from 'node:crypto';
import { expect, type Locator } from '@playwright/test';
import type { OrderOffer, Session } from '../../src/shared/api/types';
import { call, register } from '../support/backstage';
import { busyFirms } from '../support/busy-firms';
import { countClicks } from '../support/clicks';
import { haulier, inDays, postLoad, readShipment } from '../support/trips';
import { PHONE_ARABIC, test, type Visitor } from '../support/visitor';

const word = (): string => `x${randomUUID().slice(0, 8)}`;
const pricesOn = ({ page }: Visitor): Locator => page.locator('input[name=rowPrice]');
const offersOf = (carrier: Session): Promise<OrderOffer[]> =>
  call('GET', '/order-offers/my-offers', undefined, carrier);

async function tabTo({ page }: Visitor, target: Locator): Promise<void> {
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

test('a haulier with 40 trucks makes 20 bids among 300 loads in at most 45 clicks', async ({ visit }) => {
  test.slow();
  const { client, carrier, crews } = await busyFirms();
  // Other tests' loads are on the same board, and must get no offers.
  const companyName = word();
  await call('PUT', '/profile', { companyName }, client);
  const found = () => call<unknown[]>('GET', `/shipments/requests?q=${companyName}`, undefined, carrier);
  await expect.poll(async () => (await found()).length).toBe(276);

  const visitor = await visit('/carrier/home', carrier);
  const { page, t } = visitor;
  const clicks = await countClicks(page);
  await page
    .getByRole('navigation')
    .getByRole('link', { name: t('shell.loadBoard') })
    .click();
  await expect(page.getByRole('table')).toBeVisible();
  await page.getByRole('main').getByRole('searchbox').fill(companyName);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('276');
  await pricesOn(visitor).first().click();
  for (let bid = 0; bid < 20; bid++) {
    await page.keyboard.type(String(200 + bid));
    await expect(page.locator('tr:focus-within + tr')).toContainText(t('credit.net'));
    await page.keyboard.press('Enter');
  }
  await expect(visitor.text('loadBoard.sent')).toHaveCount(20);
  const count = await clicks();
  test.info().annotations.push({ type: 'clicks', description: String(count) });
  expect(count).toBeLessThanOrEqual(45);
  const offers = await offersOf(carrier);
  expect(offers.map(({ priceOffered }) => priceOffered).sort()).toEqual(
    Array.from({ length: 20 }, (_, bid) => 200 + bid),
  );
  await visitor.findsScreenSound();

  // The first truck is on its way to Muscat until tomorrow.
  await visitor.field('loadBoard.filter.truck').selectOption(crews[0]?.truckId ?? '');
  await expect(page.getByRole('status').filter({ hasText: 'next free in Muscat' })).toBeVisible();
  await visitor.field('loadBoard.filter.sort').selectOption('nearest');
  await expect(page.getByRole('rowheader').first()).toHaveText(/^Muscat/);
  await page.reload();
  await expect(visitor.field('loadBoard.filter.sort')).toHaveValue('nearest');
  await expect(page.getByRole('rowheader').filter({ hasText: /^Salalah/ })).toHaveCount(0);
});

test('by keyboard alone a carrier searches, sorts, bids and saves the search', async ({ visit }) => {
  const [{ session }, client, cargoDescription] = [await haulier(), await register('client'), word()];
  const terms = { cargoDescription, audience: [session.accountId] };
  await postLoad(client, { ...terms, bookNowPrice: 900 });
  await postLoad(client, { ...terms, bookNowPrice: 300 });
  await postLoad(client, { ...terms, pickUpPlace: 'sur', pickUpLat: undefined, pickUpLon: undefined });
  const visitor = await visit(`/carrier/load-board?q=${cargoDescription}`, session);
  const { page, t } = visitor;
  await expect(pricesOn(visitor)).toHaveCount(3);

  await tabTo(visitor, visitor.field('loadBoard.filter.near'));
  await page.keyboard.type('saham');
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('Saham');
  await page.keyboard.press('Enter');
  await expect(pricesOn(visitor)).toHaveCount(2);
  await tabTo(visitor, visitor.button('loadBoard.saveAlert'));
  await page.keyboard.press('Enter');
  await tabTo(visitor, visitor.button('laneAlerts.save'));
  await page.keyboard.press('Enter');
  await expect(visitor.dialog).toBeHidden();
  expect(await call('GET', '/lane-alerts/my-alerts', undefined, session)).toMatchObject([
    { pickUpPlace: 'saham', radiusKm: 50 },
  ]);

  await tabTo(visitor, visitor.button('loadBoard.column.bookNow'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row').nth(1)).toContainText('900.000');
  await tabTo(visitor, pricesOn(visitor).first());
  await page.keyboard.type('850');
  await expect(visitor.text('credit.net')).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row').nth(1)).toContainText(`${t('loadBoard.sent')}850.000`);
  await expect(pricesOn(visitor)).toBeFocused();
  expect(await offersOf(session)).toHaveLength(1);
});

test('each row keeps its typing through a refresh, and reports its own refusal', async ({ visit }) => {
  const [{ session }, client, cargoDescription] = [await haulier(), await register('client'), word()];
  const terms = { cargoDescription, audience: [session.accountId] };
  const [chilled, edited] = [
    await postLoad(client, { ...terms, truckType: 'chiller-40ft' }),
    await postLoad(client, { ...terms, truckCount: 3 }),
  ];
  const visitor = await visit(`/carrier/load-board?q=${cargoDescription}`, session);
  const { page, t } = visitor;
  const priceOf = async (id: string): Promise<Locator> =>
    pricesOn(visitor).and(page.getByLabel((await readShipment(id, client)).number));
  const [first, second] = [await priceOf(edited), await priceOf(chilled)];
  await first.fill('400');
  await first.blur();
  await call('PUT', `/shipments/update/${edited}`, { weightKg: 9_999 }, client);
  await postLoad(client, terms);
  await expect(pricesOn(visitor)).toHaveCount(3, { timeout: 45_000 });
  await expect(first).toHaveValue('400');

  await second.fill('abc');
  await second.press('Enter');
  await expect(second).toHaveAttribute('aria-invalid', 'true');
  await second.fill('300');
  await second.press('Enter');
  await expect(second).toHaveAccessibleDescription(new RegExp(t('errors.no_fitting_truck')));
  await page.getByLabel(/^Trucks that you offer/).fill('2');
  await first.press('Enter');
  await visitor.button('loadBoard.seeChanges').click();
  await expect(page.getByRole('alert').filter({ hasText: '9,999' })).toBeVisible();
  await visitor.findsScreenSound();
  await visitor.button('shipmentOffers.changed.goOn').click();
  await page.keyboard.press('Enter');
  await expect(visitor.text('loadBoard.sent')).toBeVisible();
  expect(await offersOf(session)).toMatchObject([{ priceOffered: 400, truckCount: 2 }]);
});

test('a price is for the terms that its row showed, also if they changed before the typing', async ({
  visit,
}) => {
  const cargoDescription = word();
  const [{ session }, client] = [await haulier(), await register('client')];
  const id = await postLoad(client, { cargoDescription, pickUpDate: inDays(3), dropOffDate: inDays(4) });
  const visitor = await visit(`/carrier/load-board?q=${cargoDescription}`, session);
  await visitor.stopLiveUpdates();
  await expect(pricesOn(visitor)).toHaveCount(1);
  await call('PUT', `/shipments/update/${id}`, { dropOffDate: inDays(6) }, client);

  await pricesOn(visitor).fill('400');
  await pricesOn(visitor).press('Enter');
  await visitor.button('loadBoard.seeChanges').click();
  await expect(visitor.page.getByRole('alert').getByRole('term')).toHaveText([
    visitor.t('shipments.field.dropOffDate'),
  ]);
  expect(await offersOf(session)).toEqual([]);
  await visitor.button('shipmentOffers.changed.goOn').click();
  await visitor.page.keyboard.press('Enter');
  await expect(visitor.text('loadBoard.sent')).toBeVisible();
});

test('a price does not leave under a row of other terms, though the load has changed back', async ({
  visit,
}) => {
  const [{ session }, client, cargoDescription] = [await haulier(), await register('client'), word()];
  const terms = { cargoDescription, audience: [session.accountId], weightKg: 18_000 };
  const id = await postLoad(client, terms);
  const visitor = await visit(`/carrier/load-board?q=${cargoDescription}`, session);
  const { page } = visitor;
  const price = pricesOn(visitor).and(page.getByLabel((await readShipment(id, client)).number));
  await Promise.all([page.waitForResponse(`**/shipments/${id}`), price.fill('400')]);
  await price.blur();
  await call('PUT', `/shipments/update/${id}`, { weightKg: 9_999 }, client);
  await postLoad(client, terms);
  await expect(pricesOn(visitor)).toHaveCount(2, { timeout: 45_000 });
  await expect(page.getByRole('table')).toContainText('9,999');
  // Another test's load could have the board read once more.
  await page.route('**/shipments/requests?*', () => undefined);
  await call('PUT', `/shipments/update/${id}`, { weightKg: 18_000 }, client);

  await price.press('Enter');
  await expect(visitor.button('loadBoard.seeChanges')).toBeVisible();
  expect(await offersOf(session)).toEqual([]);
});

test('a stop that changed behind a row is named before the price leaves', async ({ visit }) => {
  const cargoDescription = word();
  const [{ session }, client] = [await haulier(), await register('client')];
  const via = (place: string): object[] =>
    ['sohar', place, 'nizwa'].map((each, index) => ({
      kind: index === 0 ? 'pickup' : 'drop_off',
      place: each,
      address: 'Depot',
      date: inDays(3),
    }));
  const load = {
    cargoDescription,
    truckType: 'flatbed-40ft',
    cargoUnit: 'roll',
    quantity: 6,
    weightKg: 18_000,
  };
  const { data } = await call<{ data: { _id: string } }>(
    'POST',
    '/shipments/create',
    { ...load, stops: via('izki') },
    client,
  );
  const visitor = await visit(`/carrier/load-board?q=${cargoDescription}`, session);
  await visitor.stopLiveUpdates();
  await expect(pricesOn(visitor)).toHaveCount(1);
  await call('PUT', `/shipments/update/${data._id}`, { stops: via('ibri') }, client);

  await pricesOn(visitor).fill('400');
  await pricesOn(visitor).press('Enter');
  await visitor.button('loadBoard.seeChanges').click();
  await expect(visitor.page.getByRole('alert').filter({ hasText: 'Ibri' })).toBeVisible();
  expect(await offersOf(session)).toEqual([]);
});

test.describe('on a phone, in Arabic', () => {
  test.use(PHONE_ARABIC);

  test('a truck is advertised, is sent two loads, and its carrier bids from the first screen', async ({
    visit,
  }) => {
    const [companyName, cargoDescription] = [word(), word()];
    const [{ session }, shipper] = [await haulier({ profile: { companyName } }), await register('client')];
    const carrier = await visit('/carrier/load-board', session);
    await carrier.page.getByRole('tab', { name: carrier.t('loadBoard.tab.trucks') }).click();
    await carrier.button('emptyTrucks.advertise').click();
    await carrier.pick('emptyTrucks.field.place', 'ضنك');
    await carrier.pick('emptyTrucks.field.toward', 'صلالة');
    await carrier.typeDay('emptyTrucks.field.firstDay', inDays(1));
    await carrier.findsScreenSound();
    await carrier.confirm('emptyTrucks.done.advertise');

    await postLoad(shipper, { cargoDescription, audience: 'network', bookNowPrice: 420 });
    const client = await visit('/client/empty-trucks', shipper);
    await client.pick('emptyTrucks.filter.near', 'ضنك');
    const entry = client.page.getByRole('listitem').filter({ hasText: companyName });
    const send = entry.getByRole('button', { name: client.t('emptyTrucks.send') });
    await expect(entry).toContainText(client.t('ratings.none'));
    await client.findsScreenSound();
    await send.click();
    await expect(client.dialog).toContainText(cargoDescription);
    await expect(client.dialog.getByRole('alert')).toContainText('420.000');
    await client.findsScreenSound();
    await client.confirm('emptyTrucks.done.send');
    await send.click();
    await client.dialog.getByRole('link', { name: client.t('emptyTrucks.postNew') }).click();
    await expect(client.field('shipments.field.pickUpPlace')).toHaveValue('ضنك');
    await client.fill({
      'shipments.field.pickUpAddress': 'Gate 2',
      'shipments.field.dropOffAddress': 'Plot 14',
      'shipments.field.cargoDescription': 'Steel coils',
      'shipments.field.weightKg': '12000',
    });
    await client.submit();
    await client.seesToast('emptyTrucks.done.send');
    await expect(carrier.page.getByRole('main').getByRole('link', { name: /^SH-/ })).toHaveCount(2);
    await carrier.findsScreenSound();

    await carrier.page.goto(`/carrier/load-board?q=${cargoDescription}`);
    await expect(carrier.page.getByText('420.000')).toBeInViewport({ ratio: 1 });
    await expect(pricesOn(carrier)).toBeInViewport({ ratio: 1 });
    await pricesOn(carrier).fill('٤٠٠');
    await carrier.findsScreenSound();
    await carrier.submit();
    await expect(carrier.text('loadBoard.sent')).toBeVisible();
    expect(await offersOf(session)).toMatchObject([{ priceOffered: 400 }]);

    await carrier.page.getByRole('tab', { name: carrier.t('loadBoard.tab.trucks') }).click();
    await carrier.button('emptyTrucks.withdraw').click();
    await expect(carrier.text('emptyTrucks.none')).toBeVisible();
  });
});
