import { expect } from '@playwright/test';
import { ar } from '../../src/areas/driver/labels/ar';
import { fill, stepsKept } from '../../src/areas/driver/labels/fill';
import { backdate } from '../support/backdate';
import { call } from '../support/backstage';
import { test as consoleTest } from '../support/console';
import { RECEIVER } from '../support/driver';
import { photo } from '../support/files';
import { test } from '../support/phone-test';
import {
  clientWith,
  deliver,
  haulier,
  inDays,
  lastingToday,
  offerOn,
  planTrip,
  postLoad,
  readShipment,
} from '../support/trips';
import { PHONE_ARABIC, type Visitor } from '../support/visitor';

async function accepts(visitor: Visitor): Promise<void> {
  await visitor
    .section('proposals.open')
    .getByRole('button', { name: visitor.t('proposals.action.accept') })
    .click();
  await expect(visitor.dialog).toBeVisible();
  await visitor.findsScreenSound();
  await visitor.confirm('proposals.done.accept');
}

for (const [name, screen] of [
  ['at a desk', {}],
  ['on a phone, in Arabic', PHONE_ARABIC],
] as const) {
  test.describe(name, () => {
    test.use(screen);

    test('the pickup slips a day, the truck waits six hours, two pallets break, and the invoice shows each line', async ({
      visit,
      phone,
    }) => {
      const [shipper, winner] = await Promise.all([
        clientWith(500),
        haulier({ profile: { vatNumber: 'OM1100000001' } }),
      ]);
      await lastingToday();
      const terms = {
        pickUpDate: `${inDays(1)}T08:00+04:00`,
        cargoUnit: 'pallet',
        quantity: 20,
        waitingRate: 5,
      };
      const id = await postLoad(shipper, terms);
      await call('PUT', `/shipment-offers/accept/${await offerOn(winner, id, 310)}`, {}, shipper);
      const driver = await phone.open((await readShipment(id, winner.session)).driverLink ?? '');
      await driver.isReady();

      const client = await visit(`/client/shipments/${id}`, shipper);
      await client.button('proposals.action.propose_change').click();
      await client.typeDay('shipments.field.pickUpDate', inDays(2));
      await client.fill({ 'common.requiredReason': 'The kiln is a day behind' });
      await client.findsScreenSound();
      await client.confirm('proposals.done.propose');

      const carrier = await visit('/carrier/home', winner.session);
      await carrier
        .section('offers.waiting')
        .getByRole('link', { name: carrier.t('shipments.todo.answer') })
        .click();
      await expect(carrier.section('proposals.open').getByRole('row')).toHaveCount(4);
      await carrier.findsScreenSound();
      await accepts(carrier);
      expect(await readShipment(id, shipper)).toMatchObject({
        dropOffDate: inDays(3),
        deliveringTime: inDays(3),
      });
      await driver.page.reload();
      await expect(driver.text(ar.newPlan.text)).toBeVisible();
      await driver.findsScreenSound();
      await driver.button(ar.newPlan.read).click();

      await backdate(id, { appointmentMinutesAgo: 365, arrivalMinutesAgo: 375 });
      await client.page.reload();
      await expect(client.page.getByRole('timer')).toContainText('6:0');
      await expect(client.page.getByRole('main')).toContainText('16.250');
      await client.findsScreenSound();
      await driver.page.reload();
      await driver.take('loaded');
      await carrier.button('waiting.claim').click();
      await expect(carrier.field('proposals.amount')).toHaveValue('16.250');
      await carrier.findsScreenSound();
      await carrier.confirm('proposals.done.propose');
      await expect(client.section('proposals.open')).toContainText('342.563');
      await accepts(client);

      await driver.take('at_drop_off');
      await phone.setSignal(false);
      await driver.button(ar.take.deliver).click();
      await driver.page.getByLabel(ar.delivery.takePhoto).setInputFiles(await photo());
      await driver.page.getByLabel(ar.delivery.receiver).fill(RECEIVER);
      await driver.button(ar.delivery.exception).click();
      await driver.page.getByLabel(ar.addPhoto).setInputFiles(await photo());
      await expect(driver.page.getByAltText(ar.delivery.photoAlt)).toHaveCount(2);
      await driver.page.getByLabel(ar.delivery.damaged).fill('٢');
      await driver.page.getByLabel(ar.delivery.remark).fill('Two pallets are cracked');
      await driver.findsScreenSound();
      await driver.button(ar.delivery.confirm).click();
      await expect(driver.text(ar.delivery.doneUnsent)).toBeVisible();
      await phone.setSignal(true);

      await expect(client.section('trips.proof')).toContainText(client.t('incidents.damaged', { count: 2 }));
      await client.button('proposals.action.propose_deduction').click();
      await client.fill({ 'proposals.amount': '20' });
      await expect(client.dialog).toContainText('321.563');
      await client.findsScreenSound();
      await client.confirm('proposals.done.propose');
      await expect(carrier.section('proposals.open')).toContainText('295.838');
      await accepts(carrier);
      await expect(client.section('trips.money.title')).toContainText(
        /310\.000.*-20\.000.*16\.250.*15\.313.*321\.563/,
      );
      await client.findsScreenSound();
      await expect
        .poll(() => call('GET', `/invoices/my-invoices?shipmentId=${id}`, undefined, shipper))
        .toMatchObject([
          {
            total: 321.563,
            lines: [
              { kind: 'freight', taxableAmount: 290 },
              { kind: 'waiting', taxableAmount: 16.25 },
            ],
          },
        ]);
      await client.button('proposals.evidence').click();
      await expect(client.dialog.locator('canvas').first()).toBeVisible();
    });
  });
}

