import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { after, type Day, DAY_MS } from '../../../domain/core/calendar.js';
import { mayEnter, type Side } from '../../../domain/core/roles.js';
import { found, Refusal } from '../../../domain/errors.js';
import { STUCK_AFTER_MS } from '../../../domain/freight/trip-limits.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { between, definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, type PageQuery } from '../../../platform/database/paging.js';
import { Reader } from '../../../platform/database/reader.js';
import { Audiences } from '../../core/network/audiences.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import type { TimelineRowView } from '../../core/timeline/timeline.views.js';
import type { CallOff } from '../call-offs/call-off.schema.js';
import { overdueAt } from './lateness.js';
import { involving, knownTo, partOf } from './shipment-situation.js';
import { ShipmentMapper } from './shipment.mapper.js';
import { Shipment } from './shipment.schema.js';
import type { ReferenceUseView, ShipmentView } from './shipment.views.js';
import { type LinkKind, TripLinks } from './trip-links.js';

const [DUE_CLIENTS, DUE_PER_CLIENT] = [50, 50];
/** That of the index of references, to which "po 77" is "PO-77". */
const IGNORING_CASE_AND_PUNCTUATION = { locale: 'en', strength: 1, alternate: 'shifted' } as const;

/** Gives the next few that are due by now. Each client has a share, so that one with thousands holds up no other. */
export type DueBatches = (passedOver: Id[]) => Promise<Id[]>;

@Injectable()
export class ShipmentQueriesService {
  constructor(
    @InjectModel(Shipment.name) private readonly shipments: Model<Shipment>,
    private readonly mapper: ShipmentMapper,
    private readonly links: TripLinks,
    private readonly audiences: Audiences,
    private readonly timeline: TimelineService,
    private readonly clock: Clock,
  ) {}

  /** For each of these references that the client's unfinished loads carry, the newest of them. */
  async referencesInUse(clientId: Id, references: string[]): Promise<ReferenceUseView[]> {
    if (references.length === 0) return [];
    return this.shipments
      .aggregate<ReferenceUseView>([
        { $match: { clientId, reference: { $in: references }, stage: { $nin: ['settled', 'cancelled'] } } },
        { $group: { _id: '$reference', number: { $max: '$number' }, count: { $sum: 1 } } },
        { $project: { _id: 0, reference: '$_id', number: 1, count: 1 } },
      ])
      .collation(IGNORING_CASE_AND_PUNCTUATION);
  }

  async read(actor: Actor, id: Id): Promise<ShipmentView> {
    return this.mapper.one(actor, await this.readable(actor, id));
  }

  async listTimeline(actor: Actor, id: Id, query: PageQuery): Promise<Page<TimelineRowView>> {
    const isHaulier = partOf(actor, await this.own(actor, id)) === 'haulier';
    return this.timeline.list(id, query, isHaulier ? actor.accountId : undefined);
  }

  /** Its audience may read a spot load's public terms, also once it is closed. A call-off was never public. */
  async readable(actor: Actor, id: Id): Promise<Shipment> {
    if (actor.role === 'admin' || !mayEnter(actor.role, 'carrier')) return this.own(actor, id);
    const $or = [{ callOff: { $exists: false }, ...(await this.seenBy(actor)) }, ...knownTo(actor)];
    return found(await this.shipments.findOne({ _id: id, $or }).lean());
  }

  /** For a carrier that would take a load unasked, which an offer from before it left the audience does not allow. */
  async bookable(actor: Actor, id: Id): Promise<Shipment> {
    const shipment = await this.readable(actor, id);
    if (
      partOf(actor, shipment) === 'bidder' &&
      (await this.audiences.seeing(shipment, [actor.accountId])).length === 0
    )
      throw new Refusal('book_now_unavailable');
    return shipment;
  }

  /** The first so many of these spot loads that are addressed to a carrier. It reads no further than it must. */
  async firstSeenBy<Load extends { _id: Id }>(actor: Actor, loads: Load[], count: number): Promise<Load[]> {
    const [seen, kept] = [await this.seenBy(actor), [] as Load[]];
    for (let start = 0, size = count; start < loads.length && kept.length < count; start += size, size *= 4) {
      const batch = loads.slice(start, start + size);
      const ids = await this.shipments.distinct('_id', {
        _id: { $in: batch.map(({ _id }) => _id) },
        ...seen,
      });
      const visible = new Set(ids.map(String));
      kept.push(...batch.filter(({ _id }) => visible.has(String(_id))));
    }
    return kept.slice(0, count);
  }

  /** The spot loads that are addressed to a carrier. Admins see all. */
  async seenBy(actor: Actor): Promise<QueryFilter<Shipment>> {
    return actor.role === 'admin' ? {} : this.audiences.seenBy(actor, { stage: 'receiving_offers' });
  }

  /** One that the actor posted or has the trip of, on the given side or on either. Admins reach all. */
  async own(actor: Actor, id: Id, side?: Side): Promise<Shipment> {
    return found(await this.shipments.findOne({ _id: id, ...involving(actor, side) }).lean());
  }

  /** A link that never worked and one that no longer does look the same. */
  async byLink(kind: LinkKind, token: string): Promise<Shipment> {
    const id = this.links.claimedId(token);
    const shipment = id && (await this.shipments.findById(id).lean());
    if (!shipment || !this.links.opens(kind, token, shipment)) throw new Refusal('link_dead');
    return shipment;
  }

