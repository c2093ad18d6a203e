import { expect, type Locator } from '@playwright/test';
import type { Session, Shipment } from '../../src/shared/api/types';
import { call } from '../support/backstage';
import { countClicks } from '../support/clicks';
import { beginsLoad, postsLoad } from '../support/load-form';
import { addDriver, addTruck, clientWith, haulier, inDays, postLoad } from '../support/trips';
import { PHONE_ARABIC, test, type Visitor } from '../support/visitor';

async function fleetOf(companyName: string, size: number): Promise<Session> {
  const { session } = await haulier({ profile: { companyName } });
  for (let count = 1; count < size; count++) await Promise.all([addTruck(session), addDriver(session)]);
  return session;
}

async function offersTrucks(carrier: Visitor, count: number, price: number): Promise<void> {
  await carrier.button('shipmentOffers.make').click();
  await carrier.fill({ 'orders.truckCount': String(count), 'orders.pricePerTruck': String(price) });
  await carrier.findsScreenSound();
  await carrier.confirm('offers.done.create');
}

function offerOf({ page }: Visitor, carrier: string): Locator {
  return page.getByRole('article', { name: carrier });
}

function press(visitor: Visitor, within: Locator, label: Parameters<Visitor['button']>[0]): Promise<void> {
  return within.getByRole('button', { name: visitor.t(label), exact: true }).click();
}

function coverage({ page, t }: Visitor, covered: number, total: number): Locator {
  return page.getByText(t('orders.covered', { covered, total }), { exact: true });
}

test('a plain load is posted in twelve clicks, as it was before there were orders', async ({ visit }) => {
  const client = await visit('/client/home', await clientWith(500));
  const clicks = await countClicks(client.page);
  await beginsLoad(client, 'sohar', 'salalah');
  await postsLoad(client);
  expect(await clicks()).toBe(12);
});

test('twelve flatbeds are posted once, covered by two hauliers in under 20 clicks, and named', async ({
  visit,
}) => {
  test.slow();
  const [session, hajar, sands] = await Promise.all([
    clientWith(5_000),
    fleetOf('Hajar Haulage', 5),
    fleetOf('Sands Transport', 1),
  ]);
  const client = await visit('/client/home', session);
  const clicks = await countClicks(client.page);
  await beginsLoad(client, 'sohar', 'salalah');
  await client.fill({ 'orders.truckCount': '12' });
  const id = await postsLoad(client);
  await expect(coverage(client, 0, 12)).toBeVisible();

  const [first, second] = [
    await visit(`/carrier/new-requests/${id}`, hajar),
    await visit(`/carrier/new-requests/${id}`, sands),
  ];
  await offersTrucks(first, 5, 310);
  await offersTrucks(second, 8, 320);

  await expect(offerOf(client, 'Sands Transport')).toBeVisible();
  await client.findsScreenSound();
  await press(client, offerOf(client, 'Hajar Haulage'), 'offers.action.award');
  await expect(client.dialog).toContainText('1,550.000');
  await client.findsScreenSound();
  await client.confirm('offers.done.award');
  await expect(coverage(client, 5, 12)).toBeVisible();
  await press(client, offerOf(client, 'Sands Transport'), 'offers.action.award');
  await expect(client.field('orders.toAccept')).toHaveValue('7');
  await client.confirm('offers.done.award');
  await expect(coverage(client, 12, 12)).toBeVisible();
  expect(await clicks()).toBe(17);
  await client.findsScreenSound();
  expect(await call('GET', '/credit/my-balance', undefined, session)).toMatchObject({
    held: 5 * 310 + 7 * 320,
  });

  await first.page.goto('/carrier/home');
  await first.link('callOffs.dispatch.open').click();
  await first.field('callOffs.dispatch.chooseAll').check();
  await first.findsScreenSound();
  await first.button('callOffs.dispatch.confirm').click();
  await expect(first.text('callOffs.dispatch.empty')).toBeVisible();
  const named = await call<Shipment[]>('GET', '/shipments/my-shipments?stage=planned', undefined, hajar);
  expect(new Set(named.map(({ truckId }) => truckId)).size).toBe(5);

  // The order's own link leads a carrier to a load that is its own.
  await second.page.goto(`/carrier/shipments/${id}`);
  await second.button('trips.action.assign').click();
  await expect(second.field('trips.driver')).not.toHaveValue('');
  await second.confirm('orders.done.assign');
  await expect(second.text('trips.link.driver.title')).toBeVisible();
  await second.findsScreenSound();
});

