import { expect, type Locator } from '@playwright/test';
import { isolate, LANGUAGES } from '@domain/core/language';
import type { Session } from '../../src/shared/api/types';
import type { LabelKey } from '../../src/shared/i18n/labels';
import { call, register } from '../support/backstage';
import { type BusyFirms, busyFirms } from '../support/busy-firms';
import {
  addDriver,
  addTruck,
  clientWith,
  deliver,
  haulier,
  inDays,
  offerOn,
  postLoad,
  readShipment,
} from '../support/trips';
import { test, type Visitor } from '../support/visitor';

const [WIDE, NARROWEST_TABLE, PHONE] = [
  { width: 1280, height: 800 },
  { width: 1200, height: 800 },
  { width: 360, height: 640 },
];

async function create(as: Session, resource: string, body: object): Promise<string> {
  return (await call<{ data: { _id: string } }>('POST', `/${resource}/create`, body, as)).data._id;
}

async function tabTo({ page }: Visitor, target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

async function press(visitor: Visitor, target: Locator, key = 'Enter'): Promise<void> {
  await tabTo(visitor, target);
  await visitor.page.keyboard.press(key);
}

/** From the heading's tick box, by the arrow keys. */
async function tick(visitor: Visitor, ...rowNumbers: number[]): Promise<void> {
  await tabTo(visitor, visitor.field('table.selectAll'));
  for (let row = 1; row <= Math.max(...rowNumbers); row++) {
    await visitor.page.keyboard.press('ArrowDown');
    if (rowNumbers.includes(row)) await visitor.page.keyboard.press('Space');
  }
}

async function begin(visitor: Visitor, action: LabelKey): Promise<void> {
  await visitor.page.keyboard.press('Enter');
  await press(
    visitor,
    visitor.page
      .getByRole('group', { name: visitor.t('table.actions') })
      .getByRole('button', { name: visitor.t(action) }),
  );
}

async function send(visitor: Visitor, done: number, total: number): Promise<void> {
  await press(visitor, visitor.dialog.locator('[type=submit]'));
  await expect(visitor.dialog).toContainText(visitor.t('table.done', { count: done, total }));
}

test.describe('with 40 trucks and 300 loads', () => {
  test.describe.configure({ mode: 'default' });
  let firms: BusyFirms;

  test.beforeAll(async () => {
    firms = await busyFirms();
    const { client, carrier, crews, tripIds, openIds } = firms;
    for (const { truckId, driverId } of crews)
      await call(
        'PUT',
        `/trucks/update/${truckId}`,
        { usualDriverId: driverId, insuranceExpiry: inDays(20) },
        carrier,
      );
    for (const id of tripIds.slice(0, 2))
      await deliver({ carrier, shipment: await readShipment(id, carrier) });
    for (const orderId of openIds.slice(0, 3)) {
      const id = await create(carrier, 'order-offers', { orderId, truckCount: 1, priceOffered: 140 });
      await call('PUT', `/order-offers/accept/${id}`, {}, client);
    }
    await create(carrier, 'order-offers', { orderId: openIds.at(-2), truckCount: 1, priceOffered: 95 });
    for (const crew of crews.slice(-1)) await offerOn(crew, openIds.at(-1) ?? '', 90, inDays(8));
  });

  for (const language of LANGUAGES)
    test.describe(`in ${language}`, () => {
      test.use({ language });

      test('each list fits and is sound, as a table and as cards', async ({ visit }) => {
        const [client, carrier] = [await visit('/', firms.client), await visit('/', firms.carrier)];
        for (const [visitor, path, text] of [
          [client, '/client/shipments?sort=reference', 'PO-7001'],
          [carrier, '/carrier/shipments', '4123 AB'],
          [carrier, '/carrier/offers', '4139 AB'],
          [carrier, '/carrier/trucks', 'Yousuf No. 40'],
          [carrier, '/carrier/drivers', '4139 AB'],
          [carrier, '/carrier/week-board', '4139 AB'],
        ] as const) {
          await visitor.page.goto(path);
          for (const size of [WIDE, NARROWEST_TABLE, PHONE]) {
            await visitor.page.setViewportSize(size);
            const table = visitor.page.getByRole('table');
            await expect(table).toHaveCount(size === PHONE || path.endsWith('board') ? 0 : 1);
            await expect(visitor.page.getByRole('main')).toContainText(text);
            await (size === NARROWEST_TABLE ? visitor.findsScreenFitting() : visitor.findsScreenSound());
            const clipped = await table.evaluateAll((all) =>
              all.map(({ clientWidth, parentElement }) => clientWidth - (parentElement?.clientWidth ?? 0)),
            );
            expect(Math.max(0, ...clipped)).toBe(0);
          }
        }
      });
    });

  test('a client sorts, confirms, files and cancels by keyboard', async ({ visit }) => {
    const client = await visit('/client/shipments', firms.client);
    const { page, t, dialog } = client;
    await expect(client.rows()).toHaveCount(50);
    await expect(client.rows().nth(0)).toContainText(`Pending${t('shipments.awaits.myDecision')}`);
    await expect(client.rows().nth(2)).toContainText(`Pending${t('shipments.awaits.offers')}`);
    const heading = page.getByRole('columnheader', { name: t('shipments.field.reference') });
    await press(client, heading.getByRole('button'));
    await expect(heading).toHaveAttribute('aria-sort', 'ascending');
    await expect(client.rows().first()).toContainText(/PO-7000.*4100 AB/);

    await page.reload();
    await tick(client, 1, 2, 3);
    await begin(client, 'shipments.bulk.confirm.label');
    await expect(dialog).toContainText(/Total for all361\.000.*180\.000.*181\.000/);
    await expect(dialog).toContainText(t('shipments.bulk.confirm.doubtful'));
    await client.findsScreenSound();
    await send(client, 2, 3);
    await expect(dialog.getByRole('listitem')).toContainText([t('shipments.bulk.confirm.notDue')]);
    await client.findsScreenSound();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('group', { name: t('table.actions') })).toBeFocused();
    await expect(client.rows().first()).toContainText(t('shipments.stage.settled'));

    // The skipped trip is still ticked.
    await tick(client, 30, 31);
    await begin(client, 'shipments.changeCostCentre');
    await tabTo(client, client.field('shipments.field.costCentre'));
    await page.keyboard.type('Kiln 2');
    await send(client, 3, 3);
    await page.keyboard.press('Escape');
    await expect(client.rows().filter({ hasText: 'Kiln 2' })).toHaveCount(3);

    await tick(client, 3, 30, 31);
    await begin(client, 'shipments.bulk.cancel.label');
    await call('PUT', `/shipments/update/${firms.openIds[6] ?? ''}`, { quantity: 7 }, firms.client);
    await send(client, 1, 3);
    await expect(dialog.getByRole('listitem')).toContainText([
      t('errors.shipment_changed'),
      t('shipments.bulk.cancel.taken'),
    ]);
    expect((await readShipment(firms.openIds[5] ?? '', firms.client)).stage).toBe('cancelled');
  });

  test('a carrier withdraws offers of both kinds, and sees the report over an empty list', async ({
    visit,
  }) => {
    const carrier = await visit('/carrier/offers?status=pending', firms.carrier);
    await press(carrier, carrier.button('offers.yourPrice'));
    await expect(carrier.page.locator('[aria-sort=ascending]')).toHaveText(carrier.t('offers.yourPrice'));
    await expect(carrier.rows()).toContainText([/90\.000.*PendingAwaiting the client/, /95\.000/]);
    await carrier.page.keyboard.press('Enter');
    await expect(carrier.rows()).toContainText([/95\.000/, /90\.000/]);
    await carrier.page.keyboard.press('Shift+Tab');
    await carrier.page.keyboard.press('Shift+Tab');
    await carrier.page.keyboard.press('Space');
    await begin(carrier, 'shipmentOffers.withdrawSeveral');
    await send(carrier, 2, 2);
    await carrier.page.keyboard.press('Escape');
    await expect(carrier.text('shipmentOffers.empty')).toBeVisible();
  });

  test('a carrier records a step, and archives, restores and stands down trucks', async ({ visit }) => {
    const carrier = await visit('/carrier/shipments?sort=reference', firms.carrier);
    const { page, t, dialog } = carrier;
    await tick(carrier, 1, 5, 7);
    await begin(carrier, 'trips.action.loaded');
    await send(carrier, 2, 3);
    expect((await readShipment(firms.tripIds[6] ?? '', firms.carrier)).stage).toBe('going');

    await page.goto('/carrier/trucks?sort=plateNumber');
    await expect(carrier.rows()).toHaveCount(40);
    await expect(carrier.rows().nth(10)).toBeInViewport();
    await tick(carrier, 24, 39);
    await begin(carrier, 'fleet.archive');
    await send(carrier, 1, 2);
    await expect(dialog.getByRole('listitem')).toHaveText([`4123 AB${t('errors.booked_for_trip')}`]);

    await page.goto('/carrier/trucks?show=archived');
    await tick(carrier, 1);
    await begin(carrier, 'fleet.restore');
    await send(carrier, 1, 1);

    await page.goto('/carrier/trucks?sort=-plateNumber');
    await carrier.rows().nth(0).getByRole('checkbox').click();
    await carrier
      .rows()
      .nth(2)
      .getByRole('checkbox')
      .click({ modifiers: ['Shift'] });
    await begin(carrier, 'fleet.absence.mark');
    await send(carrier, 3, 3);
    await page.keyboard.press('Escape');
    await expect(carrier.rows().filter({ hasText: t('fleet.absence.label') })).toHaveCount(3);
  });

  for (const [index, language] of LANGUAGES.entries())
    test.describe(`in ${language}`, () => {
      test.use({ language, viewport: index === 0 ? WIDE : PHONE });

      test('a load is given a truck and its usual driver from the week board', async ({ visit }) => {
        const carrier = await visit('/carrier/week-board', firms.carrier);
        const { page, t } = carrier;
        const { _id: id, number } = await readShipment(firms.openIds[index] ?? '', firms.carrier);
        const assignTo = (plate: string): Locator =>
          page.getByRole('button', {
            name: t('fleet.board.assignTo', { number: isolate(number), plate: isolate(plate) }),
          });
        const choose = (target: Locator): Promise<void> =>
          index === 0 ? press(carrier, target) : target.click();
        const waiting = carrier.section('fleet.board.waiting').getByRole('button');
        await choose(waiting.filter({ hasText: number }));
        await expect(assignTo('4100 AB')).toBeFocused();
        if (index === 0) await expect(assignTo('4110 AB')).toHaveCount(0);
        await carrier.findsScreenSound();
        await choose(assignTo(`${4_130 + index} AB`));
        const { truckId, driverId = '' } = firms.crews[30 + index] ?? {};
        await expect(carrier.field('trips.driver')).toHaveValue(driverId);
        await carrier.findsScreenSound();
        await choose(carrier.dialog.locator('[type=submit]'));
        await expect(page.getByRole('link', { name: number })).toHaveCount(2);
        await expect(waiting.first()).toBeFocused();
        expect(await readShipment(id, firms.carrier)).toMatchObject({ stage: 'planned', truckId, driverId });
      });
    });
});

