import { Injectable } from '@nestjs/common';
import { LIMITS } from '../../../domain/core/limits.js';
import { toRials } from '../../../domain/core/money.js';
import { found } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { DaysQuery } from '../../../platform/input/common-inputs.js';
import { UsersService } from '../../core/users/users.service.js';
import { PriceGuideService } from '../../freight/price-guide/price-guide.service.js';
import { ShipmentRecords } from '../../freight/shipments/shipment-records.js';
import type { OnTimeQuery } from './account-report.inputs.js';
import type {
  GroupView,
  OnTimeReportView,
  PriceRowView,
  PricesReportView,
  WaitingReportView,
} from './account-report.views.js';
import { finished, groupOf, Sums } from './groups.js';

function inHours(minutes: number): number {
  return Math.round(minutes / 6) / 10;
}

/** What a client's delivered loads say of its carriers, its prices and its sites, by the day of their delivery. */
@Injectable()
export class DeliveryReports {
  constructor(
    private readonly shipments: ShipmentRecords,
    private readonly guide: PriceGuideService,
    private readonly users: UsersService,
  ) {}

  async onTime(
    { accountId }: Actor,
    { groupBy = 'carrier', ...days }: OnTimeQuery,
  ): Promise<OnTimeReportView> {
    const tally = new Sums<GroupView, 'loads' | 'onTime'>();
    for await (const load of this.shipments.deliveredFor(accountId, days))
      tally.add(groupOf(groupBy, load), { loads: 1, onTime: Number(load.isOnTime) });
    const rows = tally
      .largestFirst('loads')
      .map(({ group, sums }) => ({ ...group, ...sums, rate: sums.onTime / sums.loads }));
    return { rows: await finished(groupBy, rows, this.users) };
  }

  async prices({ accountId }: Actor, days: DaysQuery): Promise<PricesReportView> {
    const tally = new Sums<
      Record<'key' | 'origin' | 'destination' | 'truckType', string>,
      'loads' | 'priceBaisa'
    >();
    for await (const { origin, destination, truckType, lanePriceBaisa } of this.shipments.deliveredFor(
      accountId,
      days,
    ))
      if (lanePriceBaisa !== undefined)
        tally.add(
          { key: [origin, destination, truckType].join('>'), origin, destination, truckType },
          { loads: 1, priceBaisa: lanePriceBaisa },
        );
    const rows: PriceRowView[] = [];
    for (const { group, sums } of tally.largestFirst('loads').slice(0, LIMITS.lanesPerTender)) {
      const guide = await this.guide.read({
        pickUpPlace: group.origin,
        dropOffPlace: group.destination,
        truckType: group.truckType,
      });
      const averagePrice = toRials(Math.round(sums.priceBaisa / sums.loads));
      rows.push({
        ...group,
        loads: sums.loads,
        averagePrice,
        guideLow: guide.low,
        guideMedian: guide.median,
        guideHigh: guide.high,
      });
    }
    return { rows };
  }

  async waiting({ accountId }: Actor, days: DaysQuery): Promise<WaitingReportView> {
    const tally = new Sums<
      Record<'key' | 'place' | 'address', string>,
      'visits' | 'minutes' | 'paidMinutes'
    >();
    const longest = new Map<string, number>();
    for await (const { visits } of this.shipments.deliveredFor(accountId, days)) {
      for (const { site, place, address, minutes, paidMinutes } of visits) {
        tally.add({ key: site, place, address }, { visits: 1, minutes, paidMinutes });
        longest.set(site, Math.max(longest.get(site) ?? 0, minutes));
      }
    }
    const rows = tally.largestFirst('visits').map(({ group, sums }) => ({
      ...group,
      visits: sums.visits,
      averageHours: inHours(sums.minutes / sums.visits),
      longestHours: inHours(found(longest.get(group.key))),
      paidHours: sums.paidMinutes / 60,
    }));
    return { rows: rows.sort((one, other) => other.averageHours - one.averageHours) };
  }
}
