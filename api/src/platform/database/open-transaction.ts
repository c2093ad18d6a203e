import { AsyncLocalStorage } from 'node:async_hooks';
import { distinctIds, type Id } from './ids.js';

type Write<Row> = (rows: Row[]) => Promise<unknown>;

/** What one attempt at a transaction has in hand. */
export class OpenTransaction {
  stamp?: Date;
  /** By collection, by the kind of read, and by id. */
  readonly known = new Map<string, Map<string, Map<string, unknown[]>>>();
  readonly unwritten = new Map<Write<never>, unknown[]>();

  async finishWriting(): Promise<void> {
    for (const [write, rows] of this.unwritten) {
      this.unwritten.delete(write);
      await write(rows as never[]);
    }
  }
}

export const openTransaction = new AsyncLocalStorage<OpenTransaction>();

export interface ReadByIds<Row> {
  model: { collection: { name: string } };
  /** Tells it from the collection's other reads. */
  name: string;
  read: (ids: Id[]) => Promise<Row[]>;
  /** The ids under which a row is found. */
  idsOf: (row: Row) => Id[];
}

/** A transaction sees one snapshot, so it asks for an id only once, until it writes to that collection. */
export async function readOnce<Row>({ model, name, read, idsOf }: ReadByIds<Row>, ids: Id[]): Promise<Row[]> {
  const [known, wanted] = [openTransaction.getStore()?.known, distinctIds(ids)];
  if (!known) return wanted.size > 0 ? read([...wanted.values()]) : [];
  const reads = known.get(model.collection.name) ?? new Map<string, Map<string, unknown[]>>();
  const rowsById = (reads.get(name) ?? new Map()) as Map<string, Row[]>;
  known.set(model.collection.name, reads.set(name, rowsById));

  const missing = new Map([...wanted].filter(([hex]) => !rowsById.has(hex)));
  const rows = missing.size > 0 ? await read([...missing.values()]) : [];
  for (const hex of missing.keys()) rowsById.set(hex, []);
  for (const row of rows)
    for (const hex of distinctIds(idsOf(row)).keys()) if (missing.has(hex)) rowsById.get(hex)?.push(row);
  return [...new Set([...wanted.keys()].flatMap((hex) => rowsById.get(hex) ?? []))];
}

export function forgetReadsOf(collection: string): void {
  openTransaction.getStore()?.known.delete(collection);
}

/** For rows that no transaction reads back. All that one gives to the same `write` goes in one call, before its commit. */
export async function writeTogether<Row>(write: Write<Row>, rows: Row[]): Promise<void> {
  if (rows.length === 0) return;
  const unwritten = openTransaction.getStore()?.unwritten;
  if (unwritten) unwritten.set(write, (unwritten.get(write) ?? []).concat(rows));
  else await write(rows);
}
