import { expect } from '@playwright/test';
import type { Shipment } from '../../src/shared/api/types';
import { call, demoAdmin, register } from '../support/backstage';
import { watchBodySentTo } from '../support/sent-body';
import {
  addTruck,
  clientWith,
  deliver,
  haulier,
  inDays,
  offerOn,
  planTrip,
  postLoad,
} from '../support/trips';
import { test } from '../support/visitor';

test('filters live in the address', async ({ visit }) => {
  const { client: session, shipment } = await planTrip();
  await postLoad(session, { dropOffPlace: 'nizwa', cargoDescription: 'Dates' });
  const client = await visit('/client/shipments?pickUpDate=nonsense', session);
  const rows = client.rows();
  await expect(rows).toHaveCount(2);

  await client.button('common.filters').click();
  await client.field('shipments.field.status').selectOption('planned');
  await client.fill({ 'shipments.field.truck': shipment.truck?.plateNumber });
  await client.findsScreenSound();
  await client.submit();
  await expect(client.page).toHaveURL(/status=planned/);
  await client.page.reload();
  await expect(rows).toHaveText([/Salalah/]);

  await client.page.getByRole('searchbox').fill('dates');
  await client.link('common.clearFilters').click();
  await expect(rows).toHaveCount(2);
});

test('credit that went elsewhere meanwhile is explained, with how much is missing', async ({ visit }) => {
  const session = await clientWith(100.009);
  const [first, second] = await Promise.all([postLoad(session), postLoad(session)]);
  const offerId = await offerOn(await haulier(), first, 60);
  const otherOfferId = await offerOn(await haulier(), second, 60);
  const client = await visit(`/client/offers/${offerId}`, session);
  await expect(client.page.getByRole('banner')).toContainText(/100\.00(?!\d)/);
  await client.button('offers.action.award').click();
  await expect(client.button('shipmentOffers.acceptAndHold')).toBeEnabled();

  await call('PUT', `/shipment-offers/accept/${otherOfferId}`, {}, session);
  await client.submit();
  await expect(client.dialog).toContainText(client.t('credit.missing', { amount: '19.991' }));
  await expect(client.button('shipmentOffers.acceptAndHold')).toBeDisabled();
});

test('cancelling shows its fee first, and again if it has risen', async ({ visit }) => {
  const {
    client: session,
    shipment: { _id: id },
  } = await planTrip({ pickUpDate: inDays(5) });
  const client = await visit(`/client/shipments/${id}`, session);
  await client.button('trips.action.cancel').click();
  await expect(client.dialog.getByRole('alert')).toContainText('free');
  await expect(client.dialog.locator('[type=submit]')).toBeEnabled();

  // The server's clock cannot be moved from here, so its two answers after the grace period are played.
  await client.page.route(
    '**/shipments/cancel/*',
    (route) => route.fulfill({ status: 409, json: { error: 'fee_changed' } }),
    { times: 1 },
  );
  await client.page.route(`**/api/v0.1/shipments/${id}`, async (route) => {
    const shipment = (await (await route.fetch()).json()) as Shipment;
    await route.fulfill({ json: { ...shipment, cancellation: { percent: 20, fee: 40, isNoShow: false } } });
  });
  await client.submit();
  await expect(client.dialog.getByRole('alert')).toContainText('40.000');

  const sentBody = await watchBodySentTo(client.page, '/shipments/cancel/');
  await client.confirm('trips.done.cancel');
  expect(await sentBody()).toMatchObject({ expectedFee: 40 });
  await expect(client.text('trips.money.released.client')).toBeVisible();
  await expect(client.page.getByRole('banner')).toContainText('500.00');
  await client.page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a disputed delivery is settled at the amount that an admin sets', async ({ visit }) => {
  const trip = await planTrip();
  const {
    client: session,
    shipment: { _id: id },
  } = trip;
  await deliver(trip);
  const client = await visit(`/client/shipments/${id}`, session);
  await client.button('trips.action.dispute').click();
  await client.fill({ 'trips.whatWentWrong': 'Two pallets were wet' });
  await client.confirm('trips.done.dispute');
  await expect(client.button('trips.action.confirm')).toBeHidden();

  const admin = await visit(`/admin/shipments/${id}`, await demoAdmin());
  await expect(admin.section('trips.proof')).toContainText('Two pallets were wet');
  await admin.findsScreenSound();
  await admin.button('trips.action.resolve_dispute').click();
  await admin.fill({ 'trips.amount': '185.751', 'trips.ruling': 'A quarter was damaged' });
  await admin.submit();
  await expect(admin.text('errors.amount_above_price')).toBeVisible();
  await admin.fill({ 'trips.amount': '150' });
  await expect(admin.dialog).toContainText(/The client pays.*150\.000.*The carrier earns.*137\.400/);
  await admin.confirm('trips.done.resolve_dispute');

  await client.page.reload();
  await expect(client.section('trips.money.title')).toContainText('150.000');
  await expect(client.page.getByRole('banner')).toContainText('350.00');
});

