import type { Day } from '../../../domain/core/calendar.js';
import { comparisonKeyOf } from '../../../domain/core/input/identifiers.js';
import { LIMITS } from '../../../domain/core/limits.js';
import type { ErrorKey } from '../../../domain/errors.js';
import type { TableRow } from '../../../domain/integrations/imports/table.js';
import { AmountField, DayField, TextField } from '../../../platform/input/fields.js';
import { readFields } from '../../../platform/input/read-input.js';
import { sha256 } from '../../../platform/secrets.js';
import type { BankLine } from './statement-line.schema.js';

class LineInput {
  @AmountField() amount!: number;
  @DayField() date!: Day;
  @TextField({ optional: true, maxLength: LIMITS.referenceLength, isCode: true }) reference?: string;
}

const DEBIT = /^\(.*\)$|^[-−]|[-−]$|dr\.?$|^0*(?:\.0*)?$/i;
const CREDIT_MARK = /^\+| ?cr\.?$/i;
const DIRECTION_MARK = /^(?:[cd]r?|db|dbit|crdt|credit|debit|دائن|مدين)\.?$/i;
/** What banks write where a transfer has no reference. */
const NO_REFERENCE = /^(?:0*|na|nonref|notprovided)$/;

function read({ sent, errors }: TableRow, today: Day): Omit<BankLine, 'key'> | ErrorKey {
  const { amount = '', direction, description } = sent;
  if (errors.row) return errors.row;
  if (direction === 'debit' || DEBIT.test(amount)) return 'not_a_credit';
  // The reader of amounts knows no "Cr" after one. Beside it, only a plain figure is taken.
  const { amount: amountError, ...otherErrors } = errors;
  const isMarked = amountError === 'invalid_number' && CREDIT_MARK.test(amount);
  const fields = readFields(LineInput, { ...sent, amount: amount.replace(CREDIT_MARK, '') });
  const [problem] = Object.values({ ...fields.errors, ...(isMarked ? otherErrors : errors) });
  const { amount: amountBaisa, date: day, reference } = fields.input;
  if (problem !== undefined || !amountBaisa || !day) return problem ?? 'required';
  if (day > today) return 'date_in_future';
  const referenceKey = comparisonKeyOf(reference ?? '');
  return {
    day,
    amountBaisa,
    mayBeDebit: direction !== undefined && direction !== 'credit',
    description: description?.slice(0, LIMITS.reasonLength),
    ...(!NO_REFERENCE.test(referenceKey) && { reference, referenceKey }),
  };
}

/** Each row as money that came in, or why it is not. Rows that are alike are told apart by their order. */
export function bankLinesIn(
  rows: TableRow[],
  columns: { field?: string; sample?: string }[],
  today: Day,
): (BankLine | ErrorKey)[] {
  const isDirectionUnread = columns.some(({ field, sample = '' }) => !field && DIRECTION_MARK.test(sample));
  const timesSeen = new Map<string, number>();
  return rows.map((row) => {
    const line = read(row, today);
    if (typeof line === 'string') return line;
    const likeness = [
      line.day,
      line.amountBaisa,
      line.referenceKey ?? comparisonKeyOf(line.description ?? ''),
    ].join();
    const count = (timesSeen.get(likeness) ?? 0) + 1;
    timesSeen.set(likeness, count);
    return { ...line, ...(isDirectionUnread && { mayBeDebit: true }), key: sha256(`${likeness},${count}`) };
  });
}
