import type { mongo } from 'mongoose';
import { createIndexes, NEWEST } from './indexes.js';

export async function webhooks(db: mongo.Db): Promise<void> {
  await createIndexes(db, {
    webhooks: [{ key: { accountId: 1, ...NEWEST } }],
    webhook_deliveries: [
      { key: { webhookId: 1, ...NEWEST } },
      { key: { webhookId: 1, status: 1, ...NEWEST } },
      { key: { expiresAt: 1 }, expireAfterSeconds: 0 },
    ],
  });
}
