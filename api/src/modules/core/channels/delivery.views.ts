import type {
  ChannelName,
  MessagePurpose,
  MessageReason,
  MessageStatus,
} from '../../../domain/core/channels.js';
import type { MessageDelivery } from './channel.schema.js';

export class MessageDeliveryView {
  _id!: string;
  channel!: ChannelName;
  /** A number, or an e-mail address without its name. Absent for push. */
  to?: string;
  purpose!: MessagePurpose;
  reference?: string;
  /** Absent for a driver, a receiver or a stranger. */
  userId?: string;
  /** `sent` means that the provider has it. Only WhatsApp and SMS tell of more. */
  status!: MessageStatus;
  /** Why it was skipped, has failed, or waits. */
  reason?: MessageReason;
  /** The provider's own error code. */
  detail?: string;
  providerId?: string;
  attempts!: number;
  /** It is the SMS for a WhatsApp message that did not arrive. */
  isFallback!: boolean;
  triedAt?: Date;
  created_at!: Date;
}

export function toMessageDeliveryView(delivery: MessageDelivery): MessageDeliveryView {
  const { channel, purpose, reference, status, reason, detail, providerId, attempts, triedAt } = delivery;
  return {
    _id: delivery._id.toHexString(),
    channel,
    to: channel === 'push' ? undefined : delivery.to,
    purpose,
    reference,
    userId: delivery.userId?.toHexString(),
    status,
    reason,
    detail,
    providerId,
    attempts,
    isFallback: delivery.fallbackOf !== undefined,
    triedAt,
    created_at: delivery.created_at,
  };
}
