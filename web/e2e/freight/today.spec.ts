import { expect, type Locator, type Page, type Route } from '@playwright/test';
import { MINUTE_MS } from '@domain/core/calendar';
import { call } from '../support/backstage';
import { makeLate } from '../support/backdate';
import { busyFirms, type BusyFirms } from '../support/busy-firms';
import { countClicks } from '../support/clicks';
import { planTrip, readShipment } from '../support/trips';
import { DESKTOP_ENGLISH, PHONE_ARABIC, test } from '../support/visitor';

async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

test.describe('with 40 trucks and 300 loads', () => {
  test.describe.configure({ mode: 'serial' });
  let firms: BusyFirms;
  let lateId: string;

  test.beforeAll(async () => {
    test.setTimeout(6 * MINUTE_MS);
    firms = await busyFirms();
    lateId = firms.tripIds[17] ?? '';
    await makeLate(lateId);
    await call(
      'PUT',
      `/shipments/progress/${firms.tripIds[2] ?? ''}`,
      { milestone: 'at_pickup' },
      firms.carrier,
    );
  });

  for (const screen of [DESKTOP_ENGLISH, PHONE_ARABIC]) {
    test.describe(`in ${screen.language}`, () => {
      test.use(screen);

      for (const side of ['client', 'carrier'] as const) {
        test(`the ${side} finds a late trip from the home page in one click, and has the day on one screen`, async ({
          visit,
        }) => {
          const visitor = await visit(`/${side}/home`, firms[side]);
          const { page, t } = visitor;
          const late = visitor.section('today.title').getByRole('link', { name: t('today.standing.late') });
          await expect(late).toBeInViewport();
          const clicks = await countClicks(page);
          await late.click();
          await expect(page).toHaveURL(`/${side}/shipments/${lateId}`);
          expect(await clicks()).toBe(1);
          await expect(visitor.text('map.approximate')).toBeVisible();

          await page.goto(`/${side}/today`);
          const first = page.getByRole('main').getByRole('listitem').first();
          await expect(first).toContainText('PO-7017');
          await expect(first).toContainText('4117 AB');
          await visitor.findsScreenSound();
          await first.getByRole('button').click();
          const map = page.getByRole('group', { name: t('today.mapLabel') });
          await expect(map.locator('.map-route')).toBeInViewport();
          await visitor.findsScreenSound();
        });
      }
    });
  }

  test('the day is worked by keyboard, and the menu fits the screen', async ({ visit }) => {
    const carrier = await visit('/carrier/home', firms.carrier);
    const { page, t } = carrier;
    const menu = page.getByRole('navigation', { name: t('common.menu') });
    await expect(menu.getByRole('link').last()).toBeInViewport({ ratio: 1 });
    await tabTo(page, menu.getByRole('link', { name: t('today.title') }));
    await page.keyboard.press('Enter');
    const rows = page.getByRole('main').getByRole('listitem');
    await expect(rows).toHaveCount(24);

    await tabTo(page, page.getByRole('link', { name: `1 ${t('today.group.waiting')}` }));
    await page.keyboard.press('Enter');
    await expect(rows).toHaveText([/PO-7002.*Reached Nizwa.*Expected.*From the /]);
    await tabTo(page, rows.getByRole('button'));
    await page.keyboard.press('Space');
    await expect(page.locator('.map-route')).toBeAttached();

    for (const [typed, index] of [
      ['4109 ab', 9],
      ['po-7011', 11],
    ] as const) {
      await page.keyboard.press('Control+k');
      await expect(carrier.field('today.search.field')).toBeFocused();
      await page.keyboard.type(typed);
      await page.keyboard.press('Enter');
      await expect(page).toHaveURL(`/carrier/shipments/${firms.tripIds[index] ?? ''}`);
      await expect(carrier.dialog).toBeHidden();
    }
    const { number } = await readShipment(firms.openIds[0] ?? '', firms.carrier);
    await page.keyboard.press('Control+k');
    await carrier.field('today.search.field').fill(number);
    await expect(carrier.dialog.getByRole('link')).toHaveCount(1);
    await carrier.findsScreenSound();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(`/carrier/new-requests/${firms.openIds[0] ?? ''}`);
  });

  test('the map has roads, towns and neighbours, and a mark on it narrows the list', async ({ visit }) => {
    const carrier = await visit('/carrier/today', firms.carrier);
    const { page, t } = carrier;
    const map = page.getByRole('group', { name: t('today.mapLabel') });
    for (const name of ['Muscat', 'Salalah', 'Saudi Arabia'])
      await expect(map.getByText(name).first()).toBeVisible();
    await expect(map.locator('.map-roads')).toHaveCount(3);
    const mark = map.locator('.map-trip-waiting');
    const count = Number(await mark.innerText());
    await mark.click();
    await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(count);
    await carrier.button('today.showAll').click();
    await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(24);
  });
});

test('a search that was begun while a page was still coming keeps the keyboard', async ({ visit }) => {
  const { client, shipment } = await planTrip();
  const searcher = await visit('/client/home', client);
  const { page } = searcher;
  const field = searcher.field('today.search.field');
  await searcher.button('today.search.title').click();
  await field.fill(shipment.number);
  await expect(searcher.dialog.getByRole('link')).toHaveCount(1);
  const held: Route[] = [];
  await page.route('**/assets/shipment-page-*.js', (route) => held.push(route));
  await page.keyboard.press('Enter');
  await expect.poll(() => held.length).toBe(1);
  await expect(searcher.dialog).toBeHidden();

  await page.keyboard.press('Control+k');
  await expect(field).toBeFocused();
  await held[0]?.continue();
  await expect(page).toHaveTitle(new RegExp(shipment.number));
  await expect(field).toBeFocused();
});

test('a message is read and answered from the inbox, which counts it until then', async ({ visit }) => {
  const { client, carrier, shipment } = await planTrip();
  const reader = await visit('/client/home', client);
  const { page, t } = reader;
  await call('POST', '/messages/create', { subjectId: shipment._id, text: '<b>At the gate</b>' }, carrier);
  const entry = page.getByRole('navigation').getByRole('link', { name: t('shell.inbox') });
  await expect(entry).toContainText('01');
  await entry.click();
  await reader.findsScreenSound();
  await page.getByRole('button', { name: '<b>At the gate</b>' }).click();
  await reader.field('messages.text').fill('Go to bay 4');
  await reader.button('messages.send').click();
  await expect(reader.dialog.getByRole('log')).toContainText('Go to bay 4');
  await reader.button('common.close').click();
  await expect(entry).toHaveText(t('shell.inbox'));
  await page.getByRole('button', { name: 'You: Go to bay 4' }).click();
  await reader.dialog.getByRole('link', { name: shipment.number }).click();
  await expect(page).toHaveURL(`/client/shipments/${shipment._id}`);
});
