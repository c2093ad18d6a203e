import { Injectable } from '@nestjs/common';
import { type ErrorKey, found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { Notifier, reminderOf } from '../../core/notifications/notifier.js';
import { UsersService } from '../../core/users/users.service.js';
import { PlanningService } from '../shipments/planning.service.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { ShipmentMapper } from '../shipments/shipment.mapper.js';
import { orderIdOf, type Shipment } from '../shipments/shipment.schema.js';
import type { ShipmentView } from '../shipments/shipment.views.js';
import { ShipmentOfferMoves } from './shipment-offer-moves.js';
import type { BookNowInput } from './shipment-offer.inputs.js';

/** These refusals speak of the client's money, which is no business of the carrier's. */
const UNFUNDED: ErrorKey[] = ['credit_insufficient', 'account_overdue'];

/** A carrier takes a load at the price that its client has named. */
@Injectable()
export class BookNowService {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly moves: ShipmentMoves,
    private readonly mapper: ShipmentMapper,
    private readonly offers: ShipmentOfferMoves,
    private readonly planning: PlanningService,
    private readonly users: UsersService,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async book(actor: Actor, id: Id, input: BookNowInput): Promise<ShipmentView> {
    return this.mapper.one(actor, await this.discreetly(id, () => this.take(actor, id, input)));
  }

  /** Runs a booking's transaction. If the money cannot be held, it is the client who is told why. */
  async discreetly<T>(id: Id, booking: () => Promise<T>): Promise<T> {
    try {
      return await this.transactions.run(booking);
    } catch (error) {
      if (!(error instanceof Refusal && UNFUNDED.includes(error.key))) throw error;
      await this.transactions.repeatable(() => this.tellOfLostBooking(id));
      throw new Refusal('book_now_unavailable');
    }
  }

  private async take(actor: Actor, id: Id, input: BookNowInput): Promise<Shipment> {
    const shipment = await this.shipments.bookable(actor, id);
    const step = await this.moves.beginBid(actor, 'book_now', shipment, input.expectedVersion);
    const { truckId, driverId, deliveringTime, allowSameDay } = input;
    const delivering = this.planning.promiseFor(shipment, deliveringTime);
    const assignment = { carrierId: actor.accountId, truckId, driverId, delivering, allowSameDay };
    // Before the hold, so that only a carrier that could take the load gets as far as the client's credit.
    await this.planning.crewFor(shipment, assignment);
    await this.requireActiveClient(shipment);
    const trip = await this.planning.plan(shipment, assignment, found(shipment.bookNowPriceBaisa));
    await this.offers.endAll(actor, 'supersede', shipment, { carrierId: actor.accountId });
    // As the system's doing, so that no rival's notification names the winner.
    await this.offers.outbid('system', shipment);
    return this.moves.finish(step, { trip }, { priceBaisa: trip.priceBaisa });
  }

  /** A blocked client could neither cancel the trip nor dispute it. */
  async requireActiveClient({ clientId }: Shipment): Promise<void> {
    if ((await this.users.byId(clientId))?.isBlocked) throw new Refusal('book_now_unavailable');
  }

  /** Once a day for each price, however many carriers try. */
  private async tellOfLostBooking(id: Id): Promise<void> {
    const shipment = await this.shipments.byId(id);
    const { clientId, number, bookNowPriceBaisa: priceBaisa } = shipment;
    if (priceBaisa === undefined) return;
    await this.notifier.remind([
      reminderOf(
        'book_now_unfunded',
        [orderIdOf(shipment), priceBaisa, this.clock.today()],
        'client',
        clientId,
        {
          objectType: 'shipment',
          objectId: id,
          reference: number,
          params: { priceBaisa },
        },
      ),
    ]);
  }
}