test("an order's row is cancelled whole", async ({ visit }) => {
  const session = await register('client');
  await postLoad(session, { truckCount: 3 });
  const client = await visit('/client/shipments', session);
  await tick(client, 1);
  await begin(client, 'shipments.bulk.cancel.label');
  await send(client, 1, 1);
  expect(await call('GET', '/shipments/my-shipments?status=cancelled', undefined, session)).toHaveLength(3);
});

test('the driver follows the truck, until another is chosen', async ({ visit }) => {
  const { session, truckId, driverId } = await haulier();
  const [second, spare] = [await addDriver(session), await addDriver(session)];
  const other = await addTruck(session, { usualDriverId: second });
  const carrier = await visit('/carrier/trucks?sort=created_at', session);
  await carrier.button('fleet.edit').first().click();
  await carrier.field('fleet.truck.pair').selectOption(driverId);
  await carrier.findsScreenSound();
  await carrier.confirm('fleet.truck.updated');

  await carrier.page.goto(`/carrier/new-requests/${await postLoad(await register('client'))}`);
  await carrier.button('shipmentOffers.make').click();
  const [truck, driver] = [carrier.field('trips.truck'), carrier.field('trips.driver')];
  await truck.selectOption(truckId);
  await expect(driver).toHaveValue(driverId);
  await truck.selectOption(other);
  await expect(driver).toHaveValue(second);
  await driver.selectOption(spare);
  await truck.selectOption(truckId);
  await expect(driver).toHaveValue(spare);
});

for (const language of LANGUAGES)
  test.describe(`on a phone, in ${language}`, () => {
    test.use({ language, viewport: PHONE });

    for (const truckCount of [1, 3])
      test(`the price of an offer on ${truckCount} trucks is in view without scrolling`, async ({
        visit,
      }) => {
        const [owner, bidder] = await Promise.all([clientWith(500), haulier()]);
        const orderId = await postLoad(owner, { truckCount, bookNowPrice: 150 });
        const paths = [`/client/shipments/${orderId}`];
        if (truckCount === 1) paths.push(`/client/offers/${await offerOn(bidder, orderId, 187.5)}`);
        else await create(bidder.session, 'order-offers', { orderId, truckCount: 1, priceOffered: 187.5 });
        for (const path of [...paths, `/carrier/new-requests/${orderId}`, '/carrier/offers']) {
          const visitor = await visit(path, path.startsWith('/client') ? owner : bidder.session);
          const price = visitor.page.getByRole('main').getByText('187.500').first();
          await expect(price).toBeVisible();
          await visitor.findsScreenSound();
          await expect(price).toBeInViewport({ ratio: 1 });
          expect(await visitor.page.evaluate(() => scrollY)).toBe(0);
        }
      });
  });
