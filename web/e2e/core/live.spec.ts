import { expect, type Locator, type Route } from '@playwright/test';
import { call, offerTerms, postContract, postOffer, register } from '../support/backstage';
import { haulier, offerOn, planTrip, postLoad } from '../support/trips';
import { test, type Visitor } from '../support/visitor';

function bellWith(visitor: Visitor, unread: number): Locator {
  const name = visitor.t('notifications.bell', { smart_count: unread });
  return visitor.page.getByRole('button', { name, includeHidden: true });
}

test('an offer and its badge appear unasked, but wait behind an open dialog', async ({ visit }) => {
  const [owner, bidder] = await Promise.all([register('client'), register('carrier')]);
  const contract = await postContract(owner);
  const client = await visit(`/client/contracts/${contract._id}`, owner);
  await expect(client.text('contractOffers.empty')).toBeVisible();

  const offer = await postOffer(bidder, contract, 175);
  const card = client.page.locator('article');
  await expect(card).toContainText('175.000');
  await expect(bellWith(client, 1)).toBeVisible();
  await expect(client.page.locator('[aria-live=polite]')).toContainText(bidder.companyName ?? '');

  await client.button('offers.action.reject').click();
  await client.fill({ 'common.reason': 'Too dear' });
  await call('PUT', `/contract-offers/update/${offer._id}`, offerTerms(160), bidder);
  await expect(bellWith(client, 2)).toBeAttached();
  await expect(client.dialog).toContainText('175.000');
  await expect(client.field('common.reason')).toHaveValue('Too dear');
  await client.button('common.goBack').click();
  await expect(card).toContainText('160.000');

  await bellWith(client, 2).click();
  await client.button('notifications.markAll').click();
  await expect(bellWith(client, 0)).toBeAttached();
});

test('a status and the credit catch up after a time offline', async ({ visit }) => {
  const { client: session, carrier, shipment } = await planTrip();
  const client = await visit('/client/home', session);
  const { page } = client;
  await expect(client.text('shipments.status.planned')).toBeVisible();
  await expect(page.getByRole('banner')).toContainText('314.25');

  await page.context().setOffline(true);
  await call('PUT', `/shipments/back-out/${shipment._id}`, { reason: 'Engine trouble' }, carrier);
  await page.context().setOffline(false);
  await expect(client.text('shipments.status.receiving_offers')).toBeVisible();
  await expect(page.getByRole('banner')).toContainText('500.00');
});

test("a load's page is read again for a change of that load, and not of another", async ({ visit }) => {
  const { client: session, carrier, shipment } = await planTrip();
  const other = await postLoad(session);
  await offerOn(await haulier(), other, 150);
  const client = await visit(`/client/shipments/${other}`, session);
  const { page } = client;
  await expect(page.getByRole('banner')).toContainText('314.25');
  const held: Route[] = [];
  await page.route('**/notifications/stream', (route) => held.push(route));
  await page.reload({ waitUntil: 'load' });
  await client.findsScreenFitting();

  const read: string[] = [];
  page.on('request', (request) => read.push(new URL(request.url()).pathname));
  const tell = async (id: string): Promise<void> => {
    await expect.poll(() => held.length).toBe(1);
    const sync = { unreadCount: 1, changed: ['notifications', 'deals'], dealIds: [id] };
    await held
      .pop()
      ?.fulfill({ contentType: 'text/event-stream', body: `event: sync\ndata: ${JSON.stringify(sync)}\n\n` });
  };
  await call('PUT', `/shipments/back-out/${shipment._id}`, { reason: 'Engine trouble' }, carrier);
  await tell(shipment._id);
  await expect(page.getByRole('banner')).toContainText('500.00');
  expect(
    read.filter(
      (path) => (path.includes(other) && !path.includes('/scorecards/')) || path.includes('/auth/'),
    ),
  ).toEqual([]);
  // A scorecard draws on all of a party's deals.
  await expect.poll(() => read).toContain(`/api/v0.1/scorecards/shipment/${other}`);
  await tell(other);
  await expect.poll(() => read).toContain(`/api/v0.1/shipments/${other}`);
});

test('a stream that fails is opened again, and what was missed is read', async ({ visit }) => {
  const [owner, bidder] = await Promise.all([register('client'), register('carrier')]);
  const contract = await postContract(owner);
  const client = await visit(`/client/contracts/${contract._id}`, owner);
  await client.stopLiveUpdates();
  await expect(client.text('contractOffers.empty')).toBeVisible();

  await postOffer(bidder, contract, 175);
  await client.page.unrouteAll();
  await expect(client.page.getByRole('article')).toContainText('175.000');
});

test('among a crowd, the board shows a new load at once, and reads only its list when asked', async ({
  visit,
}) => {
  const carrier = await visit('/carrier/load-board', await register('carrier'));
  const { page, t } = carrier;
  const held: Route[] = [];
  await page.route('**/notifications/stream', (route) => held.push(route));
  await page.reload({ waitUntil: 'load' });
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/\d/);
  await carrier.findsScreenFitting();
  await expect.poll(() => held.length).toBe(1);

  const notice = { _id: 'a', content: 'New load from Sohar to Sur', link: '/carrier/new-requests/a' };
  const sync = { unreadCount: 1, changed: ['notifications', 'open_loads'], spreadMs: 2e9 };
  const body = `event: notification\ndata: ${JSON.stringify(notice)}\n\nevent: sync\ndata: ${JSON.stringify(sync)}\n\n`;
  await held[0]?.fulfill({ contentType: 'text/event-stream', body });
  const news = page.getByRole('group', { name: t('loadBoard.justPosted') });
  await expect(news.getByRole('link', { name: notice.content })).toBeInViewport();
  await carrier.findsScreenSound();

  const read = new Set<string>();
  page.on('request', (request) => read.add(new URL(request.url()).pathname));
  await Promise.all([
    page.waitForResponse('**/shipments/requests?*'),
    carrier.button('loadBoard.showNew').click(),
  ]);
  await expect(news).toBeHidden();
  read.delete('/api/v0.1/notifications/stream');
  expect([...read]).toEqual(['/api/v0.1/shipments/requests']);
});
