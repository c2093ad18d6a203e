import type { Model, QueryFilter } from 'mongoose';
import { after, MINUTE_MS } from '../../domain/core/calendar.js';
import { accept, refuse } from '../../domain/core/input/reading.js';
import { Refusal } from '../../domain/errors.js';
import { Field } from '../input/field.js';
import { fromText, InstantField } from '../input/fields.js';
import { type Id, toId } from './ids.js';
import { findPage, type Page, type PageQuery, type Sort } from './paging.js';

/** A record is stamped before its transaction commits, which MongoDB allows a minute. The rest is for servers' clocks. */
const COMMITTED_AFTER_MS = 2 * MINUTE_MS;
const OLDEST_CHANGE_FIRST = { updated_at: 1, _id: 1 } as const;
const PAGE_SIZE = 100;

/** Within a pass it also has the last record that was sent, and where the next pass begins. */
export interface Cursor {
  since: Date;
  within?: { lastId: Id; nextSince: Date };
}

export interface SyncQuery extends PageQuery {
  updatedSince?: Date;
  cursor?: Cursor;
  sort?: string;
}

export interface SyncedPage<T> extends Page<T> {
  sync?: { nextCursor: string; hasMore: boolean };
}

function written({ since, within }: Cursor): string {
  const parts = [+since, ...(within ? [within.lastId.toHexString(), +within.nextSince] : [])];
  return Buffer.from(parts.join()).toString('base64url');
}

const readCursor = fromText<Cursor>('invalid_cursor', (text) => {
  const parts = /^(-?\d{1,14})(?:,([\da-f]{24}),(-?\d{1,14}))?$/.exec(
    Buffer.from(text, 'base64url').toString(),
  );
  if (!parts) return refuse('invalid_cursor');
  const [, since, lastId, nextSince] = parts;
  const within = lastId ? { lastId: toId(lastId), nextSince: new Date(Number(nextSince)) } : undefined;
  return accept({ since: new Date(Number(since)), within });
});

export function UpdatedSinceField(): PropertyDecorator {
  return InstantField({
    optional: true,
    description:
      'Only what has changed from then on, the oldest change first and 100 to a page. It takes no `page` or `sort`.',
  });
}

export function CursorField(): PropertyDecorator {
  return Field({
    optional: true,
    description: 'The last `X-Next-Cursor`, which takes the place of `updatedSince`.',
    read: readCursor,
    schema: { type: String },
  });
}

/**
 * As `findPage`, unless the query asks for what has changed. A record that changes during a pass moves to its end.
 * The next pass begins a little before this one did, for a change that was stamped and not yet committed.
 */
export async function findPageOrChanges<T extends { _id: Id; updated_at?: Date }>(
  model: Model<T>,
  filter: QueryFilter<T>,
  query: SyncQuery,
  { now, sort }: { now: Date; sort?: Sort },
): Promise<SyncedPage<T>> {
  const { since = query.updatedSince, within } = query.cursor ?? {};
  if (!since) return findPage(model, filter, query, sort);
  for (const field of ['page', 'sort'] as const)
    if (query[field] !== undefined) throw Refusal.at(field, 'not_with_sync');

  const limit = Math.min(query.limit ?? PAGE_SIZE, PAGE_SIZE);
  const sent = within ? [{ $nor: [{ updated_at: since, _id: { $lte: within.lastId } }] }] : [];
  const changed = { $and: [filter, { updated_at: { $gte: since } }, ...sent] } as QueryFilter<T>;
  const page = await findPage(model, changed, { limit }, OLDEST_CHANGE_FIRST);

  const nextSince = within?.nextSince ?? new Date(Math.max(+since, +after(now, -COMMITTED_AFTER_MS)));
  const last = page.items[limit - 1];
  const next = last
    ? { since: last.updated_at ?? since, within: { lastId: last._id, nextSince } }
    : { since: nextSince };
  return { ...page, sync: { nextCursor: written(next), hasMore: last !== undefined } };
}
