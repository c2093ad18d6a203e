import type { mongo } from 'mongoose';

export const NEWEST = { created_at: -1, _id: -1 } as const;

/** An index of only the records that have this field. */
export function where(field: string): { partialFilterExpression: object } {
  return { partialFilterExpression: { [field]: { $exists: true } } };
}

export async function createIndexes(
  db: mongo.Db,
  indexes: Record<string, mongo.IndexDescription[]>,
): Promise<void> {
  for (const [collection, descriptions] of Object.entries(indexes)) {
    await db.collection(collection).createIndexes(descriptions);
  }
}

/** Those of them that are still there, so that a migration can run again. */
export async function dropIndexes(db: mongo.Db, collection: string, keys: object[]): Promise<void> {
  const replaced = keys.map((key) => JSON.stringify(key));
  for (const { key, name } of await db.collection(collection).indexes())
    if (name && replaced.includes(JSON.stringify(key))) await db.collection(collection).dropIndex(name);
}
