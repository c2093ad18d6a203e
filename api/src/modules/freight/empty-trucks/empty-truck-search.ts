import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, QueryFilter } from 'mongoose';
import { kmBetween } from '../../../domain/core/catalogues/distance.js';
import { truckTypeByCode } from '../../../domain/core/catalogues/truck-types.js';
import { found } from '../../../domain/errors.js';
import { isAbsent } from '../../../domain/fleet/availability.js';
import { misfitOf } from '../../../domain/fleet/fleet.js';
import { LANE_ALERTS } from '../../../domain/freight/lane-alerts.js';
import { EMPTY_TRUCKS } from '../../../domain/freight/load-board.js';
import { placesNear } from '../../../domain/freight/watched-lanes.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { type Page, slicePage } from '../../../platform/database/paging.js';
import { Audiences } from '../../core/network/audiences.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { UsersService } from '../../core/users/users.service.js';
import { TruckDiaries } from '../shipments/truck-diaries.js';
import type { EmptyTrucksQuery } from './empty-truck.inputs.js';
import { type Listing, toEmptyTruckView } from './empty-truck.mapper.js';
import { EmptyTruck, SentLoad } from './empty-truck.schema.js';
import type { EmptyTruckView } from './empty-truck.views.js';

/** What clients see of the adverts. It is judged at each reading, so no change to a truck or a carrier has to remember it. */
@Injectable()
export class EmptyTruckSearch {
  constructor(
    @InjectModel(EmptyTruck.name) private readonly adverts: Model<EmptyTruck>,
    @InjectModel(SentLoad.name) private readonly sent: Model<SentLoad>,
    private readonly diaries: TruckDiaries,
    private readonly users: UsersService,
    private readonly audiences: Audiences,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor, query: EmptyTrucksQuery): Promise<Page<EmptyTruckView>> {
    const { near, radiusKm = LANE_ALERTS.usualRadiusKm, day, type } = query;
    const wanted = type && { truckType: type, weightKg: found(truckTypeByCode(type)).payloadKg };
    const listings = await this.shownTo(actor, {
      ...(near && { place: { $in: placesNear(near, radiusKm) } }),
      ...(day && { firstDay: { $lte: day }, lastDay: { $gte: day } }),
    });
    const ranked = listings
      .filter(({ truck }) => !wanted || !misfitOf(truck.truckType, wanted))
      .map((listing) => ({ listing, kmAway: near ? kmBetween(near, listing.advert.place) : undefined }))
      .sort((one, other) => (one.kmAway ?? 0) - (other.kmAway ?? 0));
    const { items, total } = slicePage(ranked, query);
    const sent = await this.sentBy(actor, ...items.map(({ listing }) => listing));
    return {
      items: items.map(({ listing, kmAway }) => ({ ...toEmptyTruckView(listing, sent), kmAway })),
      total,
    };
  }

  async read(actor: Actor, id: Id): Promise<EmptyTruckView> {
    const listing = await this.shown(actor, id);
    return toEmptyTruckView(listing, await this.sentBy(actor, listing));
  }

  /** One that is hidden and one that never was look the same. */
  async shown(actor: Actor, _id: Id): Promise<Listing> {
    return found((await this.shownTo(actor, { _id }))[0]);
  }

  async listingsOf(adverts: EmptyTruck[]): Promise<Listing[]> {
    const today = this.clock.today();
    const diaryOf = await this.diaries.of(adverts.map(({ truckId }) => truckId));
    const parties = await this.users.parties(adverts.map(({ carrierId }) => carrierId));
    const { onlyVerifiedCarriersMayBid } = await this.settings.current();
    return adverts.flatMap((advert) => {
      const [diary, carrier] = [diaryOf(advert.truckId), parties.get(advert.carrierId)];
      if (!diary) return [];
      const isFree = !isAbsent(
        diary.taken,
        advert.firstDay > today ? advert.firstDay : today,
        advert.lastDay,
      );
      const mayBid =
        !carrier.isBlocked &&
        !carrier.closedAt &&
        (carrier.isVerified === true || !onlyVerifiedCarriersMayBid);
      return { ...diary, advert, carrier, isShown: isFree && mayBid && !diary.truck.isArchived };
    });
  }

  private async shownTo({ accountId }: Actor, filter: QueryFilter<EmptyTruck>): Promise<Listing[]> {
    const unwanted = [accountId, ...(await this.audiences.blockedBy(accountId))];
    const adverts = await this.adverts
      .find({ $and: [filter, { lastDay: { $gte: this.clock.today() }, carrierId: { $nin: unwanted } }] })
      .sort({ firstDay: 1, _id: 1 })
      .limit(EMPTY_TRUCKS.weighed)
      .lean();
    return (await this.listingsOf(adverts)).filter(({ isShown }) => isShown);
  }

  private sentBy({ accountId }: Actor, ...listings: Listing[]): Promise<SentLoad[]> {
    const advertIds = listings.map(({ advert }) => advert._id);
    return this.sent.find({ advertId: { $in: advertIds }, clientId: accountId }).lean();
  }
}
