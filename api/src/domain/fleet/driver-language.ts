import { type DriverLanguage, isLanguage, type Language } from '../core/language.js';

/** Released programs and cached driver pages know only English and Arabic in `lang`, so `pageLang` has all four. */
export function languageFieldsOf(stored: DriverLanguage | undefined): {
  lang?: Language;
  pageLang?: DriverLanguage;
} {
  return { lang: isLanguage(stored) ? stored : undefined, pageLang: stored };
}

/**
 * What an edit does to the stored language: `undefined` leaves it, and `null` removes it. A program may send back a
 * whole record, so a field that only repeats what was answered says nothing.
 */
export function editedLanguage(
  stored: DriverLanguage | undefined,
  sent: { lang?: Language | null; pageLang?: DriverLanguage | null },
): DriverLanguage | null | undefined {
  const answered = languageFieldsOf(stored);
  const changed = (['pageLang', 'lang'] as const).find(
    (field) => sent[field] !== undefined && sent[field] !== (answered[field] ?? null),
  );
  return changed && sent[changed];
}
