/** Why a spreadsheet, one of its cells or a saved address can be refused. */
export const IMPORT_ERROR_STATUS = {
  // The file as a whole
  invalid_spreadsheet: 400,
  ods_not_read: 400,
  unknown_sheet: 400,
  headings_not_found: 400,
  column_missing: 400,
  column_repeated: 400,
  no_rows: 400,
  too_many_rows: 413,
  workbook_too_large: 413,
  import_quota_reached: 429,

  // One of its rows
  ambiguous_date: 400,
  ambiguous_separator: 400,
  ambiguous_weight: 400,
  unreadable_date: 400,
  times_differ: 400,
  unknown_unit: 400,
  units_differ: 400,
  other_currency: 400,
  digits_lost: 400,
  formula_failed: 400,
  formula_not_saved: 400,
  example_row: 400,
  too_many_cells: 400,
  under_other_headings: 400,
  repeated_in_file: 409,
  unknown_contract: 404,

  // Saved addresses
  address_name_exist: 409,
  too_many_addresses: 409,
} as const;

export type ImportErrorKey = keyof typeof IMPORT_ERROR_STATUS;

/** What every route that reads a spreadsheet can answer. */
export const FILE_REFUSALS: (keyof typeof IMPORT_ERROR_STATUS)[] = [
  'invalid_spreadsheet',
  'ods_not_read',
  'unknown_sheet',
  'headings_not_found',
  'column_missing',
  'column_repeated',
  'no_rows',
  'too_many_rows',
  'workbook_too_large',
  'import_quota_reached',
];
