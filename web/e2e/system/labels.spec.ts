import { expect } from '@playwright/test';
import { LANGUAGES } from '@domain/core/language';
import { register } from '../support/backstage';
import { test } from '../support/visitor';

for (const language of LANGUAGES) {
  test.describe(`in ${language}`, () => {
    test.use({ language });

    test('a visitor downloads the labels of one language only', async ({ visit }) => {
      const { page, t } = await visit('/client/home', await register('client'));
      await expect(page.locator('h1')).toHaveText(t('shell.home'));
      const loaded = await page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name),
      );
      const catalogues = new Set(loaded.flatMap((name) => /\w+\.(?:en|ar)(?=-)/.exec(name) ?? []));
      expect(catalogues).toEqual(new Set([`public.${language}`, `product.${language}`]));
    });
  });
}

test('a planted gap in the labels is a fault, which would fail any test', async ({ visit }) => {
  const { page, faults } = await visit('/');
  await page.route('**/assets/pages.en-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'export default []' }),
  );
  await page.goto('/track/none');
  await expect.poll(() => faults).toContain('Missing label: tracking.dead');
  await page.close();
  expect(faults.splice(0).filter((fault) => !fault.startsWith('Missing label'))).toEqual([]);
});
