import type { Page } from '@playwright/test';

/** Runs in the page. Playwright fills a field without a click, so each field that is typed into counts as one. */
function listen(): void {
  const typedInto = new Set<EventTarget | null>();
  let clicks = 0;
  addEventListener('click', ({ isTrusted }) => (clicks += Number(isTrusted)), true);
  addEventListener('input', ({ target }) => typedInto.add(target), true);
  Reflect.set(window, 'countClicks', () => clicks + typedInto.size);
}

/** Counts until the page is loaded again, after which reading fails. */
export async function countClicks(page: Page): Promise<() => Promise<number>> {
  await page.evaluate(listen);
  return () => page.evaluate(() => (Reflect.get(window, 'countClicks') as () => number)());
}
