import { chromium, expect, type Locator } from '@playwright/test';
import type { Session } from '../../src/shared/api/types';
import { bringMorning } from '../support/backdate';
import { call, newContact, PASSWORD, register } from '../support/backstage';
import { WHOLE_BROWSER } from '../support/browsers';
import { codeAfter } from '../support/messages';
import { deliverPush, tapNotification, test } from '../support/push';
import { clientWith, postLoad } from '../support/trips';
import { PHONE_ARABIC } from '../support/visitor';

// The headless shell has no notifications, and installs nothing.
test.use({ launchOptions: WHOLE_BROWSER, viewport: PHONE_ARABIC.viewport });

for (const language of ['en', 'ar'] as const) {
  test.describe(`in ${language}`, () => {
    test.use({ language });

    test('an owner-driver without e-mail registers, hears of a load, bids in three taps and wins', async ({
      visit,
      push,
    }) => {
      const { phoneNumber } = newContact();
      const driver = await visit('/carrier/home');
      const { page } = driver;
      await push.serve(page);
      await driver.button('auth.byPhone.signIn').click();
      await driver.dialog.getByLabel(driver.t('account.phoneNumber')).fill(phoneNumber);
      const { code } = await codeAfter(phoneNumber, () => driver.submit());
      await expect(driver.field('code.label')).toBeFocused();
      // As a cheap phone does, while he reads the code in WhatsApp.
      await page.reload();
      await driver.fill({ 'code.label': code.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'.charAt(Number(digit))) });
      await driver.findsScreenSound();
      await driver.submit();
      await driver.fill({ 'account.firstName': 'Salim', 'account.lastName': 'Al Balushi' });
      await driver.field('byPhone.wantsMessages').check();
      await driver.confirm('auth.signup_success');

      await driver.button('getStarted.truck').click();
      await expect(driver.dialog.getByRole('textbox')).toHaveCount(1);
      await driver.fill({ 'fleet.form.plate': language === 'en' ? '70451 HD' : '70452 HD' });
      await driver.pick('fleet.form.truckType', 'flatbed 40');
      await driver.confirm('fleet.truck.added');
      // A private window gets no offer to install from the browser itself.
      await page.evaluate(() => {
        const prompt = (): boolean => Reflect.set(window, 'isPrompted', true);
        dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
      });
      await driver.button('install.title').click();
      expect(await page.evaluate('isPrompted')).toBe(true);
      await driver.button('push.allowHere').click();
      await driver.seesToast('push.allowed');
      await expect(driver.text('getStarted.push')).toBeHidden();
      await driver.findsScreenSound();

      const client = await clientWith(500);
      const loadId = await postLoad(client);
      const news = await push.next(loadId, () => bringMorning(loadId));
      expect(await deliverPush(page, news)).toEqual({
        body: expect.stringContaining(language === 'ar' ? 'صلالة' : 'Salalah'),
        lang: language,
        dir: language === 'ar' ? 'rtl' : 'ltr',
      });

      await page.addInitScript(() =>
        addEventListener(
          'click',
          () => Reflect.set(window, 'taps', Number(Reflect.get(window, 'taps') ?? 0) + 1),
          true,
        ),
      );
      await tapNotification(page, news);
      await expect(driver.button('shipmentOffers.make')).toBeInViewport();
      await driver.button('shipmentOffers.make').click();
      await expect(driver.field('offers.yourPrice')).toBeFocused();
      await page.keyboard.type('210');
      for (const chosen of ['trips.truck', 'trips.driver'] as const)
        await expect(driver.field(chosen)).not.toHaveValue('');
      await driver.submit();
      await expect(driver.dialog).toBeHidden();
      expect(1 + (await page.evaluate<number>('taps'))).toBe(3);

      const offers = await call<{ _id: string }[]>(
        'GET',
        `/shipment-offers/shipment/${loadId}`,
        undefined,
        client,
      );
      await page.goto('/carrier/home');
      await call('PUT', `/shipment-offers/accept/${offers[0]?._id ?? ''}`, {}, client);
      const won = await push.next(loadId);
      await deliverPush(page, won);
      await tapNotification(page, won);
      const ownTrip = driver.link('trips.link.driver.open');
      await expect(ownTrip).toBeInViewport();
      await driver.findsScreenSound();
      await ownTrip.click();
      await expect(page).toHaveURL(/\/driver\//);
      await expect(page.getByText('Steel coils')).toBeVisible();
      await expect
        .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL))
        .toContain('/driver-worker.js');
    });
  });
}

test('push comes back for the user who allowed it on a browser, and for nobody else', async ({
  visit,
  push,
}) => {
  const [first, second] = await Promise.all([register('client'), register('client')]);
  const visitor = await visit('/', first);
  const { page, t } = visitor;
  await push.serve(page);
  const isSubscribed = (): Promise<boolean> => page.evaluate(() => 'isSubscribed' in localStorage);
  async function stateOf({ email }: Session, password = PASSWORD): Promise<string | undefined> {
    const session = await call<Session>('POST', '/auth/authenticate', { email, password });
    type Channels = { channels: { channel: string; state: string }[] };
    const { channels } = await call<Channels>('GET', '/profile/channels', undefined, session);
    return channels.find(({ channel }) => channel === 'push')?.state;
  }
  async function switchTo({ email }: Session): Promise<void> {
    await visitor.chooseFromUserMenu(t('auth.logOut'));
    await expect.poll(isSubscribed).toBe(false);
    await page.goto('/client/profile');
    const field = (label: string): Locator => visitor.dialog.getByLabel(label, { exact: true });
    await field(t('account.email')).fill(email);
    await field(t('auth.password')).fill(PASSWORD);
    await visitor.confirm('auth.login_success');
  }

  await page.goto('/client/profile');
  await visitor.button('push.allowHere').click();
  await expect(visitor.text('push.state.on')).toBeVisible();
  await switchTo(second);
  await expect(visitor.text('push.state.off')).toBeVisible();
  expect([await stateOf(first), await stateOf(second)]).toEqual(['no_address', 'no_address']);
  await switchTo(first);
  await expect.poll(() => stateOf(first)).toBe('open');

  const password = 'Another-pass2';
  await visitor.button('profile.password.change').click();
  await visitor.fill({
    'profile.password.current': PASSWORD,
    'auth.newPassword': password,
    'auth.confirmPassword': password,
  });
  await visitor.confirm('profile.password.changed');
  await expect.poll(() => stateOf(first, password)).toBe('open');
  await visitor.button('push.stop').click();
  await visitor.seesToast('push.stopped');
  expect(await stateOf(first, password)).toBe('no_address');

  await page.addInitScript(() => Object.defineProperty(Notification, 'permission', { value: 'denied' }));
  await page.reload();
  await expect(visitor.text('push.state.denied')).toBeVisible();
});

test('the app can be installed, keeps no cache, and says when it is offline', async ({ baseURL }) => {
  const session = await register('carrier');
  // Chromium installs nothing from a private window, which every other context is.
  const context = await chromium.launchPersistentContext('', { ...WHOLE_BROWSER, baseURL });
  try {
    const page = await context.newPage();
    await page.addInitScript((stored) => Object.assign(localStorage, stored), {
      access_token: session.access_token,
      user: JSON.stringify(session),
    });
    await page.goto('/carrier/home');
    await page.waitForFunction(async () => (await navigator.serviceWorker.ready).active);
    const devTools = await context.newCDPSession(page);
    expect(await devTools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });

    await page.reload();
    await expect(page.getByRole('banner')).toBeVisible();
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
    await context.setOffline(true);
    await page.reload();
    await expect(page.getByRole('heading')).toHaveText(['لا يوجد اتصال', 'You are offline']);
    await context.setOffline(false);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByRole('banner')).toBeVisible();
  } finally {
    await context.close();
  }
});
