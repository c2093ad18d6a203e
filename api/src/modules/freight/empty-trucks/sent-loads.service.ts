import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { after, DAY_MS } from '../../../domain/core/calendar.js';
import { Refusal } from '../../../domain/errors.js';
import { isAbsent } from '../../../domain/fleet/availability.js';
import { misfitOf } from '../../../domain/fleet/fleet.js';
import { EMPTY_TRUCKS } from '../../../domain/freight/load-board.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import type { Page, PageQuery } from '../../../platform/database/paging.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { Sweep } from '../../../platform/jobs/job-handlers.js';
import { Audiences } from '../../core/network/audiences.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { OnErasure } from '../../core/users/erasure.js';
import { UsersService } from '../../core/users/users.service.js';
import { faceAmong } from '../orders/awarding.js';
import type { OpenLoadView } from '../shipments/open-load.views.js';
import { OpenLoads } from '../shipments/open-loads.js';
import { OrderKeeping } from '../shipments/order-keeping.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { dealOn } from '../shipments/shipment-tidings.js';
import { orderIdOf, type Shipment } from '../shipments/shipment.schema.js';
import { EmptyTruckSearch } from './empty-truck-search.js';
import type { SendLoadInput } from './empty-truck.inputs.js';
import { type Listing, toSentLoadView } from './empty-truck.mapper.js';
import { SentLoad } from './empty-truck.schema.js';
import type { SentLoadView } from './empty-truck.views.js';

function requireTakeable(load: Shipment, { advert, truck, taken }: Listing, now: Date): void {
  if (load.stage !== 'receiving_offers') throw new Refusal('shipment_closed');
  if (load.pickUpEndsAt <= now) throw new Refusal('pickup_passed');
  const misfit = misfitOf(truck.truckType, load);
  if (misfit) throw Refusal.at('shipmentId', misfit);
  const [first, last] = [load.pickUpDate.day, load.dropOffDate.day];
  if (first < advert.firstDay || first > advert.lastDay || isAbsent(taken, first, last))
    throw Refusal.at('shipmentId', 'truck_not_offered_then');
}

/** A client's way to ask the carrier of an empty truck for an offer. */
@Injectable()
export class SentLoadsService {
  constructor(
    @InjectModel(SentLoad.name) private readonly sent: Model<SentLoad>,
    private readonly search: EmptyTruckSearch,
    private readonly openLoads: OpenLoads,
    private readonly shipments: ShipmentQueriesService,
    private readonly orders: OrderKeeping,
    private readonly moves: ShipmentMoves,
    private readonly audiences: Audiences,
    private readonly users: UsersService,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @OnErasure()
  async erase(accountId: Id): Promise<void> {
    await this.sent.deleteMany({ $or: [{ clientId: accountId }, { carrierId: accountId }] });
  }

  @Sweep('forget-sent-loads')
  async forgetOld(): Promise<void> {
    const before = after(this.clock.now(), -EMPTY_TRUCKS.sentKeptDays * DAY_MS);
    await this.sent.deleteMany({ created_at: { $lt: before } });
  }

  async allSentBy(clientId: Id): Promise<(SentLoadView & { carrierId: string })[]> {
    const all = await this.sent.find({ clientId }).lean();
    return all.map((each) => ({ ...toSentLoadView(each), carrierId: String(each.carrierId) }));
  }

  async listFitting(actor: Actor, advertId: Id, query: PageQuery): Promise<Page<OpenLoadView>> {
    const listing = await this.search.shown(actor, advertId);
    return this.openLoads.ownFor(actor, listing, listing.advert, query);
  }

  /** Sending a load to the same carrier again tells nobody. */
  send(actor: Actor, { advertId, shipmentId }: SendLoadInput): Promise<SentLoadView> {
    const clientId = actor.accountId;
    return this.transactions.run(async () => {
      const own = await this.shipments.own(actor, shipmentId, 'client');
      const load = faceAmong(await this.orders.loadsWith(own));
      const listing = await this.search.shown(actor, advertId);
      requireTakeable(load, listing, this.clock.now());
      const [{ carrierId, place }, orderId] = [listing.advert, orderIdOf(load)];
      // Sendings at the same moment would each count without the others.
      await this.users.lockAccount(clientId);
      const audience = await this.audiences.widenedTo(load, carrierId);
      if (audience) await this.moves.file(load, { audience });
      const earlier = await this.sent.findOne({ orderId, carrierId }).lean();
      if (earlier) return toSentLoadView(earlier);

      await this.requireAllowance(clientId, carrierId);
      const sent: SentLoad = {
        _id: newId(),
        advertId,
        clientId,
        carrierId,
        orderId,
        shipmentId: load._id,
        shipmentNumber: load.number,
        created_at: this.clock.now(),
      };
      await this.sent.create(sent);
      await this.timeline.recordOn('shipment', load._id, actor, 'load_sent_to_truck', { carrierId });
      const deal = dealOn(load, carrierId, { place });
      await this.notifier.tell(actor, { tell: { carrier: 'load_sent_to_truck' } }, deal);
      return toSentLoadView(sent);
    });
  }

  private async requireAllowance(clientId: Id, carrierId: Id): Promise<void> {
    const recent = await this.sent
      .find({ clientId, created_at: { $gt: after(this.clock.now(), -DAY_MS) } })
      .select('carrierId')
      .lean();
    const toThisCarrier = recent.filter((each) => each.carrierId.equals(carrierId));
    if (
      recent.length >= EMPTY_TRUCKS.loadsToAllCarriers ||
      toThisCarrier.length >= EMPTY_TRUCKS.loadsToOneCarrier
    )
      throw new Refusal('too_many_loads_sent');
  }
}
