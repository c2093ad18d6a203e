import { expect, type Locator } from '@playwright/test';
import { ar } from '../../src/areas/driver/labels/ar';
import { stepsKept } from '../../src/areas/driver/labels/fill';
import type { Session, Shipment } from '../../src/shared/api/types';
import { call } from '../support/backstage';
import { WHOLE_BROWSER } from '../support/browsers';
import { type DriverTab, RECEIVER } from '../support/driver';
import { CONTRACT_PDF, photo } from '../support/files';
import { beginsLoad, postsLoad, stopInForm } from '../support/load-form';
import { test } from '../support/phone-test';
import {
  clientWith,
  type Haulier,
  haulier,
  inDays,
  lastingToday,
  offerOn,
  postLoad,
  readShipment,
} from '../support/trips';
import { PHONE_ARABIC, type Visitor } from '../support/visitor';

test.use({ launchOptions: WHOLE_BROWSER });

async function award(
  client: Session,
  winner: Haulier,
  id: string,
  deliveringTime: string,
): Promise<Shipment> {
  await call('PUT', `/shipment-offers/accept/${await offerOn(winner, id, 200, deliveringTime)}`, {}, client);
  return readShipment(id, winner.session);
}

async function fillsStop(client: Visitor, number: number, place: string): Promise<void> {
  await client.button('stops.add').click();
  const stop = stopInForm(client, number);
  await stop.getByLabel(client.t('stops.field.Place'), { exact: true }).first().fill(place);
  await client.page.getByRole('listbox').getByRole('option').first().click();
  await stop.getByLabel(client.t('stops.field.Address'), { exact: true }).fill(`Store ${number}`);
}

async function handsOver(tab: DriverTab, receiver: string): Promise<void> {
  await tab.button(ar.take.deliver).click();
  await tab.page.getByLabel(ar.delivery.takePhoto).setInputFiles(await photo());
  await expect(tab.page.getByAltText(ar.delivery.photoAlt)).toBeVisible();
  await tab.page.getByLabel(ar.delivery.receiver).fill(receiver);
  await tab.button(ar.delivery.confirm).click();
}

async function drives(tab: DriverTab, ...steps: (keyof typeof ar.take)[]): Promise<void> {
  for (const step of steps) await tab.button(ar.take[step]).click();
}

function stopOnPage({ page, t }: Visitor, index: number): Locator {
  return page
    .getByRole('list', { name: t('stops.title') })
    .getByRole('listitem')
    .nth(index);
}

test.describe('in Arabic on a phone', () => {
  test.use(PHONE_ARABIC);

  test('a load drops at three sites without signal, in the order that the day allows, with a proof at each', async ({
    visit,
    phone,
  }) => {
    test.slow();
    const [session, winner, today] = await Promise.all([clientWith(500), haulier(), lastingToday()]);
    const client = await visit('/client/home', session);
    await beginsLoad(client, 'صحار', 'نزوى');
    await client.typeDay('shipments.field.pickUpDate', today);
    await fillsStop(client, 2, 'بركاء');
    await fillsStop(client, 3, 'سمائل');
    await client.findsScreenSound();
    const id = await postsLoad(client);
    await client.button('documents.add').click();
    await client.attach(CONTRACT_PDF);
    await client.confirm('documents.added');

    const { driverLink = '' } = await award(session, winner, id, inDays(1));
    const tab = await phone.open(driverLink);
    await tab.isReady();
    await expect(tab.text(ar.documents.kept)).toBeVisible();
    await phone.setSignal(false);
    await drives(tab, 'at_pickup', 'loaded', 'at_drop_off', 'failed');
    await tab.button(ar.failure.usual[0]).click();
    await tab.findsScreenSound();
    await tab.button(ar.failure.confirm).click();
    await drives(tab, 'at_drop_off');
    await handsOver(tab, 'خالد');
    await expect(tab.button(ar.take.at_drop_off)).toBeVisible();

    await tab.page.reload();
    const saved = tab.page.waitForEvent('download');
    await tab.text(ar.documents.kept).click();
    expect((await saved).suggestedFilename()).toBe(CONTRACT_PDF.name);
    await tab.findsScreenSound();
    await tab.button(ar.stop.tryAgain).click();
    await handsOver(tab, 'مريم');
    await drives(tab, 'at_drop_off');
    await handsOver(tab, RECEIVER);
    await expect(tab.text(stepsKept(ar, 9))).toBeVisible();
    await phone.setSignal(true);
    await expect(tab.text(ar.delivery.done)).toBeVisible();
    await tab.findsScreenSound();

    const { stops, stage } = await readShipment(id, session);
    expect([stage, ...stops.map(({ place, receiverName }) => [place, receiverName])]).toEqual([
      'delivered',
      ['sohar', undefined],
      ['barka', 'مريم'],
      ['samail', 'خالد'],
      ['nizwa', RECEIVER],
    ]);
    expect(new Set(stops.slice(1).map(({ proofFile }) => proofFile?.split('?')[0])).size).toBe(3);
    await expect(client.button('stops.proof')).toHaveCount(3);
    await client.findsScreenSound();
    const follower = await visit(new URL((await readShipment(id, session)).trackingLink ?? '').pathname);
    await expect(follower.page.getByRole('main')).toContainText('سمائل');
    await follower.findsScreenSound();
  });
});

