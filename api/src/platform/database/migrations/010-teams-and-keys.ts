import type { mongo } from 'mongoose';
import { createIndexes, NEWEST } from './indexes.js';

export async function teamsAndKeys(db: mongo.Db): Promise<void> {
  await createIndexes(db, {
    users: [{ key: { accountId: 1, ...NEWEST }, partialFilterExpression: { teamRole: { $exists: true } } }],
    invitations: [
      { key: { accountId: 1, email: 1 }, unique: true },
      { key: { tokenHashes: 1 } },
      // An expired invitation stays a month, for its sender to see and to send again.
      { key: { expiresAt: 1 }, expireAfterSeconds: 30 * 24 * 60 * 60 },
    ],
    api_keys: [{ key: { keyHash: 1 }, unique: true }, { key: { accountId: 1, ...NEWEST } }],
  });
}
