import { expect } from '@playwright/test';
import { TOTP } from 'otpauth';
import { PASSWORD, register } from '../support/backstage';
import { PHONE_ARABIC, test } from '../support/visitor';

test.use(PHONE_ARABIC);

test('a second factor is added from the profile, and signing in then asks for a code', async ({ visit }) => {
  const session = await register('client');
  const owner = await visit('/client/profile', session);
  await owner.button('secondFactor.add').click();
  await owner.fill({ 'profile.password.current': PASSWORD });
  await owner.submit();
  const secret = await owner.dialog.locator('code').innerText();
  await owner.findsScreenSound();
  await owner.fill({ 'auth.secondFactor': new TOTP({ secret }).generate() });
  await owner.submit();
  await expect(owner.text('secondFactor.keepThem')).toBeVisible();
  const [recoveryCode = ''] = (await owner.dialog.locator('code').innerText()).split('\n');
  await owner.button('common.secret.saved').click();
  await expect(owner.text('secondFactor.isOn')).toBeVisible();

  const elsewhere = await visit('/client/home');
  await elsewhere.dialog.getByLabel(elsewhere.t('account.email'), { exact: true }).fill(session.email);
  await elsewhere.fill({ 'auth.password': PASSWORD });
  await elsewhere.submit();
  await elsewhere.fill({ 'auth.secondFactor': recoveryCode });
  await elsewhere.submit();
  await expect(elsewhere.page.locator('h1')).toHaveText(elsewhere.t('shell.home'));
});
