import { expect } from '@playwright/test';
import { addDays } from '@domain/core/calendar';
import { call, register } from '../support/backstage';
import { watchBodySentTo } from '../support/sent-body';
import { clientWith, haulier, inDays, offerOn, postLoad, readShipment } from '../support/trips';
import { test } from '../support/visitor';

test('each bad field gets its own reason, and what was typed stays', async ({ visit }) => {
  const client = await visit('/client/shipments/add', await register('client'));
  await client.pick('shipments.field.pickUpPlace', 'sohar');
  await client.pick('shipments.field.dropOffPlace', 'salalah');
  await client.pick('shipments.field.type', 'flatbed 3');
  await client.typeDay('shipments.field.dropOffDate', inDays(-5));
  await client.typeDay('shipments.field.pickUpDate', inDays(-2));
  await client.button('shipments.form.moreDetails').click();
  await client.fill({
    'shipments.field.pickUpAddress': 'Gate 2',
    'shipments.field.cargoDescription': 'Marble',
    'shipments.field.weightKg': '90000',
    'shipments.field.otherRequirements': 'x'.repeat(101),
  });
  await client.submit();

  for (const problem of [
    'pickup_in_past',
    'drop_off_before_pickup',
    'load_too_heavy',
    'text_too_long',
    'required',
  ] as const) {
    await expect(client.text(`errors.${problem}`)).toBeVisible();
  }
  await expect(client.page.getByText('101/100')).toBeVisible();
  await expect(client.field('shipments.field.cargoDescription')).toHaveValue('Marble');
  await client.findsScreenSound();
});

test('a copy has fresh dates, and its time is Muscat time', async ({ visit }) => {
  const session = await register('client');
  const originalId = await postLoad(session, { reference: 'PO-77', distanceKm: 1111 });
  const client = await visit(`/client/shipments/${originalId}`, session);
  await client.link('shipments.copy').click();
  const day = inDays(9);
  await client.typeDay('shipments.field.pickUpDate', day);
  await client.fill({ 'shipments.field.pickUpTime': '02:30' });
  const sentBody = await watchBodySentTo(client.page, '/shipments/create');
  await client.confirm('shipments.done.post');

  expect(await sentBody()).toMatchObject({
    stops: [{ date: `${addDays(day, -1)}T22:30:00.000Z` }, { date: addDays(day, 1) }],
  });
  const details = client.section('shipments.details');
  for (const text of ['Steel coils', '1,111 km', '02:30']) await expect(details).toContainText(text);
  await expect(details).not.toContainText('PO-77');
  await expect(client.page).not.toHaveURL(new RegExp(originalId));
});

test('an edit can clear a field, warns of the offers that it resets, and after the award only the contacts change', async ({
  visit,
}) => {
  const session = await clientWith(500);
  const id = await postLoad(session, { incoterm: 'cwrwof' });
  const client = await visit(`/client/shipments/update/${id}`, session);
  await client.field('shipments.field.incoterm').selectOption('');
  await client.button('map.pin.clear').click();
  await client.fill({ 'shipments.field.weightKg': '17500' });
  await client.confirm('shipments.done.edit');
  const details = client.section('shipments.details');
  await expect(details).toContainText('17,500 kg');
  await expect(details).not.toContainText('cwrwof');

  const offerId = await offerOn(await haulier(), id, 200);
  await client.page.goto(`/client/shipments/update/${id}`);
  await expect(client.text('shipments.form.resetsOffers')).toBeVisible();

  await call('PUT', `/shipment-offers/accept/${offerId}`, {}, session);
  await client.page.goto(`/client/shipments/${id}`);
  await client.link('shipments.editContacts').click();
  await client.field('account.phoneNumber').first().fill('9988 7766');
  await expect(client.field('shipments.field.weightKg')).toBeHidden();
  await client.confirm('shipments.done.edit');
  await expect(details.getByRole('link')).toHaveAttribute('href', 'tel:+96899887766');
});

test('moving the pickup of a load leaves the drop-off that was chosen for it', async ({ visit }) => {
  const session = await register('client');
  const id = await postLoad(session, { dropOffDate: inDays(9) });
  const client = await visit(`/client/shipments/update/${id}`, session);
  await client.typeDay('shipments.field.pickUpDate', inDays(3));
  await client.submit();
  await client.seesToast('shipments.done.edit');
  expect(await readShipment(id, session)).toMatchObject({ pickUpDate: inDays(3), dropOffDate: inDays(9) });
});
