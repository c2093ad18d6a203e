import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { toIso } from '../../../domain/core/calendar.js';
import { kmBetween } from '../../../domain/core/catalogues/distance.js';
import { extended } from '../../../domain/core/extended.js';
import { toRials } from '../../../domain/core/money.js';
import { found } from '../../../domain/errors.js';
import { loadsFitting } from '../../../domain/fleet/fleet.js';
import { LANE_ALERTS } from '../../../domain/freight/lane-alerts.js';
import type { LoadSort } from '../../../domain/freight/load-board.js';
import { placesNear } from '../../../domain/freight/watched-lanes.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, lookupIn } from '../../../platform/database/ids.js';
import { MAX_TOTAL } from '../../../platform/database/large-totals.js';
import {
  findPage,
  NEWEST_FIRST,
  type Page,
  type PageQuery,
  slicePage,
  type Sort,
  windowOf,
} from '../../../platform/database/paging.js';
import { UsersService } from '../../core/users/users.service.js';
import { TrucksService } from '../../fleet/trucks/trucks.service.js';
import { type Fleet, fittingAny, freeFor, requestsFilter } from './open-load-filters.js';
import type { RequestsQuery } from './open-load.inputs.js';
import type { OpenLoadView } from './open-load.views.js';
import { allOf, type Filter, IN_FRONT } from './shipment-filters.js';
import { ShipmentQueriesService } from './shipment-queries.service.js';
import { ShipmentMapper } from './shipment.mapper.js';
import { askedDeliveryOf, Shipment } from './shipment.schema.js';
import type { ShipmentView } from './shipment.views.js';
import { type Diary, TruckDiaries } from './truck-diaries.js';

const SOONEST_FIRST = { pickUpEndsAt: 1, clientId: 1, _id: 1 } as const;
const BY_LENGTH = { tripKm: 1, _id: 1 } as const;
const BEST_PAID_FIRST = { bookNowBaisaPerKm: -1, _id: -1 } as const;

/** Each order with the index that has it. Left to choose an index, MongoDB spends longer choosing than reading. */
const ORDERS: Record<Exclude<LoadSort, 'nearest'>, { sort: Sort; index: Sort; implied?: Filter }> = {
  // It leaps over lapsed loads once they are marked, and passes them unread before.
  newest: {
    sort: NEWEST_FIRST,
    index: { isLapsed: 1, ...NEWEST_FIRST, pickUpEndsAt: 1 },
    implied: { isLapsed: null },
  },
  pickUpDate: { sort: SOONEST_FIRST, index: { stage: 1, ...SOONEST_FIRST } },
  shortest: { sort: BY_LENGTH, index: BY_LENGTH },
  longest: { sort: { tripKm: -1, _id: -1 }, index: BY_LENGTH },
  pricePerKm: { sort: BEST_PAID_FIRST, index: BEST_PAID_FIRST },
};

/** What few loads may match is better found by an index of its own, so MongoDB chooses. */
const MAY_BE_RARE = [
  'q',
  'id',
  'orderId',
  'type',
  'pickUpPlace',
  'dropOffPlace',
  'pickUpDate',
  'dropOffDate',
  'pickUpTo',
  'hasBookNow',
  'minBookNowPrice',
] as const;

function figuresOf(load: Shipment, centre?: string): Omit<OpenLoadView, keyof ShipmentView> {
  const { pickUpPlace, bookNowBaisaPerKm } = load;
  return {
    deliverBy: toIso(askedDeliveryOf(load)),
    kmToPickUp: centre === undefined ? undefined : kmBetween(centre, pickUpPlace),
    bookNowPricePerKm: bookNowBaisaPerKm && toRials(Math.round(bookNowBaisaPerKm)),
  };
}

