import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { type Area, AREAS, homeAreaOf, type Side, SIDES } from '../../../domain/core/roles.js';
import type { Outcome } from '../../../domain/core/workflow.js';
import { type Change, changeOfDeal } from '../../../domain/live.js';
import { concerns, deskOf, expiryOf } from '../../../domain/notice-topics.js';
import type { NoticeKey, NoticeParams } from '../../../domain/notices.js';
import type { Actor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import { isDuplicateKey } from '../../../platform/database/database-errors.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { InTransaction, Transactions } from '../../../platform/database/transactions.js';
import { Directory, type Teammate } from '../users/directory.js';
import type { User } from '../users/user.schema.js';
import { UsersService } from '../users/users.service.js';
import { Couriers } from './couriers.js';
import { identityOf, Notification } from './notification.schema.js';

export type Subject = Pick<Notification, 'objectType' | 'objectId' | 'offerId' | 'reference' | 'params'>;
export type Announcement = Omit<Notification, '_id' | 'recipientId' | 'isRead' | 'mailedAt' | 'expiresAt'>;
/** Its `eventKey` names what it is about and why, which is what makes it go out once. */
export type Reminder = Subject & Pick<Notification, 'eventKey' | 'key' | 'area' | 'recipientId'>;

/** Names a reminder after its notice and its occasion, such as a record and a date. */
export function reminderOf(
  key: NoticeKey,
  occasion: (Id | string | number)[],
  area: Area,
  recipientId: Id,
  subject: Subject,
): Reminder {
  return { ...subject, key, eventKey: [key, ...occasion].join(':'), area, recipientId };
}

const DEAL_TYPES: Subject['objectType'][] = ['shipment', 'contract'];

type Draft = Reminder & Pick<Notification, 'senderId' | 'searchWords'>;

/** A record's two sides, and what a notification about it links to. */
export interface Deal extends Subject {
  accounts: Partial<Record<Side, Id>>;
}

/** The ids of an account's owner, and of those of `colleagues` who are its own and whom the notice concerns. */
function readersOf(accountId: Id, key: NoticeKey, colleagues: Teammate[]): Id[] {
  const concerned = colleagues.filter(
    (each) => each.accountId.equals(accountId) && concerns(key, each.teamRole),
  );
  return [accountId, ...concerned.map(({ _id }) => _id)];
}

/** Only a move on one load or contract is named, since each side would learn of the others' ids. */
function changeBy([first, ...others]: Deal[]): Change | undefined {
  const id = first && DEAL_TYPES.includes(first.objectType) ? first.objectId : undefined;
  return id && others.every(({ objectId }) => id.equals(objectId))
    ? changeOfDeal(id.toHexString())
    : undefined;
}

/** Makes the notifications. An account is told through its owner and the colleagues whom it concerns, each with a copy. */
@Injectable()
export class Notifier {
  constructor(
    @InjectModel(Notification.name) private readonly notifications: Model<Notification>,
    private readonly couriers: Couriers,
    private readonly users: UsersService,
    private readonly directory: Directory,
    private readonly transactions: Transactions,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  /** Tells the sides that a workflow's move names, other than the actor. */
  @InTransaction()
  async tell(actor: Actor | 'system', { tell = {} }: Pick<Outcome, 'tell'>, ...deals: Deal[]): Promise<void> {
    const senderId = actor === 'system' ? undefined : actor.accountId;
    const admins = tell.admin ? await this.users.adminIds(deskOf(tell.admin)) : [];
    const letters = deals.flatMap(({ accounts, ...subject }) =>
      AREAS.flatMap((area) => {
        const key = tell[area];
        return (area === 'admin' ? admins : [accounts[area]]).flatMap((recipientId) =>
          key && recipientId && !recipientId.equals(senderId) ? [{ ...subject, key, area, recipientId }] : [],
        );
      }),
    );
    const sides = deals.flatMap(({ accounts }) => SIDES.flatMap((side) => accounts[side] ?? []));
    const name =
      senderId && letters.length > 0
        ? (await this.users.parties([senderId, ...sides])).name(senderId)
        : undefined;
    await this.storeForTeams(
      letters.map((letter) => ({
        ...letter,
        senderId,
        eventKey: newId().toHexString(),
        params: { ...(name && { name }), ...letter.params },
      })),
      sides,
      changeBy(deals),
    );
  }

  /** Tells a user about their own account, also when they made the change themselves. */
  async warn({ _id, role }: User, key: NoticeKey, params?: NoticeParams): Promise<void> {
    const area = homeAreaOf(role) ?? 'carrier';
    await this.store([
      { recipientId: _id, eventKey: newId().toHexString(), key, params, area, objectType: 'other' },
    ]);
  }

  /** Sends those that have not been sent. A rival sweep meets the unique index, runs again, and finds them. */
  async remind(reminders: Reminder[]): Promise<void> {
    if ((await this.unsent(reminders)).length === 0) return;
    await this.transactions.run(async () => this.storeForTeams(await this.unsent(reminders)));
  }

  /** Whether the market may be told of one more of a client's loads, imports or contracts. Its feed shows them all. */
  async mayAnnounceFor(clientId: Id): Promise<boolean> {
    const client = clientId.toHexString();
    return (
      (await this.limits.allows('announcements_by_account', client)) ||
      this.limits.allows('further_announcements_by_account', client)
    );
  }

  /** Tells many accounts from a job, outside any transaction. Those told before are passed over. */
  async announce(accountIds: Id[], announcement: Announcement): Promise<void> {
    if (accountIds.length === 0) return;
    const colleagues = await this.users.colleaguesOf(accountIds);
    const concerned = colleagues.filter(({ teamRole }) => concerns(announcement.key, teamRole));
    const readerIds = [...accountIds, ...concerned.map(({ _id }) => _id)];
    const expiresAt = expiryOf(announcement.key, this.clock.now());
    const rows = readerIds.map((recipientId) => ({ ...announcement, recipientId, isRead: false, expiresAt }));
    try {
      await this.notifications.collection.insertMany(rows, { ordered: false, ignoreUndefined: true });
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
    }
    await this.couriers.sendWidely(readerIds, announcement);
  }

  /** Has these users' open pages and streams look again. */
  wake(userIds: Id[]): Promise<void> {
    return this.couriers.send([], userIds);
  }

  /** The same for everybody in these accounts, for all that they show or for one deal. */
  wakeTeams(accountIds: Id[], dealId?: Id): Promise<void> {
    return this.storeForTeams([], accountIds, dealId && changeOfDeal(dealId.toHexString()));
  }

  /** The people of an account who hear of a notice. */
  async readerIdsOf(accountId: Id, key: NoticeKey): Promise<Id[]> {
    return readersOf(accountId, key, await this.users.colleaguesOf([accountId]));
  }

  /** Marks a notification as read, for a user who has seen the thing itself. */
  async dismiss(recipientId: Id, eventKey: string): Promise<void> {
    await this.notifications.updateOne({ eventKey, recipientId }, { isRead: true });
    await this.wake([recipientId]);
  }

  /** As `store`, but passes over those who have had theirs. */
  async storeOnce(drafts: Draft[]): Promise<void> {
    await this.store(await this.unsent(drafts));
  }

  /** To the very users named. */
  async store(drafts: Draft[], watchers: Id[] = [], change?: Change): Promise<Notification[]> {
    const created_at = this.clock.now();
    const notifications = drafts.map((draft) => ({
      ...draft,
      _id: newId(),
      isRead: false,
      expiresAt: expiryOf(draft.key, created_at),
      created_at,
    }));
    if (notifications.length > 0) await this.notifications.insertMany(notifications);
    await this.couriers.send(notifications, watchers, change);
    return notifications;
  }

  /** The drafts and `watchers` name accounts. */
  private async storeForTeams(drafts: Draft[], watchers: Id[] = [], change?: Change): Promise<void> {
    const accountIds = [...drafts.map(({ recipientId }) => recipientId), ...watchers];
    if (accountIds.length === 0) return;
    const colleagues = await this.directory.teammatesOf(accountIds);
    await this.store(
      drafts.flatMap((draft) =>
        readersOf(draft.recipientId, draft.key, colleagues).map((recipientId) => ({ ...draft, recipientId })),
      ),
      [...watchers, ...colleagues.map(({ _id }) => _id)],
      change,
    );
  }

  private async unsent(reminders: Draft[]): Promise<Draft[]> {
    const sent = await this.notifications
      .find({ eventKey: { $in: reminders.map(({ eventKey }) => eventKey) } })
      .select('eventKey recipientId')
      .lean();
    const names = new Set(sent.map(identityOf));
    return reminders.filter(
      (reminder) => !names.has(identityOf(reminder)) && names.add(identityOf(reminder)),
    );
  }
}
