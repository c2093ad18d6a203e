import { Injectable, type OnModuleInit } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { toRials } from '../../domain/money.js';
import { ERASED } from '../../domain/privacy.js';
import type { Actor } from '../../platform/access/actor.js';
import { Clock } from '../../platform/clock.js';
import type { Id } from '../../platform/database/ids.js';
import { findPage, type Page, type PageQuery } from '../../platform/database/paging.js';
import { FileLinks } from '../files/file-links.js';
import { Erasure } from '../users/erasure.js';
import type { Parties } from '../users/user.mappers.js';
import { UsersService } from '../users/users.service.js';
import { TimelineRow } from './timeline.schema.js';
import type { TimelineRowView } from './timeline.views.js';

export type TimelineEntry = Omit<
  TimelineRow,
  '_id' | 'actorUserId' | 'actorAccountId' | 'actorRole' | 'created_at'
>;

type Follower = (entries: TimelineEntry[]) => Promise<void>;

@Injectable()
export class TimelineService implements OnModuleInit {
  private readonly followers: Follower[] = [];

  constructor(
    @InjectModel(TimelineRow.name) private readonly rows: Model<TimelineRow>,
    private readonly users: UsersService,
    private readonly links: FileLinks,
    private readonly clock: Clock,
    private readonly erasure: Erasure,
  ) {}

  onModuleInit(): void {
    this.erasure.add(async (accountId) => {
      await this.rows.updateMany(
        { subjectId: accountId, event: { $in: ['email_changed', 'iban_changed', 'message_sent'] } },
        { $unset: { values: '' } },
      );
      await this.rows.updateMany(
        { carrierId: accountId, driverName: { $exists: true } },
        { driverName: ERASED },
      );
    });
  }

  async record(actor: Actor | 'system', ...entries: TimelineEntry[]): Promise<void> {
    const by = actor !== 'system' && {
      actorUserId: actor.userId,
      actorAccountId: actor.accountId,
      actorRole: actor.role,
    };
    await this.rows.insertMany(entries.map((entry) => ({ ...entry, ...by, created_at: this.clock.now() })));
    for (const follow of this.followers) await follow(entries);
  }

  /** Lets a later module act on each change, inside the change's own transaction. */
  follow(follower: Follower): void {
    this.followers.push(follower);
  }

  /** The caller has checked who may read the subject. `asCarrier` leaves out the rows of that carrier's rivals. */
  async list(subjectId: Id, query: PageQuery, asCarrier?: Id): Promise<Page<TimelineRowView>> {
    const filter = { subjectId, ...(asCarrier && { carrierId: { $in: [null, asCarrier] } }) };
    const { items, total } = await findPage(this.rows, filter, query);
    const parties = await this.users.parties(items.flatMap((row) => [row.actorAccountId, row.carrierId]));
    return { items: items.map((row) => this.toView(row, parties)), total };
  }

  private toView(row: TimelineRow, parties: Parties): TimelineRowView {
    const isByAdmin = row.actorRole === 'admin';
    return {
      _id: row._id.toHexString(),
      event: row.event,
      actor: row.actorAccountId && !isByAdmin ? parties.view(row.actorAccountId) : undefined,
      isByAdmin,
      driverName: row.driverName,
      happenedAt: row.happenedAt,
      carrier: row.carrierId && parties.view(row.carrierId),
      offerId: row.offerId?.toHexString(),
      price: row.priceBaisa === undefined ? undefined : toRials(row.priceBaisa),
      priceRelated: row.priceBasis,
      reason: row.reason,
      file: this.links.sign(row.file),
      created_at: row.created_at,
    };
  }
}
