import { Injectable } from '@nestjs/common';
import { type Day, type DayOrInstant, daysFromTo, endOf } from '../../../domain/core/calendar.js';
import { kmBetween } from '../../../domain/core/catalogues/distance.js';
import { searchWordsOf } from '../../../domain/core/search.js';
import { Refusal } from '../../../domain/errors.js';
import { isAbsent, minutesShortBetween, spanOf } from '../../../domain/fleet/availability.js';
import { FLEET_KINDS, misfitOf } from '../../../domain/fleet/fleet.js';
import { plateWordsOf } from '../../../domain/fleet/plates.js';
import { bookNowDeliveryProblemOf } from '../../../domain/freight/book-now.js';
import { confirmByOf } from '../../../domain/freight/call-offs.js';
import { deliveryProblemOf } from '../../../domain/freight/shipment-checks.js';
import { breakdownOf } from '../../../domain/ledger/charges.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { defineHook, Hooks } from '../../../platform/hooks.js';
import { randomToken } from '../../../platform/secrets.js';
import { FrozenTerms } from '../../core/settings/frozen-terms.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { displayNameOf } from '../../core/users/user.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { type BookedTrip, BookingsService } from '../../fleet/bookings/bookings.service.js';
import { Roster } from '../../fleet/bookings/roster.js';
import { Driver } from '../../fleet/drivers/driver.schema.js';
import { DriversService } from '../../fleet/drivers/drivers.service.js';
import { Truck } from '../../fleet/trucks/truck.schema.js';
import { TrucksService } from '../../fleet/trucks/trucks.service.js';
import { LedgerService } from '../../ledger/ledger.service.js';
import type { Crew, TightRun, Trip } from '../trips/trip.schema.js';
import { askedDeliveryOf, Award, type Shipment } from './shipment.schema.js';

/** Which truck and driver a carrier puts on a load, and until when. */
export interface Assignment {
  carrierId: Id;
  truckId: Id;
  driverId: Id;
  delivering: DayOrInstant;
  allowSameDay?: boolean;
}

export function bookedTripOf(
  shipment: Shipment,
  { carrierId, delivering }: Pick<Assignment, 'carrierId' | 'delivering'>,
): BookedTrip {
  const { _id: shipmentId, number: shipmentNumber, pickUpPlace, dropOffPlace, pickUpDate } = shipment;
  return {
    carrierId,
    shipmentId,
    shipmentNumber,
    pickUpPlace,
    dropOffPlace,
    ...spanOf(pickUpDate, delivering),
  };
}

/** Freight across the border is zero-rated. */
export function termsOn({ borderPost }: Shipment, terms: FrozenTerms): FrozenTerms {
  return borderPost ? { ...terms, zeroRateReason: 'international_transport' } : terms;
}

/** Of the trips that share a day with this one, that which leaves the least time for the drive between, if too little. */
function tightRunOf(trip: BookedTrip, others: BookedTrip[]): TightRun | undefined {
  const runs = others.map((other) => {
    const [earlier, later] = other.startsAt < trip.startsAt ? [other, trip] : [trip, other];
    const km = kmBetween(earlier.dropOffPlace, later.pickUpPlace);
    return {
      shipmentNumber: other.shipmentNumber,
      km,
      minutesShort: minutesShortBetween(earlier, later, km),
    };
  });
  return runs
    .filter(({ minutesShort }) => minutesShort > 0)
    .sort((one, other) => other.minutesShort - one.minutesShort)[0];
}

export function crewOf(truck: Truck, driver: Driver): Crew {
  return {
    truckId: truck._id,
    plateNumber: truck.plateNumber,
    truckType: truck.truckType,
    driverId: driver._id,
    driverName: displayNameOf(driver),
    driverPhone: driver.phoneNumber,
    ...(driver.lang && { driverLang: driver.lang }),
  };
}

export interface TruckBooking {
  truckId: Id;
  first: Day;
  last: Day;
}

/** Marks a method that acts on each booking of a truck, in the booking's own transaction. */
export const OnTruckBooked = defineHook<TruckBooking>();

/** Turns an agreed price into a trip: the money held, the truck and driver booked. */
@Injectable()
export class PlanningService {
  constructor(
    private readonly roster: Roster,
    private readonly trucks: TrucksService,
    private readonly drivers: DriversService,
    private readonly bookings: BookingsService,
    private readonly ledger: LedgerService,
    private readonly settings: SettingsService,
    private readonly users: UsersService,
    private readonly hooks: Hooks,
    private readonly clock: Clock,
  ) {}

  requireDeliverable({ pickUpDate }: Shipment, delivering: DayOrInstant): void {
    const isPast = endOf(delivering) <= this.clock.now();
    Refusal.throwIfAny({
      deliveringTime: deliveryProblemOf(delivering, pickUpDate) ?? (isPast ? 'date_in_past' : undefined),
    });
  }