test.describe('in Arabic on a phone', () => {
  test.use(PHONE_ARABIC);

  test('part of an order is booked at once, part after a counter-offer, and the rest is cancelled', async ({
    visit,
  }) => {
    const [session, hajar, sands] = await Promise.all([
      clientWith(5_000),
      fleetOf('Hajar Haulage', 2),
      fleetOf('Sands Transport', 1),
    ]);
    const id = await postLoad(session, { truckCount: 6, bookNowPrice: 300 }, inDays(2));
    const booker = await visit(`/carrier/new-requests/${id}`, hajar);
    await booker.button('shipments.bookNow').click();
    await booker.fill({ 'orders.truckCount': '٣' });
    await booker.submit();
    await expect(booker.dialog.getByText(booker.t('errors.too_few_trucks'))).toBeVisible();
    await booker.fill({ 'orders.truckCount': '٢' });
    await booker.confirm('orders.done.book');
    await booker.findsScreenSound();

    const bidder = await visit(`/carrier/new-requests/${id}`, sands);
    await offersTrucks(bidder, 3, 340);
    const client = await visit(`/client/shipments/${id}`, session);
    await press(client, offerOf(client, 'Sands Transport'), 'counterOffers.action.counter');
    await client.dialog.getByRole('textbox').first().fill('320');
    await client.confirm('counterOffers.done.counter');
    await bidder.button('counterOffers.answer.accept').click();
    await bidder.confirm('counterOffers.done.accept_counter');

    await expect(offerOf(client, 'Sands Transport').getByRole('paragraph').first()).toContainText('320');
    await press(client, offerOf(client, 'Sands Transport'), 'offers.action.award');
    await client.fill({ 'orders.toAccept': '2' });
    await client.confirm('offers.done.award');
    await expect(coverage(client, 4, 6)).toBeVisible();
    await client.findsScreenSound();
    await client.button('orders.cancelRest').click();
    await client.confirm('orders.done.cancel');
    expect(await call('GET', `/orders/${id}`, undefined, session)).toMatchObject({
      coveredCount: 4,
      cancelledCount: 2,
    });
    expect(await call('GET', '/credit/my-balance', undefined, session)).toMatchObject({
      held: 2 * 300 + 2 * 320,
    });
  });
});

test('one truck takes two trips in a day, and is then marked off the road', async ({ visit }) => {
  const [client, { session }] = await Promise.all([
    clientWith(1_000),
    haulier({ truck: { plateNumber: '77 KA' } }),
  ]);
  const day = inDays(2);
  for (const [from, to] of [
    ['06:00', '09:00'],
    ['10:00', '14:00'],
  ] as const) {
    const terms = {
      dropOffPlace: 'muscat',
      pickUpDate: `${day}T${from}+04:00`,
      dropOffDate: `${day}T${to}+04:00`,
    };
    const offer = { orderId: await postLoad(client, terms), truckCount: 1, priceOffered: 100 };
    const { data } = await call<{ data: { _id: string } }>('POST', '/order-offers/create', offer, session);
    await call('PUT', `/order-offers/accept/${data._id}`, {}, client);
  }
  const carrier = await visit('/carrier/call-offs', session);
  await carrier.field('fleet.crew.sameDay').check();
  await carrier.field('callOffs.dispatch.chooseAll').check();
  await carrier.button('callOffs.dispatch.confirm').click();
  await expect(carrier.text('callOffs.dispatch.empty')).toBeVisible();
  // Muscat is hours from Sohar, and the second pickup is one hour after the first delivery.
  await expect(carrier.page.getByRole('note').first()).toContainText('min more than there is');
  await carrier.findsScreenSound();

  await carrier.link('fleet.board.title').first().click();
  await carrier.page.getByRole('button', { name: /Days off for .*77 KA/ }).click();
  await carrier.typeDay('fleet.absence.from', inDays(0));
  await carrier.fill({ 'fleet.absence.reason': 'Brakes' });
  await carrier.confirm('fleet.absence.marked');
  await expect(carrier.page.getByRole('listitem').filter({ hasText: '77 KA' })).toContainText(
    'Unavailable Brakes',
  );
  await carrier.findsScreenSound();
});
