import { COLUMNS } from '@domain/integrations/imports/columns';
import type { SheetKind } from '@domain/integrations/imports/imports';
import type { Language } from '@domain/core/language';

export function headingOf(kind: SheetKind, field: string, language: Language): string | undefined {
  return COLUMNS[kind].find((column) => column.field === field)?.heading[language];
}
