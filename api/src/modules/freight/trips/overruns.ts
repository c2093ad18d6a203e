import { Injectable } from '@nestjs/common';
import { Clock } from '../../../platform/clock.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { Sweep, sweepEach } from '../../../platform/jobs/job-handlers.js';
import { BookingsService } from '../../fleet/bookings/bookings.service.js';
import { OfferReviews } from '../shipment-offers/offer-reviews.js';
import { bookedTripOf } from '../shipments/planning.service.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';

/** A loaded truck is not free because its promised day has passed. */
@Injectable()
export class Overruns {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly moves: ShipmentMoves,
    private readonly bookings: BookingsService,
    private readonly reviews: OfferReviews,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @Sweep('book-overruns')
  async bookToday(): Promise<void> {
    const today = this.clock.today();
    await sweepEach(await this.shipments.overrunning(today), (shipmentId) =>
      this.transactions.run(async () => {
        const shipment = await this.shipments.byId(shipmentId);
        const { stage, trip } = shipment;
        if (stage !== 'going' || !trip) return;
        const { carrierId, crew } = trip;
        await this.moves.noteOverrun(shipmentId, today);
        await this.bookings.overrun(
          bookedTripOf(shipment, trip),
          { truck: crew.truckId, driver: crew.driverId },
          today,
        );
        await this.reviews.review(carrierId);
      }),
    );
  }
}
