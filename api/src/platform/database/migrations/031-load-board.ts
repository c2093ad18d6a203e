import type { mongo } from 'mongoose';
import { createIndexes } from './indexes.js';

export async function loadBoard(db: mongo.Db): Promise<void> {
  await createIndexes(db, {});
}
