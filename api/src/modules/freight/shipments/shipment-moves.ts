import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { Day } from '../../../domain/core/calendar.js';
import type { Area } from '../../../domain/core/roles.js';
import { type Move, type Outcome, requireVersion, stateAfter } from '../../../domain/core/workflow.js';
import { found } from '../../../domain/errors.js';
import {
  type ShipmentMove,
  type ShipmentSituation,
  shipmentWorkflow,
} from '../../../domain/freight/shipment-workflow.js';
import { type Report, roadMoveOf } from '../../../domain/freight/trip-steps.js';
import type { NoticeParams } from '../../../domain/notices.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Patch, patched, toUpdate } from '../../../platform/database/patch.js';
import { InTransaction, stampOf } from '../../../platform/database/transactions.js';
import { defineHook, Hooks } from '../../../platform/hooks.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { type TimelineEntry, TimelineService } from '../../core/timeline/timeline.service.js';
import { AccountLatches } from '../../core/users/account-latches.js';
import { UsersService } from '../../core/users/users.service.js';
import { finalChargeOf } from './deal-lines.js';
import { inOrder, OrderKeeping } from './order-keeping.js';
import { type Mover, situationOf } from './shipment-situation.js';
import { beyondDigests, inItsTerms, laneOf, orderDigestsOf } from './shipment-tidings.js';
import { carrierIdOf, orderIdOf, type Position, Shipment } from './shipment.schema.js';
import { sortFiguresOf } from './sort-figures.js';
import { TripMessages } from './trip-messages.js';

/** A move that the workflow has allowed, and that is yet to be written. */
export interface ShipmentStep {
  mover: Mover;
  shipment: Shipment;
  move: Move<ShipmentSituation>;
}

/** For a move that another notification speaks for. */
export function quietly(step: ShipmentStep): ShipmentStep {
  return { ...step, move: { ...step.move, tell: {} } };
}

type Remarks = Pick<
  TimelineEntry,
  'reason' | 'file' | 'happenedAt' | 'priceBaisa' | 'stopIndex' | 'place' | 'proposalId' | 'incidentKind'
> & { params?: NoticeParams };

type BiddingMove = 'bid' | 'book_now' | 'book_without_truck';

/** Marks a method that acts when a shipment with open proposals or extras goes to another stage or carrier, in the same transaction. */
export const OnNewStage = defineHook<{ before: Shipment; after: Shipment }>();

/** The part that all commands on a shipment share: ask the table, write, record, tell. */
@Injectable()
export class ShipmentMoves {
  constructor(
    @InjectModel(Shipment.name) private readonly shipments: Model<Shipment>,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly users: UsersService,
    private readonly settings: SettingsService,
    private readonly latches: AccountLatches,
    private readonly orders: OrderKeeping,
    private readonly messages: TripMessages,
    private readonly hooks: Hooks,
    private readonly clock: Clock,
  ) {}

  permits(mover: Mover, action: ShipmentMove, shipment: Shipment): boolean {
    return shipmentWorkflow.permits(action, situationOf(mover, shipment, this.clock.now()));
  }

  begin(
    mover: Mover,
    action: Exclude<ShipmentMove, BiddingMove>,
    shipment: Shipment,
    expectedVersion?: number,
  ): ShipmentStep {
    return this.stepFor(mover, action, shipment, expectedVersion);
  }

  async beginBid(
    actor: Actor,
    action: BiddingMove,
    shipment: Shipment,
    expectedVersion?: number,
  ): Promise<ShipmentStep> {
    const ofBookNow = action === 'bid' ? [] : (['onlyVerifiedCarriersMayBookNow'] as const);
    const needsVerifying = await this.settings.needsVerifying(
      actor.accountId,
      'onlyVerifiedCarriersMayBid',
      ...ofBookNow,
    );
    await this.latches.requireOpen(actor.accountId);
    return this.stepFor(actor, action, shipment, expectedVersion, needsVerifying);
  }

  beginReport(mover: Mover, report: Report, shipment: Shipment, expectedVersion?: number): ShipmentStep {
    const action = roadMoveOf(report, shipment.trip?.steps ?? [], shipment.stops);
    const move = shipmentWorkflow.decide(action, situationOf(mover, shipment, this.clock.now(), report));
    requireVersion(shipment, expectedVersion, 'shipment_changed');
    return { mover, shipment, move };
  }

  async markLapsed(): Promise<void> {
    const lapsed = {
      stage: 'receiving_offers',
      pickUpEndsAt: { $lte: this.clock.now() },
      isLapsed: null,
    } as const;
    await this.shipments.updateMany(lapsed, { isLapsed: true });
  }

