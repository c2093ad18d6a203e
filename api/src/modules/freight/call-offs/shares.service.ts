import { Injectable } from '@nestjs/common';
import { toRials } from '../../../domain/core/money.js';
import { sumOf } from '../../../domain/core/sums.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import type { DaysQuery } from '../../../platform/input/common-inputs.js';
import { ContractQueriesService } from '../../contracts/contracts/contract-queries.service.js';
import { holderOf } from '../../contracts/contracts/contract.schema.js';
import { TenderQueriesService } from '../../contracts/tenders/tender-queries.service.js';
import { UsersService } from '../../core/users/users.service.js';
import { ShipmentFigures } from '../shipments/shipment-figures.js';
import type { LaneSharesView } from './call-off.views.js';
import { laneOn } from './lane-routing.js';

/** How each lane of an awarded tender has been shared, against its plan. */
@Injectable()
export class SharesService {
  constructor(
    private readonly tenders: TenderQueriesService,
    private readonly contracts: ContractQueriesService,
    private readonly figures: ShipmentFigures,
    private readonly users: UsersService,
  ) {}

  async of(actor: Actor, id: Id, days: DaysQuery): Promise<Page<LaneSharesView>> {
    const laneIds = (await this.tenders.managed(actor, id)).lanes.map(({ laneId }) => laneId);
    const contracts = (await this.contracts.ofTender(id)).filter(({ status }) => status !== 'cancelled');
    const parties = await this.users.parties(contracts.map(holderOf));
    const counts = new Map(
      (await this.figures.askedOnLanes(laneIds, days)).map(({ _id, ...count }) => [
        `${String(_id.laneId)} ${String(_id.contractId)}`,
        count,
      ]),
    );
    const items = laneIds.map((laneId) => {
      const seats = contracts
        .flatMap((contract) => {
          const lane = laneOn(contract, laneId);
          const count = counts.get(`${String(laneId)} ${String(contract._id)}`) ?? { loads: 0, refused: 0 };
          return lane ? { contract, lane, ...count } : [];
        })
        .sort((one, other) => one.lane.rank - other.lane.rank);
      const [planned, total] = [
        sumOf(seats, ({ lane }) => lane.loadsPerMonth),
        sumOf(seats, ({ loads }) => loads),
      ];
      const carriers = seats.map(({ contract, lane, loads, refused }) => ({
        carrierId: holderOf(contract).toHexString(),
        carrier: parties.view(holderOf(contract)),
        contractId: contract._id.toHexString(),
        price: toRials(lane.priceBaisa),
        plannedLoadsPerMonth: lane.loadsPerMonth,
        plannedShare: lane.loadsPerMonth / planned,
        loads,
        share: total > 0 ? loads / total : undefined,
        refused,
      }));
      return { laneId: laneId.toHexString(), loads: total, carriers };
    });
    return { items, total: items.length };
  }
}
