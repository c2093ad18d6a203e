import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Session } from '../../src/shared/api/types';
import { call, demoAdmin, mailTo, newContact, PASSWORD, postContract, register } from '../support/backstage';
import { test } from '../support/console';
import { runningContract } from '../support/contracts';
import { countOf, makesOne, type Tapped } from '../support/double-tap';
import { CONTRACT_PDF } from '../support/files';
import { codeAfter, codesTo } from '../support/messages';
import { deliver, haulier, inDays, planTrip, postLoad, readShipment } from '../support/trips';
import type { Visitor } from '../support/visitor';

const SOURCES = join(import.meta.dirname, '../../src');

const NOT_TAPPED = {
  '/auth/authenticate': 'makes only a session',
  '/auth/authenticate-code': 'makes only a session',
  '/profile/verify-email': 'makes nothing that is kept',
  '/auth/logout': 'makes nothing',
  '/tenders/lane-sheet': 'only reads a file',
  '/tenders/bid-sheet/{id}': 'only reads a file',
  '/profile/second-factor/start': 'replaces the secret before it',
  '/card-payments/create': 'makes only a session at the gateway',
  '/admin/approvals': 'answers the open request that is the same',
  '/admin/statements/import': 'keeps each line once',
  '/admin/queues/pass': 'makes nothing that is kept',
};

const LOAD = {
  'shipments.field.pickUpAddress': 'Gate 2',
  'shipments.field.dropOffAddress': 'Plot 14',
  'shipments.field.cargoDescription': 'Steel coils',
  'shipments.field.weightKg': '12000',
};
const NEW_PASSWORD = { 'auth.password': PASSWORD, 'auth.confirmPassword': PASSWORD };

function tap(visitor: Visitor, route: string, tapped: Tapped | Tapped['count']): Promise<void> {
  return test.step(route, () => makesOne(visitor, route, 'count' in tapped ? tapped : { count: tapped }));
}

function adminList(name: string, q: string): string {
  return `/admin/${name}?filter=${encodeURIComponent(JSON.stringify({ q }))}`;
}

