import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { addDays } from '../../../domain/core/calendar.js';
import { found, Refusal } from '../../../domain/errors.js';
import { isAbsent } from '../../../domain/fleet/availability.js';
import { EMPTY_TRUCKS } from '../../../domain/freight/load-board.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { findPage, type Page, type PageQuery } from '../../../platform/database/paging.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { Sweep } from '../../../platform/jobs/job-handlers.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { OnErasure } from '../../core/users/erasure.js';
import { UsersService } from '../../core/users/users.service.js';
import { BookingsService } from '../../fleet/bookings/bookings.service.js';
import { Roster } from '../../fleet/bookings/roster.js';
import { TrucksService } from '../../fleet/trucks/trucks.service.js';
import { OnTruckBooked, type TruckBooking } from '../shipments/planning.service.js';
import { EmptyTruckSearch } from './empty-truck-search.js';
import type { AdvertiseTruckInput } from './empty-truck.inputs.js';
import { toMyEmptyTruckView } from './empty-truck.mapper.js';
import { EmptyTruck, SentLoad } from './empty-truck.schema.js';
import type { MyEmptyTruckView } from './empty-truck.views.js';

/** A carrier's own adverts. A truck has one at most. */
@Injectable()
export class AdvertsService {
  constructor(
    @InjectModel(EmptyTruck.name) private readonly adverts: Model<EmptyTruck>,
    @InjectModel(SentLoad.name) private readonly sent: Model<SentLoad>,
    private readonly search: EmptyTruckSearch,
    private readonly roster: Roster,
    private readonly trucks: TrucksService,
    private readonly bookings: BookingsService,
    private readonly users: UsersService,
    private readonly settings: SettingsService,
    private readonly timeline: TimelineService,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @OnErasure()
  async erase(carrierId: Id): Promise<void> {
    await this.adverts.deleteMany({ carrierId });
  }

  /** Only hiding it would bring it back at the delivery, when the truck is somewhere else. */
  @OnTruckBooked()
  async endForTrip({ truckId, first, last }: TruckBooking): Promise<void> {
    await this.adverts.deleteOne({ truckId, firstDay: { $lte: last }, lastDay: { $gte: first } });
  }

  @Sweep('delete-lapsed-adverts')
  async deleteLapsed(): Promise<void> {
    await this.adverts.deleteMany({ lastDay: { $lt: this.clock.today() } });
  }

  async listMine({ accountId }: Actor, query: PageQuery): Promise<Page<MyEmptyTruckView>> {
    const filter = { carrierId: accountId, lastDay: { $gte: this.clock.today() } };
    const { items, total } = await findPage(this.adverts, filter, query);
    return { items: await this.viewsOf(items), total };
  }

  async advertise(actor: Actor, input: AdvertiseTruckInput): Promise<MyEmptyTruckView> {
    const { truckId, place, firstDay, lastDay = firstDay, toward, askingPrice } = input;
    const [carrierId, today] = [actor.accountId, this.clock.today()];
    return this.transactions.run(async () => {
      if (firstDay < today) throw Refusal.at('firstDay', 'date_in_past');
      if (lastDay < firstDay) throw Refusal.at('lastDay', 'ends_before_start');
      if (lastDay > addDays(today, EMPTY_TRUCKS.daysAhead)) throw Refusal.at('lastDay', 'date_too_far');
      if (await this.settings.needsVerifying(carrierId, 'onlyVerifiedCarriersMayBid'))
        throw new Refusal('carrier_not_verified');
      const truck = await this.roster.requireReady(this.trucks.kind, carrierId, truckId, lastDay);
      if (isAbsent(truck.absences, firstDay, lastDay)) throw Refusal.at('truckId', 'truck_unavailable');
      if (await this.bookings.isBooked(truckId, { from: firstDay, to: lastDay }))
        throw Refusal.at('truckId', 'truck_busy');
      // These two writes make it conflict with a booking of the truck, and with the carrier's other adverts.
      await this.roster.noteBooking(this.trucks.kind, truckId);
      await this.users.lockAccount(carrierId);
      const replaced = await this.adverts.findOneAndDelete({ truckId }).lean();
      if (
        (await this.adverts.countDocuments({ carrierId, lastDay: { $gte: today } })) >=
        EMPTY_TRUCKS.perCarrier
      )
        throw new Refusal('too_many_adverts');
      const advert: EmptyTruck = {
        _id: replaced?._id ?? newId(),
        carrierId,
        truckId,
        place,
        firstDay,
        lastDay,
        toward,
        askingPriceBaisa: askingPrice,
        created_at: this.clock.now(),
      };
      await this.adverts.create(advert);
      await this.timeline.recordOn('truck', truckId, actor, 'truck_advertised', { carrierId, place });
      return found((await this.viewsOf([advert]))[0]);
    });
  }

  withdraw(actor: Actor, _id: Id): Promise<void> {
    const carrierId = actor.accountId;
    return this.transactions.run(async () => {
      const { truckId } = found(await this.adverts.findOneAndDelete({ _id, carrierId }).lean());
      await this.timeline.recordOn('truck', truckId, actor, 'advert_withdrawn', { carrierId });
    });
  }

  private async viewsOf(adverts: EmptyTruck[]): Promise<MyEmptyTruckView[]> {
    const sent = await this.sent.find({ advertId: { $in: adverts.map(({ _id }) => _id) } }).lean();
    return (await this.search.listingsOf(adverts)).map((listing) => toMyEmptyTruckView(listing, sent));
  }
}
