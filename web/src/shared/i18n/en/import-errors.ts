import type { ImportErrorKey } from '@domain/imports/import-errors';

export const importErrors: Record<ImportErrorKey, string> = {
  too_many_rows: 'A file may hold up to 5,000 rows. Split it into several files',
};