test('a container comes from Sohar port and goes back empty within its free time', async ({ visit }) => {
  test.slow();
  const [session, winner, today] = await Promise.all([clientWith(500), haulier(), lastingToday()]);
  const client = await visit('/client/home', session);
  await beginsLoad(client, 'sohar port', 'rusayl');
  await client.typeDay('shipments.field.pickUpDate', today);
  await client.typeDay('shipments.field.dropOffDate', inDays(1));
  await client.button('container.add').click();
  await client.fill({ 'container.number': 'csqu 305438-4', 'container.seal': 'OM 4471' });
  await client.submit();
  await expect(client.text('errors.wrong_check_digit')).toBeVisible();
  await client.fill({ 'container.number': 'csqu 305438-3' });
  await client.field('container.returnsEmpty').check();
  await client.typeDay('container.freeUntil', today);
  await expect(client.text('stops.warning.return_after_free_time')).toBeVisible();
  await client.typeDay('container.freeUntil', inDays(3));
  await expect(client.text('stops.warning.return_after_free_time')).toBeHidden();
  await client.findsScreenSound();
  const id = await postsLoad(client);
  await expect(client.page.getByRole('main')).toContainText('CSQU3054383');

  await award(session, winner, id, inDays(1));
  const carrier = await visit(`/carrier/shipments/${id}`, winner.session);
  for (const milestone of ['at_pickup', 'loaded'] as const) {
    await carrier.button(`trips.action.${milestone}`).click();
    await carrier.confirm('trips.done.milestone');
  }
  await carrier.findsScreenSound();
  await carrier.button('trips.action.next_stop').click();
  await carrier.fill({ 'trips.receiverName': 'Warehouse' });
  await carrier.attach(await photo());
  await carrier.confirm('trips.done.milestone');
  await carrier.button('trips.action.deliver').click();
  await carrier.fill({ 'trips.receiverName': 'Port gate' });
  await carrier.attach(await photo());
  await carrier.confirm('trips.done.deliver');
  await expect(stopOnPage(client, 2)).toContainText(/Empty return.*Sohar.*Port gate/);
  await client.findsScreenSound();
});

