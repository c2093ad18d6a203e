import { expect } from '@playwright/test';
import type { Schemas, Session } from '../../src/shared/api/types';
import { call, mailTo, newContact, PASSWORD, register } from '../support/backstage';
import { codeAfter, messagesTo, registerByPhone } from '../support/messages';
import { addTruck, clientWith, offerOn, planTrip, postLoad, readShipment } from '../support/trips';
import { PHONE_ARABIC, test, type Visitor } from '../support/visitor';

const IBAN = 'OM810180000001299123456';

async function fillCode(visitor: Visitor, number: string): Promise<void> {
  const { code } = await codeAfter(number, () => visitor.button('code.send').last().click());
  await visitor.fill({ 'code.label': code });
}

async function startByPhone(visitor: Visitor, number: string): Promise<void> {
  await visitor.button('auth.byPhone.signIn').click();
  await visitor.dialog.getByLabel(visitor.t('account.phoneNumber')).fill(number);
  await fillCode(visitor, number);
}

function current(session: Session): Promise<Session> {
  return call('GET', '/auth/current', undefined, session);
}

test('a verified phone gets the chosen topics, guards the IBAN, and signs in to a link’s page', async ({
  visit,
}) => {
  const session = await register('carrier');
  const { phoneNumber = '' } = session;
  const carrier = await visit('/carrier/profile#emails', session);
  await expect(carrier.text('channels.state.unverified')).toHaveCount(2);
  await carrier.button('verification.phone.verify').first().click();
  await fillCode(carrier, phoneNumber);
  await carrier.fill({ 'profile.password.current': PASSWORD });
  await carrier.findsScreenSound();
  await carrier.confirm('verification.phone.done');

  const trips = carrier.page.getByRole('group', { name: carrier.t('profile.emails.topic.trips') });
  await trips.getByLabel(carrier.t('channels.name.whatsapp')).click();
  await carrier.seesToast('profile.emails.saved');
  const { channels } = await call<Schemas['ChannelsView']>('GET', '/profile/channels', undefined, session);
  expect(channels.filter(({ channel }) => channel === 'whatsapp' || channel === 'sms')).toMatchObject([
    { state: 'open', topics: { trips: true, offers: false } },
    { state: 'open', topics: { trips: false } },
  ]);

  await carrier.button('profile.iban.add').click();
  await expect(carrier.text('verification.holdWarning')).toBeVisible();
  await carrier.fill({ 'profile.iban.label': IBAN, 'profile.password.current': PASSWORD });
  await carrier.submit();
  await expect(carrier.text('errors.code_required')).toBeVisible();
  await fillCode(carrier, phoneNumber);
  await carrier.confirm('account.updated');
  const hold = carrier.page.getByText('Payouts are held until');
  await expect(hold).toBeVisible();
  await carrier.page.goto('/carrier/bills');
  await expect(hold).toBeVisible();

  const elsewhere = await visit('/carrier/trucks');
  await startByPhone(elsewhere, phoneNumber);
  const bySms = await codeAfter(phoneNumber, () => elsewhere.button('code.bySms').click());
  expect(bySms.channel).toBe('sms');
  await elsewhere.page.reload();
  await elsewhere.fill({ 'code.label': bySms.code === '000000' ? '111111' : '000000' });
  await elsewhere.submit();
  await expect(elsewhere.field('code.label')).toHaveAccessibleDescription(elsewhere.t('errors.wrong_code'));
  await elsewhere.fill({ 'code.label': bySms.code });
  await elsewhere.submit();
  await expect(elsewhere.page).toHaveURL('/carrier/trucks');
});

test('whoever holds a phone takes its number from an account that has not verified it', async ({ visit }) => {
  const squatter = await register('client');
  const driver = await visit('/carrier/home');
  await startByPhone(driver, squatter.phoneNumber ?? '');
  await driver.submit();
  await driver.fill({ 'account.firstName': 'Salim', 'account.lastName': 'Said' });
  await driver.submit();
  await expect(driver.text('byPhone.claimHint')).toBeVisible();
  await driver.confirm('auth.signup_success');
  expect((await current(squatter)).phoneNumber).toBeUndefined();
});

