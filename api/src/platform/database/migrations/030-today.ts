import type { mongo } from 'mongoose';
import { createIndexes } from './indexes.js';

export async function today(db: mongo.Db): Promise<void> {
  await createIndexes(db, {});
}
