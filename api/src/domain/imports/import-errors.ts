/** Why a spreadsheet, one of its cells or a saved address can be refused. */
export const IMPORT_ERROR_STATUS = {
  too_many_rows: 413,
} as const;

export type ImportErrorKey = keyof typeof IMPORT_ERROR_STATUS;
