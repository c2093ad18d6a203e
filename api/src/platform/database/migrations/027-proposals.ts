import type { mongo } from 'mongoose';
import { createIndexes, NEWEST } from './indexes.js';

export async function proposals(db: mongo.Db): Promise<void> {
  await createIndexes(db, {
    proposals: [
      { key: { shipmentId: 1, ...NEWEST } },
      { key: { clientId: 1, ...NEWEST } },
      { key: { carrierId: 1, ...NEWEST } },
      { key: { stage: 1, expiresAt: 1 } },
      { key: { stage: 1, ...NEWEST } },
      { key: NEWEST },
    ],
  });
}
