import type { mongo } from 'mongoose';
import { createIndexes } from './indexes.js';

const EXPIRING = { key: { expiresAt: 1 }, expireAfterSeconds: 0 } as const;

export async function importsAndAddresses(db: mongo.Db): Promise<void> {
  await createIndexes(db, {
    addresses: [{ key: { accountId: 1, nameKey: 1 }, unique: true }],
    imports: [{ key: { accountId: 1 } }, { key: { status: 1, advancedAt: 1 } }, EXPIRING],
    import_rows: [
      { key: { importId: 1, line: 1 }, unique: true },
      { key: { importId: 1, outcome: 1, line: 1 } },
      EXPIRING,
    ],
    imported_loads: [{ key: { accountId: 1 } }],
  });
}
