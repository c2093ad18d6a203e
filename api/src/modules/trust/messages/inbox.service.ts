import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { otherSideOf, type Side } from '../../../domain/core/roles.js';
import { found } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { findPage, type Page } from '../../../platform/database/paging.js';
import { UsersService } from '../../core/users/users.service.js';
import { sidesOf } from '../../freight/shipments/shipment-situation.js';
import type { InboxQuery } from './message.inputs.js';
import { Message } from './message.schema.js';
import type { InboxThreadView } from './message.views.js';
import { toThreadSummary } from './thread.mapper.js';
import { messageCountOf, sideOf, Thread } from './thread.schema.js';

const LATEST_FIRST = { lastMessageAt: -1, _id: -1 } as const;
const PREVIEW_LENGTH = 140;

/** As `unreadCountOf`, for a query: the other side has written, and no mark of this person's has caught up. */
function unreadBy(userId: Id, side: Side): QueryFilter<Thread> {
  const mine = { $filter: { input: '$readMarks', cond: { $eq: ['$$this.userId', userId] } } };
  const readCount = { $sum: { $map: { input: mine, in: '$$this.readCount' } } };
  return { $expr: { $gt: [`$sentBy.${otherSideOf(side)}`, readCount] } };
}

/** All of an account's conversations in one list. */
@Injectable()
export class InboxService {
  constructor(
    @InjectModel(Thread.name) private readonly threads: Model<Thread>,
    @InjectModel(Message.name) private readonly messages: Model<Message>,
    private readonly users: UsersService,
  ) {}

  async list(actor: Actor, query: InboxQuery): Promise<Page<InboxThreadView>> {
    const $or = sidesOf(actor, query.as).map((side) => ({
      [`${side}Id`]: actor.accountId,
      ...(query.isUnread && unreadBy(actor.userId, side)),
    }));
    const { items: threads, total } = await findPage(this.threads, { $or }, query, LATEST_FIRST);
    if (threads.length === 0) return { items: [], total };

    const parties = await this.users.parties(
      threads.flatMap(({ clientId, carrierId }) => [clientId, carrierId]),
    );
    const latest = await this.messages
      .find({ $or: threads.map((thread) => ({ threadId: thread._id, position: messageCountOf(thread) })) })
      .lean();
    const latestIn = new Map(latest.map((message) => [String(message.threadId), message]));
    const items = threads.map((thread) => {
      const { actorAccountId, text, file } = found(latestIn.get(String(thread._id)));
      return {
        ...toThreadSummary(thread, parties, actor),
        lastMessage: {
          side: sideOf(actorAccountId, thread),
          text: text && Array.from(text).slice(0, PREVIEW_LENGTH).join(''),
          hasFile: file !== undefined,
        },
      };
    });
    return { items, total };
  }
}