test('a breakdown that is reported without signal arrives once, and its estimate reaches the tracking link', async ({
  visit,
  phone,
}) => {
  const trip = await planTrip();
  const driver = await phone.open(trip.driverLink);
  await driver.isReady();
  await phone.setSignal(false);
  await driver.button(ar.incident.report).click();
  await driver.button(ar.incident.kinds.breakdown).click();
  await driver.button(fill(ar.incident.inHours, { hours: 48 })).click();
  await driver.page.getByLabel(ar.addPhoto).setInputFiles(await photo());
  await expect(driver.page.getByAltText(ar.delivery.photoAlt)).toBeVisible();
  await driver.findsScreenSound();
  await driver.button(ar.failure.confirm).click();
  await expect(driver.text(stepsKept(ar, 1))).toBeVisible();
  await driver.page.reload();
  await expect(driver.text(ar.sync.waiting)).toBeVisible();
  await phone.setSignal(true);
  await expect(driver.text(ar.sync.sent)).toBeVisible();

  const carrier = await visit(`/carrier/shipments/${trip.shipment._id}`, trip.carrier);
  await carrier.button('incidents.report').click();
  await carrier.fill({ 'stops.remark': 'The mechanic is on his way' });
  await carrier.findsScreenSound();
  await carrier.confirm('incidents.done');
  const client = await visit(`/client/shipments/${trip.shipment._id}`, trip.client);
  await expect(client.section('incidents.title').getByRole('listitem')).toHaveText([
    /Delay.*mechanic/,
    /Breakdown.*expected.*File 1/,
  ]);
  await client.findsScreenSound();
  await expect(
    (await visit(trip.trackingPath)).page.getByText(/The carrier’s estimate, given /),
  ).toBeVisible();
});

