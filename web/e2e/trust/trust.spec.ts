import { expect } from '@playwright/test';
import { call } from '../support/backstage';
import { photo } from '../support/files';
import {
  clientWith,
  deliver,
  haulier,
  lastingToday,
  offerOn,
  postLoad,
  readShipment,
} from '../support/trips';
import { test } from '../support/visitor';

test('two sides talk over an offer, carry on in its trip, and rate it unseen', async ({ visit }) => {
  const [today, owner, bidder] = await Promise.all([lastingToday(), clientWith(500), haulier()]);
  const id = await postLoad(owner, {}, today);
  const offerId = await offerOn(bidder, id, 180);
  const [client, carrier] = await Promise.all([
    visit(`/client/shipments/${id}`, owner),
    visit(`/carrier/new-requests/${id}`, bidder.session),
  ]);
  const thread = carrier.section('messages.title').getByRole('button');
  await expect(client.page.getByRole('article')).toContainText(client.t('ratings.card.noLoads'));

  await client.button('messages.start').click();
  await client.fill({ 'messages.text': '<b>Chains</b> included?' });
  await client.attach(await photo());
  await client.submit();
  await expect(thread).toContainText(carrier.t('messages.unread', { smart_count: 1 }));
  await client.fill({ 'messages.text': 'Half a thought' });

  await thread.click();
  await expect(carrier.dialog).toContainText('<b>Chains</b> included?');
  await expect(carrier.button('messages.photo')).toBeVisible();
  await carrier.fill({ 'messages.text': 'Yes, eight of them' });
  await carrier.page.keyboard.press('Enter');
  await expect(client.page.getByRole('log')).toContainText('Yes, eight of them');
  await expect(client.field('messages.text')).toHaveValue('Half a thought');
  await client.findsScreenSound();
  for (const side of [client, carrier]) await side.button('common.close').click();

  await call('PUT', `/shipment-offers/accept/${offerId}`, {}, owner);
  const shipment = await readShipment(id, owner);
  await deliver({ carrier: bidder.session, shipment });
  await client.button('ratings.rate').click();
  await client.submit();
  await expect(client.dialog).toContainText(client.t('errors.required'));
  await client.dialog.getByRole('radio', { name: client.t('ratings.stars', { stars: 4 }) }).check();
  await client.fill({ 'ratings.comment': 'Careful driver' });
  await client.confirm('ratings.sent');

  await carrier.button('ratings.rate').click();
  await expect(carrier.page.getByText('Careful driver')).toHaveCount(0);
  await carrier.dialog.getByRole('radio').last().check();
  await carrier.confirm('ratings.sent');
  await expect(carrier.section('ratings.title')).toContainText('Careful driver');
  await expect(thread).toContainText(carrier.t('messages.count', { smart_count: 2 }));
  await expect(thread).not.toContainText(carrier.t('messages.unread', { smart_count: 1 }));
  await expect(client.page.getByRole('img', { name: client.t('ratings.stars', { stars: 5 }) })).toBeVisible();
});
