import { ApiProperty, OmitType } from '@nestjs/swagger';
import type { FieldErrors } from '../../../domain/errors.js';
import {
  type FieldWarnings,
  IMPORT_WARNINGS,
  type ImportKind,
  type ImportStatus,
  type RowOutcome,
} from '../../../domain/integrations/imports/imports.js';

export class ImportColumnView {
  /** As a spreadsheet program names it: A, B, C. */
  letter!: string;
  /** As the file has it. */
  heading!: string;
  /** Absent when the column is none of ours, and was passed over. */
  field?: string;
  /** The first thing that stands in it. */
  sample?: string;
  /** A hidden column is read only when it is chosen, or when no other gives a required field. */
  isHidden?: boolean;
  /** It is read, or not, as the account chose for an earlier file. */
  isRemembered?: boolean;
}

export class ImportSheetView {
  name!: string;
  /** It names most of the required columns, and has a row below them. */
  hasRecords!: boolean;
}

export class ImportCountsView {
  /** Sound rows that are yet to be added. */
  ready!: number;
  added!: number;
  /** Rows that were there already. */
  existing!: number;
  refused!: number;
}

export class ImportQuestionView {
  /** The field of the call that answers it. */
  option!: 'dateOrder' | 'decimalMark' | 'weightUnit' | 'columns';
  /** With `field` and `value`, the first cell that can be read in two ways. For `columns`, the headings' line and the field that lacks its one column. */
  line!: number;
  field!: string;
  value!: string;
}

export class ImportRowView {
  /** The row's number in the file, as a spreadsheet program shows it. */
  line!: number;

  /** By field, as `create` would take them. What could not be read stands as it was written. */
  @ApiProperty({ type: Object, additionalProperties: { oneOf: [{ type: 'string' }, { type: 'number' }] } })
  values!: Record<string, string | number>;

  /** The key of each field that was refused, or under `row` of the row as a whole. Empty for a sound row. */
  @ApiProperty({ type: Object, additionalProperties: { $ref: '#/components/schemas/ErrorKey' } })
  errors!: FieldErrors;

  /** By field, what is worth a second look. It does not keep the row from being added. */
  @ApiProperty({
    type: Object,
    required: false,
    additionalProperties: { type: 'string', enum: [...IMPORT_WARNINGS] },
  })
  warnings?: FieldWarnings;

  outcome!: RowOutcome;
  /** The shipment, truck or driver that it made, or that was there already. */
  recordId?: string;
}

export class ImportView {
  /** Absent when nothing was imported: from a `preview`, and while the file `needs_answers`. */
  _id?: string;
  kind!: ImportKind;
  status!: ImportStatus;
  fileName!: string;
  /** The worksheet that was read. */
  sheet?: string;
  /** The workbook's visible sheets, among which `sheet` chooses. Only one is read at a time. */
  sheets?: ImportSheetView[];
  /** How a text file's bytes were read, such as `windows-1256`. */
  encoding?: string;
  /** Rows that the sheet hides or filters out. They are left out unless `includeHidden` is sent. */
  hiddenRowCount?: number;
  columns!: ImportColumnView[];
  counts!: ImportCountsView;
  created_at!: Date;
}

export class ImportResultView extends ImportView {
  questions!: ImportQuestionView[];
  /** OMR with VAT that the call-offs among the ready rows hold from the client's credit. */
  amountToHold?: number;
  rows!: ImportRowView[];
}

/** A file as it was read. Nothing of it is kept. */
export class SheetView extends OmitType(ImportResultView, [
  '_id',
  'kind',
  'status',
  'amountToHold',
  'created_at',
] as const) {}
