import { hasDuty } from '../../../domain/accounts/teams.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Parties } from '../../core/users/user.mappers.js';
import type { ThreadSummaryView, ThreadView } from './message.views.js';
import { isOpenTo, type ThreadSubject } from './thread-subjects.js';
import { messageCountOf, sideOf, type Thread, unreadCountOf } from './thread.schema.js';

export function toThreadSummary(thread: Thread, parties: Parties, reader: Actor): ThreadSummaryView {
  const mySide = sideOf(reader.accountId, thread);
  return {
    subjectType: thread.subjectType,
    subjectId: thread.subjectId.toHexString(),
    reference: thread.reference,
    client: parties.view(thread.clientId),
    carrier: parties.view(thread.carrierId),
    mySide,
    messageCount: messageCountOf(thread),
    unreadCount: unreadCountOf(reader.userId, mySide, thread),
    lastMessageAt: thread.lastMessageAt,
  };
}

export function toThreadView(
  thread: Thread,
  subject: ThreadSubject,
  parties: Parties,
  reader: Actor,
): ThreadView {
  const isOpen = isOpenTo(thread.carrierId, subject);
  return {
    ...toThreadSummary(thread, parties, reader),
    isOpen,
    closesAt: thread.carrierId.equals(subject.dealCarrierId) ? subject.closesAt : undefined,
    allowedActions: isOpen && hasDuty(reader.seat, 'operations') ? ['send'] : [],
  };
}
