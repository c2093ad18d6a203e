export const LANGUAGES = ['en', 'ar'] as const;
export type Language = (typeof LANGUAGES)[number];

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}

/** Keeps a name or an amount in its own direction inside a sentence of the other one. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

export type Words = Record<Language, string>;

/** A driver's page and messages are also in these two. */
export const DRIVER_LANGUAGES = [...LANGUAGES, 'ur', 'hi'] as const;
export type DriverLanguage = (typeof DRIVER_LANGUAGES)[number];

export function isDriverLanguage(value: unknown): value is DriverLanguage {
  return DRIVER_LANGUAGES.some((language) => language === value);
}
