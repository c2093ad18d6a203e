import { accept, type Reading, refuse } from '../../../domain/core/input/reading.js';
import { LIMITS } from '../../../domain/core/limits.js';
import {
  type ColumnChoices,
  DATE_ORDERS,
  type DateOrder,
  DECIMAL_MARKS,
  type DecimalMark,
  type Encoding,
  ENCODINGS,
  ROW_OUTCOMES,
  type RowOutcome,
  WEIGHT_UNITS,
  type WeightUnit,
} from '../../../domain/integrations/imports/imports.js';
import { PageQuery } from '../../../platform/database/paging.js';
import type { SpreadsheetFormat } from '../../../platform/http/spreadsheet.js';
import { FormatField } from '../../../platform/input/common-inputs.js';
import { Field, Without } from '../../../platform/input/field.js';
import { ChoiceField, FlagField, fromText, TextField, WholeField } from '../../../platform/input/fields.js';
import { SentFile, SpreadsheetField } from '../../../platform/input/upload.js';
import { FleetQuery } from '../../fleet/bookings/fleet.inputs.js';
import { MyShipmentsQuery } from '../../freight/shipments/shipment-list.inputs.js';

const COLUMN_CHOICE = /^([A-Z]{1,2})=([A-Za-z\d]*)$/;

function readColumnChoices(typed: string): Reading<ColumnChoices> {
  const choices = typed.split(',').map((choice) => COLUMN_CHOICE.exec(choice.trim()));
  return choices.includes(null)
    ? refuse('invalid_choice')
    : accept(Object.fromEntries(choices.map((choice) => [choice?.[1] ?? '', choice?.[2] ?? ''])));
}

export class ImportInput {
  @SpreadsheetField()
  file!: SentFile;

  @FlagField({ optional: true, description: 'Only check the rows, and add nothing.', example: true })
  dryRun?: boolean;

  @ChoiceField(DATE_ORDERS, {
    optional: true,
    description: 'How to read 03/04/2027. Needed only when nothing in its column settles it.',
    example: 'day_first',
  })
  dateOrder?: DateOrder;

  @ChoiceField(DECIMAL_MARKS, {
    optional: true,
    description: 'With `point`, 18.000 is eighteen. Needed only when nothing in its column settles it.',
    example: 'point',
  })
  decimalMark?: DecimalMark;

  @ChoiceField(WEIGHT_UNITS, {
    optional: true,
    description:
      'Of the weights whose cell, row and heading name none. Needed only when one could be either.',
    example: 'ton',
  })
  weightUnit?: WeightUnit;

  @ChoiceField(ENCODINGS, {
    optional: true,
    description:
      'Of a CSV file without a byte order mark. By default UTF-8, and Windows-1256 if it is not that.',
    example: 'utf-8',
  })
  encoding?: Encoding;

  @TextField({
    optional: true,
    maxLength: LIMITS.titleLength,
    description: 'The worksheet to read. By default the one that was open, or else the first with records.',
    example: 'Monday',
  })
  sheet?: string;

  @FlagField({
    optional: true,
    description: 'Read the rows that are hidden or filtered out too.',
    example: false,
  })
  includeHidden?: boolean;

  @Field({
    optional: true,
    description:
      "The field of each column that its heading does not name, by letter. `M=` leaves M unread. An import that is no dry run remembers these, by heading, for the account's next files.",
    read: fromText('invalid_choice', readColumnChoices),
    schema: { type: String, example: 'A=pickUpPlace,M=' },
  })
  columns?: ColumnChoices;

  @FlagField({
    optional: true,
    description:
      'Answer a missing or repeated column with a question and the headings, and not with a refusal.',
    example: false,
  })
  askForColumns?: boolean;
}

export class ImportRowsQuery extends PageQuery {
  @ChoiceField(ROW_OUTCOMES, { optional: true, example: 'refused' })
  outcome?: RowOutcome;
}

export class TemplateQuery {
  @FormatField() format?: SpreadsheetFormat;

  @WholeField({
    optional: true,
    min: 2,
    max: LIMITS.stops,
    description: 'For shipments: adds the columns for orders, containers, the border and so many stops.',
  })
  stops?: number;
}

export class ShipmentsExportQuery extends Without(MyShipmentsQuery, ['page', 'limit', 'sort']) {
  @FormatField() format?: SpreadsheetFormat;
}

export class FleetExportQuery extends Without(FleetQuery, ['page', 'limit']) {
  @FormatField() format?: SpreadsheetFormat;
}

export class SheetInput extends Without(ImportInput, ['dryRun', 'dateOrder', 'weightUnit']) {}
