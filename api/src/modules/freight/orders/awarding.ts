import { Injectable } from '@nestjs/common';
import { found, Refusal } from '../../../domain/errors.js';
import { isAbsent } from '../../../domain/fleet/availability.js';
import type { Id } from '../../../platform/database/ids.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { BookingsService } from '../../fleet/bookings/bookings.service.js';
import { Roster } from '../../fleet/bookings/roster.js';
import { TrucksService } from '../../fleet/trucks/trucks.service.js';
import { ShipmentOfferMoves } from '../shipment-offers/shipment-offer-moves.js';
import { PlanningService } from '../shipments/planning.service.js';
import { ShipmentMoves, type ShipmentStep } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { askedDeliveryOf, Award, Shipment } from '../shipments/shipment.schema.js';

export function openAmong(loads: Shipment[]): Shipment[] {
  return loads.filter(({ stage }) => stage === 'receiving_offers');
}

/** The load against which a carrier's move on a whole order is judged. */
export function faceAmong(loads: Shipment[]): Shipment {
  return found(openAmong(loads).find(({ isBehind }) => !isBehind) ?? loads[0]);
}

/** Those that carriers have bid on with a truck go last, so that their offers stand as long as they can. */
export function chosenAmong(loads: Shipment[], count: number): Shipment[] {
  const open = openAmong(loads);
  if (count > open.length) throw Refusal.at('truckCount', 'too_many_trucks');
  return open
    .toSorted((one, other) => one.pendingBidderIds.length - other.pendingBidderIds.length)
    .slice(0, count);
}

/** Gives loads of an order to a carrier that has yet to name their crews. */
@Injectable()
export class Awarding {
  constructor(
    private readonly moves: ShipmentMoves,
    private readonly namedOffers: ShipmentOfferMoves,
    private readonly planning: PlanningService,
    private readonly trucks: TrucksService,
    private readonly bookings: BookingsService,
    private readonly roster: Roster,
    private readonly shipments: ShipmentQueriesService,
  ) {}

  /** Answers how many the carrier has. */
  async requireFittingTruck(carrierId: Id, load: Shipment): Promise<number> {
    const { length } = await this.trucks.fitting(carrierId, load);
    if (length === 0) throw new Refusal('no_fitting_truck');
    return length;
  }

  /** For a booking that nobody reviews. Otherwise one truck could take a hundred loads off the market, and read their documents. */
  @InTransaction()
  async requireFreeTrucks(carrierId: Id, load: Shipment, count: number): Promise<void> {
    const fitting = await this.trucks.fitting(carrierId, load);
    if (fitting.length === 0) throw new Refusal('no_fitting_truck');
    const [first, last] = [load.pickUpDate.day, askedDeliveryOf(load).day];
    const booked = await this.bookings.of(
      fitting.map(({ _id }) => _id),
      first,
    );
    const free = fitting.filter(
      ({ _id, absences }) =>
        !isAbsent(absences, first, last) &&
        !booked.some(({ memberId, day }) => memberId.equals(_id) && day <= last),
    );
    if (free.length - (await this.shipments.countAwarded(carrierId, first, last)) < count)
      throw Refusal.at('truckCount', 'too_few_trucks');
    // Two bookings at once write the same truck, so the later one counts the earlier.
    await this.roster.noteBooking(this.trucks.kind, found(free[0])._id);
  }

  /** Each load holds its own money, and the transaction fails whole if any cannot. */
  @InTransaction()
  async holdFor(loads: Shipment[], carrierId: Id, priceBaisa: number, orderOfferId?: Id): Promise<Award[]> {
    const awards: Award[] = [];
    for (const load of loads)
      awards.push(await this.planning.award(load, carrierId, priceBaisa, orderOfferId));
    return awards;
  }

  @InTransaction()
  async handOver(steps: ShipmentStep[], awards: Award[]): Promise<void> {
    for (const [index, step] of steps.entries()) {
      const award = found(awards[index]);
      if (step.shipment.offerCount > 0) {
        await this.namedOffers.endAll('system', 'supersede', step.shipment, { carrierId: award.carrierId });
        await this.namedOffers.outbid('system', step.shipment, steps.length - index);
      }
      await this.moves.finish(step, { award }, { priceBaisa: award.priceBaisa });
    }
  }
}
