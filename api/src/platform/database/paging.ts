import type { Model, QueryFilter } from 'mongoose';
import { found } from '../../domain/errors.js';
import { RECORDS_AT_A_TIME } from '../fairness/pacing.js';
import { WholeField } from '../input/fields.js';
import { LargeTotals, MAX_TOTAL } from './large-totals.js';

const DEFAULT_LIMIT = 10;
const MAX_LIMIT = 100;
const UNPAGED_LIMIT = 1_000;
const MAX_PAGE = 100_000;

const totalsOf = new WeakMap<object, LargeTotals>();
const projections = new WeakMap<object, Record<string, 0>>();

export const NEWEST_FIRST = { created_at: -1, _id: -1 } as const;

export class PageQuery {
  @WholeField({
    optional: true,
    max: MAX_PAGE,
    description: 'From 1. With neither page nor limit, up to 1,000 records are answered.',
  })
  page?: number;

  @WholeField({
    optional: true,
    description: 'Records on a page: 10 by default. More than 100 counts as 100.',
  })
  limit?: number;
}

export interface Page<T> {
  items: T[];
  total: number;
}

export interface PageWindow {
  skipped: number;
  size: number;
}

export type Sort = Record<string, 1 | -1>;

/** An index to read a page by, with a condition that follows from the filter and lets it skip. */
interface Shortcut<T> {
  index: Sort;
  implied: QueryFilter<T>;
}

export function windowOf({ page, limit }: PageQuery): PageWindow {
  const isPaged = page !== undefined || limit !== undefined;
  const size = isPaged ? Math.min(limit ?? DEFAULT_LIMIT, MAX_LIMIT) : UNPAGED_LIMIT;
  return { skipped: ((page ?? 1) - 1) * size, size };
}

/** For a list that is in memory already. */
export function slicePage<T>(all: readonly T[], query: PageQuery): Page<T> {
  const { skipped, size } = windowOf(query);
  return { items: all.slice(skipped, skipped + size), total: all.length };
}

function countCapped<T>(model: Model<T>, filter: QueryFilter<T>): Promise<number> {
  const totals = totalsOf.get(model) ?? new LargeTotals();
  totalsOf.set(model, totals);
  return totals.of(filter, async () => {
    // This command costs MongoDB half of what the aggregation behind `countDocuments` does.
    const { n } = await found(model.db.db).command({
      count: model.collection.name,
      query: model.find().cast(model, filter) as object,
      limit: MAX_TOTAL,
      // With no condition and no index named, it would answer an estimate.
      ...(Object.keys(filter).length === 0 && { hint: '_id_' }),
    });
    return n as number;
  });
}

/** Leaves out the fields that are not selected by default, which Mongoose would search the schema for at every query. */
function projectionOf<T>(model: Model<T>): Record<string, 0> {
  const projection =
    projections.get(model) ??
    Object.fromEntries(
      Object.entries(model.schema.paths).flatMap(([path, { options }]) =>
        options.select === false ? [[path, 0]] : [],
      ),
    );
  projections.set(model, projection);
  return projection;
}

export function findPage<T>(
  model: Model<T>,
  filter: QueryFilter<T>,
  query: PageQuery,
  sort: Sort = NEWEST_FIRST,
  shortcut?: Shortcut<T>,
): Promise<Page<T>> {
  return findWindow(model, filter, windowOf(query), sort, shortcut);
}

export async function findWindow<T>(
  model: Model<T>,
  filter: QueryFilter<T>,
  { skipped, size }: PageWindow,
  sort: Sort,
  shortcut?: Shortcut<T>,
): Promise<Page<T>> {
  const options = {
    schemaLevelProjections: false,
    ...(size > MAX_LIMIT && { batchSize: RECORDS_AT_A_TIME }),
    ...(shortcut && { hint: shortcut.index }),
  };
  const items = await model
    .find({ ...filter, ...shortcut?.implied }, projectionOf(model), options)
    .sort(sort)
    .skip(skipped)
    .limit(size)
    .lean<T[]>();

  const endsHere = items.length < size && (items.length > 0 || skipped === 0);
  const total = endsHere ? skipped + items.length : await countCapped(model, filter);
  return { items, total };
}