test('a stop is added to a trip that is on its way, at a new price', async ({ visit }) => {
  const trip = await planTrip();
  await call('PUT', `/shipments/progress/${trip.shipment._id}`, { milestone: 'loaded' }, trip.carrier);
  const client = await visit(`/client/shipments/${trip.shipment._id}`, trip.client);
  await client.button('proposals.action.propose_change').click();
  await client.button('proposals.changeStops').click();
  await client.button('stops.add').click();
  await client.pick('stops.field.Place', 'nizwa');
  await client.fill({
    'stops.field.Address': 'Dealer yard',
    'proposals.price': '200',
    'common.requiredReason': 'A second buyer',
  });
  await client.findsScreenSound();
  await client.confirm('proposals.done.propose');
  await accepts(await visit(`/carrier/shipments/${trip.shipment._id}`, trip.carrier));
  expect(await readShipment(trip.shipment._id, trip.client)).toMatchObject({
    stopCount: 3,
    agreedPrice: 200,
    stage: 'going',
  });
});

test('a bidder reads what changed in the load, and stands by its price in one tap', async ({ visit }) => {
  const [shipper, bidder] = await Promise.all([clientWith(500), haulier()]);
  const id = await postLoad(shipper);
  await offerOn(bidder, id, 210);
  const client = await visit(`/client/shipments/update/${id}`, shipper);
  await expect(client.text('shipments.form.resetsOffers')).toBeVisible();
  await client.fill({ 'shipments.field.weightKg': '19500' });
  await client.confirm('shipments.done.edit');
  await expect(client.page.getByText(client.t('offers.obstacle.load_changed'))).toBeVisible();

  const carrier = await visit('/carrier/home', bidder.session);
  await carrier.section('offers.waiting').getByRole('link').click();
  await expect(carrier.section('offers.mine').getByRole('cell')).toHaveText(['18,000 kg', '19,500 kg']);
  await carrier.findsScreenSound();
  await carrier.page.getByRole('button', { name: /Stand by 210\.000/ }).click();
  await expect(client.button('offers.action.award')).toBeVisible();
});

test('a dispute with an amount and photos ends when the carrier accepts it', async ({ visit }) => {
  const trip = await planTrip();
  await deliver(trip);
  const client = await visit(`/client/shipments/${trip.shipment._id}`, trip.client);
  await client.button('trips.action.dispute').click();
  await client.fill({ 'trips.whatWentWrong': 'Rust on two coils', 'trips.disputeAmountOptional': '15.750' });
  await client.attach(await photo());
  await client.attach(await photo());
  await client.confirm('trips.done.dispute');
  const carrier = await visit(`/carrier/shipments/${trip.shipment._id}`, trip.carrier);
  await expect(carrier.section('proposals.open').getByRole('button', { name: /File \d/ })).toHaveCount(2);
  await accepts(carrier);
  expect(await readShipment(trip.shipment._id, trip.client)).toMatchObject({
    stage: 'settled',
    charged: { price: 170 },
  });
});

consoleTest(
  'an extra that the client declines goes to an admin, who awards a part',
  async ({ visit, operate }) => {
    const trip = await planTrip();
    const page = `shipments/${trip.shipment._id}`;
    const claim = {
      shipmentId: trip.shipment._id,
      kind: 'extra',
      type: 'labour',
      amount: 12,
      reason: 'Three men',
    };
    await call('POST', '/proposals/create', claim, trip.carrier);
    const client = await visit(`/client/${page}`, trip.client);
    await client.button('proposals.action.decline').click();
    await client.confirm('proposals.done.decline');
    const carrier = await visit(`/carrier/${page}`, trip.carrier);
    await carrier.button('proposals.action.refer').click();
    await carrier.confirm('proposals.done.refer');

    const operator = await operate('/admin/home');
    const { visitor: admin } = operator;
    await operator.attendTo('extrasToDecide');
    await expect(operator.row(trip.shipment.number)).toBeVisible();
    await admin.findsScreenSound();
    await operator.row(trip.shipment.number).getByRole('link', { name: trip.shipment.number }).click();
    await admin.button('proposals.action.decide').click();
    await admin.fill({ 'trips.amount': '8', 'trips.ruling': 'Two men were needed' });
    await admin.findsScreenSound();
    await admin.confirm('proposals.done.decide');
    await expect(client.section('trips.money.title')).toContainText('193.750');
  },
);
