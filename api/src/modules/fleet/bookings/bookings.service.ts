import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { addDays, type Day } from '../../../domain/core/calendar.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { Refusal } from '../../../domain/errors.js';
import { type Absence, isBusy } from '../../../domain/fleet/availability.js';
import { FLEET_KINDS, type FleetKind } from '../../../domain/fleet/fleet.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { between } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { ReadByIds } from '../../../platform/database/read-by-ids.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { Booking } from './booking.schema.js';
import type { BookingsQuery } from './fleet.inputs.js';
import type { BookingView } from './fleet.views.js';

export type BookedTrip = Omit<Booking, '_id' | 'kind' | 'memberId' | 'day' | 'isOverrun'>;

@Injectable()
export class BookingsService {
  /** By the ids of trucks and drivers. */
  readonly fromToday: ReadByIds<Booking>;

  constructor(
    @InjectModel(Booking.name) private readonly bookings: Model<Booking>,
    private readonly clock: Clock,
  ) {
    this.fromToday = new ReadByIds(bookings, {
      filterOf: (ids) => ({ memberId: { $in: ids }, day: { $gte: clock.today() } }),
      idsOf: ({ memberId }) => [memberId],
    });
  }

  /**
   * Books in place of what the trip had, and answers the other trips that share a day with it. A truck or a driver that
   * it keeps for the same times is not checked again, since a second trip may have joined its day.
   */
  @InTransaction()
  async book(
    trip: BookedTrip,
    crew: Record<FleetKind, Id>,
    days: Day[],
    allowSameDay = false,
  ): Promise<Booking[]> {
    const { shipmentId } = trip;
    const known = await this.bookings
      .find({ $or: [{ memberId: { $in: Object.values(crew) }, day: { $in: days } }, { shipmentId }] })
      .lean();
    for (const kind of FLEET_KINDS) {
      const booked = known.filter(({ memberId }) => memberId.equals(crew[kind]));
      const isOwn = (booking: Booking): boolean => booking.shipmentId.equals(shipmentId);
      const [own, others] = [booked.filter(isOwn), booked.filter((booking) => !isOwn(booking))];
      if (own.some(({ startsAt, endsAt }) => +startsAt === +trip.startsAt && +endsAt === +trip.endsAt))
        continue;
      const sharesDays = others.every((other) => own.some(({ day }) => day === other.day));
      if (isBusy(others, trip, allowSameDay || sharesDays, this.clock.now()))
        throw Refusal.at(`${kind}Id`, `${kind}_busy`);
    }
    if (known.some((booking) => booking.shipmentId.equals(shipmentId))) await this.free(shipmentId);
    await this.bookings.insertMany(
      FLEET_KINDS.flatMap((kind) => days.map((day) => ({ ...trip, kind, memberId: crew[kind], day }))),
    );
    return known.filter((booking) => !booking.shipmentId.equals(shipmentId));
  }

  @InTransaction()
  async free(shipmentId: Id): Promise<void> {
    await this.bookings.deleteMany({ shipmentId });
  }

  /** Marks a trip as late, and keeps its truck and driver for the day. */
  @InTransaction()
  async overrun(trip: BookedTrip, crew: Record<FleetKind, Id>, day: Day): Promise<void> {
    await this.bookings.bulkWrite(
      FLEET_KINDS.map((kind) => ({
        updateOne: {
          filter: { memberId: crew[kind], day, shipmentId: trip.shipmentId },
          update: { $setOnInsert: { ...trip, kind } },
          upsert: true,
        },
      })),
    );
    await this.bookings.updateMany({ shipmentId: trip.shipmentId }, { isOverrun: true });
  }

  /** Unlike `fromToday`, it can look back, to a pickup window that opened on an earlier day. */
  of(memberIds: Id[], from: Day): Promise<Booking[]> {
    return this.bookings.find({ memberId: { $in: memberIds }, day: { $gte: from } }).lean();
  }

  async isBooked(memberId: Id, days?: Absence): Promise<boolean> {
    return (
      (await this.bookings.exists({ memberId, ...(days && { day: between(days.from, days.to) }) })) !== null
    );
  }

  async listMine({ accountId }: Actor, query: BookingsQuery): Promise<Page<BookingView>> {
    const { from = this.clock.today(), to = addDays(from, 6) } = query;
    if (to > addDays(from, LIMITS.tripDays)) throw Refusal.at('to', 'date_too_far');
    const bookings = await this.bookings
      .find({ carrierId: accountId, day: { $gte: from, $lte: to } })
      .sort({ day: 1, startsAt: 1 })
      .lean();
    const items = bookings.map(
      ({
        kind,
        memberId,
        day,
        shipmentId,
        shipmentNumber,
        pickUpPlace,
        dropOffPlace,
        isOverrun,
        startsAt,
        endsAt,
      }) => ({
        kind,
        memberId: memberId.toHexString(),
        day,
        shipmentId: shipmentId.toHexString(),
        shipmentNumber,
        pickUpPlace,
        dropOffPlace,
        isOverrun,
        startsAt,
        endsAt,
      }),
    );
    return { items, total: items.length };
  }
}
