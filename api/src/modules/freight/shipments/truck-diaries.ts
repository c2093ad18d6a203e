import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { after, type Day, DAY_MS } from '../../../domain/core/calendar.js';
import { LIMITS } from '../../../domain/core/limits.js';
import type { Absence } from '../../../domain/fleet/availability.js';
import { nextFreeOf, takenDaysOf } from '../../../domain/fleet/next-free.js';
import { STANDS_FOR_DAYS } from '../../../domain/freight/load-board.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { BookingsService } from '../../fleet/bookings/bookings.service.js';
import { Roster } from '../../fleet/bookings/roster.js';
import type { Truck } from '../../fleet/trucks/truck.schema.js';
import { TrucksService } from '../../fleet/trucks/trucks.service.js';
import type { NextFreeView } from './open-load.views.js';
import { Shipment } from './shipment.schema.js';

/** A truck, with the days from today on which it is booked or absent. */
export interface Diary {
  truck: Truck;
  taken: Absence[];
}

export type FreeTruck = Diary & { day: Day; place?: string };

/** When and where trucks are free, as far as their bookings and absences tell. */
@Injectable()
export class TruckDiaries {
  constructor(
    @InjectModel(Shipment.name) private readonly shipments: Model<Shipment>,
    private readonly roster: Roster,
    private readonly trucks: TrucksService,
    private readonly bookings: BookingsService,
    private readonly clock: Clock,
  ) {}

  /** Unscoped. The bookings of the trip `apartFrom` do not count. */
  async of(truckIds: Id[], apartFrom?: Id): Promise<(truckId: Id) => Diary | undefined> {
    const trucks = await this.trucks.kind.byIds.of(truckIds);
    const booked = new Map<string, { day: Day }[]>();
    for (const { memberId, shipmentId, day } of await this.bookings.fromToday.of(truckIds))
      if (!shipmentId.equals(apartFrom))
        booked.set(String(memberId), [...(booked.get(String(memberId)) ?? []), { day }]);
    const diaries = new Map(
      trucks.map((truck) => [
        String(truck._id),
        { truck, taken: takenDaysOf(booked.get(String(truck._id)) ?? [], truck.absences) },
      ]),
    );
    return (truckId) => diaries.get(String(truckId));
  }

  async nextFree(actor: Actor, truckId: Id): Promise<FreeTruck> {
    const today = this.clock.today();
    const truck = await this.roster.get(actor, this.trucks.kind, truckId);
    const booked = await this.bookings.fromToday.of([truckId]);
    const { day, place = await this.lastDropOffOf(truck) } = nextFreeOf(booked, truck.absences, today);
    return { truck, taken: takenDaysOf(booked, truck.absences), day, place };
  }

  async readNextFree(actor: Actor, truckId: Id): Promise<NextFreeView> {
    const { day, place } = await this.nextFree(actor, truckId);
    return { day, place };
  }

  /** Delivering frees a trip's bookings, so only the trip itself still says where the truck went. */
  private async lastDropOffOf({ _id, carrierId }: Truck): Promise<string | undefined> {
    const since = after(this.clock.now(), -STANDS_FOR_DAYS * DAY_MS);
    const trips = await this.shipments
      .find({
        'trip.carrierId': carrierId,
        // This keeps the index from reading a carrier's whole past.
        created_at: { $gte: after(since, -2 * LIMITS.tripDays * DAY_MS) },
        'trip.crew.truckId': _id,
        stage: { $ne: 'cancelled' },
        endedAt: { $gte: since },
      })
      .select('dropOffPlace endedAt')
      .lean();
    return trips.sort((one, other) => Number(other.endedAt) - Number(one.endedAt))[0]?.dropOffPlace;
  }
}
