import { Prop } from '@nestjs/mongoose';
import type { NoticeKey, NoticeParams, NotificationType } from '../../../domain/notices.js';
import type { Area } from '../../../domain/core/roles.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

@Stored('notifications')
export class Notification {
  _id!: Id;
  /** A user, since each person reads for themselves. */
  @IdProp() recipientId!: Id;
  /** Names the event. It is unique with the recipient, so a repeated job tells nobody twice. */
  @Prop({ type: String, required: true }) eventKey!: string;
  /** The account whose change it tells of. */
  @IdProp({ required: false }) senderId?: Id;

  @Prop({ type: String, required: true }) key!: NoticeKey;
  @Prop({ type: Object }) params?: NoticeParams;
  /** Of an admin's own text. */
  @Prop({ type: [String], default: undefined }) searchWords?: string[];

  /** With the next two, this makes the link. */
  @Prop({ type: String, required: true }) area!: Area;
  @Prop({ type: String, required: true }) objectType!: NotificationType;
  @IdProp({ required: false }) objectId?: Id;
  @IdProp({ required: false }) offerId?: Id;
  @Prop({ type: String }) reference?: string;

  @Prop({ type: Boolean, required: true }) isRead!: boolean;
  @Prop({ type: Date }) mailedAt?: Date;
  /** It has been queued for its reader's phone, at once or for a digest. */
  @Prop({ type: Boolean }) isRouted?: boolean;
  /** When MongoDB removes it. Without one, it stays. */
  @Prop({ type: Date }) expiresAt?: Date;
  @Prop({ type: Date, required: true }) created_at!: Date;
}

export type CopyOfEvent = Pick<Notification, 'eventKey' | 'recipientId'>;

/** What the unique index tells notifications apart by. */
export function identityOf({ eventKey, recipientId }: CopyOfEvent): string {
  return `${eventKey} ${recipientId.toHexString()}`;
}