/** The loads that a carrier may bid on. */
@Injectable()
export class OpenLoads {
  constructor(
    @InjectModel(Shipment.name) private readonly shipments: Model<Shipment>,
    private readonly queries: ShipmentQueriesService,
    private readonly mapper: ShipmentMapper,
    private readonly trucks: TrucksService,
    private readonly diaries: TruckDiaries,
    private readonly users: UsersService,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor, query: RequestsQuery): Promise<Page<OpenLoadView>> {
    const { truckId, toward, radiusKm = LANE_ALERTS.usualRadiusKm } = query;
    const free = truckId && (await this.diaries.nextFree(actor, truckId));
    const centre = query.near ?? free?.place;
    const starts = centre === undefined ? undefined : placesNear(centre, radiusKm);
    const fleet = await this.fleetOf(actor, query, free);
    const filter = allOf(
      requestsFilter(actor, query, this.clock.now(), await this.queries.seenBy(actor), fleet),
      starts && { pickUpPlace: { $in: starts } },
      toward !== undefined && { dropOffPlace: { $in: placesNear(toward, radiusKm) } },
      free && { 'pickUpDate.day': { $gte: free.day } },
      free && freeFor(free.taken),
    );
    const page =
      query.sort === 'nearest' && centre && starts
        ? await this.nearestFirst(filter, query, centre, starts)
        : await this.inOrder(filter, query);
    return this.viewsOf(actor, page, centre);
  }

  /** A client's own open loads that start on one of these days, and that a truck fits and is free for. The nearest come first. */
  async ownFor(
    actor: Actor,
    { truck, taken }: Diary,
    advert: { place: string; firstDay: string; lastDay: string },
    query: PageQuery,
  ): Promise<Page<OpenLoadView>> {
    const filter = allOf(
      { clientId: actor.accountId, stage: 'receiving_offers', pickUpEndsAt: { $gt: this.clock.now() } },
      { 'pickUpDate.day': { $gte: advert.firstDay, $lte: advert.lastDay } },
      IN_FRONT,
      fittingAny(loadsFitting([truck.truckType])),
      freeFor(taken),
    );
    const kmTo = ({ pickUpPlace }: Shipment): number => kmBetween(advert.place, pickUpPlace);
    const { items } = await findPage(this.shipments, filter, {});
    return this.viewsOf(
      actor,
      slicePage(
        items.toSorted((one, other) => kmTo(one) - kmTo(other)),
        query,
      ),
      advert.place,
    );
  }

  private async viewsOf(actor: Actor, page: Page<Shipment>, centre?: string): Promise<Page<OpenLoadView>> {
    const { items, total } = await this.mapper.page(actor, page);
    return {
      items: items.map((view, index) => extended(view, figuresOf(found(page.items[index]), centre))),
      total,
    };
  }

  private async fleetOf(actor: Actor, query: RequestsQuery, one?: Diary): Promise<Fleet | undefined> {
    if (!one && !query.fitsMyTrucks) return undefined;
    const carrierId = one?.truck.carrierId ?? actor.accountId;
    return {
      fitting: loadsFitting(one ? [one.truck.truckType] : await this.trucks.typesRunBy(carrierId)),
      countries: (await this.users.byId(carrierId))?.countriesServed ?? [],
    };
  }

  private inOrder(filter: Filter, query: RequestsQuery): Promise<Page<Shipment>> {
    const { sort: asked = 'newest' } = query;
    const { sort, index, implied = {} } = ORDERS[asked === 'nearest' ? 'pickUpDate' : asked];
    const mayBeRare = MAY_BE_RARE.some((name) => query[name] !== undefined);
    return findPage(this.shipments, filter, query, sort, mayBeRare ? undefined : { index, implied });
  }

  /** No index has this order, which differs for every centre. So only the loads within the radius are sorted. */
  private async nearestFirst(
    filter: Filter,
    query: PageQuery,
    centre: string,
    starts: string[],
  ): Promise<Page<Shipment>> {
    const { skipped, size } = windowOf(query);
    const kms = starts.map((place) => kmBetween(centre, place));
    const km = { $arrayElemAt: [kms, { $indexOfArray: [starts, '$pickUpPlace'] }] };
    const [ranked] = await this.shipments.aggregate<{ page: { _id: Id }[]; counts: { total: number }[] }>(
      [
        { $match: filter },
        { $project: { km, pickUpEndsAt: 1 } },
        {
          $facet: {
            page: [{ $sort: { km: 1, pickUpEndsAt: 1, _id: 1 } }, { $skip: skipped }, { $limit: size }],
            counts: [{ $limit: MAX_TOTAL }, { $count: 'total' }],
          },
        },
      ],
      { hint: 'open_by_lane' },
    );
    const ids = found(ranked).page.map(({ _id }) => _id);
    // By the filter again, since a load may have been taken meanwhile.
    const loadOf = lookupIn(await this.shipments.find(allOf({ _id: { $in: ids } }, filter)).lean());
    return { items: ids.flatMap((id) => loadOf(id) ?? []), total: found(ranked).counts[0]?.total ?? 0 };
  }
}
