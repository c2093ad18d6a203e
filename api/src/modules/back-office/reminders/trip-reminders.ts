import { Injectable } from '@nestjs/common';
import {
  addDays,
  after,
  type Day,
  DAY_MS,
  HOUR_MS,
  muscatDayOf,
  muscatTimeOf,
} from '../../../domain/core/calendar.js';
import { SIDES } from '../../../domain/core/roles.js';
import { found } from '../../../domain/errors.js';
import { lapseWarningOf } from '../../../domain/freight/call-offs.js';
import { pickUpTimeOf } from '../../../domain/freight/cancellation.js';
import { STUCK_AFTER_MS } from '../../../domain/freight/trip-limits.js';
import type { NoticeKey } from '../../../domain/notices.js';
import { Clock } from '../../../platform/clock.js';
import { definedOnly } from '../../../platform/database/filters.js';
import { Sweep } from '../../../platform/jobs/job-handlers.js';
import { Notifier, type Reminder, reminderOf, type Subject } from '../../core/notifications/notifier.js';
import { UsersService } from '../../core/users/users.service.js';
import { digestsOf } from '../../freight/call-offs/digests.js';
import type { ShipmentOutline } from '../../freight/shipments/shipment-outline.js';
import { ShipmentOutlines } from '../../freight/shipments/shipment-outlines.js';
import { isPastMorning } from './morning.js';

const NO_OFFERS_WARNING_MS = 12 * HOUR_MS;
/** A load that is posted late gets its chance first. */
const TIME_ON_MARKET_MS = HOUR_MS;

function subjectOf({ _id, number, pickUpPlace, destinationPlace }: ShipmentOutline, day?: Day): Subject {
  return {
    objectType: 'shipment',
    objectId: _id,
    reference: number,
    params: definedOnly({ from: pickUpPlace, to: destinationPlace, day }),
  };
}

/** What is said of an order's `occasion` is said once to each party, however many loads it has. */
function toBothSides(
  key: NoticeKey,
  shipment: ShipmentOutline,
  day: Day,
  occasion = shipment._id,
): Reminder[] {
  const accounts = { client: shipment.clientId, carrier: found(shipment.carrierId) };
  return SIDES.map((side) =>
    reminderOf(key, [occasion, day], side, accounts[side], subjectOf(shipment, day)),
  );
}

@Injectable()
export class TripReminders {
  constructor(
    private readonly shipments: ShipmentOutlines,
    private readonly users: UsersService,
    private readonly notifier: Notifier,
    private readonly clock: Clock,
  ) {}

  @Sweep('remind-late-deliveries')
  lateDeliveries(): Promise<void> {
    return this.remind(this.shipments.overdue(this.clock.now()), (late) =>
      toBothSides('reminder_delivery_late', late, found(late.delivering).day),
    );
  }

  /** Raised to the admins too, since by now the two sides have not sorted it out. */
  @Sweep('remind-stuck-trips')
  async stuckTrips(): Promise<void> {
    const [now, adminIds] = [this.clock.now(), await this.users.adminIds()];
    const raised = (key: NoticeKey, trip: ShipmentOutline, day: Day): Reminder[] => [
      ...toBothSides(key, trip, day),
      ...adminIds.map((id) => reminderOf(key, [trip._id, day], 'admin', id, subjectOf(trip, day))),
    ];
    await this.remind(this.shipments.unloadedSince(after(now, -STUCK_AFTER_MS.unloaded)), (trip) =>
      raised('reminder_not_loaded', trip, trip.pickUpDate.day),
    );
    await this.remind(this.shipments.overdue(after(now, -STUCK_AFTER_MS.undelivered)), (trip) =>
      trip.stage === 'going' ? raised('reminder_not_delivered', trip, found(trip.delivering).day) : [],
    );
  }

  @Sweep('remind-no-offers')
  noOffers(): Promise<void> {
    const now = this.clock.now();
    const soon = after(now, NO_OFFERS_WARNING_MS);
    const unwanted = this.shipments.withoutOffers(after(now, -TIME_ON_MARKET_MS), {
      after: now,
      by: after(soon, DAY_MS),
    });
    return this.remind(unwanted, (load) =>
      pickUpTimeOf(load.pickUpDate) <= soon
        ? [
            reminderOf(
              'reminder_no_offers',
              [load.orderId, load.pickUpDate.day],
              'client',
              load.clientId,
              subjectOf(load),
            ),
          ]
        : [],
    );
  }

  @Sweep('remind-pickups')
  async pickupsTomorrow(): Promise<void> {
    const now = this.clock.now();
    if (!isPastMorning(now)) return;
    const day = addDays(muscatDayOf(now), 1);
    await this.remind(this.shipments.plannedFor(day), (trip) => [
      ...(trip.callOff?.slot
        ? digestsOf({ client: 'reminder_pickups_tomorrow', carrier: 'reminder_pickups_tomorrow' }, trip)
        : toBothSides('reminder_pickup_tomorrow', trip, day, trip.orderId)),
      ...(trip.lacksPapers ? toBothSides('reminder_papers_missing', trip, day, trip.orderId) : []),
    ]);
  }

  /** On the morning before the free time ends. */
  @Sweep('remind-containers')
  async containersDue(): Promise<void> {
    const now = this.clock.now();
    if (!isPastMorning(now)) return;
    await this.remind(this.shipments.containersDueBy(addDays(muscatDayOf(now), 1)), (trip) =>
      toBothSides('reminder_free_time', trip, found(trip.containerFreeUntil).day, trip.orderId),
    );
  }

  @Sweep('remind-awards')
  async lapsingAwards(): Promise<void> {
    const now = this.clock.now();
    const groups = await this.shipments.awardsLapsing(now, after(now, DAY_MS));
    const due = groups.filter(({ award }) => lapseWarningOf(award.awardedAt, award.confirmBy) <= now);
    await this.notifier.remind(
      due.map(({ orderId, first, award: { carrierId, confirmBy }, count }) =>
        reminderOf('reminder_to_assign', [orderId, confirmBy.getTime()], 'carrier', carrierId, {
          objectType: 'shipment',
          objectId: first._id,
          reference: first.number,
          params: { count, day: muscatDayOf(confirmBy), text: muscatTimeOf(confirmBy) },
        }),
      ),
    );
  }

  private async remind(
    due: AsyncIterable<ShipmentOutline[]>,
    remindersOf: (shipment: ShipmentOutline) => Reminder[],
  ): Promise<void> {
    for await (const batch of due) await this.notifier.remind(batch.flatMap(remindersOf));
  }
}
