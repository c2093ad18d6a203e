import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { monthAt } from '../../../domain/contracts/contract-term.js';
import { type Arrears, laneFitting, misfitOnLane, takeTurn } from '../../../domain/contracts/rate-cards.js';
import type { Day } from '../../../domain/core/calendar.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Load } from '../../../domain/fleet/fleet.js';
import { destinationOf, type Site } from '../../../domain/freight/stops.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { ContractQueriesService } from '../../contracts/contracts/contract-queries.service.js';
import { type Contract, holderOf, type RateLane } from '../../contracts/contracts/contract.schema.js';
import { awarded } from '../../contracts/contracts/running-contract.js';
import { Audiences } from '../../core/network/audiences.js';
import { UsersService } from '../../core/users/users.service.js';
import type { FieldNamer } from '../shipments/load-checks.js';
import { LaneTurns } from './call-off.schema.js';

/** What a load is called off from. */
export interface CallOffSource {
  contract: Contract;
  /** Under a rate card. */
  laneId?: Id;
  /** The lane's carriers take turns, and `contract` is only one of theirs. */
  isShared?: boolean;
}

/** A carrier's place on a lane, or its contract alone when that has no rate card. */
export interface LaneSeat {
  contract: Contract;
  lane?: RateLane;
}

export type RatedSeat = Required<LaneSeat>;

export function laneOn({ rateCard }: Contract, laneId: Id | undefined): RateLane | undefined {
  return laneId && rateCard?.lanes.find((lane) => lane.laneId.equals(laneId));
}

type RoutedLoad = Load & { stops: readonly Pick<Site, 'place' | 'isEmptyReturn'>[] };

function asLaneLoad(load: RoutedLoad): Load & Record<'pickUpPlace' | 'dropOffPlace', string> {
  return { ...load, pickUpPlace: found(load.stops[0]).place, dropOffPlace: destinationOf(load.stops).place };
}

export function isOnLane(lane: RateLane, load: RoutedLoad): boolean {
  return !misfitOnLane(lane, asLaneLoad(load));
}

/** A rate card has a price for its lanes alone. Without `laneId`, the load's own places and truck say which it is on. */
export function sourceAmong(
  contracts: Contract[],
  load: RoutedLoad,
  name: FieldNamer,
  laneId?: Id,
): CallOffSource {
  const first = found(contracts[0]);
  if (!first.rateCard && !laneId) return { contract: first };
  const lanes = contracts.flatMap(({ rateCard }) => rateCard?.lanes ?? []);
  const lane = laneId
    ? lanes.find((each) => each.laneId.equals(laneId))
    : laneFitting(lanes, asLaneLoad(load));
  if (!lane) throw laneId ? Refusal.at('laneId', 'unknown_lane') : Refusal.at('contractId', 'off_lane');
  const misfit = misfitOnLane(lane, asLaneLoad(load));
  const placeAt = (index: number): string => name(index, 'place', load.stops.length);
  const fields = {
    origin: placeAt(0),
    destination: placeAt(load.stops.indexOf(destinationOf(load.stops))),
    truckType: 'truckType',
  };
  if (misfit) throw Refusal.at(fields[misfit], 'off_lane');
  return {
    contract: found(contracts.find((each) => laneOn(each, lane.laneId))),
    laneId: lane.laneId,
    isShared: laneId !== undefined,
  };
}

/** Finds the carrier for each load of a tender's lane. */
@Injectable()
export class LaneRouting {
  constructor(
    @InjectModel(LaneTurns.name) private readonly turns: Model<LaneTurns>,
    private readonly contracts: ContractQueriesService,
    private readonly audiences: Audiences,
    private readonly users: UsersService,
    private readonly clock: Clock,
  ) {}

  /** The carriers that could take a load on that day, in the order in which a refused one passes down. */
  async seatsOn(clientId: Id, laneId: Id, day: Day): Promise<RatedSeat[]> {
    const running = (await this.contracts.onLane(clientId, laneId)).filter(
      (contract) =>
        contract.status === 'ongoing' &&
        awarded(contract).endDay >= this.clock.today() &&
        monthAt(awarded(contract), day),
    );
    const welcome = await this.audiences.seeing({ clientId }, running.map(holderOf));
    const parties = await this.users.parties(welcome);
    return running
      .filter((contract) => welcome.some((id) => id.equals(holderOf(contract)) && !parties.get(id).isBlocked))
      .map((contract) => ({ contract, lane: found(laneOn(contract, laneId)) }))
      .sort((one, other) => one.lane.rank - other.lane.rank);
  }

  /** Who would get each of the next so many loads. */
  async foresee(
    source: CallOffSource,
    day: Day,
    count: number,
  ): Promise<{ seats: LaneSeat[]; arrears?: Arrears }> {
    const { contract, laneId, isShared } = source;
    const own = { contract, lane: laneOn(contract, laneId) };
    if (!laneId) return { seats: Array.from({ length: count }, () => own) };

    const open = await this.seatsOn(contract.clientId, laneId, day);
    if (isShared && open.length === 0) throw Refusal.at('laneId', 'lane_has_no_carrier');
    const primaries = open
      .filter(({ lane }) => lane.loadsPerMonth > 0)
      .map((seat) => ({
        carrierId: String(holderOf(seat.contract)),
        loadsPerMonth: seat.lane.loadsPerMonth,
      }));
    let arrears = (await this.turns.findById(laneId).lean())?.arrears ?? {};
    const seats = Array.from({ length: count }, () => {
      const turn = takeTurn(primaries, arrears, isShared ? undefined : String(holderOf(contract)));
      arrears = turn.arrears;
      if (!isShared) return own;
      // Without any primary, the first backup stands in.
      return open.find((seat) => String(holderOf(seat.contract)) === turn.carrierId) ?? found(open[0]);
    });
    return { seats, arrears };
  }

  @InTransaction()
  async take(source: CallOffSource, day: Day, count: number): Promise<LaneSeat[]> {
    const { seats, arrears } = await this.foresee(source, day, count);
    if (arrears) await this.turns.updateOne({ _id: source.laneId }, { arrears }, { upsert: true });
    return seats;
  }
}
