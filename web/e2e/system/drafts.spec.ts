import { expect } from '@playwright/test';
import { call, PASSWORD, register } from '../support/backstage';
import { CONTRACT_PDF } from '../support/files';
import { haulier, offerOn, postLoad } from '../support/trips';
import { PHONE_ARABIC, test, type Visitor } from '../support/visitor';

async function signIn(visitor: Visitor, email: string): Promise<void> {
  await visitor.fill({ 'account.email': email, 'auth.password': PASSWORD });
  await visitor.confirm('auth.login_success');
}

test.describe('on a phone in Arabic', () => {
  test.use(PHONE_ARABIC);

  test('Back closes a dialog, which keeps its typing until it is cancelled or sent', async ({ visit }) => {
    const carrier = await visit('/carrier/home', await register('carrier'));
    const { page, dialog } = carrier;
    const open = (): Promise<void> => carrier.button('fleet.truck.add').first().click();
    const plate = carrier.field('fleet.form.plate');
    await carrier.button('shell.openMenu').click();
    await page.getByRole('navigation').locator('[href="/carrier/trucks"]').click();

    await open();
    await plate.fill('4521 AB');
    await carrier.button('fleet.form.papers').click();
    await carrier.field('fleet.file.registration').setInputFiles(CONTRACT_PDF);
    await dialog
      .getByRole('button', { name: carrier.t('common.calendar.choose') })
      .first()
      .click();
    await expect(page.getByRole('grid')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('grid')).toBeHidden();
    await expect(plate).toBeVisible();
    await page.goBack();
    await expect(dialog).toBeHidden();
    await expect(page).toHaveURL('/carrier/trucks');

    await open();
    await expect(plate).toHaveValue('4521 AB');
    await expect(dialog).toContainText(CONTRACT_PDF.name);
    await carrier.findsScreenSound();
    await carrier.button('common.cancel').click();
    await open();
    await expect(plate).toHaveValue('');

    await plate.fill('77 RS');
    await carrier.pick('fleet.form.truckType', 'flatbed 40');
    await page.goBack();
    await open();
    await carrier.confirm('fleet.truck.added');
    await open();
    await expect(plate).toHaveValue('');
    await carrier.button('common.close').click();

    // However many dialogs there were, one Back leaves the page.
    await page.goBack();
    await expect(page).toHaveURL('/carrier/home');
  });
});

test("a page's draft outlasts Back and an expired session, and is no other account's", async ({ visit }) => {
  const [first, second] = await Promise.all([register('client'), register('client')]);
  const client = await visit('/client/home', first);
  const { page } = client;
  const cargo = client.field('shipments.field.cargoDescription');
  const expire = async (): Promise<void> => {
    const token = await page.evaluate(() => localStorage.getItem('access_token'));
    await call('POST', '/auth/logout', {}, { ...first, access_token: token ?? '' });
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  };
  await client.link('shipments.post').first().click();
  await client.pick('shipments.field.pickUpPlace', 'sohar');
  await client.button('shipments.form.moreDetails').click();
  await client.fill({ 'shipments.field.cargoDescription': 'Marble', 'shipments.field.reference': 'PO-7' });
  await page.goBack();
  await expect(cargo).toBeHidden();
  await page.goForward();
  await expect(client.field('shipments.field.pickUpPlace')).toHaveValue('Sohar');
  await expect(client.field('shipments.field.reference')).toHaveValue('PO-7');

  await expire();
  await signIn(client, second.email);
  await expect(cargo).toHaveValue('');
  await expire();
  await signIn(client, first.email);
  await expect(cargo).toHaveValue('Marble');
  await client.button('common.draft.startAgain').click();
  await expect(cargo).toHaveValue('');

  await cargo.fill('Dates');
  await client.chooseFromUserMenu(client.t('auth.logOut'));
  await client.button('auth.signIn').click();
  await signIn(client, first.email);
  await client.link('shipments.post').first().click();
  await expect(cargo).toHaveValue('');
});

test('a password is not kept', async ({ visit }) => {
  const visitor = await visit('/');
  await visitor.button('auth.signIn').click();
  await visitor.fill({ 'account.email': 'maryam@example.test', 'auth.password': PASSWORD });
  await visitor.page.goBack();
  await visitor.button('auth.signIn').click();
  await expect(visitor.dialog.locator('[name=email]')).toHaveValue('maryam@example.test');
  await expect(visitor.field('auth.password')).toHaveValue('');
});

test('a reason is kept for its own offer only, and so is an unsent message', async ({ visit }) => {
  const session = await register('client');
  const id = await postLoad(session);
  await Promise.all([200, 210].map(async (price) => offerOn(await haulier(), id, price)));
  const client = await visit(`/client/shipments/${id}`, session);
  for (const [button, field] of [
    ['offers.action.reject', 'common.reason'],
    ['messages.start', 'messages.text'],
  ] as const) {
    await client.button(button).first().click();
    await client.field(field).fill('Too dear');
    await client.page.goBack();
    await client.button(button).last().click();
    await expect(client.field(field)).toHaveValue('');
    await client.page.goBack();
    await client.button(button).first().click();
    await expect(client.field(field)).toHaveValue('Too dear');
    await client.page.goBack();
  }
});
