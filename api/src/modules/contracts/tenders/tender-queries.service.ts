import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { mayEnter, type Side, SIDES } from '../../../domain/core/roles.js';
import { found } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { definedOnly, matchingWords } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { findPage, type Page, type PageQuery } from '../../../platform/database/paging.js';
import { Audiences } from '../../core/network/audiences.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import type { TimelineRowView } from '../../core/timeline/timeline.views.js';
import { withStatus } from './tender-situation.js';
import type { MyTendersQuery, TendersQuery } from './tender.inputs.js';
import { TenderMapper } from './tender.mapper.js';
import { Tender } from './tender.schema.js';
import type { TenderSummaryView, TenderView } from './tender.views.js';

/** A client's own tenders are those it posted, and a carrier's those it bid on. */
function involving({ role, accountId }: Actor, side?: Side): QueryFilter<Tender> {
  if (role === 'admin') return {};
  const bySide = { client: { clientId: accountId }, carrier: { bidderIds: accountId } };
  return { $or: (side ? [side] : SIDES).map((each) => bySide[each]) };
}

@Injectable()
export class TenderQueriesService {
  constructor(
    @InjectModel(Tender.name) private readonly tenders: Model<Tender>,
    private readonly mapper: TenderMapper,
    private readonly audiences: Audiences,
    private readonly timeline: TimelineService,
    private readonly clock: Clock,
  ) {}

  async listMine(
    actor: Actor,
    { q, as, status, ...query }: MyTendersQuery,
  ): Promise<Page<TenderSummaryView>> {
    // A filter by status would give away a second round to those outside it.
    const $and = [
      involving(actor, status ? 'client' : as),
      status ? withStatus(status, this.clock.now()) : {},
    ];
    return this.mapper.page(
      actor,
      await findPage(this.tenders, definedOnly({ $and, searchWords: matchingWords(q) }), query),
    );
  }

  async listAvailable(actor: Actor, query: TendersQuery): Promise<Page<TenderSummaryView>> {
    const filter: QueryFilter<Tender> = {
      ...definedOnly({ searchWords: matchingWords(query.q) }),
      ...withStatus('open', this.clock.now()),
      clientId: { $ne: actor.accountId },
      $or: [
        { secondRound: { $exists: false }, ...(await this.seenBy(actor)) },
        { 'secondRound.carrierIds': actor.accountId },
      ],
    };
    return this.mapper.page(actor, await findPage(this.tenders, filter, query));
  }

  async read(actor: Actor, id: Id): Promise<TenderView> {
    return this.mapper.one(actor, await this.readable(actor, id));
  }

  async listTimeline(actor: Actor, id: Id, query: PageQuery): Promise<Page<TimelineRowView>> {
    await this.managed(actor, id);
    return this.timeline.list(id, query);
  }

  async readable(actor: Actor, _id: Id): Promise<Tender> {
    if (actor.role === 'admin' || !mayEnter(actor.role, 'carrier')) return this.managed(actor, _id);
    const $or = [{ status: { $ne: 'draft' as const }, ...(await this.seenBy(actor)) }, involving(actor)];
    return found(await this.tenders.findOne({ _id, $or }).lean());
  }

  async managed(actor: Actor, _id: Id): Promise<Tender> {
    return found(await this.tenders.findOne({ _id, ...involving(actor, 'client') }).lean());
  }

  private seenBy(actor: Actor): Promise<QueryFilter<Tender>> {
    return this.audiences.seenBy(actor, {
      ...withStatus('open', this.clock.now()),
      secondRound: { $exists: false },
    });
  }
}
