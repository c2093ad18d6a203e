import type { Model, PipelineStage, QueryFilter } from 'mongoose';
import { sharedRead } from './batching.js';
import { distinctIds, type Id } from './ids.js';
import { openTransaction } from './open-transaction.js';

type RowsById<Row> = Map<string, Row[]>;

interface Keying<Row> {
  filterOf?: (ids: Id[]) => QueryFilter<Row>;
  /** The ids under which a row is found. */
  idsOf?: (row: Row) => Id[];
  fields?: readonly string[];
}

/** One read that `readAhead` makes together with others. */
export interface ComingRead {
  model: Pick<Model<never>, 'aggregate' | 'collection'>;
  stages: (PipelineStage.Match | PipelineStage.Project)[];
  keep: (rows: never[]) => void;
}

function rowsIn<Row>(rowsById: RowsById<Row>, ids: Id[]): Row[] {
  return [...new Set(ids.flatMap((id) => rowsById.get(id.toHexString()) ?? []))];
}

/**
 * A collection's rows by some ids, which are their own by default. A transaction sees one snapshot, so it asks for
 * an id only once, until it writes to that collection. Other calls share a query when they ask together.
 */
export class ReadByIds<Row extends { _id: Id }> {
  private readonly projection?: Record<string, 1>;
  private readonly filterOf: (ids: Id[]) => QueryFilter<Row>;
  private readonly idsOf: (row: Row) => Id[];

  constructor(
    private readonly model: Model<Row>,
    { filterOf = (ids) => ({ _id: { $in: ids } }), idsOf = ({ _id }) => [_id], fields }: Keying<Row> = {},
  ) {
    [this.filterOf, this.idsOf] = [filterOf, idsOf];
    this.projection = fields && Object.fromEntries(fields.map((field) => [field, 1]));
  }

  async of(ids: Id[]): Promise<Row[]> {
    if (ids.length === 0) return [];
    const known = this.known();
    if (!known) return this.shared(ids);
    const missing = ids.filter((id) => !known.has(id.toHexString()));
    if (missing.length > 0) await this.readInto(known, missing);
    return rowsIn(known, ids);
  }

  ahead(ids: Id[]): ComingRead {
    return {
      model: this.model,
      stages: [{ $match: this.filterOf(ids) }, ...(this.projection ? [{ $project: this.projection }] : [])],
      keep: (rows) => this.keep(this.known() ?? new Map<string, Row[]>(), ids, rows),
    };
  }

  private readonly shared = sharedRead(async (asked: readonly Id[][]) => {
    const rowsById: RowsById<Row> = new Map();
    await this.readInto(rowsById, asked.flat());
    return asked.map((ids) => rowsIn(rowsById, ids));
  });

  private async readInto(rowsById: RowsById<Row>, ids: Id[]): Promise<void> {
    const filter = this.filterOf([...distinctIds(ids).values()]);
    this.keep(rowsById, ids, await this.model.find(filter, this.projection).lean<Row[]>());
  }

  private keep(rowsById: RowsById<Row>, ids: Id[], rows: Row[]): void {
    const read = new Map(ids.map((id) => [id.toHexString(), [] as Row[]]));
    for (const row of rows) for (const hex of distinctIds(this.idsOf(row)).keys()) read.get(hex)?.push(row);
    for (const [hex, own] of read) rowsById.set(hex, own);
  }

  private known(): RowsById<Row> | undefined {
    return openTransaction.getStore()?.knownTo(this, this.model.collection.name) as RowsById<Row> | undefined;
  }
}

/** Makes in one round trip the reads that a transaction's later steps would make one by one. */
export async function readAhead(first: ComingRead, ...others: ComingRead[]): Promise<void> {
  const [rowsByPlace] = await first.model.aggregate<Record<string, never[]>>([
    ...first.stages,
    // It makes one document, also of no rows, for the other reads to join.
    { $facet: { 0: [{ $match: {} }] } },
    ...others.map(({ model, stages }, index) => ({
      $lookup: { from: model.collection.name, pipeline: stages, as: String(index + 1) },
    })),
  ]);
  for (const [place, { keep }] of [first, ...others].entries()) keep(rowsByPlace?.[place] ?? []);
}