  /** Hands a scheduled load to another schedule. Nothing that either party agreed to changes, so it is no move. */
  @InTransaction()
  async reslot({ _id, clientId }: Shipment, slot: string): Promise<void> {
    await this.shipments.updateOne({ _id }, { 'callOff.slot': slot });
    await this.notifier.wakeTeams([clientId]);
  }

  /** On every load of its order. None is a term of any deal, so it is no move. */
  @InTransaction()
  async file(
    shipment: Shipment,
    patch: Patch<Pick<Shipment, 'costCentre' | 'sendsTracking' | 'audience'>>,
  ): Promise<Shipment> {
    await this.shipments.updateMany(inOrder(orderIdOf(shipment)), toUpdate(patch));
    await this.notifier.wakeTeams([shipment.clientId]);
    if (patch.sendsTracking)
      for (const load of await this.shipments
        .find({ ...inOrder(orderIdOf(shipment)), stage: 'going' })
        .lean())
        await this.messages.follow(load, load);
    return patched<Shipment>(shipment, patch);
  }

  @InTransaction()
  async finish(
    { mover, shipment, move }: ShipmentStep,
    changes: Patch<Shipment> = {},
    remarks: Remarks = {},
  ): Promise<Shipment> {
    const stage = stateAfter(move, shipment.stage);
    const isEnding =
      !shipment.endedAt && (stage === 'delivered' || stage === 'disputed' || stage === 'cancelled');
    const [wasOpen, isOpen] = [shipment.stage === 'receiving_offers', stage === 'receiving_offers'];
    const patch: Patch<Shipment> = {
      ...changes,
      ...(isOpen && !wasOpen && (await this.orders.rejoining(shipment))),
      ...(isOpen && { bookNowBaisaPerKm: null, ...sortFiguresOf(patched(shipment, changes)) }),
      ...(!isOpen && { pendingBidderIds: [], counteredBidderIds: [], orderBidderIds: null, isBehind: null }),
      ...(stage !== 'planned' && stage !== 'going' && { position: null }),
      ...(shipment.isLapsed && { isLapsed: null }),
      ...(isEnding && { endedAt: this.clock.now() }),
      stage,
      version: shipment.version + 1,
      updated_at: stampOf(this.clock),
    };
    await this.shipments.updateOne({ _id: shipment._id }, toUpdate(patch));
    const moved = patched(shipment, patch);
    // A carrier that has just backed out is still the one that the move is about.
    await this.report(
      mover,
      move,
      { ...moved, trip: moved.trip ?? shipment.trip, award: moved.award ?? shipment.award },
      remarks,
    );
    await this.messages.follow(shipment, moved);
    if (wasOpen && !isOpen)
      await this.orders.afterLeaving({ mover, shipment, event: move.event, reason: remarks.reason });
    const isSameDeal = stage === shipment.stage && moved.callOff?.carrierId === shipment.callOff?.carrierId;
    if (isSameDeal || !(shipment.openProposals?.length || shipment.trip?.extras?.length)) return moved;
    await this.hooks.run(OnNewStage, { before: shipment, after: moved });
    return found(await this.shipments.findById(shipment._id).lean());
  }

  @InTransaction()
  async insert(mover: Mover, shipment: Shipment, outcome: Outcome, params?: NoticeParams): Promise<void> {
    await this.latches.requireOpen(shipment.clientId);
    await this.shipments.create({ ...shipment, ...sortFiguresOf(shipment) });
    await this.report(mover, outcome, shipment, { params });
  }

  /** One client's new loads for the market. Nobody is told, since an announcement follows. */
  @InTransaction()
  async insertAll(actor: Actor | 'system', shipments: Shipment[]): Promise<void> {
    await this.latches.requireOpen(found(shipments[0]).clientId);
    await this.shipments.insertMany(shipments.map((each) => ({ ...each, ...sortFiguresOf(each) })));
    await this.timeline.record(
      actor,
      ...shipments.map(({ _id }): TimelineEntry => ({
        subjectType: 'shipment',
        subjectId: _id,
        event: 'shipment_posted',
      })),
    );
  }

  /** Every change to the set of pending offers writes the shipment, which makes rival commands on it conflict. */
  @InTransaction()
  async countOffer(shipmentId: Id, carrierId: Id, change: 'make' | 'reject' | 'withdraw'): Promise<void> {
    const bidder = { pendingBidderIds: carrierId };
    const updates = {
      make: { $addToSet: bidder, $inc: { offerCount: 1 }, $min: { firstOfferAt: this.clock.now() } },
      reject: { $pull: bidder },
      withdraw: { $pull: bidder, $inc: { offerCount: -1 } },
    };
    await this.shipments.updateOne({ _id: shipmentId }, updates[change]);
  }

