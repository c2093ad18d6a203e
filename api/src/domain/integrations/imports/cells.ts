import { findCargoUnit } from '../../core/catalogues/cargo.js';
import { readPhone } from '../../core/input/contact.js';
import { canDial } from '../../core/input/dialling.js';
import { degreesOf, withLinkAsPoint } from '../../core/input/pins.js';
import { accept, type Reading, refuse } from '../../core/input/reading.js';
import { toLatinDigits } from '../../core/input/text.js';
import { dateOrderShownBy, readCellDate } from './cell-dates.js';
import { isFigureKind, readFigure } from './cell-figures.js';
import { decimalMarkShownBy, expandScientific, splitFigure } from './cell-numbers.js';
import { type CellReading, type Surroundings, textOf } from './cell-reading.js';
import { wordKeyOf } from './column-names.js';
import type { Choices, Column } from './columns.js';
import type { Notation } from './imports.js';
import type { Cell } from './sheet.js';
import { readStopDate } from './stop-dates.js';

const FORMULA_ERROR = /^#(?:N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|#+)$/;
/** How a long number, such as that of an order, is saved to CSV from a column that is not text. */
const ROUNDED_AWAY = /^\d(?:[.,]\d+)?E\+\d\d$/;

function onlyOne<T>(findings: (T | undefined)[]): T | undefined {
  const distinct = new Set(findings.filter((finding) => finding !== undefined));
  return distinct.size === 1 ? [...distinct][0] : undefined;
}

/** What the sender has `stated` holds for every column but a price's. Otherwise it is what a column's typed cells agree on. */
export function notationOf(cells: (Cell | undefined)[], { kind }: Column, stated: Notation): Notation {
  const shown = <T>(shownBy: (text: string) => T | undefined): T | undefined =>
    onlyOne(cells.map((cell) => (cell?.number === undefined ? shownBy(textOf(cell) ?? '') : undefined)));
  if (kind === 'date') return { dateOrder: stated.dateOrder ?? shown(dateOrderShownBy) };
  if (kind === 'amount') return { decimalMark: shown(decimalMarkShownBy) };
  if (!isFigureKind(kind)) return {};
  return { decimalMark: stated.decimalMark ?? shown(decimalMarkShownBy), weightUnit: stated.weightUnit };
}

function choiceIn(choices: Choices, text: string): string | undefined {
  const key = wordKeyOf(text);
  return Object.entries(choices).find(([code, words]) =>
    [code, ...words].some((word) => wordKeyOf(word) === key),
  )?.[0];
}

/** A spreadsheet takes a phone number for a quantity: it groups its digits, and may round the last of them away. */
function readCellPhone(text: string): Reading<string> {
  const scientific = expandScientific(text);
  if (scientific) return scientific.isExact ? accept(scientific.digits) : refuse('digits_lost');
  const whole = text.replace(/(?<=\d{3}[,.]?\d{3})[.,]00?$/, '');
  return accept(whole.replace(/[,٬]/g, ''));
}

function withDoubt(cell: Reading<string>): CellReading {
  const phone = cell.ok ? readPhone(cell.value, canDial) : cell;
  return phone.ok && !canDial(phone.value) ? { ...cell, warning: 'phone_undiallable' } : cell;
}

function readFilled(cell: Cell, text: string, column: Column, around: Surroundings): CellReading {
  switch (column.kind) {
    case 'text':
      return ROUNDED_AWAY.test(text) ? refuse('digits_lost') : accept(text);
    case 'address':
      return accept(withLinkAsPoint(text));
    case 'name':
      return accept(toLatinDigits(text.normalize('NFKC')));
    case 'choice':
      return accept(choiceIn(column.choices, text) ?? text);
    case 'cargoUnit':
      return accept(findCargoUnit(text) ?? text);
    case 'phone':
      return withDoubt(readCellPhone(text.normalize('NFKC')));
    // A pin that is shown with two decimals would be half a kilometre off.
    case 'degrees':
      return accept(String(cell.number ?? degreesOf(text) ?? text.normalize('NFKC')));
    case 'date':
      return column.stop
        ? readStopDate(column.stop, column.field, cell, text, around)
        : readCellDate(cell.wallClock ?? text, around.notation.dateOrder);
    case 'companion':
      return accept(undefined);
    default:
      return readFigure(column.kind, cell, text, around);
  }
}

export function readCell(cell: Cell | undefined, column: Column, around: Surroundings): CellReading {
  const text = textOf(cell, column.kind);
  if (!cell || text === undefined) {
    // "12 pallets" as a quantity says the unit too.
    const counted = column.kind === 'cargoUnit' ? textOf(around.beside('quantity')) : undefined;
    return accept(counted && findCargoUnit(splitFigure(counted).unit));
  }
  if (cell.isUncalculated) return refuse('formula_not_saved');
  if (FORMULA_ERROR.test(text)) return refuse('formula_failed');
  if (column.example && Object.values(column.example).includes(text)) return refuse('example_row');
  return readFilled(cell, text, column, around);
}
