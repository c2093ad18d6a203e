import type { Page } from '@playwright/test';
import axe from 'axe-core';

/** Axe's serious and critical findings. It is loaded once for a page, and reports nothing of what passes. */
export async function seriousFaultsOn(page: Page): Promise<[rule: string, elements: string[]][]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const inPage = Reflect.get(window, 'axe') as typeof axe;
    const { violations } = await inPage.run({ resultTypes: ['violations'], selectors: false });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }): [string, string[]] => [id, nodes.map(({ html }) => html)]);
  });
}