test('a load for Riyadh shows its border, papers and local times, and is invoiced at the zero rate', async ({
  visit,
  phone,
}) => {
  test.slow();
  const profile = { vatNumber: 'OM1100012345', countriesServed: ['SA'] };
  const [session, winner, today] = await Promise.all([clientWith(500), haulier({ profile }), lastingToday()]);
  const client = await visit('/client/home', session);
  await beginsLoad(client, 'sohar', 'riyadh');
  await client.typeDay('shipments.field.pickUpDate', today);
  await client.typeDay('shipments.field.dropOffDate', inDays(3));
  await client.fill({ 'shipments.field.dropOffTime': '09:00' });
  await expect(client.field('border.post')).toBeVisible();
  await client.findsScreenSound();
  const id = await postsLoad(client);
  await expect(stopOnPage(client, 1)).toContainText('09:00 (Saudi Arabia time)');
  expect(new Date((await readShipment(id, session)).dropOffDate)).toEqual(new Date(`${inDays(3)}T06:00Z`));

  const { driverLink = '' } = await award(session, winner, id, `${inDays(3)}T09:00+03:00`);
  await expect(client.section('border.title')).toContainText(client.t('border.paper.naql_document'));
  await expect(client.text('trips.crew')).toBeVisible();
  await client.button('border.tick').click();
  await client.field('border.paper.bayan').check();
  await client.fill({ 'border.customsNumber': 'DEC 2027/118' });
  await client.confirm('border.saved');
  await client.findsScreenSound();

  const tab = await phone.open(driverLink);
  await drives(tab, 'at_pickup', 'loaded', 'at_border');
  await expect(tab.page.getByRole('main')).toContainText('DEC 2027/118');
  await tab.findsScreenSound();
  await drives(tab, 'cleared', 'at_drop_off');
  await tab.deliverWithPhoto();
  await expect(client.section('border.title')).toContainText(client.t('border.step.cleared'));
  await client.button('trips.action.confirm').click();
  await client.confirm('trips.done.confirm');
  // A job issues it, a moment after the charge.
  await expect
    .poll(() => call('GET', '/invoices/my-invoices?type=freight', undefined, session))
    .toMatchObject([{ vat: 0, total: 200, zeroRateReason: expect.any(String) }]);
});

test('a route that cannot be is refused at its own stop and field', async ({ visit }) => {
  const client = await visit('/client/home', await clientWith(10));
  await beginsLoad(client, 'dubai', 'riyadh');
  await client.submit();
  await expect(client.text('errors.both_ends_abroad')).toBeVisible();
  await client.pick('shipments.field.pickUpPlace', 'sohar');
  await fillsStop(client, 2, 'ibri');
  await client.typeDay('stops.field.Date', inDays(5));
  await client.submit();
  const dropOff = client.page.getByRole('group', { name: client.t('shipments.stop.dropOff'), exact: true });
  await expect(dropOff).toContainText(client.t('errors.stops_out_of_order'));
  await expect(client.field('stops.field.Address')).toHaveValue('Store 2');
});

test('a question is answered for every carrier, without the name of the one that asked', async ({
  visit,
}) => {
  const [session, asker, other] = await Promise.all([
    clientWith(10),
    haulier({ profile: { companyName: 'Hajar Haulage' } }),
    haulier(),
  ]);
  const id = await postLoad(session);
  const carrier = await visit(`/carrier/new-requests/${id}`, asker.session);
  await carrier.button('questions.ask').click();
  await carrier.fill({ 'questions.question': 'Hajar here. Is there a crane?' });
  await carrier.confirm('questions.asked');

  const client = await visit(`/client/shipments/${id}`, session);
  await client.button('questions.answer').click();
  await client.fill({ 'questions.yourAnswer': 'Yes, of 25 tons' });
  await client.field('questions.publish').check();
  await client.fill({ 'questions.asPublished': 'Is there a crane?' });
  await client.confirm('questions.answered');
  await client.findsScreenSound();

  const rival = await visit(`/carrier/new-requests/${id}`, other.session);
  await expect(rival.section('questions.title')).toContainText('Is there a crane?Yes, of 25 tons');
  await expect(rival.page.getByRole('main')).not.toContainText('Hajar');
  await rival.findsScreenSound();
});