  @InTransaction()
  async noteCounter(shipmentId: Id, carrierId: Id, isOpen: boolean): Promise<void> {
    const bidder = { counteredBidderIds: carrierId };
    await this.shipments.updateOne({ _id: shipmentId }, isOpen ? { $addToSet: bidder } : { $pull: bidder });
  }

  /** Without a turn, the proposal is no longer open. */
  @InTransaction()
  async noteProposal(_id: Id, proposalId: Id, turn: Area | undefined): Promise<void> {
    await this.shipments.updateOne({ _id }, { $pull: { openProposals: { proposalId } } });
    if (turn) await this.shipments.updateOne({ _id }, { $push: { openProposals: { proposalId, turn } } });
  }

  /** The write also makes the booking of that day conflict with a delivery or a swap. */
  @InTransaction()
  async noteOverrun(shipmentId: Id, day: Day): Promise<void> {
    await this.shipments.updateOne({ _id: shipmentId }, { 'trip.overrunDay': day });
  }

  /** Tells the carriers with a pending offer of a new Book now price. Its removal only refreshes their pages. */
  async tellBiddersOfPrice(actor: Actor, shipment: Shipment): Promise<void> {
    const { _id: objectId, number: reference, bookNowPriceBaisa: priceBaisa } = shipment;
    const subject = { objectType: 'shipment', objectId, reference, params: { priceBaisa } } as const;
    await this.notifier.tell(
      actor,
      { tell: priceBaisa === undefined ? {} : { carrier: 'book_now_set' } },
      ...shipment.pendingBidderIds.map((carrier) => ({ ...subject, accounts: { carrier } })),
    );
  }

  /** Needs no transaction. Does nothing once the trip or its link has ended, or when a later position is known. */
  async locate({ _id, trip }: Shipment, position: Position): Promise<void> {
    await this.shipments.updateOne(
      {
        _id,
        'trip.driverNonce': trip?.driverNonce,
        stage: { $in: ['planned', 'going'] },
        'position.at': { $not: { $gte: position.at } },
      },
      { position },
      // A truck on the road would otherwise be in every sync.
      { timestamps: false },
    );
  }

  @InTransaction()
  async setTrackingNonce(mover: Mover, shipment: Shipment, trackingNonce: string): Promise<Shipment> {
    await this.shipments.updateOne({ _id: shipment._id }, { trackingNonce });
    await this.report(mover, { event: 'tracking_link_renewed' }, shipment, {});
    return { ...shipment, trackingNonce };
  }

  private stepFor(
    mover: Mover,
    action: ShipmentMove,
    shipment: Shipment,
    expectedVersion?: number,
    needsVerifying?: boolean,
  ): ShipmentStep {
    const situation = situationOf(mover, shipment, this.clock.now());
    const move = shipmentWorkflow.decide(action, situation);
    requireVersion(shipment, expectedVersion, 'shipment_changed');
    // Asked last, since the API names a stale version before a missing verification.
    if (needsVerifying) shipmentWorkflow.decide(action, { ...situation, needsVerifying });
    return { mover, shipment, move };
  }

  private async report(
    mover: Mover,
    outcome: Outcome,
    shipment: Shipment,
    { params, ...remarks }: Remarks,
  ): Promise<void> {
    const { _id, trip } = shipment;
    const actor = typeof mover === 'string' ? 'system' : mover;
    const driverName = mover === 'driver' ? trip?.crew.driverName : undefined;
    await this.timeline.recordOn('shipment', _id, actor, outcome.event, {
      ownerId: shipment.clientId,
      crew: trip?.crew,
      carrierId: carrierIdOf(shipment),
      driverName,
      ...remarks,
    });

    const charged = finalChargeOf(shipment);
    const digests = orderDigestsOf(outcome, shipment);
    if (digests.length > 0) {
      const name = actor === 'system' ? undefined : await this.users.nameOf(actor.accountId);
      await this.notifier.remind(
        digests.map((each) => ({ ...each, params: definedOnly({ ...each.params, name }) })),
      );
    }
    await this.notifier.tell(actor, beyondDigests(inItsTerms(outcome, shipment), shipment), {
      accounts: { client: shipment.clientId, carrier: carrierIdOf(shipment) },
      objectType: 'shipment',
      objectId: _id,
      reference: shipment.number,
      params: {
        ...laneOf(shipment),
        ...(remarks.reason && { reason: remarks.reason }),
        ...(remarks.place && { place: remarks.place, count: (remarks.stopIndex ?? 0) + 1 }),
        ...(charged && { totalBaisa: charged.totalBaisa, earningsBaisa: charged.earningsBaisa }),
        ...params,
      },
    });
  }
}