test('every route that the web app posts to is tapped in this file', async () => {
  const names = (await readdir(SOURCES, { recursive: true })).filter((name) => /\.tsx?$/.test(name));
  const code = (await Promise.all(names.map((name) => readFile(join(SOURCES, name), 'utf8')))).join();
  const routes = [...code.matchAll(/api\.POST\(\s*['`]\/api\/v0\.1([^'`]+)/g)].map(([, route = '']) => route);
  const spec = await readFile(import.meta.filename, 'utf8');
  const tapped = [...spec.matchAll(/tap\(\s*\w+,\s*'([^']+)'/g)].map(([, route = '']) => route);
  expect(new Set([...tapped, ...Object.keys(NOT_TAPPED)])).toEqual(new Set(routes));
});

test('a call-off, a schedule and a renewal are each made once', async ({ visit }) => {
  const { client: session, contract } = await runningContract(100);
  const contractPage = `/client/contracts/${contract._id}`;
  const client = await visit(`${contractPage}/call-off`, session);
  await client.fill(LOAD);
  await tap(client, '/shipments/create', countOf('/shipments/my-shipments', session));
  expect(await call('GET', '/credit/my-balance', undefined, session)).toMatchObject({ held: 100 });

  await client.page.goto(`${contractPage}/schedules/add`);
  await tap(client, '/schedules/create', countOf(`/schedules/contract/${contract._id}`, session));

  await client.button('running.action.renew').click();
  await tap(client, '/contracts/create', countOf('/contracts/my-contracts', session));
});

test("a client's loads, contract, address and transfer are each made once", async ({ visit }) => {
  const session = await register('client');
  const shipments = countOf('/shipments/my-shipments', session);
  const client = await visit(`/client/shipments/add?copy=${await postLoad(session)}`, session);
  const { page } = client;
  await tap(client, '/shipments/create', shipments);

  await client.button('documents.add').click();
  await client.attach(CONTRACT_PDF);
  const loadId = page.url().split('/').at(-1) ?? '';
  await tap(
    client,
    '/load-documents/create',
    async () => (await readShipment(loadId, session)).documents.length,
  );

  await page.goto('/client/shipments/import');
  const sheet = [
    'From,Pickup address,Pickup date,To,Drop-off address,Drop-off date,Truck type,Cargo,Unit,Quantity,Weight',
    `Sohar,Gate 2,${inDays(2)},Nizwa,Store,${inDays(3)},flatbed-40ft,Tiles,pallet,20,1250`,
  ].join('\n');
  const file = { name: 'week.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) };
  await client.field('imports.file.label').setInputFiles(file);
  const button = page.getByRole('button', {
    name: client.t('imports.shipments.confirm', { smart_count: 1, count: 1 }),
  });
  await button.waitFor();
  await tap(client, '/${kind}/import', { count: shipments, button });

  await page.goto('/client/contracts');
  await client.button('contracts.add').first().click();
  await client.fill({
    'contracts.field.shipments': '4',
    'contracts.offeredPrice': '185',
    'contracts.field.distance': '1050',
    'contracts.duration': '12',
  });
  await tap(client, '/contracts/create', countOf('/contracts/my-contracts', session));

  await page.goto('/client/addresses');
  await client.button('addresses.add').first().click();
  await client.fill({ 'addresses.field.name': 'Depot', 'addresses.field.address': 'Gate 2' });
  await client.pick('addresses.field.place', 'sohar');
  await tap(client, '/addresses/create', countOf('/addresses/my-addresses', session));

  await page.goto('/client/bills/history');
  await client.button('bills.transfer.report').click();
  await client.fill({ 'bills.transfer.amount': '150', 'bills.transfer.reference': randomUUID().slice(0, 8) });
  await client.attach(CONTRACT_PDF);
  await tap(client, '/top-ups/create', countOf('/top-ups/my-top-ups', session));
});

test("a carrier's offers, message, truck, driver and lane alert are each made once", async ({ visit }) => {
  const [{ session }, client] = await Promise.all([haulier(), register('client')]);
  const [loadId, contract] = await Promise.all([postLoad(client), postContract(client)]);
  const carrier = await visit(`/carrier/new-requests/${loadId}`, session);
  const { page } = carrier;
  await carrier.button('shipmentOffers.make').click();
  await carrier.fill({ 'offers.yourPrice': '210' });
  await expect(carrier.field('trips.truck')).not.toHaveValue('');
  await expect(carrier.field('trips.driver')).not.toHaveValue('');
  await tap(carrier, '/shipment-offers/create', countOf('/shipment-offers/my-offers', session));

  await carrier.section('messages.title').getByRole('button').click();
  await carrier.fill({ 'messages.text': 'Chains included' });
  const messages = countOf(`/messages/subject/${loadId}?carrierId=${session.accountId}`, session);
  await tap(carrier, '/messages/create', { count: messages, staysOnPage: true });

  const orderId = await postLoad(client, { truckCount: 3 });
  await page.goto(`/carrier/new-requests/${orderId}`);
  await carrier.button('questions.ask').click();
  await carrier.fill({ 'questions.question': 'Is there a crane?' });
  await tap(carrier, '/questions/create', countOf(`/questions/shipment/${orderId}`, session));
  await carrier.button('shipmentOffers.make').click();
  await carrier.fill({ 'orders.pricePerTruck': '210' });
  await tap(carrier, '/order-offers/create', countOf('/order-offers/my-offers', session));

  await page.goto(`/carrier/contracts/${contract._id}`);
  await carrier.button('contractOffers.add').click();
  await carrier.fill({ 'offers.yourPrice': '179' });
  await tap(carrier, '/contract-offers/create', countOf(`/contract-offers/contract/${contract._id}`, client));

  await page.goto('/carrier/trucks');
  await carrier.button('fleet.truck.add').first().click();
  await carrier.fill({ 'fleet.form.plate': '4521 AB' });
  await carrier.pick('fleet.form.truckType', 'flatbed 40');
  await tap(carrier, '/trucks/create', countOf('/trucks/my-trucks', session));

  await page.goto('/carrier/drivers');
  await carrier.button('fleet.driver.add').first().click();
  await carrier.fill({
    'fleet.form.firstName': 'Ahmed',
    'fleet.form.lastName': 'Al Kindi',
    'fleet.form.phone': newContact().phoneNumber,
  });
  await tap(carrier, '/drivers/create', countOf('/drivers/my-drivers', session));

  await page.goto('/carrier/lane-alerts');
  await carrier.button('laneAlerts.add').click();
  await carrier.pick('laneAlerts.to', 'salalah');
  await tap(carrier, '/lane-alerts/create', countOf('/lane-alerts/my-alerts', session));
});

test('an advert, a load sent to it and a bid from the board are each made once', async ({ visit }) => {
  const [{ session }, shipper] = await Promise.all([haulier(), register('client')]);
  const carrier = await visit('/carrier/empty-trucks', session);
  await carrier.button('emptyTrucks.advertise').click();
  await carrier.pick('emptyTrucks.field.place', 'shalim');
  await carrier.typeDay('emptyTrucks.field.lastDay', inDays(3));
  await tap(carrier, '/empty-trucks/create', countOf('/empty-trucks/my-adverts', session));

  const { number } = await readShipment(await postLoad(shipper), shipper);
  const [advert] = await call<{ place: string }[]>('GET', '/empty-trucks/my-adverts', undefined, session);
  const client = await visit(`/client/empty-trucks?near=${advert?.place ?? ''}&radiusKm=0`, shipper);
  await client.button('emptyTrucks.send').click();
  await tap(
    client,
    '/empty-trucks/send-load',
    countOf('/notifications/my-notifications', session, 'empty truck'),
  );

  await carrier.page.goto(`/carrier/load-board?q=${number}`);
  await carrier.page.getByRole('row').getByRole('textbox').fill('250');
  await expect(carrier.text('credit.youWillReceive')).toBeVisible();
  await tap(carrier, '/order-offers/create', countOf('/order-offers/my-offers', session));
});

test('an approval, an invitation, its acceptance and a tender are each made once', async ({ visit }) => {
  const [session, known, invited] = await Promise.all([
    register('client'),
    register('carrier'),
    register('carrier'),
  ]);
  const [companyName, { email }] = [`x${randomUUID().slice(0, 8)}`, newContact()];
  await call('PUT', '/profile', { companyName }, known);
  const carriers = countOf('/network/my-carriers', session);
  const client = await visit(`/client/carriers?q=${companyName}`, session);
  await tap(client, '/network/add', {
    count: carriers,
    button: client.button('network.approve'),
    staysOnPage: true,
  });

  await client.button('network.invite').click();
  await client.fill({ 'account.email': email });
  await tap(client, '/network/invite', countOf('/network/my-invitations', session));
  const carrier = await visit(/\/carry-for\/[\w-]+/.exec(await mailTo(email))?.[0] ?? '', invited);
  await tap(carrier, '/network/invitations/accept', {
    count: carriers,
    button: carrier.button('network.received.accept'),
  });

  await client.page.goto('/client/tenders/add');
  await client.fill({ 'tenders.field.title': 'Tiles' });
  await client.field('network.audience.label').selectOption('network');
  await client.button('tenders.form.addLane').click();
  await client.pick('contracts.field.origin', 'sohar');
  await client.pick('contracts.field.destination', 'nizwa');
  await client.pick('contracts.field.truckType', 'flatbed 40');
  await client.fill({ 'tenders.field.loads': '10' });
  await client.submit();
  await expect(client.dialog).toBeHidden();
  await tap(client, '/tenders/create', countOf('/tenders/my-tenders', session));
});

test('a change and a claim are each proposed once', async ({ visit }) => {
  const { carrier: session, shipment } = await planTrip();
  const proposals = countOf(`/proposals/shipment/${shipment._id}`, session);
  const carrier = await visit(`/carrier/shipments/${shipment._id}`, session);
  await carrier.button('proposals.action.propose_change').click();
  await carrier.fill({ 'proposals.price': '190', 'common.requiredReason': 'Diesel' });
  await tap(carrier, '/proposals/create', proposals);
  await carrier.button('proposals.action.claim_extra').click();
  await carrier.fill({ 'proposals.amount': '4', 'common.requiredReason': 'Two men' });
  await tap(carrier, '/proposals/create', proposals);
});

test('an account, its colleague, key and webhook, and a contact message are each made once', async ({
  visit,
}) => {
  const admin = await demoAdmin();
  const [{ email, phoneNumber }, colleague] = [newContact(), newContact()];
  const owner = await visit('/#contact');
  await owner.fill({
    'landing.contact.name': 'Maryam',
    'landing.contact.email': email,
    'landing.contact.message': 'Dates from Nizwa',
  });
  await tap(owner, '/contact-messages/create', countOf(adminList('contact-messages', email), admin, email));

  await owner.button('landing.carrier.start').click();
  await owner.field('auth.isIndependent').check();
  await owner.fill({
    'account.firstName': 'Salim',
    'account.lastName': 'Said',
    'account.email': email,
    'account.phoneNumber': phoneNumber,
    ...NEW_PASSWORD,
  });
  await tap(owner, '/auth/register', countOf(adminList('users', email), admin, email));
  const session = await call<Session>('POST', '/auth/authenticate', { email, password: PASSWORD });

  await owner.page.goto('/carrier/integrations');
  await owner.button('apiKeys.create').click();
  await owner.fill({ 'apiKeys.name': 'ERP' });
  await tap(owner, '/api-keys/create', countOf('/api-keys/my-api-keys', session));
  await owner.button('common.secret.saved').click();

  await owner.button('webhooks.add').click();
  // The product itself, which answers 404.
  await owner.fill({ 'webhooks.field.url': new URL('/api/v0.1/hook', owner.page.url()).href });
  await tap(owner, '/webhooks/create', countOf('/webhooks/my-webhooks', session));
  await owner.button('common.secret.saved').click();

  const [webhook] = await call<{ _id: string }[]>('GET', '/webhooks/my-webhooks', undefined, session);
  await owner.button('webhooks.log').click();
  await tap(owner, '/webhooks/test/{id}', {
    count: countOf(`/webhooks/deliveries/${webhook?._id ?? ''}`, session),
    button: owner.button('webhooks.sendTest'),
    staysOnPage: true,
  });

  await owner.page.goto('/carrier/team');
  await owner.button('team.invite').first().click();
  await owner.fill({ 'account.email': colleague.email });
  await tap(owner, '/invitations/create', countOf('/invitations/my-invitations', session));

  const joiner = await visit(/\/join\/[\w-]+/.exec(await mailTo(colleague.email))?.[0] ?? '');
  await joiner.fill({ 'account.firstName': 'Maryam', 'account.lastName': 'Said', ...NEW_PASSWORD });
  await tap(joiner, '/invitations/accept', countOf('/colleagues/my-colleagues', session));
});

test("a company paper and an admin's invitation are each made once", async ({ visit, operate }) => {
  const [session, { email }] = [await register('carrier'), newContact()];
  const carrier = await visit('/carrier/profile', session);
  await carrier.section('papers.title').getByRole('button').first().click();
  await carrier.attach(CONTRACT_PDF);
  await carrier.typeDay('papers.expiresOn', inDays(300));
  await tap(carrier, '/company-papers/create', countOf('/company-papers/my-papers', session));

  const operator = await operate('/admin/admins');
  const { visitor: admin } = operator;
  await operator.press('admin.actions.inviteAdmin.title');
  await admin.fill({ 'account.email': email });
  await tap(admin, '/admin/invitations', countOf('/admin/invitations', await demoAdmin(), email));
});

test('a code and an account by phone are each made once', async ({ visit }) => {
  const { phoneNumber } = newContact();
  const lastName = `x${randomUUID().slice(0, 8)}`;
  const driver = await visit('/carrier/home');
  await driver.button('auth.byPhone.signIn').click();
  await driver.dialog.getByLabel(driver.t('account.phoneNumber')).fill(phoneNumber);
  const { code } = await codeAfter(phoneNumber, () =>
    tap(driver, '/auth/request-code', async () => (await codesTo(phoneNumber)).length),
  );
  await driver.fill({ 'code.label': code });
  await driver.submit();
  await driver.fill({ 'account.firstName': 'Salim', 'account.lastName': lastName });
  const accounts = countOf(adminList('users', lastName), await demoAdmin(), lastName);
  await tap(driver, '/auth/register-by-phone', accounts);
});

test("a rating, and the console's entries, payouts and messages are each made once", async ({
  visit,
  operate,
}) => {
  const trip = await planTrip();
  const { client, carrier, shipment } = trip;
  await deliver(trip);
  await call('PUT', `/shipments/confirm-delivery/${shipment._id}`, {}, client);
  const word = `x${randomUUID().slice(0, 8)}`;
  const payee = { companyName: word, iban: 'OM810180000001299123456', currentPassword: PASSWORD };
  await call('PUT', '/profile', payee, carrier);

  const rater = await visit(`/client/shipments/${shipment._id}`, client);
  await rater.button('ratings.rate').click();
  await rater.dialog.getByRole('radio').last().check();
  const rated = `/ratings/shipment/${shipment._id}`;
  const ratings = async (): Promise<number> =>
    JSON.stringify(await call('GET', rated, undefined, client)).split('"stars"').length - 1;
  await tap(rater, '/ratings/create', ratings);

  const operator = await operate(`/admin/clients/${client._id}`);
  const { visitor: admin } = operator;
  const movements = countOf('/credit/my-movements', client);
  const open = async (
    action: 'receipt' | 'refund' | 'adjust' | 'creditNote' | 'notify' | 'broadcast' | 'runPayouts',
    values: Parameters<Visitor['fill']>[0] = {},
  ): Promise<void> => {
    await operator.press(`admin.actions.${action}.title`);
    await admin.fill(values);
    await admin.dialog.locator('textarea:visible').first().fill(word);
  };
  await open('receipt', { 'bills.transfer.amount': '10', 'bills.transfer.reference': `${word}-in` });
  await tap(admin, '/admin/receipts', movements);
  await open('refund', { 'bills.transfer.amount': '10', 'bills.transfer.reference': `${word}-out` });
  await tap(admin, '/admin/refunds', movements);
  await open('adjust', { 'bills.transfer.amount': '10' });
  await tap(admin, '/admin/adjustments', movements);
  await open('notify');
  await tap(
    admin,
    '/notifications',
    countOf('/notifications/my-notifications', client, `"content":"${word}"`),
  );

  const [invoice] = await call<{ _id: string }[]>(
    'GET',
    '/invoices/my-invoices?type=freight',
    undefined,
    client,
  );
  await admin.page.goto(`/admin/invoices/${invoice?._id ?? ''}`);
  await open('creditNote');
  await admin.dialog.getByLabel(operator.t('admin.dialog.amountExVat')).fill('5');
  await tap(admin, '/admin/credit-notes', movements);

  await admin.page.goto('/admin/payouts');
  await open('runPayouts');
  await admin.dialog.getByLabel(operator.t('admin.run.only')).fill(word);
  await admin.page.getByRole('option', { name: word }).click();
  await tap(admin, '/admin/payout-runs', countOf('/payouts/my-payouts', carrier));

  await admin.page.goto('/admin/notifications/all');
  await open('broadcast');
  // Other tests count the notifications of their clients and carriers.
  await admin.dialog.getByRole('combobox').selectOption('admin');
  const heard = countOf('/notifications/my-notifications', await demoAdmin(), `"content":"${word}"`);
  await tap(admin, '/admin/broadcasts', heard);
});
