import { Injectable } from '@nestjs/common';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { BookNowService } from '../shipment-offers/book-now.service.js';
import { toProgressView } from '../shipments/load.mapper.js';
import { inOrder, OrderKeeping } from '../shipments/order-keeping.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import type { Shipment } from '../shipments/shipment.schema.js';
import { CancellationService } from '../trips/cancellation.service.js';
import { Awarding, chosenAmong, faceAmong } from './awarding.js';
import type { BookOrderInput, CancelOrderInput } from './order.inputs.js';
import type { OrderView } from './order.views.js';

/** No carrier is bound to it yet, so cancelling it costs nothing. */
function isUncovered({ stage, callOff }: Shipment): boolean {
  return stage === 'receiving_offers' || (stage === 'processing' && callOff !== undefined);
}

@Injectable()
export class OrdersService {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly orders: OrderKeeping,
    private readonly moves: ShipmentMoves,
    private readonly awarding: Awarding,
    private readonly bookNow: BookNowService,
    private readonly cancellation: CancellationService,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
  ) {}

  /** Any of its loads names an order. */
  async read(actor: Actor, id: Id): Promise<OrderView> {
    const loads = await this.orders.loadsWith(await this.shipments.readable(actor, id));
    const { _id, number } = found(loads[0]);
    const [tally] = await this.orders.tally(inOrder(_id));
    return {
      _id: _id.toHexString(),
      number,
      ...toProgressView(loads.length, found(tally)),
      shipmentIds: loads.map((load) => load._id.toHexString()),
    };
  }

  async book(
    actor: Actor,
    id: Id,
    { truckCount: count = 1, expectedVersion }: BookOrderInput,
  ): Promise<OrderView> {
    const carrierId = actor.accountId;
    const { _id: faceId } = faceAmong(await this.orders.loadsWith(await this.shipments.bookable(actor, id)));
    await this.bookNow.discreetly(faceId, async () => {
      const loads = await this.orders.loadsWith(await this.shipments.byId(id));
      const face = faceAmong(loads);
      // Whoever has let one load of an order down cannot take its others unasked.
      const faults = loads.flatMap((load) => load.faults);
      const step = await this.moves.beginBid(
        actor,
        'book_without_truck',
        { ...face, faults },
        expectedVersion,
      );
      const chosen = chosenAmong(loads, count);
      await this.awarding.requireFreeTrucks(carrierId, face, count);
      await this.bookNow.requireActiveClient(face);
      const priceBaisa = found(face.bookNowPriceBaisa);
      const awards = await this.awarding.holdFor(chosen, carrierId, priceBaisa);
      await this.awarding.handOver(
        chosen.map((shipment) => ({ ...step, shipment })),
        awards,
      );
      await this.notifier.tell(
        actor,
        { tell: { client: 'order_booked_now' } },
        {
          accounts: { client: face.clientId, carrier: carrierId },
          objectType: 'shipment',
          objectId: face._id,
          reference: face.number,
          params: { count, priceBaisa },
        },
      );
    });
    return this.read(actor, id);
  }

  async cancelUncovered(actor: Actor, id: Id, { reason }: CancelOrderInput): Promise<OrderView> {
    await this.transactions.run(async () => {
      const loads = (await this.orders.loadsWith(await this.shipments.own(actor, id, 'client'))).filter(
        isUncovered,
      );
      if (loads.length === 0) throw new Refusal('shipment_closed');
      for (const [index, load] of loads.entries()) {
        const step = this.moves.begin(actor, 'cancel', load);
        const tell = index === 0 ? ({ client: 'order_cancelled', carrier: 'order_cancelled' } as const) : {};
        await this.cancellation.carryOut(actor, { ...step, move: { ...step.move, tell } }, { reason });
      }
    });
    return this.read(actor, id);
  }
}
