import { Injectable } from '@nestjs/common';
import { addDays, muscatDayOf } from '../../../domain/core/calendar.js';
import { kmBetween } from '../../../domain/core/catalogues/distance.js';
import { found } from '../../../domain/errors.js';
import { loadsFitting } from '../../../domain/fleet/fleet.js';
import {
  type EmptyRunning,
  emptyRunningOf,
  endsSaving,
  type Lane,
  RETURN_LOADS,
} from '../../../domain/freight/return-loads.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { type OpenLoad, ShipmentFigures, type Takeable } from '../shipments/shipment-figures.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { ShipmentMapper } from '../shipments/shipment.mapper.js';
import { TruckDiaries } from '../shipments/truck-diaries.js';
import type { Trip } from '../trips/trip.schema.js';
import type { ReturnLoadView } from './price-guide.views.js';

/** Shares of the way home. The best lanes are searched first, which in a busy market is enough. */
const SAVINGS_TRIED = [0.9, 0.6, RETURN_LOADS.smallestSaving];

@Injectable()
export class ReturnLoadsService {
  constructor(
    private readonly figures: ShipmentFigures,
    private readonly queries: ShipmentQueriesService,
    private readonly mapper: ShipmentMapper,
    private readonly diaries: TruckDiaries,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor, id: Id): Promise<Page<ReturnLoadView>> {
    const shipment = await this.queries.own(actor, id, 'carrier');
    const { trip, stage, endedAt } = shipment;
    if (!trip || stage === 'cancelled') return { items: [], total: 0 };

    const { truckId } = trip.crew;
    const { taken = [] } = (await this.diaries.of([truckId], id))(truckId) ?? {};
    const best = await this.bestFor(actor, shipment, { ...this.takeableAfter(trip, endedAt), taken });
    const loads = await this.queries.byIds(best.map(({ _id }) => _id));
    const { items: views } = await this.mapper.page(actor, { items: loads, total: 0 });
    const items = best.map(({ _id, day, savedKm, toPickUpKm, toOriginKm }) => ({
      ...found(views.find((view) => _id.equals(view._id))),
      emptyKmSaved: savedKm,
      emptyKmBefore: toPickUpKm,
      emptyKmAfter: toOriginKm,
      needsDeliveryFirst: !endedAt && day <= trip.delivering.day,
    }));
    return { items, total: items.length };
  }

  /** The open loads that fit the trip's truck and start soon after it is free. */
  private takeableAfter(
    { carrierId, crew, delivering }: Trip,
    deliveredAt: Date | undefined,
  ): Omit<Takeable, 'taken'> {
    const now = this.clock.now();
    const [today, promisedAt = now] = [muscatDayOf(now), delivering.instant];
    // A late truck is free today at the soonest.
    const expectedDay = delivering.day > today ? delivering.day : today;
    const freeDay = deliveredAt ? muscatDayOf(deliveredAt) : expectedDay;

    return {
      ...found(loadsFitting([crew.truckType])[0]),
      firstDay: freeDay,
      lastDay: addDays(freeDay, RETURN_LOADS.withinDays),
      openAfter: !deliveredAt && promisedAt > now ? promisedAt : now,
      carrierId,
    };
  }

  private async bestFor(actor: Actor, trip: Lane, takeable: Takeable): Promise<(OpenLoad & EmptyRunning)[]> {
    const homeKm = kmBetween(trip.dropOffPlace, trip.pickUpPlace);
    let ranked: (OpenLoad & EmptyRunning)[] = [];
    for (const share of SAVINGS_TRIED) {
      const leastKm = Math.max(homeKm * share, 1);
      const candidates = await this.figures.openLoads(takeable, endsSaving(trip, leastKm));
      ranked = candidates
        .map((load) => ({ ...load, ...emptyRunningOf(trip, load) }))
        .filter(({ savedKm }) => savedKm >= leastKm)
        .sort((one, other) => other.savedKm - one.savedKm || one.day.localeCompare(other.day));
      ranked = await this.queries.firstSeenBy(actor, ranked, RETURN_LOADS.shown);
      if (ranked.length >= RETURN_LOADS.shown) break;
    }
    return ranked;
  }
}
