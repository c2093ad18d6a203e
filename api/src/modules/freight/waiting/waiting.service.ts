import { Injectable } from '@nestjs/common';
import { after, MINUTE_MS } from '../../../domain/core/calendar.js';
import { wallClockIn } from '../../../domain/core/catalogues/countries.js';
import { countryOf } from '../../../domain/core/catalogues/places-abroad.js';
import { SIDES } from '../../../domain/core/roles.js';
import { found } from '../../../domain/errors.js';
import { usualWaitOf, WAITING_WARNING_MS } from '../../../domain/freight/waiting.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import type { Page } from '../../../platform/database/paging.js';
import { Sweep } from '../../../platform/jobs/job-handlers.js';
import { Notifier, reminderOf } from '../../core/notifications/notifier.js';
import { ShipmentFigures } from '../shipments/shipment-figures.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { dealOn } from '../shipments/shipment-tidings.js';
import { tripOf } from '../shipments/shipment.schema.js';
import { clocksOf, siteOf } from '../shipments/stop-clocks.js';
import type { UsualWaitView } from './waiting.views.js';

/** How far back a site's figure looks, in its client's loads. */
const LATEST_LOADS = 1_000;

@Injectable()
export class WaitingService {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly figures: ShipmentFigures,
    private readonly notifier: Notifier,
    private readonly clock: Clock,
  ) {}

  /** A site is one client's address, so nobody else's loads can move its figure. */
  async usualWaits(actor: Actor, id: Id): Promise<Page<UsualWaitView>> {
    const shipment = await this.shipments.readable(actor, id);
    const trips = await this.figures.tripsCalling(
      shipment.clientId,
      shipment.stops.map(({ place }) => place),
      LATEST_LOADS,
    );
    const visits = trips.map((trip) => ({ ...trip, clocks: clocksOf(trip, this.clock.now()) }));
    const items = shipment.stops.flatMap((stop, stopIndex) => {
      const site = siteOf(stop);
      const there = visits.flatMap(({ stops, trip, clocks }) => {
        const { startsAt, leftAt } =
          clocks.find((clock) => siteOf(found(stops[clock.stopIndex])) === site) ?? {};
        return startsAt && leftAt
          ? { carrierId: trip.carrierId.toHexString(), minutes: Math.max(+leftAt - +startsAt, 0) / MINUTE_MS }
          : [];
      });
      const minutes = usualWaitOf(there);
      return minutes === undefined ? [] : { stopIndex, minutes, tripCount: there.length };
    });
    return { items, total: items.length };
  }

  @Sweep('remind-waiting')
  async warn(): Promise<void> {
    const now = this.clock.now();
    for await (const shipments of this.shipments.mayBeWaiting())
      await this.notifier.remind(
        shipments.flatMap((shipment) => {
          const clock = clocksOf(shipment, now).find(({ leftAt, isOnTime }) => isOnTime && !leftAt);
          if (!clock || clock.costsFrom > after(now, WAITING_WARNING_MS)) return [];
          const { place, costsFrom, stopIndex, arrivalHeardAt } = clock;
          const params = {
            place,
            text: wallClockIn(countryOf(place), costsFrom).time,
            priceBaisa: shipment.waitingTerms?.hourlyBaisa,
          };
          const { accounts, ...subject } = dealOn(shipment, tripOf(shipment).carrierId, params);
          return SIDES.map((side) =>
            reminderOf(
              'reminder_waiting_costs',
              [shipment._id, stopIndex, +arrivalHeardAt],
              side,
              found(accounts[side]),
              subject,
            ),
          );
        }),
      );
  }
}
