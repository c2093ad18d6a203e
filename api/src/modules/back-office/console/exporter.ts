import { Injectable } from '@nestjs/common';
import { DAY_MS, muscatDayOf, muscatTimeOf } from '../../../domain/core/calendar.js';
import { Config } from '../../../platform/config/config.js';
import type { Download } from '../../../platform/http/download.js';
import { type Row, spreadsheet, type SpreadsheetFormat } from '../../../platform/http/spreadsheet.js';
import { FileLinks } from '../../core/files/file-links.js';

const LINK_LIFETIME_MS = 7 * DAY_MS;

type Value = string | number | boolean | Date | null | undefined;
type FieldOf<Shown, Kind> = {
  [Field in keyof Shown]-?: Shown[Field] extends Kind ? Field : never;
}[keyof Shown] &
  string;

/** A field under its own name, as it is or read as OMR or as a file; or any value under a heading. */
export type Column<Shown> =
  | FieldOf<Shown, Value>
  | { amount: FieldOf<Shown, number | undefined> }
  | { file: FieldOf<Shown, string | undefined>; heading?: string }
  | { heading: string; of: (row: Shown) => Value; isAmount?: true };

/** Exports lose `created_at`, but a row of money or of the audit log is no use without its time. */
export const DATE: Column<{ created_at: Date }> & object = { heading: 'date', of: (row) => row.created_at };

/** The market's own tables all have this column, which only a driver fills. */
export const NO_WORK_CERTIFICATE = { heading: 'work_certificate', of: (): undefined => undefined };

function cellOf(value: Value, isAmount = false): Row[number] {
  if (value instanceof Date) return `${muscatDayOf(value)} ${muscatTimeOf(value)}`;
  // A row's amounts are whole baisa divided by 1,000, so rounding gives them back exactly.
  if (typeof value === 'number') return isAmount ? Math.round(value * 1_000) : { quantity: value };
  return typeof value === 'boolean' ? String(value) : (value ?? undefined);
}

function headingOf<Shown>(column: Column<Shown>): string {
  if (typeof column === 'string') return column;
  if ('amount' in column) return column.amount;
  return 'file' in column ? (column.heading ?? column.file) : column.heading;
}

@Injectable()
export class Exporter {
  constructor(
    private readonly links: FileLinks,
    private readonly config: Config,
  ) {}

  download<Stored, Shown>(
    { name, format, columns }: { name: string; format: SpreadsheetFormat; columns: Column<Shown>[] },
    batches: AsyncIterable<Stored[]>,
    show: (records: Stored[]) => Promise<Shown[]>,
  ): Download {
    const cellsOf = (row: Shown): Row => columns.map((column) => this.cell(row, column));
    async function* rows(): AsyncGenerator<Row> {
      for await (const records of batches) yield* (await show(records)).map(cellsOf);
    }
    return spreadsheet(name, format, columns.map(headingOf), rows());
  }

  private cell<Shown>(row: Shown, column: Column<Shown>): Row[number] {
    if (typeof column === 'string') return cellOf(row[column as keyof Shown] as Value);
    if ('amount' in column) return cellOf(row[column.amount as keyof Shown] as Value, true);
    if ('of' in column) return cellOf(column.of(row), column.isAmount);
    const [path] = (row[column.file as keyof Shown] as string | undefined)?.split('?') ?? [];
    const signed = this.links.sign(path, LINK_LIFETIME_MS);
    return signed && `${this.config.publicUrl}/uploads${signed}`;
  }
}
