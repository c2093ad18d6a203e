import { Injectable } from '@nestjs/common';
import {
  type Allocation,
  awardOf,
  type BidLane,
  cheapestFirst,
  loadsByCarrier,
  loadsWithin,
  sumsOf,
} from '../../../domain/contracts/allocation.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { toRials } from '../../../domain/core/money.js';
import { sumOf } from '../../../domain/core/sums.js';
import { Refusal } from '../../../domain/errors.js';
import { WHOLE_BPS } from '../../../domain/ledger/charges.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { HeavyWork } from '../../../platform/heavy-work/heavy-work.js';
import { bidLanesOf, TenderBids } from './tender-bids.js';
import { TenderQueriesService } from './tender-queries.service.js';
import { statusAt } from './tender-situation.js';
import type { SuggestionQuery } from './tender.inputs.js';
import type { SuggestedAwardView } from './tender.views.js';

@Injectable()
export class SuggestionsService {
  constructor(
    private readonly queries: TenderQueriesService,
    private readonly bids: TenderBids,
    private readonly heavyWork: HeavyWork,
    private readonly clock: Clock,
  ) {}

  async suggest(actor: Actor, id: Id, query: SuggestionQuery): Promise<SuggestedAwardView> {
    const {
      maxSharePercent = WHOLE_BPS,
      maxLaneSharePercent = WHOLE_BPS,
      maxBackups = LIMITS.carriersPerAward,
    } = query;
    const tender = await this.queries.managed(actor, id);
    const status = statusAt(this.clock.now(), tender);
    if (status === 'draft' || status === 'open' || tender.staysSealed) throw new Refusal('bids_sealed');

    const { bidders, takenLaneIds } = await this.bids.all(tender);
    const all = bidLanesOf(tender, bidders).filter(({ laneId }) => !takenLaneIds.has(laneId));
    const leftOut = new Set(query.without?.map(String));
    const lanes = all.map((lane) => {
      // A cap on a lane never keeps its only load from being awarded.
      const most = Math.max(loadsWithin(lane.loadsPerMonth, maxLaneSharePercent), 1);
      const bids = lane.bids.filter(({ carrierId }) => !leftOut.has(carrierId));
      return {
        ...lane,
        bids: bids.map((bid) => ({ ...bid, maxLoadsPerMonth: Math.min(bid.maxLoadsPerMonth, most) })),
      };
    });
    const mostPerCarrier = loadsWithin(
      sumOf(lanes, ({ loadsPerMonth }) => loadsPerMonth),
      maxSharePercent,
    );
    const award = awardOf(lanes, await this.allocate(lanes, mostPerCarrier), maxBackups);

    const { monthlyBaisa, uncoveredLoads, againstTarget } = sumsOf(lanes, award);
    const cheapest = sumsOf(all, awardOf(all, cheapestFirst(all), 0));
    return {
      monthlyCost: toRials(monthlyBaisa),
      uncoveredLoads,
      cheapestMonthlyCost: toRials(cheapest.monthlyBaisa),
      cheapestUncoveredLoads: cheapest.uncoveredLoads,
      aboveTarget: againstTarget && toRials(againstTarget.monthlyBaisa - againstTarget.targetBaisa),
      lanes: award,
    };
  }

  /** The solver is asked only when the cap binds. */
  private async allocate(lanes: BidLane[], mostPerCarrier: number): Promise<Allocation> {
    const uncapped = cheapestFirst(lanes);
    const isWithinCap = [...loadsByCarrier(awardOf(lanes, uncapped, 0)).values()].every(
      (loads) => loads <= mostPerCarrier,
    );
    return isWithinCap
      ? uncapped
      : this.heavyWork.run('allocateWithinCap', { lanes, mostPerCarrier }, 'maxSharePercent');
  }
}
