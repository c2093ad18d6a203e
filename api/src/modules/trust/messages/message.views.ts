import type { ThreadSubjectType } from '../../../domain/trust/messages.js';
import type { Side } from '../../../domain/core/roles.js';
import type { PartyView } from '../../core/users/user.views.js';

/** A thread is named by its `subjectId` and its carrier. */
export class ThreadSummaryView {
  subjectType!: ThreadSubjectType;
  subjectId!: string;
  /** The shipment's or the contract's number. */
  reference!: string;
  client!: PartyView;
  carrier!: PartyView;
  mySide!: Side;
  messageCount!: number;
  /** The other side's messages that this person has not read. To a key, that is the owner. */
  unreadCount!: number;
  lastMessageAt?: Date;
}

export class LastMessageView {
  side!: Side;
  /** Its beginning. An erased message has neither this nor a file. */
  text?: string;
  hasFile!: boolean;
}

export class InboxThreadView extends ThreadSummaryView {
  lastMessage!: LastMessageView;
}

export class ThreadView extends ThreadSummaryView {
  /** A closed thread can still be read. */
  isOpen!: boolean;
  /** Known once the trip or the contract has ended. */
  closesAt?: Date;
  allowedActions!: 'send'[];
}

export class MessageView {
  _id!: string;
  /** Its place in the thread, from 1. */
  position!: number;
  side!: Side;
  sender!: PartyView;
  /** The person who wrote for that account. The other party sees it only once the two have a deal. */
  personName?: string;
  /** The API key that wrote, which the other party never sees. */
  apiKeyName?: string;
  text?: string;
  /** A signed path. */
  file?: string;
  /** Its account was closed, and its text and file went with it. */
  isErased!: boolean;
  created_at!: Date;
}
