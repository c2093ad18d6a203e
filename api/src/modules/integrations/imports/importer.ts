import type { Type } from '@nestjs/common';
import { type DayOrInstant, toIso } from '../../../domain/core/calendar.js';
import type { ErrorKey, FieldErrors } from '../../../domain/errors.js';
import type { TableRow } from '../../../domain/integrations/imports/table.js';
import type { Actor } from '../../../platform/access/actor.js';
import { definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { mapPaced } from '../../../platform/fairness/pacing.js';
import { readFields } from '../../../platform/input/read-input.js';
import type { ImportRow, Values } from './import.schema.js';

export type Row = Omit<ImportRow, '_id' | 'importId' | 'expiresAt'>;

export interface Checked {
  rows: Row[];
  holdBaisa?: number;
}

/** How one kind of record is imported. */
export interface Importer {
  /** Says what would become of each row, and changes nothing. */
  check(actor: Actor, rows: TableRow[]): Promise<Checked>;
  /** Splits ready rows into the groups that are added, or refused, together. */
  groupsOf<R extends Row>(rows: R[]): R[][];
  /** Inside the group's transaction: of these keys, those that have their record by now. */
  findExisting(actor: Actor, keys: string[]): Promise<Map<string, Id>>;
  /** Inside the group's transaction. Answers the new records' ids, in the rows' order. */
  add(actor: Actor, rows: Row[]): Promise<Id[]>;
}

/** A row as far as its record's input class could read it. */
export interface ReadRow<Input>
  extends Pick<Row, 'line' | 'values' | 'problems'>, Pick<TableRow, 'warnings' | 'asWritten'> {
  input: Partial<Input>;
}

function valueOf(read: unknown): Values[string] {
  if (typeof read === 'boolean') return String(read);
  return typeof read === 'string' || typeof read === 'number' ? read : toIso(read as DayOrInstant);
}

/** Reads each row as the record's `create` would. */
export function readRows<Input extends object>(
  inputClass: Type<Input>,
  rows: TableRow[],
): Promise<ReadRow<Input>[]> {
  return mapPaced(rows, ({ sent, errors: cellErrors, ...row }) => {
    const { input, errors } = readFields(inputClass, sent);
    // A row that was not read at all is not also said to lack every field.
    const problems = cellErrors.row === 'under_other_headings' ? cellErrors : { ...errors, ...cellErrors };
    const sound = Object.entries(input).filter(([field]) => !(field in problems));
    const values = { ...sent, ...Object.fromEntries(sound.map(([field, value]) => [field, valueOf(value)])) };
    return { ...row, values, problems, input: Object.fromEntries(sound) as Partial<Input> };
  });
}

export function isSound({ problems }: Pick<Row, 'problems'>): boolean {
  return Object.keys(problems).length === 0;
}

/** Ready, unless reading it or the further `findings` found a problem. */
export function judged(
  { line, values, problems: earlier, warnings }: ReadRow<object>,
  key: string | undefined,
  findings: Record<string, ErrorKey | undefined> = {},
): Row {
  const problems = { ...(definedOnly(findings) as FieldErrors), ...earlier };
  const outcome = isSound({ problems }) ? 'ready' : 'refused';
  return { line, values, problems, key, outcome, ...(Object.keys(warnings).length > 0 && { warnings }) };
}

export function existing({ line, values }: Pick<Row, 'line' | 'values'>, recordId: Id): Row {
  return { line, values, problems: {}, outcome: 'existing', recordId };
}
