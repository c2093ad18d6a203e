import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { ERASED } from '../../../domain/back-office/privacy.js';
import { toRials } from '../../../domain/core/money.js';
import type { SubjectType, TimelineEvent } from '../../../domain/core/timeline.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { writeTogether } from '../../../platform/database/open-transaction.js';
import { findPage, type Page, type PageQuery } from '../../../platform/database/paging.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { defineHook, Hooks } from '../../../platform/hooks.js';
import { FileLinks } from '../files/file-links.js';
import { OnErasure } from '../users/erasure.js';
import type { Parties } from '../users/user.mappers.js';
import { UsersService } from '../users/users.service.js';
import { attributionOf, DEAL_EVENTS, type Viewpoint } from './attribution.js';
import { TimelineRow } from './timeline.schema.js';
import type { TimelineRowView } from './timeline.views.js';

export type TimelineEntry = Omit<
  TimelineRow,
  | '_id'
  | 'actorUserId'
  | 'actorAccountId'
  | 'actorRole'
  | 'apiKeyId'
  | 'apiKeyName'
  | 'isByLuban'
  | 'actingReason'
  | 'created_at'
> & {
  // These are for the hooks, and are not stored.
  /** Further carriers whose webhooks hear of it. */
  watcherIds?: Id[];
  /** The subject's client, if it is at hand. */
  ownerId?: Id;
  /** Of a shipment that has a trip. */
  crew?: Record<'truckId' | 'driverId', Id>;
};

/** Marks a method that acts on each change, in the change's own transaction. */
export const OnChange = defineHook<TimelineEntry[]>();

/** The same, for a change that an admin makes for an account. */
export const OnActByLuban = defineHook<{ actor: Actor; entries: TimelineEntry[] }>();

/** Their values are names, addresses or account numbers. */
const PERSONAL_EVENTS: TimelineEvent[] = [
  'email_changed',
  'iban_changed',
  'phone_changed',
  'message_sent',
  'colleague_invited',
  'invitation_resent',
  'invitation_revoked',
  'colleague_joined',
  'colleague_role_changed',
  'colleague_removed',
  'carrier_invited',
  'carrier_invitation_revoked',
];

@Injectable()
export class TimelineService {
  constructor(
    @InjectModel(TimelineRow.name) private readonly rows: Model<TimelineRow>,
    private readonly users: UsersService,
    private readonly links: FileLinks,
    private readonly clock: Clock,
    private readonly hooks: Hooks,
  ) {}

  @OnErasure()
  async erase(accountId: Id): Promise<void> {
    await this.rows.updateMany(
      { subjectId: accountId, event: { $in: PERSONAL_EVENTS } },
      { $unset: { values: '' } },
    );
    await this.rows.updateMany(
      { carrierId: accountId, driverName: { $exists: true } },
      { driverName: ERASED },
    );
  }

  @InTransaction()
  async record(actor: Actor | 'system', ...entries: TimelineEntry[]): Promise<void> {
    const by = actor !== 'system' && {
      actorUserId: actor.userId,
      actorAccountId: actor.accountId,
      actorRole: actor.role,
      apiKeyId: actor.apiKey?._id,
      apiKeyName: actor.apiKey?.name,
      ...(actor.byLuban && { isByLuban: true, actingReason: actor.byLuban.reason }),
    };
    await writeTogether(
      this.insert,
      entries.map((entry) => ({ ...entry, ...by, created_at: this.clock.now() })),
    );
    await this.hooks.run(OnChange, entries);
    if (actor !== 'system' && actor.byLuban) await this.hooks.run(OnActByLuban, { actor, entries });
  }

  recordOn(
    subjectType: SubjectType,
    subjectId: Id,
    actor: Actor | 'system',
    event: TimelineEvent,
    remarks?: Omit<TimelineEntry, 'subjectType' | 'subjectId' | 'event'>,
  ): Promise<void> {
    return this.record(actor, { subjectType, subjectId, event, ...remarks });
  }

  /** For a change to the actor's own team or keys. */
  recordOnAccount(actor: Actor, event: TimelineEvent, values: TimelineEntry['values']): Promise<void> {
    return this.recordOn('user', actor.accountId, actor, event, { values });
  }

  /** The caller has checked who may read the subject. `asCarrier` leaves out the rows of that carrier's rivals. */
  async list(subjectId: Id, query: PageQuery, asCarrier?: Id): Promise<Page<TimelineRowView>> {
    const filter = { subjectId, ...(asCarrier && { carrierId: { $in: [null, asCarrier] } }) };
    const { items, total } = await findPage(this.rows, filter, query);
    const [parties, carriersWithDeal] = await Promise.all([
      this.users.parties(items.flatMap((row) => [row.actorAccountId, row.actorUserId, row.carrierId])),
      this.rows.distinct('carrierId', { subjectId, event: { $in: DEAL_EVENTS } }),
    ]);
    return { items: items.map((row) => this.toView(row, parties, { asCarrier, carriersWithDeal })), total };
  }

  private readonly insert = (rows: TimelineEntry[]): Promise<unknown> => this.rows.insertMany(rows);

  private toView(row: TimelineRow, parties: Parties, viewpoint: Viewpoint): TimelineRowView {
    return {
      _id: row._id.toHexString(),
      event: row.event,
      ...attributionOf(row, parties, viewpoint),
      isByAdmin: row.actorRole === 'admin',
      driverName: row.driverName,
      happenedAt: row.happenedAt,
      carrier: row.carrierId && parties.view(row.carrierId),
      offerId: row.offerId?.toHexString(),
      orderOfferId: row.orderOfferId?.toHexString(),
      proposalId: row.proposalId?.toHexString(),
      incidentKind: row.incidentKind,
      stopIndex: row.stopIndex,
      place: row.place,
      price: row.priceBaisa === undefined ? undefined : toRials(row.priceBaisa),
      priceRelated: row.priceBasis,
      reason: row.reason,
      file: this.links.sign(row.file),
      created_at: row.created_at,
    };
  }
}
