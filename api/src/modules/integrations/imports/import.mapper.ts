import { cleanLine } from '../../../domain/core/input/text.js';
import { LIMITS } from '../../../domain/core/limits.js';
import type { Table } from '../../../domain/integrations/imports/table.js';
import type { FileTable } from '../../../platform/input/sheets/read-sheet.js';
import type { SentFile } from '../../../platform/input/upload.js';
import type { Counts, FileColumn, Import } from './import.schema.js';
import type { ImportRowView, ImportView, SheetView } from './import.views.js';
import type { Row } from './importer.js';

export function countsOf(rows: Row[]): Counts {
  const counts = { ready: 0, added: 0, existing: 0, refused: 0 };
  for (const { outcome } of rows) counts[outcome] += 1;
  return counts;
}

function columnsOf({ headings }: Table): FileColumn[] {
  return headings.map(({ letter, text, column, sample, isHidden, isRemembered }) => ({
    letter,
    heading: text,
    ...(column && { field: column.field }),
    ...(sample && { sample }),
    ...(isHidden && { isHidden }),
    ...(isRemembered && { isRemembered }),
  }));
}

export function toRowView({ line, values, problems, warnings, outcome, recordId }: Row): ImportRowView {
  return { line, values, errors: problems, warnings, outcome, recordId: recordId?.toHexString() };
}

export function toImportView(stored: Import): ImportView {
  const { _id, kind, status, fileName, columns, counts, created_at } = stored;
  const { sheet, sheets, encoding, hiddenRowCount } = stored;
  return {
    _id: _id.toHexString(),
    kind,
    status,
    fileName,
    sheet,
    sheets,
    encoding,
    hiddenRowCount,
    columns,
    counts,
    created_at,
  };
}

export function summaryOfFile(
  file: SentFile,
  table: FileTable,
  rows: Row[],
): Omit<SheetView, 'questions' | 'rows'> {
  const { sheet, sheets, encoding, hiddenRowCount } = table;
  const fileName = cleanLine(file.originalName).slice(0, LIMITS.titleLength);
  return {
    fileName,
    sheet,
    sheets,
    encoding,
    hiddenRowCount,
    columns: columnsOf(table),
    counts: countsOf(rows),
  };
}
