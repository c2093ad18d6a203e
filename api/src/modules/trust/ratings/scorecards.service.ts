import { Injectable } from '@nestjs/common';
import { mayEnter, otherSideOf, type Side } from '../../../domain/core/roles.js';
import { averageStarsOf } from '../../../domain/trust/ratings.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { countIf } from '../../../platform/database/filters.js';
import { type Id, lookupIn, toId } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { ContractQueriesService } from '../../contracts/contracts/contract-queries.service.js';
import { EmptyTruckSearch } from '../../freight/empty-trucks/empty-truck-search.js';
import type { EmptyTrucksQuery } from '../../freight/empty-trucks/empty-truck.inputs.js';
import { ShipmentFigures } from '../../freight/shipments/shipment-figures.js';
import { outlineOf } from '../../freight/shipments/shipment-outline.js';
import { ShipmentQueriesService } from '../../freight/shipments/shipment-queries.service.js';
import type {
  CarrierScorecardView,
  ClientScorecardView,
  MyScorecardsView,
  ScorecardsView,
} from './rating.views.js';
import { FIELDS_OF, TripReview } from './trip-review.schema.js';

type TripSums = Record<
  'deliveredCount' | 'onTimeCount' | 'ratingCount' | 'raterCount' | 'sumOfAverages',
  number
>;
const NO_TRIPS: TripSums = {
  deliveredCount: 0,
  onTimeCount: 0,
  ratingCount: 0,
  raterCount: 0,
  sumOfAverages: 0,
};

function toScorecardView(
  id: Id,
  { deliveredCount, ratingCount, raterCount, sumOfAverages }: TripSums,
): ClientScorecardView {
  const averageStars = averageStarsOf(sumOfAverages, raterCount);
  return { accountId: id.toHexString(), ratingCount, raterCount, averageStars, deliveredCount };
}

/** Adds scorecards up as they are asked for, so that a rating counts from the instant of its publication. */
@Injectable()
export class ScorecardsService {
  constructor(
    @InjectReader(TripReview) private readonly reviews: Reader<TripReview>,
    private readonly figures: ShipmentFigures,
    private readonly shipments: ShipmentQueriesService,
    private readonly contracts: ContractQueriesService,
    private readonly emptyTrucks: EmptyTruckSearch,
    private readonly clock: Clock,
  ) {}

  async mine({ role, accountId }: Actor): Promise<MyScorecardsView> {
    return {
      asClient: mayEnter(role, 'client') ? await this.ofClient(accountId) : undefined,
      asCarrier: mayEnter(role, 'carrier') ? (await this.ofCarriers([accountId]))[0] : undefined,
    };
  }

  async onShipment(actor: Actor, id: Id): Promise<ScorecardsView> {
    const { clientId, carrierId, pendingBidderIds } = outlineOf(await this.shipments.readable(actor, id));
    return this.ofParties(actor, clientId, carrierId ? [carrierId] : pendingBidderIds);
  }

  async onContract(actor: Actor, id: Id): Promise<ScorecardsView> {
    const { clientId, bidderIds } = await this.contracts.readable(actor, id);
    return this.ofParties(actor, clientId, bidderIds);
  }

  async onEmptyTrucks(actor: Actor, query: EmptyTrucksQuery): Promise<Page<CarrierScorecardView>> {
    const { items: adverts } = await this.emptyTrucks.list(actor, query);
    const items = await this.ofCarriers([...new Set(adverts.map(({ carrierId }) => carrierId))].map(toId));
    return { items, total: items.length };
  }

  private async ofParties(actor: Actor, clientId: Id, carrierIds: Id[]): Promise<ScorecardsView> {
    const seesAll = actor.role === 'admin' || actor.accountId.equals(clientId);
    const [client, carriers] = await Promise.all([
      this.ofClient(clientId),
      this.ofCarriers(carrierIds.filter((id) => seesAll || id.equals(actor.accountId))),
    ]);
    return { client, carriers };
  }

  private async ofClient(id: Id): Promise<ClientScorecardView> {
    const [trips = NO_TRIPS] = await this.sumTrips('client', [id]);
    return toScorecardView(id, trips);
  }

  private async ofCarriers(ids: Id[]): Promise<CarrierScorecardView[]> {
    if (ids.length === 0) return [];
    const [trips, faults] = await Promise.all([this.sumTrips('carrier', ids), this.figures.faultsOf(ids)]);
    const [tripsOf, faultsOf] = [lookupIn(trips), lookupIn(faults)];
    return ids.map((id) => {
      const sums = tripsOf(id) ?? NO_TRIPS;
      const { backOutCount = 0, noShowCount = 0, missedCallOffCount = 0 } = faultsOf(id) ?? {};
      const { onTimeCount } = sums;
      return { ...toScorecardView(id, sums), onTimeCount, backOutCount, noShowCount, missedCallOffCount };
    });
  }

  /** Names only fields of the side's index, and so reads no record. */
  private sumTrips(side: Side, ids: Id[]): Promise<(TripSums & { _id: Id })[]> {
    const { account, received } = FIELDS_OF[side];
    const publishedStars = { $cond: [{ $lte: ['$publishAt', this.clock.now()] }, `$${received}.stars`, 0] };
    return this.reviews.aggregate([
      { $match: { [account]: { $in: ids } } },
      {
        $group: {
          _id: { account: `$${account}`, rater: `$${FIELDS_OF[otherSideOf(side)].account}` },
          deliveredCount: { $sum: 1 },
          onTimeCount: countIf('$isOnTime'),
          ratingCount: countIf({ $gt: [publishedStars, 0] }),
          starSum: { $sum: publishedStars },
        },
      },
      {
        $group: {
          _id: '$_id.account',
          deliveredCount: { $sum: '$deliveredCount' },
          onTimeCount: { $sum: '$onTimeCount' },
          ratingCount: { $sum: '$ratingCount' },
          raterCount: countIf('$ratingCount'),
          sumOfAverages: { $sum: { $divide: ['$starSum', { $max: ['$ratingCount', 1] }] } },
        },
      },
    ]);
  }
}
