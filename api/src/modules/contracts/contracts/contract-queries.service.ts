import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { mayEnter, type Side, SIDES } from '../../../domain/core/roles.js';
import { found } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { between, definedOnly, matchingWords, withinPlace } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { findPage, type Page, type PageQuery } from '../../../platform/database/paging.js';
import { Audiences } from '../../core/network/audiences.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import type { TimelineRowView } from '../../core/timeline/timeline.views.js';
import { managedBy, partIn, withParty } from './contract-situation.js';
import type { ContractsQuery, MyContractsQuery } from './contract.inputs.js';
import { ContractMapper } from './contract.mapper.js';
import { Contract } from './contract.schema.js';
import type { ContractView } from './contract.views.js';

function filterOf(query: MyContractsQuery): QueryFilter<Contract> {
  return definedOnly({
    searchWords: matchingWords(query.q),
    status: query.status,
    period: query.period,
    priceBasis: query.priceOfferedRelated,
    origin: withinPlace(query.origin),
    destination: withinPlace(query.destination),
    truckType: query.truckType,
    priceBaisa: between(query.minPrice, query.maxPrice),
    durationMonths: between(query.minDuration, query.maxDuration),
  });
}

/** A client's own contracts are those it posted, and a carrier's those it bid on or won. */
function involving({ role, accountId }: Actor, side?: Side): QueryFilter<Contract> {
  if (role === 'admin') return {};
  const bySide = { client: { clientId: accountId }, carrier: { bidderIds: accountId } };
  const sides = side ? [side] : SIDES.filter((each) => mayEnter(role, each));
  return { $or: sides.map((each) => bySide[each]) };
}

@Injectable()
export class ContractQueriesService {
  constructor(
    @InjectModel(Contract.name) private readonly contracts: Model<Contract>,
    private readonly mapper: ContractMapper,
    private readonly timeline: TimelineService,
    private readonly audiences: Audiences,
  ) {}

  async listMine(actor: Actor, query: MyContractsQuery): Promise<Page<ContractView>> {
    const filter = { ...filterOf(query), ...involving(actor, query.as) };
    return this.mapper.page(actor, await findPage(this.contracts, filter, query));
  }

  async listAvailable(actor: Actor, query: ContractsQuery): Promise<Page<ContractView>> {
    const filter: QueryFilter<Contract> = {
      ...filterOf(query),
      status: 'receiving_offers',
      clientId: { $ne: actor.accountId },
      rateCard: { $exists: false },
      ...(await this.seenBy(actor)),
    };
    return this.mapper.page(actor, await findPage(this.contracts, filter, query));
  }

  /** Numbers can be guessed, so only its client and its bidders find a contract by one. */
  async read(actor: Actor, key: Id | string): Promise<ContractView> {
    const id =
      typeof key === 'string'
        ? found(await this.contracts.exists({ number: key, ...involving(actor) }))._id
        : key;
    return this.mapper.one(actor, await this.readable(actor, id));
  }

  async listTimeline(actor: Actor, id: Id, query: PageQuery): Promise<Page<TimelineRowView>> {
    const contract = found(await this.contracts.findOne({ _id: id, ...involving(actor) }).lean());
    const isBidder = partIn(actor, contract) === 'bidder';
    return this.timeline.list(id, query, isBidder ? actor.accountId : undefined);
  }

  /** Its audience may read a contract's public terms, also once it is closed. */
  async readable(actor: Actor, id: Id): Promise<Contract> {
    if (actor.role === 'admin' || !mayEnter(actor.role, 'carrier')) return this.managed(actor, id);
    return found(
      await this.contracts
        .findOne({
          _id: id,
          $or: [await this.seenBy(actor), involving(actor), { 'rateCard.carrierId': actor.accountId }],
        })
        .lean(),
    );
  }

  async managed(actor: Actor, id: Id): Promise<Contract> {
    return found(await this.contracts.findOne({ _id: id, ...managedBy(actor) }).lean());
  }

  async ofParty(actor: Actor, id: Id): Promise<Contract> {
    return found(await this.contracts.findOne({ _id: id, ...withParty(actor) }).lean());
  }

  /** Unscoped, for jobs. */
  async byId(id: Id): Promise<Contract> {
    return found(await this.contracts.findById(id).lean());
  }

  /** Each with only the one lane of its rate card, which may have two hundred. */
  onLane(clientId: Id, laneId: Id): Promise<Contract[]> {
    return this.contracts.aggregate([
      { $match: { 'rateCard.lanes.laneId': laneId, clientId } },
      {
        $set: {
          'rateCard.lanes': {
            $filter: { input: '$rateCard.lanes', cond: { $eq: ['$$this.laneId', laneId] } },
          },
        },
      },
    ]);
  }

  ofTender(tenderId: Id): Promise<Contract[]> {
    return this.contracts.find({ 'rateCard.tenderId': tenderId }).sort({ number: 1 }).lean();
  }

  dueToTurn(now: Date): Promise<Id[]> {
    return this.contracts.distinct('_id', { status: 'ongoing', nextTurnAt: { $lte: now } });
  }

  dueToOpen(now: Date): Promise<Id[]> {
    return this.contracts.distinct('_id', { status: 'receiving_offers', 'audience.opensAt': { $lte: now } });
  }

  private async seenBy(actor: Actor): Promise<QueryFilter<Contract>> {
    return actor.role === 'admin' ? {} : this.audiences.seenBy(actor, { status: 'receiving_offers' });
  }
}
