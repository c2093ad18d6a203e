import { ApiProperty } from '@nestjs/swagger';
import { TIMELINE_EVENTS, type TimelineEvent } from '../../../domain/core/timeline.js';
import {
  ATTEMPT_FAILURES,
  type AttemptFailure,
  DELIVERY_STATUSES,
  type DeliveryStatus,
  DISABLING_CAUSES,
  type DisablingCause,
} from '../../../domain/integrations/webhooks/webhook-delivery.js';
import {
  type Subscription,
  SUBSCRIPTIONS,
  TEST_EVENT_TYPE,
  WEBHOOK_EVENT_TYPES,
  type WebhookEventType,
} from '../../../domain/integrations/webhooks/webhook-events.js';

/** An API key, or else the account's owner. */
export class WebhookAuthorView {
  /** The owner, also when a key acted. */
  userId!: string;
  apiKeyId?: string;
  /** It stays after the key is revoked. */
  apiKeyName?: string;
}

export class WebhookView {
  _id!: string;
  url!: string;
  description?: string;

  @ApiProperty({ enum: SUBSCRIPTIONS, isArray: true })
  events!: Subscription[];

  isEnabled!: boolean;

  /** Why Luban turned it off: it answered 410, took nothing for three days, or was stopped with its key. */
  @ApiProperty({ enum: DISABLING_CAUSES, required: false })
  disabledFor?: DisablingCause;

  addedBy?: WebhookAuthorView;
  /** Who last gave it another address, if anyone has. */
  addressChangedBy?: WebhookAuthorView;
  lastDeliveredAt?: Date;
  created_at!: Date;
}

export class WebhookWithSecretView extends WebhookView {
  /** Verifies the signatures. It is shown this once. */
  secret!: string;
}

/** Ids to read the records by, and the few facts that often spare the reading. */
export class EventDataView {
  /** The change on the record's timeline that caused the event. */
  @ApiProperty({ enum: TIMELINE_EVENTS, required: false })
  cause?: TimelineEvent;

  shipmentId?: string;
  contractId?: string;
  offerId?: string;
  orderId?: string;
  /** In place of `offerId`, for an offer without a truck. */
  orderOfferId?: string;
  proposalId?: string;
  tenderId?: string;
  /** Of the stop that a step was at, from 0. */
  stopIndex?: number;
  billId?: string;
  payoutId?: string;
  invoiceId?: string;
  webhookId?: string;
  /** Of the shipment, contract, tender, bill, invoice or payout. */
  number?: string;
  /** The client's own reference for the load, told to the client only. */
  reference?: string;
  /** Of the shipment, contract or tender after the change. Events can arrive out of order, and the higher is the later. */
  version?: number;
  /** OMR without VAT: an offer's price, a proposal's amount, or a contract's price or fee. */
  price?: number;
  /** OMR: a bill's or an invoice's total, a payment or a payout. */
  amount?: number;
}

/** The body of a webhook's request. */
export class EventView {
  @ApiProperty({ enum: [...WEBHOOK_EVENT_TYPES, TEST_EVENT_TYPE] })
  type!: WebhookEventType | typeof TEST_EVENT_TYPE;

  timestamp!: Date;
  data!: EventDataView;
}

export class AttemptView {
  at!: Date;
  statusCode?: number;

  @ApiProperty({ enum: ATTEMPT_FAILURES, required: false })
  failure?: AttemptFailure;

  durationMs?: number;
}

export class DeliveryView {
  _id!: string;
  webhookId!: string;
  /** The `webhook-id` header, the same at every attempt and replay. */
  messageId!: string;
  event!: EventView;

  @ApiProperty({ enum: DELIVERY_STATUSES })
  status!: DeliveryStatus;

  /** Oldest first. */
  attempts!: AttemptView[];
  nextAttemptAt?: Date;
  created_at!: Date;
}

export class ReplayedView {
  count!: number;
}
