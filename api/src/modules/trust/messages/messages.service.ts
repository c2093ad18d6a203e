import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { after, HOUR_MS } from '../../../domain/core/calendar.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { findPage, type Page } from '../../../platform/database/paging.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { FilesService } from '../../core/files/files.service.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { TimelineRow } from '../../core/timeline/timeline.schema.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { ShipmentOutlines } from '../../freight/shipments/shipment-outlines.js';
import type { HistoryQuery, MessagesQuery, SendMessageInput } from './message.inputs.js';
import { MessageMapper } from './message.mapper.js';
import { Message } from './message.schema.js';
import type { MessageView } from './message.views.js';
import { ThreadNotices } from './thread-notices.js';
import { isOpenTo, ThreadSubjects } from './thread-subjects.js';
import { messageCountOf, sideOf, Thread } from './thread.schema.js';
import { ThreadsService } from './threads.service.js';

/** The pages and refreshes of one sitting are one reading. */
const SITTING_MS = HOUR_MS;

@Injectable()
export class MessagesService {
  constructor(
    @InjectModel(Message.name) private readonly messages: Model<Message>,
    @InjectModel(Thread.name) private readonly storedThreads: Model<Thread>,
    @InjectReader(TimelineRow) private readonly auditLog: Reader<TimelineRow>,
    private readonly threads: ThreadsService,
    private readonly subjects: ThreadSubjects,
    private readonly shipments: ShipmentOutlines,
    private readonly mapper: MessageMapper,
    private readonly notices: ThreadNotices,
    private readonly notifier: Notifier,
    private readonly files: FilesService,
    private readonly timeline: TimelineService,
    private readonly rateLimits: RateLimits,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor, subjectId: Id, query: MessagesQuery): Promise<Page<MessageView>> {
    const thread = await this.threads.own(actor, await this.subjects.byId(subjectId), query.carrierId);
    return this.history(actor, thread, query);
  }

  async listInDispute(admin: Actor, shipmentId: Id, query: HistoryQuery): Promise<Page<MessageView>> {
    const shipment = await this.shipments.byId(shipmentId);
    if (!shipment.isInDispute) throw new Refusal('not_in_dispute');
    const thread = await this.threads.with(found(shipment.carrierId), await this.subjects.byId(shipmentId));
    await this.recordReading(admin, thread);
    return this.history(admin, thread, query);
  }

  async send(actor: Actor, input: SendMessageInput): Promise<MessageView> {
    if (!input.text && !input.file) throw Refusal.at('text', 'message_empty');
    await this.rateLimits.count('message_by_sender', (actor.apiKey?._id ?? actor.userId).toHexString());
    if (input.file) await this.rateLimits.count('attachment_by_account', actor.accountId.toHexString());

    return this.files.transaction(input, async () => {
      const subject = await this.subjects.byId(input.subjectId);
      const thread = await this.threads.own(actor, subject, input.carrierId);
      if (!isOpenTo(thread.carrierId, subject)) throw new Refusal('thread_closed');

      const accountIds = [thread.clientId, thread.carrierId];
      const created_at = this.clock.now();
      thread.sentBy[sideOf(actor.accountId, thread)] += 1;
      thread.lastMessageAt = created_at;
      // Every sender writes the thread, so rivals conflict and no two messages get one position.
      await this.storedThreads.replaceOne({ _id: thread._id }, thread, { upsert: true });
      const message: Message = {
        _id: newId(),
        threadId: thread._id,
        position: messageCountOf(thread),
        actorAccountId: actor.accountId,
        actorUserId: actor.userId,
        apiKeyName: actor.apiKey?.name,
        text: input.text,
        file: await this.files.attach(input.file, { accountIds }),
        created_at,
      };
      await this.messages.create(message);
      await this.notices.announce(thread);
      await this.notifier.wakeTeams(accountIds, thread.subjectId);
      return found((await this.mapper.all(actor, thread, [message]))[0]);
    });
  }

  private async history(reader: Actor, thread: Thread, query: HistoryQuery): Promise<Page<MessageView>> {
    const filter = { threadId: thread._id, ...(query.before && { position: { $lt: query.before } }) };
    const { items, total } = await findPage(this.messages, filter, query, { position: -1 });
    return { items: await this.mapper.all(reader, thread, items), total };
  }

  private async recordReading(admin: Actor, { subjectType, subjectId, carrierId }: Thread): Promise<void> {
    const reading = { subjectType, subjectId, carrierId, event: 'thread_read_by_admin' } as const;
    const since = after(this.clock.now(), -SITTING_MS);
    const recorded = await this.auditLog.one({
      ...reading,
      actorUserId: admin.userId,
      created_at: { $gt: since },
    });
    if (!recorded) await this.transactions.run(() => this.timeline.record(admin, reading));
  }
}