  /** For a promise that nobody reviews, and that may therefore not be later than what the client asked for. */
  promiseFor(shipment: Shipment, sent?: DayOrInstant): DayOrInstant {
    const asked = askedDeliveryOf(shipment);
    Refusal.throwIfAny({ deliveringTime: sent && bookNowDeliveryProblemOf(sent, asked) });
    // The day alone would run past the hour that the client asked for.
    const delivering = !sent || (sent.day === asked.day && !sent.instant) ? asked : sent;
    this.requireDeliverable(shipment, delivering);
    return delivering;
  }

  /** Checks that the two are the carrier's own, fit the load, and have papers through its delivery. Books nothing. */
  async crewFor(shipment: Shipment, assignment: Assignment): Promise<Crew> {
    const { truck, driver } = await this.membersFor(shipment, assignment);
    return crewOf(truck, driver);
  }

  @InTransaction()
  async plan(shipment: Shipment, assignment: Assignment, priceBaisa: number): Promise<Trip> {
    const { carrierId, delivering } = assignment;
    if (endOf(delivering) <= this.clock.now()) throw new Refusal('delivery_time_passed');
    return this.tripOn(shipment, assignment, await this.hold(shipment, carrierId, priceBaisa));
  }

  /** Holds the money for a carrier that has yet to name its crew. */
  @InTransaction()
  async award(shipment: Shipment, carrierId: Id, priceBaisa: number, orderOfferId?: Id): Promise<Award> {
    const awardedAt = this.clock.now();
    const confirmBy = confirmByOf(shipment.pickUpDate, awardedAt, shipment.pickUpEndsAt);
    return {
      ...(await this.hold(shipment, carrierId, priceBaisa)),
      carrierId,
      orderOfferId,
      awardedAt,
      confirmBy,
    };
  }

  /** For money that is held already. */
  @InTransaction()
  async tripOn(
    shipment: Shipment,
    assignment: Assignment,
    { priceBaisa, terms, holdId }: Pick<Trip, 'priceBaisa' | 'terms' | 'holdId'>,
  ): Promise<Trip> {
    const { carrierId, delivering } = assignment;
    return {
      ...(await this.book(shipment, assignment)),
      carrierId,
      priceBaisa,
      terms,
      holdId,
      delivering,
      plannedAt: this.clock.now(),
      steps: [],
      carrierWords: searchWordsOf(await this.users.nameOf(carrierId)),
    };
  }

  /** Books a crew in place of any that the shipment had, under a new driver link. */
  @InTransaction()
  async book(
    shipment: Shipment,
    assignment: Assignment,
  ): Promise<Pick<Trip, 'crew' | 'driverNonce' | 'truckWords' | 'tightRun'>> {
    const { truckId, driverId, delivering, allowSameDay } = assignment;
    const members = await this.membersFor(shipment, assignment);
    const crew = crewOf(members.truck, members.driver);
    // A truck that takes over half way is needed from today, and a late trip still needs its truck today.
    const [first, last] = [this.notBeforeToday(shipment.pickUpDate.day), this.notBeforeToday(delivering.day)];
    const absent = FLEET_KINDS.find((kind) => isAbsent(members[kind].absences, first, last));
    if (absent) throw Refusal.at(`${absent}Id`, `${absent}_unavailable`);
    const trip = bookedTripOf(shipment, assignment);
    const others = await this.bookings.book(
      trip,
      { truck: truckId, driver: driverId },
      daysFromTo(first, last),
      allowSameDay,
    );
    await this.roster.noteBooking(this.trucks.kind, truckId);
    await this.roster.noteBooking(this.drivers.kind, driverId);
    await this.hooks.run(OnTruckBooked, { truckId, first, last });
    return {
      crew,
      driverNonce: randomToken(),
      truckWords: plateWordsOf(crew.plateNumber),
      tightRun: tightRunOf(trip, others),
    };
  }

  private async hold(
    shipment: Shipment,
    carrierId: Id,
    priceBaisa: number,
  ): Promise<Pick<Award, 'priceBaisa' | 'terms' | 'holdId'>> {
    // Both are told of the deal, and are read here in one go.
    await this.users.parties([shipment.clientId, carrierId]);
    await this.users.requireReachable(carrierId);
    const terms = termsOn(shipment, await this.settings.termsWith(carrierId));
    const holdId = await this.ledger.hold({
      accountId: shipment.clientId,
      amountBaisa: breakdownOf(priceBaisa, terms).totalBaisa,
      subjectType: 'shipment',
      subjectId: shipment._id,
    });
    return { priceBaisa, terms, holdId };
  }

  private async membersFor(
    shipment: Shipment,
    { carrierId, truckId, driverId, delivering }: Assignment,
  ): Promise<{ truck: Truck; driver: Driver }> {
    const lastDay = this.notBeforeToday(delivering.day);
    const truck = await this.roster.requireReady(this.trucks.kind, carrierId, truckId, lastDay);
    Refusal.throwIfAny({ truckId: misfitOf(truck.truckType, shipment) });
    return { truck, driver: await this.roster.requireReady(this.drivers.kind, carrierId, driverId, lastDay) };
  }

  private notBeforeToday(day: Day): Day {
    const today = this.clock.today();
    return day < today ? today : day;
  }
}
