import { Injectable } from '@nestjs/common';
import { endOf } from '../../../domain/core/calendar.js';
import { OFFER_OBSTACLES, type OfferObstacle } from '../../../domain/core/offers.js';
import { isAbsent, isBusy, spanOf } from '../../../domain/fleet/availability.js';
import { hasPapersThrough, misfitOf } from '../../../domain/fleet/fleet.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, lookupIn } from '../../../platform/database/ids.js';
import type { ComingRead } from '../../../platform/database/read-by-ids.js';
import { UsersService } from '../../core/users/users.service.js';
import { BookingsService } from '../../fleet/bookings/bookings.service.js';
import { DriversService } from '../../fleet/drivers/drivers.service.js';
import { TrucksService } from '../../fleet/trucks/trucks.service.js';
import { crewOf } from '../shipments/planning.service.js';
import type { Shipment } from '../shipments/shipment.schema.js';
import type { Crew } from '../trips/trip.schema.js';
import type { ShipmentOffer } from './shipment-offer.schema.js';

/** The fields of an offer that follow from its carrier, its fleet and the time. */
export interface Standing {
  crew: Crew;
  obstacle: OfferObstacle | null;
  reviewAt: Date | null;
}

type Terms = Pick<ShipmentOffer, 'clientId' | 'crew' | 'delivering' | 'allowSameDay'>;

/** As far as an offer's card shows them. */
export function looksAlike(one: Crew, other: Crew): boolean {
  return (['plateNumber', 'truckType', 'driverName'] as const).every((field) => one[field] === other[field]);
}

/** Finds what accepting would meet, without trying. */
@Injectable()
export class OfferStandings {
  constructor(
    private readonly trucks: TrucksService,
    private readonly drivers: DriversService,
    private readonly bookings: BookingsService,
    private readonly users: UsersService,
    private readonly clock: Clock,
  ) {}

  /** What judging one crew reads of the fleet. */
  ahead({ truckId, driverId }: Pick<Crew, 'truckId' | 'driverId'>): ComingRead[] {
    return [
      this.trucks.kind.byIds.ahead([truckId]),
      this.drivers.kind.byIds.ahead([driverId]),
      this.bookings.fromToday.ahead([truckId, driverId]),
    ];
  }

  /** Reads once for all these offers of one carrier, and answers how to judge each. */
  async judgeOf(carrierId: Id, offers: Terms[]): Promise<(offer: Terms, shipment: Shipment) => Standing> {
    const now = this.clock.now();
    const [truckIds, driverIds] = [
      offers.map(({ crew }) => crew.truckId),
      offers.map(({ crew }) => crew.driverId),
    ];
    const truckOf = lookupIn(await this.trucks.kind.byIds.of(truckIds));
    const driverOf = lookupIn(await this.drivers.kind.byIds.of(driverIds));
    const booked = await this.bookings.fromToday.of([...truckIds, ...driverIds]);
    const parties = await this.users.parties([carrierId, ...offers.map(({ clientId }) => clientId)]);

    return ({ clientId, crew, delivering, allowSameDay = false }, shipment) => {
      const [truck, driver] = [truckOf(crew.truckId), driverOf(crew.driverId)];
      // They go only with their account.
      if (!truck || !driver) return { crew, obstacle: 'carrier_unavailable', reviewAt: null };
      const [first, last] = [shipment.pickUpDate.day, delivering.day];
      const isTaken = (id: Id): boolean => {
        const trips = booked.filter(
          ({ memberId, day }) => memberId.equals(id) && first <= day && day <= last,
        );
        return isBusy(trips, spanOf(shipment.pickUpDate, delivering), allowSameDay, now);
      };
      const misfit = misfitOf(truck.truckType, shipment);
      const met: Partial<Record<OfferObstacle, boolean>> = {
        delivery_time_passed: endOf(delivering) <= now,
        carrier_unavailable: parties.get(carrierId).isBlocked,
        client_unavailable: parties.get(clientId).isBlocked,
        truck_archived: truck.isArchived,
        driver_archived: driver.isArchived,
        document_expired: ![truck, driver].every((member) => hasPapersThrough(member, delivering.day)),
        truck_wrong_body: misfit === 'truck_wrong_body',
        truck_too_small: misfit === 'truck_too_small',
        truck_busy: isTaken(truck._id),
        driver_busy: isTaken(driver._id),
        truck_unavailable: isAbsent(truck.absences, first, last),
        driver_unavailable: isAbsent(driver.absences, first, last),
      };
      // An offer lapses at its pickup anyway.
      const outlivesPromise = !met.delivery_time_passed && endOf(delivering) < shipment.pickUpEndsAt;
      return {
        crew: crewOf(truck, driver),
        obstacle: OFFER_OBSTACLES.find((each) => met[each]) ?? null,
        reviewAt: outlivesPromise ? endOf(delivering) : null,
      };
    };
  }
}
