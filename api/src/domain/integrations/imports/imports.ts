export const IMPORT_KINDS = ['shipments', 'trucks', 'drivers'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

/** A tender's two sheets and a bank statement are read like an import's, and then go their own ways. */
export type SheetKind = ImportKind | 'lanes' | 'bids' | 'statement';

export const MAX_IMPORT_ROWS = 5_000;
export const MAX_SAVED_ADDRESSES = 1_000;

/** A `preview` has changed nothing, and neither has an import that `needs_answers`. */
export const IMPORT_STATUSES = ['preview', 'needs_answers', 'running', 'done'] as const;
export type ImportStatus = (typeof IMPORT_STATUSES)[number];

/** A `ready` row is yet to be added. An `existing` one was there before, and is left as it is. */
export const ROW_OUTCOMES = ['ready', 'added', 'existing', 'refused'] as const;
export type RowOutcome = (typeof ROW_OUTCOMES)[number];

export const DATE_ORDERS = ['day_first', 'month_first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const DECIMAL_MARKS = ['point', 'comma'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

export const WEIGHT_UNITS = ['kg', 'ton'] as const;
export type WeightUnit = (typeof WEIGHT_UNITS)[number];

/** A file with a byte order mark names its own. */
export const ENCODINGS = ['utf-8', 'windows-1256', 'windows-1252', 'iso-8859-6', 'macintosh'] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** How a file writes what can be read in two ways. */
export interface Notation {
  dateOrder?: DateOrder;
  decimalMark?: DecimalMark;
  weightUnit?: WeightUnit;
}

/** A field for each column's letter or heading. An empty one means that the column is not to be read. */
export type ColumnChoices = Record<string, string>;

/** All that a sender can say about how to read a file. */
export interface ReadingOptions extends Notation {
  encoding?: Encoding;
  sheet?: string;
  includeHidden?: boolean;
  /** By letter. */
  columns?: ColumnChoices;
  askForColumns?: boolean;
}

/** A row with one of these is added all the same. */
export const IMPORT_WARNINGS = [
  'weight_too_light',
  'pin_far_from_place',
  'pin_not_read',
  'reference_in_use',
  'phone_undiallable',
  'time_not_read',
  'time_not_shown',
  'time_at_night',
  'window_narrowed',
  'shown_rounded',
  'figure_merged',
  'tons_differ',
  'truck_ban',
  'expiry_unlikely',
] as const;
export type ImportWarning = (typeof IMPORT_WARNINGS)[number];
export type FieldWarnings = Record<string, ImportWarning>;
