import { Injectable } from '@nestjs/common';
import type { Day } from '../../../domain/core/calendar.js';
import { toRials } from '../../../domain/core/money.js';
import { found, Refusal } from '../../../domain/errors.js';
import { confirmByOf } from '../../../domain/freight/call-offs.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { ContractQueriesService } from '../../contracts/contracts/contract-queries.service.js';
import { type Contract, holderOf } from '../../contracts/contracts/contract.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { toBreakdownView } from '../../ledger/breakdown.mapper.js';
import { CallOffPosting } from './call-off-posting.js';
import type { QuoteQuery } from './call-off.inputs.js';
import type { CallOffQuoteView, QuotedCarrierView } from './call-off.views.js';
import { laneOn, LaneRouting, type LaneSeat } from './lane-routing.js';

@Injectable()
export class QuoteService {
  constructor(
    private readonly contracts: ContractQueriesService,
    private readonly posting: CallOffPosting,
    private readonly routing: LaneRouting,
    private readonly users: UsersService,
    private readonly clock: Clock,
  ) {}

  async of(actor: Actor, id: Id, { pickUpDate, laneId }: QuoteQuery): Promise<CallOffQuoteView> {
    const contract = await this.contracts.managed(actor, id);
    if (contract.rateCard && !laneId) throw Refusal.at('laneId', 'required');
    if (laneId && !laneOn(contract, laneId)) throw Refusal.at('laneId', 'unknown_lane');
    const { seats } = await this.routing.foresee({ contract, laneId, isShared: true }, pickUpDate.day, 1);
    const seat = found(seats[0]);
    const { pricing, includedLeft, priceBaisa, terms } = await this.posting.offerFor(seat, pickUpDate.day);
    return {
      pricing,
      includedLeft,
      breakdown: toBreakdownView(priceBaisa, terms),
      confirmBy: confirmByOf(pickUpDate, this.clock.now()),
      carriers: laneId && (await this.askedAfter(seat.contract, laneId, pickUpDate.day)),
    };
  }

  private async askedAfter(first: Contract, laneId: Id, day: Day): Promise<QuotedCarrierView[]> {
    const seats = await this.routing.seatsOn(first.clientId, laneId, day);
    const parties = await this.users.parties(seats.map(({ contract }) => holderOf(contract)));
    const isFirst = ({ contract }: LaneSeat): number => Number(contract._id.equals(first._id));
    return seats
      .sort((one, other) => isFirst(other) - isFirst(one))
      .map(({ contract, lane }) => ({
        carrier: parties.view(holderOf(contract)),
        price: toRials(lane.priceBaisa),
      }));
  }
}
