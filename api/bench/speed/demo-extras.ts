import type { mongo } from 'mongoose';
import { after, DAY_MS } from '../../src/domain/core/calendar.js';
import type { ContactMessage } from '../../src/modules/back-office/public-site/contact-message.schema.js';
import type { CardPayment } from '../../src/modules/billing/card-payments/card-payment.schema.js';
import type { MessageDelivery } from '../../src/modules/core/channels/channel.schema.js';
import type { Notification } from '../../src/modules/core/notifications/notification.schema.js';
import type { Delivery, Webhook } from '../../src/modules/integrations/webhooks/webhook.schema.js';
import { type Id, newId } from '../../src/platform/database/ids.js';

/** The records that the demo lacks, since it calls nobody outside: each follows from one of a client's notifications. */
export async function addOutsideRecords(db: mongo.Db, accountId: Id): Promise<void> {
  const notices = await db
    .collection<Notification>('notifications')
    .find({ recipientId: accountId })
    .toArray();
  const [webhookId, expiresAt] = [newId(), after(new Date(), 30 * DAY_MS)];
  const insert = <Row>(
    name: string,
    count: number,
    rowOf: (notice: Notification) => Omit<Row, '_id' | 'created_at'>,
  ): Promise<unknown> =>
    db
      .collection(name)
      .insertMany(
        notices.slice(0, count).map((notice) => ({ created_at: notice.created_at, ...rowOf(notice) })),
      );

  await insert<MessageDelivery>('message_deliveries', 50, ({ _id }) => ({
    channel: 'email',
    to: `${accountId.toHexString()}@luban.test`,
    userId: accountId,
    purpose: 'notice',
    subjectIds: [_id],
    status: 'sent',
    attempts: 1,
    expiresAt,
  }));
  await insert<CardPayment>('card_payments', 5, ({ _id }) => ({
    accountId,
    number: `CP-${_id.toHexString()}`,
    status: 'paid',
    amountBaisa: 100_000,
    sessionId: _id.toHexString(),
  }));
  await insert<ContactMessage>('contact_messages', 3, () => ({
    name: 'Test visitor',
    email: 'visitor@luban.test',
    message: 'Tiles to Sohar',
    lang: 'en',
    searchWords: ['tiles', 'sohar'],
    status: 'new',
  }));
  await insert<Webhook>('webhooks', 1, () => ({
    _id: webhookId,
    accountId,
    url: 'https://erp.luban.test/',
    events: [],
    isEnabled: false,
    secret: 'none',
  }));
  await insert<Delivery>('webhook_deliveries', 30, () => ({
    webhookId,
    accountId,
    type: 'ping',
    body: '{}',
    status: 'delivered',
    turn: 0,
    failures: 0,
    attempts: [],
    expiresAt,
  }));
}
