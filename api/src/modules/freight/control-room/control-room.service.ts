import { Injectable } from '@nestjs/common';
import { after, DAY_MS } from '../../../domain/core/calendar.js';
import type { Side } from '../../../domain/core/roles.js';
import { found } from '../../../domain/errors.js';
import { GROUP_OF, MOST_LIVE_LOADS, STANDINGS } from '../../../domain/freight/today.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Page } from '../../../platform/database/paging.js';
import { mapPaced } from '../../../platform/fairness/pacing.js';
import { UsersService } from '../../core/users/users.service.js';
import { LiveLoads } from '../shipments/live-loads.js';
import { OrderKeeping } from '../shipments/order-keeping.js';
import { ShipmentSearch } from '../shipments/shipment-search.js';
import { sidesOf } from '../shipments/shipment-situation.js';
import { ShipmentMapper } from '../shipments/shipment.mapper.js';
import { orderIdOf } from '../shipments/shipment.schema.js';
import type { ShipmentView } from '../shipments/shipment.views.js';
import type { FindLoadsQuery, SideQuery, TodayQuery } from './control-room.inputs.js';
import type { LiveLoadView, TodayView } from './control-room.views.js';
import { otherPartyOf, toLiveLoadView } from './live-load.mapper.js';

const MOST_FOUND = 8;
const PRESSING_WITHIN_MS = 2 * DAY_MS;

function sideOf(actor: Actor, query: SideQuery): Side {
  return found(sidesOf(actor, query.as)[0]);
}

/** A truck that need not be named for days yet is the least of the day's worries. */
function rankOf({ standing, dueAt }: LiveLoadView, now: Date): number {
  const canWait = standing === 'unassigned' && dueAt && dueAt > after(now, PRESSING_WITHIN_MS);
  return canWait ? STANDINGS.length : STANDINGS.indexOf(standing);
}

/** Among those that stand alike, whatever has been due, or has stood, the longest. The booked stay by their pickups. */
function momentOf({ standing, dueAt, lastReported, arrival }: LiveLoadView): number {
  if (standing === 'booked') return 0;
  return Number(dueAt ?? (standing === 'waiting' ? lastReported?.at : arrival?.at) ?? 0);
}

@Injectable()
export class ControlRoomService {
  constructor(
    private readonly live: LiveLoads,
    private readonly search: ShipmentSearch,
    private readonly orders: OrderKeeping,
    private readonly mapper: ShipmentMapper,
    private readonly users: UsersService,
    private readonly clock: Clock,
  ) {}

  async today(actor: Actor, query: TodayQuery): Promise<TodayView> {
    const [side, now] = [sideOf(actor, query), this.clock.now()];
    const shipments = await this.live.of(actor.accountId, side);
    const parties = await this.users.parties(shipments.map((shipment) => otherPartyOf(shipment, side)));
    const tallyOf = await this.orders.talliesOf(
      shipments.filter(({ stage }) => stage === 'receiving_offers'),
    );
    const loads = await mapPaced(shipments, (shipment) =>
      toLiveLoadView(shipment, {
        side,
        parties,
        now,
        openCount: tallyOf(orderIdOf(shipment))?.openCount ?? 1,
      }),
    );

    loads.sort((one, other) => rankOf(one, now) - rankOf(other, now) || momentOf(one) - momentOf(other));
    const counts = { late: 0, waiting: 0, unassigned: 0, moving: 0, booked: 0 };
    for (const { standing } of loads) counts[GROUP_OF[standing]] += 1;
    return {
      counts,
      loads: loads.slice(0, query.limit),
      isCut: shipments.length === MOST_LIVE_LOADS,
    };
  }

  async find(actor: Actor, query: FindLoadsQuery): Promise<Page<ShipmentView>> {
    const items = query.q ? await this.search.find(actor, sideOf(actor, query), query.q, MOST_FOUND) : [];
    return this.mapper.page(actor, { items, total: items.length });
  }
}
