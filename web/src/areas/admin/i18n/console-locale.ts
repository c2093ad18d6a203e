import polyglotI18nProvider from 'ra-i18n-polyglot';
import raEn from 'ra-language-english';
import { useMemo } from 'react';
import type { I18nProvider } from 'react-admin';
import type { Language } from '@domain/core/language';
import { isErrorKey } from '@domain/error-status';
import type { LabelKey, PathsOf } from '../../../shared/i18n/labels';
import { useLocale } from '../../../shared/i18n/locale';
import { ar } from './ar';
import { en } from './en';
import { raAr } from './ra-ar';

export type ConsoleKey = `admin.${PathsOf<typeof en>}`;
/** One of the console's own labels, which only admins download, or one of the product's. */
export type Label = ConsoleKey | LabelKey;

export interface ConsoleLocale {
  language: Language;
  t: (key: Label, values?: Record<string, string | number>) => string;
}

/** Each knows one language, so that react-admin has no locale of its own to keep. */
const I18N_PROVIDERS: Record<Language, I18nProvider> = {
  en: polyglotI18nProvider(() => ({ ...raEn, admin: en }), 'en'),
  ar: polyglotI18nProvider(() => ({ ...raAr, admin: ar }), 'ar'),
};

function isConsoleKey(key: Label): key is ConsoleKey {
  return key.startsWith('admin.');
}

export function useConsoleLocale(): ConsoleLocale {
  const { t, language } = useLocale();
  const { translate } = I18N_PROVIDERS[language];
  return { language, t: (key, values) => (isConsoleKey(key) ? translate(key, values) : t(key, values)) };
}

/** react-admin's inputs ask it to word a field's problem, which the forms and the server give as an error's key. */
export function useProviderOfLabels(): I18nProvider {
  const { t, language } = useLocale();
  return useMemo(() => {
    const provider = I18N_PROVIDERS[language];
    return {
      ...provider,
      translate: (key, values) => (isErrorKey(key) ? t(`errors.${key}`) : provider.translate(key, values)),
    };
  }, [t, language]);
}
