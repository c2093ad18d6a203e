import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { cleanLine } from '../../../domain/core/input/text.js';
import { Refusal } from '../../../domain/errors.js';
import { namerOf } from '../../../domain/integrations/imports/column-names.js';
import { type Column, COLUMNS } from '../../../domain/integrations/imports/columns.js';
import { fieldsNamedIn, findHead } from '../../../domain/integrations/imports/headings.js';
import type {
  ColumnChoices,
  Encoding,
  ReadingOptions,
  SheetKind,
} from '../../../domain/integrations/imports/imports.js';
import { filledIn, HEADING_ROWS } from '../../../domain/integrations/imports/sheet.js';
import { readTable, type Table } from '../../../domain/integrations/imports/table.js';
import { unpacked } from './archive.js';
import type { Candidate } from './candidate.js';
import { csvSheetsOf } from './csv.js';

const [ZIP_FILE, COMPOUND_FILE] = ['504b0304', 'd0cf11e0'];
const MARKUP = /^\s*<(?:\?xml|!doctype|html|head|meta|style|body|div|table|workbook)\b/i;

export interface SheetOrder {
  bytes: Buffer;
  kind: SheetKind;
  options?: ReadingOptions;
  remembered?: ColumnChoices;
}

export interface SheetSummary {
  name: string;
  hasRecords: boolean;
}

export interface FileTable extends Table {
  sheet?: string;
  sheets?: SheetSummary[];
  encoding?: string;
}

async function fromWorkbook(content: () => Promise<Buffer> | Buffer | string): Promise<Candidate[]> {
  // Loaded on first use, since it is large and a CSV file has no need of it.
  const { worksheetsOf } = await import('./workbook.js');
  try {
    return worksheetsOf(await content());
  } catch (error) {
    throw error instanceof Refusal ? error : Refusal.at('file', 'invalid_spreadsheet');
  }
}

async function open(
  bytes: Buffer,
  stated?: Encoding,
): Promise<{ candidates: Candidate[]; encoding?: string }> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === ZIP_FILE) return { candidates: await fromWorkbook(() => unpacked(bytes)) };
  if (signature === COMPOUND_FILE) return { candidates: await fromWorkbook(() => bytes) };
  // Excel on Arabic Windows saves as Windows-1256.
  const encoding = getBOMEncoding(bytes) ?? stated ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1256');
  const text = legacyHookDecode(bytes, encoding);
  const candidates = MARKUP.test(text) ? await fromWorkbook(() => text.trimStart()) : csvSheetsOf(text);
  return { candidates, encoding };
}

/** How much each candidate looks like the table. One `hasRecords` when it names most of the required columns and has a row below them. */
function sizeUp(
  candidates: Candidate[],
  columns: readonly Column[],
): (Candidate & { known: number; width: number; hasRecords: boolean })[] {
  const [name, required] = [namerOf(columns), columns.filter(({ isRequired }) => isRequired)];
  return candidates.flatMap((candidate) => {
    const top = candidate.top(HEADING_ROWS + 2);
    const head = findHead(top, name);
    if (!head) return [];
    const fields = fieldsNamedIn(head);
    const namesMost = 2 * required.filter(({ field }) => fields.has(field)).length > required.length;
    const width = Math.max(...head.rows.map((row) => filledIn(row).length));
    return {
      ...candidate,
      known: fields.size,
      width,
      hasRecords: namesMost && top.at(-1) !== head.rows.at(-1),
    };
  });
}

/** Reads the sheet that was asked for, or else the first that has records. Text is split by the separator that names the most columns. */
export async function tableIn({ bytes, kind, options = {}, remembered }: SheetOrder): Promise<FileTable> {
  const { candidates, encoding } = await open(bytes, options.encoding);
  const sized = sizeUp(candidates, COLUMNS[kind]);
  const sheets = sized.flatMap(({ name, hasRecords }) => (name === undefined ? [] : { name, hasRecords }));
  const asked = options.sheet ?? sheets.find(({ hasRecords }) => hasRecords)?.name;
  const best =
    asked === undefined
      ? sized.toSorted((one, other) => other.known - one.known || other.width - one.width)[0]
      : sized.find(({ name }) => name !== undefined && cleanLine(name) === cleanLine(asked));
  if (!best)
    throw asked === undefined
      ? Refusal.at('file', 'headings_not_found')
      : Refusal.at('sheet', 'unknown_sheet');
  const table = readTable(best.whole(), COLUMNS[kind], options, remembered);
  return { ...table, encoding, ...(best.name !== undefined && { sheet: best.name, sheets }) };
}