  /** Unscoped, for sweeps and for records that the caller was already found to be a party to. */
  byIds(ids: Id[]): Promise<Shipment[]> {
    return this.shipments.find({ _id: { $in: ids } }).lean();
  }

  async byId(id: Id): Promise<Shipment> {
    return found(await this.shipments.findById(id).lean());
  }

  dueToExpire(): DueBatches {
    return this.due(() => ({ stage: 'receiving_offers', pickUpEndsAt: { $lte: this.clock.now() } }));
  }

  dueToOpen(): DueBatches {
    return this.due(() => ({ stage: 'receiving_offers', 'audience.opensAt': { $lte: this.clock.now() } }));
  }

  dueToWriteOff(): DueBatches {
    return this.due(() => ({
      stage: 'planned',
      pickUpEndsAt: { $lte: after(this.clock.now(), -STUCK_AFTER_MS.writtenOff) },
    }));
  }

  dueToSettle(): DueBatches {
    return this.due(() => ({ stage: 'delivered', 'trip.settlesAt': { $lte: this.clock.now() } }));
  }

  dueToTimeOut(): DueBatches {
    return this.due(() => ({ stage: 'processing', 'callOff.confirmBy': { $lte: this.clock.now() } }));
  }

  dueToLapse(): DueBatches {
    return this.due(() => ({ stage: 'processing', 'award.confirmBy': { $lte: this.clock.now() } }));
  }

  /** The loaded trips that are past their promise, and not yet booked for a day. */
  overrunning(day: Day): Promise<Id[]> {
    return this.shipments.distinct('_id', {
      ...overdueAt(this.clock.now()),
      stage: 'going',
      'trip.overrunDay': { $ne: day },
    });
  }

  /** The trips with a waiting rate that have begun and not ended. */
  mayBeWaiting(): AsyncIterable<Shipment[]> {
    return new Reader(this.shipments).batches({
      stage: { $in: ['planned', 'going'] },
      // No truck arrives before its pickup day, whose window ends by the next. This lets an index serve.
      pickUpEndsAt: { $lte: after(this.clock.now(), 2 * DAY_MS) },
      'trip.steps.step': 'arrived',
      'waitingTerms.hourlyBaisa': { $exists: true },
    });
  }

  /** The loads that a carrier has won for any of these days, and has yet to name a truck for. */
  countAwarded(carrierId: Id, first: Day, last: Day): Promise<number> {
    return this.shipments.countDocuments({
      'award.carrierId': carrierId,
      stage: 'processing',
      'pickUpDate.day': { $lte: last },
      'dropOffDate.day': { $gte: first },
    });
  }

  calledOffUnder(contractId: Id): AsyncIterable<Shipment> {
    return this.shipments
      .find({ $or: [{ 'callOff.contractId': contractId }, { 'callOff.passed.contractId': contractId }] })
      .lean();
  }

  /** A lane's call-offs that have a carrier, under one contract in one of its months. */
  countOnLane({
    contractId,
    laneId,
    monthIndex,
  }: Pick<CallOff, 'contractId' | 'laneId' | 'monthIndex'>): Promise<number> {
    return this.shipments.countDocuments({
      'callOff.laneId': laneId,
      'callOff.contractId': contractId,
      'callOff.monthIndex': monthIndex,
      stage: { $ne: 'cancelled' },
    });
  }

  async isSlotFilled(slot: string): Promise<boolean> {
    return (await this.shipments.exists({ 'callOff.slot': slot })) !== null;
  }

  /** A contract's or a lane's scheduled loads that stand for a day. */
  scheduledOn({ contractId, laneId }: Pick<CallOff, 'contractId' | 'laneId'>, day: Day): Promise<Shipment[]> {
    return this.shipments
      .find({
        ...(laneId ? { 'callOff.laneId': laneId } : { 'callOff.contractId': contractId }),
        'pickUpDate.day': day,
        'callOff.slot': { $exists: true },
        stage: { $ne: 'cancelled' },
      })
      .lean();
  }

  /** A contract's call-offs that are not loaded yet: all of them, or those to be picked up from a day on. */
  unloadedUnder(contractId: Id, fromDay?: Day): Promise<Shipment[]> {
    return this.shipments
      .find({
        'callOff.contractId': contractId,
        stage: { $in: ['processing', 'planned'] },
        ...definedOnly({ 'pickUpDate.day': between(fromDay, undefined) }),
      })
      .lean();
  }

  /** Those that the carrier failed count too, since their places must not be filled again and again. */
  countBinding(contractId: Id, day: Day): Promise<number> {
    return this.shipments.countDocuments({
      'pickUpDate.day': day,
      $or: [
        {
          'callOff.contractId': contractId,
          'callOff.isBinding': true,
          $or: [{ stage: { $ne: 'cancelled' } }, { 'callOff.failure': { $exists: true } }],
        },
        {
          'callOff.passed.contractId': contractId,
          'callOff.passed': { $elemMatch: { contractId, isBinding: true } },
        },
      ],
    });
  }

  private due(filter: () => QueryFilter<Shipment>): DueBatches {
    return async (passedOver) => {
      const shares = await this.shipments.aggregate<{ ids: Id[] }>([
        { $match: { ...filter(), _id: { $nin: passedOver } } },
        { $group: { _id: '$clientId', ids: { $firstN: { input: '$_id', n: DUE_PER_CLIENT } } } },
        { $sample: { size: DUE_CLIENTS } },
      ]);
      return shares.toSorted((one, other) => one.ids.length - other.ids.length).flatMap(({ ids }) => ids);
    };
  }
}
