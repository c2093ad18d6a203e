import type { mongo } from 'mongoose';
import { createIndexes, NEWEST, where } from './indexes.js';

const EXPIRING = { key: { expiresAt: 1 }, expireAfterSeconds: 0 } as const;

export async function channels(db: mongo.Db): Promise<void> {
  await createIndexes(db, {
    users: [{ key: { email: 1 }, name: 'email_where_given', unique: true, ...where('email') }],
    phone_codes: [{ key: { phoneNumber: 1 }, unique: true }, EXPIRING],
    push_devices: [{ key: { endpoint: 1 }, unique: true }, { key: { userId: 1, ...NEWEST } }],
    closed_addresses: [{ key: { addressHash: 1, channel: 1 }, unique: true }, EXPIRING],
    message_deliveries: [
      { key: { key: 1 }, unique: true, ...where('key') },
      { key: { providerId: 1 }, ...where('providerId') },
      { key: { userId: 1, ...NEWEST } },
      { key: { senderId: 1 }, ...where('senderId') },
      { key: { to: 1, status: 1 } },
      { key: { status: 1, ...NEWEST } },
      { key: NEWEST },
      EXPIRING,
    ],
  });
  // It counted all accounts without an address as one. Its successor is built first, so that addresses stay unique.
  const users = db.collection('users');
  if (await users.indexExists('email_1')) await users.dropIndex('email_1');
}
