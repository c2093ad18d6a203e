import { ChoiceField } from '../input/fields.js';
import { NEWEST_FIRST, type Sort } from './paging.js';

/** The names that a list can be sorted by, each with its stored paths. Each needs an index that ends in `_id`. */
export type Sorts = Record<string, readonly string[]>;

export const BY_AGE = { created_at: ['created_at'] };

export function SortField(sorts: Sorts): PropertyDecorator {
  return ChoiceField(
    Object.keys(sorts).flatMap((name) => [name, `-${name}`]),
    { optional: true, description: 'Ascending, or descending after a minus. The newest first by default.' },
  );
}

/** It ends in `_id`, so that equal records keep their order from page to page. */
export function sortOf(sorts: Sorts, asked: string | undefined): Sort {
  const paths = asked && sorts[asked.replace(/^-/, '')];
  if (!paths) return NEWEST_FIRST;
  return Object.fromEntries([...paths, '_id'].map((path) => [path, asked.startsWith('-') ? -1 : 1]));
}
