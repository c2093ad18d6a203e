import { AsyncLocalStorage } from 'node:async_hooks';

type Write<Row> = (rows: Row[]) => Promise<unknown>;

/** What one attempt at a transaction has in hand. */
export class OpenTransaction {
  stamp?: Date;
  /** By collection, by the kind of read, and by id. */
  readonly known = new Map<string, Map<object, Map<string, unknown[]>>>();
  readonly unwritten = new Map<Write<never>, unknown[]>();

  knownTo(read: object, collection: string): Map<string, unknown[]> {
    const reads = this.known.get(collection) ?? new Map<object, Map<string, unknown[]>>();
    const rowsById = reads.get(read) ?? new Map<string, unknown[]>();
    this.known.set(collection, reads.set(read, rowsById));
    return rowsById;
  }

  async finishWriting(): Promise<void> {
    for (const [write, rows] of this.unwritten) {
      this.unwritten.delete(write);
      await write(rows as never[]);
    }
  }
}

export const openTransaction = new AsyncLocalStorage<OpenTransaction>();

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