test('an offer says why a truck cannot go or is booked, and can be edited and withdrawn', async ({
  visit,
}) => {
  const { carrier: session, shipment: booked } = await planTrip({ pickUpDate: inDays(1) });
  const smallTruckId = await addTruck(session, { truckType: 'flatbed-3t' });
  const loadId = await postLoad(await register('client'));
  const carrier = await visit(`/carrier/new-requests/${loadId}`, session);
  await carrier.button('shipmentOffers.make').click();
  await expect(carrier.dialog).toContainText('This truck is already booked');
  await carrier.fill({ 'offers.yourPrice': '210' });
  await carrier.field('trips.truck').selectOption(smallTruckId);
  await carrier.submit();
  await expect(carrier.text('errors.truck_too_small')).toBeVisible();
  await carrier.field('trips.truck').selectOption(booked.truckId ?? '');
  await carrier.confirm('offers.done.create');

  await carrier.button('offers.action.edit').click();
  await carrier.fill({ 'offers.yourPrice': '205' });
  await carrier.confirm('offers.done.edit');
  await carrier.page.goto('/carrier/offers?status=pending');
  await carrier.rows().filter({ hasText: '205.000' }).getByRole('link').click();
  await carrier.button('offers.action.withdraw').click();
  await carrier.confirm('offers.done.withdraw');
  await expect(carrier.button('shipmentOffers.make')).toBeVisible();
});

test('a swap gives a new driver link, and backing out returns the load to the market', async ({ visit }) => {
  const { carrier: session, shipment } = await planTrip({ pickUpDate: inDays(2) });
  const spareId = await addTruck(session, { plateNumber: '777 RS' });
  const carrier = await visit(`/carrier/shipments/${shipment._id}`, session);
  const link = carrier.field('trips.link.driver.title');
  const oldLink = await link.inputValue();
  await carrier.button('trips.action.swap').click();
  await carrier.field('trips.truck').selectOption(spareId);
  await carrier.confirm('trips.done.swap');
  await expect(carrier.section('trips.crew')).toContainText('777 RS');
  await expect(link).not.toHaveValue(oldLink);

  await carrier.button('trips.action.back_out').click();
  await carrier.confirm('trips.done.back_out');
  await expect(carrier.text('shipmentOffers.stage.backed_out')).toBeVisible();
});

test('rejecting the only offer lets the load be edited again, and its tracking link can be renewed', async ({
  visit,
}) => {
  const session = await register('client');
  const id = await postLoad(session);
  await offerOn(await haulier(), id, 900);
  const client = await visit(`/client/shipments/${id}`, session);
  await client.button('offers.action.reject').click();
  await client.confirm('offers.done.reject');
  await expect(client.link('shipments.edit')).toBeVisible();

  const link = client.field('trips.link.tracking.title');
  const oldLink = await link.inputValue();
  await client.button('trips.action.renew_link').click();
  await client.confirm('trips.done.renew_link');
  await expect(link).not.toHaveValue(oldLink);
});
