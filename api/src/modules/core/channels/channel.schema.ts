import { Prop } from '@nestjs/mongoose';
import type {
  ChannelName,
  Closure,
  MessagePurpose,
  MessageReason,
  MessageStatus,
} from '../../../domain/core/channels.js';
import type { Language } from '../../../domain/core/language.js';
import type { NoticeKey } from '../../../domain/notices.js';
import { type Id, IdListProp, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

/** One message on one channel. Its words are made as it is sent and never kept, since they hold codes and secret links. */
@Stored('message_deliveries')
export class MessageDelivery {
  _id!: Id;
  /** Names the occasion and the reader. It is unique, so nothing is queued twice. E-mail's own jobs see to that. */
  @Prop({ type: String }) key?: string;
  @Prop({ type: String, required: true }) channel!: ChannelName;
  /** A number, a push device's id, or an e-mail address without its name. */
  @Prop({ type: String, required: true }) to!: string;
  @Prop({ type: String, required: true }) purpose!: MessagePurpose;
  /** For a code or a security notice. The others take their reader's as they are sent. */
  @Prop({ type: String }) lang?: Language;
  /** The reader, unless that is a driver, a receiver or a stranger. */
  @IdProp({ required: false }) userId?: Id;
  /** The account whose doing it tells of. */
  @IdProp({ required: false }) senderId?: Id;
  /** What it is worded from: notifications, a shipment or a code. */
  @IdListProp() subjectIds!: Id[];
  /** Of a security notice. */
  @Prop({ type: String }) notice?: NoticeKey;
  @Prop({ type: String }) reference?: string;
  /** It goes by SMS if WhatsApp does not get it there. */
  @Prop({ type: Boolean }) fallsBack?: boolean;
  @IdProp({ required: false }) fallbackOf?: Id;

  @Prop({ type: String, required: true }) status!: MessageStatus;
  @Prop({ type: String }) reason?: MessageReason;
  @Prop({ type: String }) detail?: string;
  @Prop({ type: String }) providerId?: string;
  @Prop({ type: Number, required: true }) attempts!: number;
  @Prop({ type: Date }) triedAt?: Date;
  /** If WhatsApp has not delivered it by then, it falls back. */
  @Prop({ type: Date }) awaitedUntil?: Date;
  @Prop({ type: Date, required: true }) expiresAt!: Date;
  @Prop({ type: Date, required: true }) created_at!: Date;
}

/** An address that takes no more on a channel. It outlives an account, so it holds only the address's hash. */
@Stored('closed_addresses')
export class ClosedAddress {
  _id!: Id;
  @Prop({ type: String, required: true }) channel!: ChannelName;
  @Prop({ type: String, required: true }) addressHash!: string;
  @Prop({ type: String, required: true }) closure!: Closure;
  @Prop({ type: Date }) expiresAt?: Date;
}

/** A browser's push subscription. */
@Stored('push_devices')
export class PushDevice {
  _id!: Id;
  @IdProp() userId!: Id;
  /** Ending this sign-in ends it too. One that merely expires does not, or a quiet month would silence the phone. */
  @IdProp() sessionId!: Id;
  @Prop({ type: String, required: true }) endpoint!: string;
  @Prop({ type: String, required: true }) p256dh!: string;
  @Prop({ type: String, required: true }) auth!: string;
  @Prop({ type: Date, required: true }) created_at!: Date;
}
