import { isLanguage, type Language } from '@domain/core/language';
import type { Schemas } from '../../../shared/api/types';
import { useStore } from '../../../shared/state/store';
import { keptStore } from '../open-trip';
import { ar } from './ar';
import { type DriverLabels, en } from './en';

function phoneLanguage(): Language {
  return navigator.languages.map((tag) => tag.split('-')[0]).find(isLanguage) ?? 'en';
}

/** In the language that the driver chose, or else the one the carrier set, or else the phone's. */
export function useLabels(): {
  labels: DriverLabels;
  language: Language;
  nameOf: (named: Schemas['NamesView']) => string;
} {
  const { language: chosen, trip } = useStore(keptStore);
  const language = chosen ?? trip?.lang ?? phoneLanguage();
  return {
    labels: { en, ar }[language],
    language,
    nameOf: ({ nameEn, nameAr }) => (language === 'ar' ? nameAr : nameEn),
  };
}
