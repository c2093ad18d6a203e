import { COLUMNS } from '@domain/imports/columns';
import type { ImportKind } from '@domain/imports/imports';
import type { Language } from '@domain/language';

export function headingOf(kind: ImportKind, field: string, language: Language): string | undefined {
  return COLUMNS[kind].find((column) => column.field === field)?.heading[language];
}
