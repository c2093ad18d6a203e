import type { ImportErrorKey } from '@domain/imports/import-errors';

export const importErrors: Record<ImportErrorKey, string> = {
  too_many_rows: 'يتسع الملف لـ 5,000 صف كحد أقصى. قسّمه إلى عدة ملفات',
};
