import { randomUUID } from 'node:crypto';
import { expect, type Locator } from '@playwright/test';
import type { Language } from '@domain/core/language';
import type { Side } from '@domain/core/roles';
import { ar } from '../../src/areas/admin/i18n/ar';
import type { ConsoleKey } from '../../src/areas/admin/i18n/console-locale';
import { en } from '../../src/areas/admin/i18n/en';
import type { Session } from '../../src/shared/api/types';
import { translatorOf } from '../../src/shared/i18n/translator';
import { call, demoAdmin, register } from './backstage';
import { test as base, type Visitor } from './visitor';

export function newWord(): string {
  return `x${randomUUID().slice(0, 8)}`;
}

export async function company(side: Side, companyName: string): Promise<Session> {
  const session = await register(side);
  await call('PUT', '/profile', { companyName }, session);
  return session;
}

/** An admin in the console, who also knows its own labels. */
class Operator {
  readonly visitor: Visitor;
  readonly t: (key: ConsoleKey, values?: Record<string, string | number>) => string;

  constructor(visitor: Visitor, language: Language) {
    this.visitor = visitor;
    this.t = translatorOf(language, [{ admin: { en, ar }[language] }]);
  }

  async press(label: ConsoleKey): Promise<void> {
    await this.visitor.page.getByRole('button', { name: this.t(label), exact: true }).click();
  }

  row(text: string): Locator {
    return this.visitor.page.getByRole('row').filter({ hasText: text });
  }

  /** Follows one of the dashboard's counts to its list. */
  async attendTo(matter: keyof typeof en.dashboard.matter): Promise<void> {
    await this.visitor.page.getByRole('link', { name: this.t(`admin.dashboard.matter.${matter}`) }).click();
  }

  async search(words: string, matches: number): Promise<void> {
    await this.visitor.page.getByRole('searchbox').fill(words);
    await expect(this.visitor.page).toHaveURL(/%22q%22/);
    await expect(this.visitor.page.locator('tbody tr')).toHaveCount(matches);
  }
}

export const test = base.extend<{ operate: (path: string, as?: Session) => Promise<Operator> }>({
  async operate({ visit, language }, provide) {
    await provide(async (path, as) => new Operator(await visit(path, as ?? (await demoAdmin())), language));
  },
});
