import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import type { Session } from '../../src/shared/api/types';
import { call, newContact, PASSWORD, postContract, register } from '../support/backstage';
import { photo } from '../support/files';
import { PHONE_ARABIC, test } from '../support/visitor';

function signIn(email: string, password = PASSWORD): Promise<Session> {
  return call('POST', '/auth/authenticate', { email, password });
}

test('details, picture, address and e-mail choices are saved, and a refusal stands at its field', async ({
  visit,
}) => {
  const [session, other] = await Promise.all([register('carrier'), register('client')]);
  const visitor = await visit('/carrier/profile', session);
  const { page } = visitor;
  const topBar = page.getByRole('banner');

  await visitor.fill({
    'account.companyName': 'Dhofar Haulage',
    'account.phoneNumber': other.phoneNumber,
    'profile.vatNumber': 'om 1100012345',
  });
  await visitor.submit();
  await expect(visitor.field('account.phoneNumber')).toHaveAccessibleDescription(
    visitor.t('errors.phone_exist'),
  );
  await visitor.fill({ 'account.phoneNumber': newContact().phoneNumber });
  await visitor.confirm('account.updated');
  await expect(topBar).toContainText('Dhofar Haulage');
  await expect(visitor.field('profile.vatNumber')).toHaveValue('OM1100012345');

  await visitor.button('profile.picture.add').click();
  await visitor.attach(await photo());
  await visitor.confirm('account.updated');
  await expect(topBar.locator('img')).toBeVisible();
  await visitor.button('profile.picture.remove').click();
  await expect(topBar.locator('img')).toHaveCount(0);

  const { email } = newContact();
  await visitor.button('profile.email.change').click();
  await visitor.fill({ 'account.email': email, 'profile.password.current': PASSWORD });
  await visitor.confirm('account.updated');
  await expect(visitor.section('profile.security')).toContainText(email);

  await page
    .getByRole('group', { name: visitor.t('profile.emails.topic.market') })
    .getByLabel(visitor.t('channels.name.email'))
    .click();
  await visitor.seesToast('profile.emails.saved');
  expect(await call('GET', '/profile/email-preferences', undefined, session)).toMatchObject({ market: true });
});

test('a device is signed out, and a new password ends every session but this one', async ({ visit }) => {
  const session = await register('client');
  const lost = await signIn(session.email);
  const visitor = await visit('/client/profile', session);
  await visitor.button('profile.devices.signOut').click();
  await visitor.seesToast('profile.devices.signedOut');
  await expect(call('GET', '/auth/current', undefined, lost)).rejects.toThrow('invalid_token');

  const elsewhere = await visit('/client/home', await signIn(session.email));
  await expect(elsewhere.page.locator('h1')).toBeVisible();
  await visitor.button('profile.password.change').click();
  await visitor.fill({
    'profile.password.current': 'Not-mine1',
    'auth.newPassword': 'Another-pass2',
    'auth.confirmPassword': 'Another-pass2',
  });
  await visitor.submit();
  await expect(visitor.dialog).toContainText(visitor.t('errors.wrong_password'));
  await visitor.fill({ 'profile.password.current': PASSWORD });
  await visitor.confirm('profile.password.changed');

  // Its stream would be refused at the next ping anyway. Coming online makes it ask now.
  await elsewhere.page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(elsewhere.page).toHaveURL('/');
  await expect(visitor.section('profile.devices.title').getByRole('listitem')).toHaveCount(1);
  await visitor.page.reload();
  await expect(visitor.text('profile.devices.current')).toBeVisible();
  await signIn(session.email, 'Another-pass2');
});

test.describe('in Arabic on a phone', () => {
  test.use(PHONE_ARABIC);

  test('a client rereads the policy, downloads its data, settles what is open and closes its account', async ({
    visit,
  }) => {
    const session = await register('client');
    const contract = await postContract(session);
    const visitor = await visit('/client/profile', session);
    const { page, dialog } = visitor;

    await visitor.button('common.legal.privacy').click();
    await expect(dialog).toContainText(visitor.t('landing.legal.operator'));
    await visitor.findsScreenSound();
    await visitor.button('common.close').click();

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      visitor.button('common.file.download').click(),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toContain(session.email);

    await visitor.button('profile.closing.start').click();
    await expect(dialog).toContainText(visitor.t('profile.closing.obstacle.contracts'));
    await dialog.getByRole('link', { name: visitor.t('contracts.title.client') }).click();
    await expect(page).toHaveURL('/client/contracts');
    // The address changes first, and the profile stays until the next page's code has come.
    await expect(page.getByRole('heading', { level: 1 })).toContainText(visitor.t('contracts.title.client'));
    await call('DELETE', `/contracts/${contract._id}`, undefined, session);

    await page.goBack();
    await visitor.button('profile.closing.start').click();
    await visitor.fill({ 'profile.password.current': PASSWORD });
    await visitor.findsScreenSound();
    await visitor.submit();
    await visitor.seesToast('profile.closing.done');
    await expect(page).toHaveURL('/');
    await expect(signIn(session.email)).rejects.toThrow('wrong_credentials');
  });
});

test('somebody who accepted older terms is asked again', async ({ visit }) => {
  const session = await register('client');
  const visitor = await visit('/client/home', session);
  await expect(visitor.page.locator('h1')).toBeVisible();
  await expect(visitor.button('auth.consent.accept')).toBeHidden();

  await visitor.page.route('**/auth/current', async (route) => {
    const user = (await (await route.fetch()).json()) as object;
    await route.fulfill({ json: { ...user, consentVersion: '2026-01-01' } });
  });
  await visitor.page.reload();
  await visitor.findsScreenSound();
  await visitor.button('auth.consent.accept').click();
  await visitor.seesToast('timeline.terms_accepted');
  await expect(visitor.button('auth.consent.accept')).toBeHidden();
});
