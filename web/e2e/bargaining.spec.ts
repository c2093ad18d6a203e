import { expect } from '@playwright/test';
import { bid, clientWith, haulier, postLoad } from './support/trips';
import { test } from './support/visitor';

test('a counter-offer is accepted, and a rival then takes the load with Book now', async ({ visit }) => {
  const [session, bidder, rival] = await Promise.all([clientWith(500), haulier(), haulier()]);
  const id = await postLoad(session);
  await bid(bidder, id, 200);

  const client = await visit(`/client/shipments/${id}`, session);
  await client.button('counters.action.counter').click();
  await client.fill({ 'offers.yourPrice': '200' });
  await client.submit();
  await expect(client.text('errors.counter_not_lower')).toBeVisible();
  await client.fill({ 'offers.yourPrice': '180' });
  await client.confirm('counters.done.counter');
  await expect(client.text('counters.awaitingCarriers')).toBeVisible();

  const carrier = await visit('/carrier', bidder.session);
  await carrier.section('offers.waiting').getByRole('link', { name: '180.000' }).click();
  await carrier.button('counters.answer.accept').click();
  await expect(carrier.dialog).toContainText('164.880');
  await carrier.confirm('counters.done.accept_counter');
  await expect(client.page.getByRole('article').getByRole('listitem')).toHaveText([
    /200\.000/,
    /Accepted.*180\.000/,
  ]);

  await client.button('counters.bookNow.set').click();
  await client.fill({ 'shipments.field.bookNowPrice': '170' });
  await expect(client.dialog).toContainText('178.500');
  await client.confirm('shipments.done.edit');
  await client.findsScreenSound();

  const booker = await visit(`/carrier/new-requests?bookNow=true&id=${id}`, rival.session);
  await booker.page.getByRole('link', { name: '170.000' }).click();
  await booker.button('shipments.bookNow').click();
  await expect(booker.field('trips.truck')).toHaveValue(rival.truckId);
  await expect(booker.field('trips.driver')).toHaveValue(rival.driverId);
  await booker.confirm('counters.bookNow.done');
  await expect(carrier.text('bids.stage.outbid')).toBeVisible();
});
