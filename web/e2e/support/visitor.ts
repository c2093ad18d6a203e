import { test as base, type BrowserContext, expect, type Locator, type Page } from '@playwright/test';
import type { Day } from '@domain/core/calendar';
import type { Language } from '@domain/core/language';
import { EVERY_LABEL } from '../../src/app/labels/every-label';
import type { Session } from '../../src/shared/api/types';
import type { LabelKey, Translate } from '../../src/shared/i18n/labels';
import { translatorOf } from '../../src/shared/i18n/translator';
import { seriousFaultsOn } from './accessibility';
import type { Upload } from './files';

export const DESKTOP_ENGLISH = { language: 'en', viewport: { width: 1280, height: 800 } } as const;
export const PHONE_ARABIC = { language: 'ar', viewport: { width: 360, height: 740 } } as const;

/** One person at one browser, who finds things by their labels in their own language. */
export class Visitor {
  readonly page: Page;
  readonly dialog: Locator;
  readonly t: Translate;
  /** Any that is left at the end fails the test, so a test that plants one takes it out again. */
  readonly faults: string[];

  constructor(page: Page, language: Language, faults: string[] = []) {
    this.faults = faults;
    this.page = page;
    this.dialog = page.getByRole('dialog');
    this.t = translatorOf(language, EVERY_LABEL[language]);
  }

  button(label: LabelKey): Locator {
    return this.page.getByRole('button', { name: this.t(label), exact: true });
  }

  text(label: LabelKey): Locator {
    return this.page.getByText(this.t(label), { exact: true });
  }

  field(label: LabelKey): Locator {
    return this.page
      .getByLabel(this.t(label), { exact: true })
      .and(this.page.locator('input, select, textarea'));
  }

  async fill(values: Partial<Record<LabelKey, string>>): Promise<void> {
    for (const [label, value] of Object.entries(values)) await this.field(label as LabelKey).fill(value);
  }

  async pick(label: LabelKey, search: string): Promise<void> {
    await this.field(label).fill(search);
    await this.page.getByRole('listbox').getByRole('option').first().click();
  }

  /** Types into the date field as a person would: month, day, year. */
  async typeDay(label: LabelKey, day: Day): Promise<void> {
    const field = this.page.getByRole('group', { name: this.t(label), exact: true });
    const [year = '', month = '', date = ''] = day.split('-');
    for (const [part, digits] of [
      ['month', month],
      ['day', date],
      ['year', year],
    ] as const) {
      await field.getByRole('spinbutton', { name: this.t(`common.calendar.${part}`) }).click();
      await this.page.keyboard.type(digits);
    }
  }

  link(label: LabelKey): Locator {
    return this.page.getByRole('main').getByRole('link', { name: this.t(label), exact: true });
  }

  section(title: LabelKey): Locator {
    return this.page.getByRole('region', { name: this.t(title) });
  }

  /** The rows of the page's table, without its headings. */
  rows(): Locator {
    return this.page.getByRole('main').locator('tbody tr');
  }

  async attach(file: Upload): Promise<void> {
    await this.dialog.locator('input[type=file]').first().setInputFiles(file);
  }

  async submit(): Promise<void> {
    await this.page.locator('button[type=submit]:not(footer *)').last().click();
  }

  async seesToast(label: LabelKey): Promise<void> {
    await expect(this.page.getByRole('alert').filter({ hasText: this.t(label) })).toBeVisible();
  }

  /** Submits the open dialog, and waits for its toast and for it to close. */
  async confirm(toast: LabelKey): Promise<void> {
    await this.submit();
    await this.seesToast(toast);
    await expect(this.dialog).toBeHidden();
    await this.button('common.dismiss').dispatchEvent('click');
  }

  async chooseFromUserMenu(name: string): Promise<void> {
    await this.page.getByRole('button', { name: this.t('shell.userMenu', { name: '' }) }).click();
    await this.page.getByRole('menuitem', { name }).click();
  }

  /** For a test of what a person does by hand, which a live update would otherwise do first. */
  async stopLiveUpdates(): Promise<void> {
    await this.page.route('**/notifications/stream', (route) => route.abort());
    await this.page.reload();
  }

  async followNotification(content: string): Promise<void> {
    await this.page.getByRole('button', { name: this.t('notifications.title') }).click();
    await this.dialog.getByRole('link', { name: content }).click({ timeout: 45_000 });
    await expect(this.dialog).toBeHidden();
  }

  /** Once loaded, the screen does not scroll sideways. */
  async findsScreenFitting(): Promise<void> {
    await expect(this.page.locator('h1')).toBeAttached();
    await expect(this.page.getByRole('progressbar')).toHaveCount(0);
    // A list is dimmed until its next page has come.
    await expect(this.page.locator('[aria-busy=true]')).toHaveCount(0);
    const overflow = await this.page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
    expect(overflow).toBeLessThanOrEqual(0);
  }

  /** The screen fits, and has no serious accessibility fault. */
  async findsScreenSound(): Promise<void> {
    await this.findsScreenFitting();
    expect(await seriousFaultsOn(this.page)).toEqual([]);
  }
}

/** Runs in the page. Playwright's own `storageState` opens a whole page more to do this. */
function storeOnce(stored: Record<string, string>): void {
  if (!location.protocol.startsWith('http') || sessionStorage.getItem('isStored')) return;
  sessionStorage.setItem('isStored', 'true');
  for (const [name, value] of Object.entries(stored)) localStorage.setItem(name, value);
}

interface Fixtures {
  language: Language;
  /**
   * Opens a path in a browser of its own.
   * The test fails if that browser logs an error, as it does for a missing label, or calls another origin.
   */
  visit: (path: string, as?: Session) => Promise<Visitor>;
}

export const test = base.extend<Fixtures>({
  language: ['en', { option: true }],
  async visit({ browser, baseURL, language }, provide) {
    if (!baseURL) throw new Error('The product was not launched');
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];

    await provide(async (path, session) => {
      const stored = {
        lang: language,
        ...(session && { access_token: session.access_token, user: JSON.stringify(session) }),
      };
      const context = await browser.newContext();
      contexts.push(context);
      const page = await context.newPage();
      await page.addInitScript(storeOnce, stored);
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => {
        // The browser logs each refused API call itself, and tests provoke those on purpose.
        const isRefusal = /\/(api|unsubscribe)\//.test(message.location().url);
        if (message.type() === 'error' && !isRefusal) faults.push(message.text());
      });
      page.on('request', (request) => {
        if (/^https?:/.test(request.url()) && !request.url().startsWith(baseURL)) faults.push(request.url());
      });
      await page.goto(path);
      return new Visitor(page, language, faults);
    });

    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});