test('a client has the tracking link sent to the receiver, who stops the messages and undoes it', async ({
  visit,
}) => {
  const { client: session, carrier, shipment } = await planTrip();
  const { phoneNumber } = newContact();
  const client = await visit(`/client/shipments/update/${shipment._id}`, session);
  await client.page
    .getByRole('group', { name: client.t('shipments.form.at.dropOff') })
    .getByLabel(client.t('account.phoneNumber'))
    .fill(phoneNumber);
  await client.field('shipments.sendsTracking.label').check();
  await client.submit();
  await expect(client.section('shipments.details')).toBeVisible();
  const isChosen = async (): Promise<unknown> => (await readShipment(shipment._id, session)).sendsTracking;
  expect(await isChosen()).toBe(true);
  await client.field('shipments.sendsTracking.label').click();
  await expect.poll(isChosen).toBeFalsy();
  await call('PUT', `/shipments/progress/${shipment._id}`, { milestone: 'loaded' }, carrier);
  await client.page.reload();
  await client.field('shipments.sendsTracking.label').click();
  await expect.poll(() => messagesTo(phoneNumber, /\/track\//)).toHaveLength(1);

  const [message] = await messagesTo(phoneNumber, /\/track\//);
  const path = /\/unsubscribe\/phone-[\w-]+/.exec(message?.text ?? '')?.[0] ?? '';
  const receiver = await visit(path);
  await receiver.button('optOut.title').click();
  await expect(receiver.text('optOut.doneHint')).toBeVisible();
  await receiver.findsScreenSound();
  await receiver.button('optOut.undo').click();
  await receiver.seesToast('optOut.undone');
  await receiver.page.goto(`${path}0`);
  await receiver.button('optOut.title').click();
  await expect(receiver.text('optOut.deadHint')).toBeVisible();
});

test.describe('in Arabic on a phone', () => {
  test.use(PHONE_ARABIC);

  test('a code stands for the password that an owner-driver does not have', async ({ visit }) => {
    const session = await registerByPhone();
    const { email, phoneNumber } = newContact();
    const driver = await visit('/carrier/profile', session);
    await expect(driver.text('verification.noPassword')).toBeVisible();
    await driver.findsScreenSound();

    await driver.button('verification.phone.change').click();
    await driver.fill({ 'verification.phone.new': phoneNumber });
    const { code } = await codeAfter(phoneNumber, () => driver.button('code.send').first().click());
    await driver.fill({ 'code.labelOfNew': code });
    await fillCode(driver, session.phoneNumber ?? '');
    await driver.confirm('account.updated');

    await driver.button('verification.email.add').first().click();
    await driver.fill({ 'account.email': email });
    await fillCode(driver, phoneNumber);
    await driver.confirm('account.updated');
    const path = /\/verify-email\/[\w-]+/.exec(await mailTo(email))?.[0] ?? '';
    const reader = await visit(`${path}x`);
    await reader.button('verification.email.confirm').click();
    await expect(reader.text('verification.email.deadHint')).toBeVisible();
    await reader.page.goto(path);
    await reader.findsScreenSound();
    expect(await current(session)).toMatchObject({ email, isEmailVerified: false });
    await reader.button('verification.email.confirm').click();
    await expect(reader.text('verification.email.done')).toBeVisible();
    expect(await current(session)).toMatchObject({
      phoneNumber: `+968${phoneNumber}`,
      isEmailVerified: true,
    });

    await driver.button('profile.closing.start').click();
    await fillCode(driver, phoneNumber);
    await driver.submit();
    await driver.seesToast('profile.closing.done');
  });

  test('a number that has opted out by its link is resumed on the profile', async ({ visit }) => {
    const session = await registerByPhone();
    const { phoneNumber = '' } = session;
    // Any trip of his sends its link, with the way to stop such messages.
    const [driver] = await call<{ _id: string }[]>('GET', '/drivers/my-drivers', undefined, session);
    const [client, truckId] = await Promise.all([clientWith(500), addTruck(session)]);
    const offerId = await offerOn(
      { session, truckId, driverId: driver?._id ?? '' },
      await postLoad(client),
      180,
    );
    await call('PUT', `/shipment-offers/accept/${offerId}`, {}, client);
    const link = /\/unsubscribe\/phone-[\w-]+/;
    await expect.poll(() => messagesTo(phoneNumber, link)).not.toHaveLength(0);
    const path = link.exec((await messagesTo(phoneNumber, link))[0]?.text ?? '')?.[0] ?? '';

    const reader = await visit(path, session);
    await expect(reader.button('optOut.title')).toBeVisible();
    expect(JSON.stringify(await call('GET', '/profile/channels', undefined, session))).not.toContain(
      'opted_out',
    );
    await reader.button('optOut.title').click();
    await expect(reader.button('optOut.undo')).toBeVisible();
    await reader.page.goto('/carrier/profile#emails');
    await expect(reader.text('channels.state.opted_out')).toHaveCount(2);
    await reader.button('channels.resume').first().click();
    await expect(reader.text('channels.state.opted_out')).toHaveCount(1);
  });
});
