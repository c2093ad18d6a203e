import { Injectable } from '@nestjs/common';
import { requireVersion } from '../../../domain/core/workflow.js';
import { Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import type { OptionalReasonInput } from '../../../platform/input/common-inputs.js';
import { Sweep } from '../../../platform/jobs/job-handlers.js';
import { ShipmentOfferMoves } from '../shipment-offers/shipment-offer-moves.js';
import { ShipmentAnnouncer } from '../shipments/shipment-announcer.js';
import { ShipmentCommands } from '../shipments/shipment-commands.js';
import { ShipmentMoves, type ShipmentStep } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { cancellationQuoteOf } from '../shipments/shipment-situation.js';
import { Shipment } from '../shipments/shipment.schema.js';
import type { ShipmentView } from '../shipments/shipment.views.js';
import { Reckoning } from './reckoning.js';
import type { CancelInput } from './trip.inputs.js';

/** The ways a shipment ends, or loses its carrier, without being delivered. */
@Injectable()
export class CancellationService {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly commands: ShipmentCommands,
    private readonly moves: ShipmentMoves,
    private readonly announcer: ShipmentAnnouncer,
    private readonly offers: ShipmentOfferMoves,
    private readonly reckoning: Reckoning,
    private readonly clock: Clock,
  ) {}

  @Sweep('expire-shipments')
  async expireDue(): Promise<void> {
    await this.moves.markLapsed();
    await this.commands.sweep('expire', this.shipments.dueToExpire(), async (step) => {
      await this.offers.endAll('system', 'lapse', step.shipment);
      await this.moves.finish(step);
    });
  }

  @Sweep('write-off-trips')
  async writeOffDue(): Promise<void> {
    await this.commands.sweep('write_off', this.shipments.dueToWriteOff(), async (step) => {
      const failure = cancellationQuoteOf(step.shipment, this.clock.now()).isNoShow ? 'no_show' : undefined;
      await this.moves.finish(step, await this.reckoning.undone(step.shipment, { failure }));
    });
  }

  cancel(actor: Actor, id: Id, input: CancelInput): Promise<ShipmentView> {
    return this.commands.run(actor, id, 'client', 'cancel', {}, (step) => this.carryOut(actor, step, input));
  }

  @InTransaction()
  async carryOut(actor: Actor, step: ShipmentStep, input: CancelInput): Promise<Shipment> {
    const { shipment } = step;
    const fee = shipment.trip && this.feeFor(actor, shipment, input);
    // After the fee: when the truck's arrival has changed both, the fee is the news.
    requireVersion(shipment, input.expectedVersion, 'shipment_changed');
    await this.offers.endAll(actor, 'close', shipment, { reason: input.reason });
    const failure = fee?.isNoShow ? 'no_show' : undefined;
    const changes = await this.reckoning.undone(shipment, { feeBaisa: fee?.priceBaisa, failure });
    return this.moves.finish(step, changes, { reason: input.reason, priceBaisa: fee?.priceBaisa });
  }

  /** Free for the client, and counted against the carrier. */
  backOut(actor: Actor, id: Id, { reason, ...seen }: OptionalReasonInput): Promise<ShipmentView> {
    return this.commands.run(actor, id, 'carrier', 'back_out', seen, async (step) => {
      await this.offers.endAll(actor, 'back_out', step.shipment);
      const changes = await this.reckoning.undone(step.shipment, { failure: 'back_out' });
      const left = await this.moves.finish(step, changes, { reason });
      if (left.stage === 'receiving_offers') await this.announcer.schedule(left);
      return left;
    });
  }

  private feeFor(
    actor: Actor,
    shipment: Shipment,
    { amount, expectedFee = Infinity }: CancelInput,
  ): { priceBaisa: number; isNoShow: boolean } {
    const setByAdmin = actor.role === 'admin' ? amount : undefined;
    if (shipment.stage === 'going') {
      if (setByAdmin === undefined) throw Refusal.at('amount', 'required');
      return { priceBaisa: setByAdmin, isNoShow: false };
    }
    const quote = cancellationQuoteOf(shipment, this.clock.now());
    if (setByAdmin !== undefined) return { ...quote, priceBaisa: setByAdmin };
    if (quote.totalBaisa > expectedFee) throw new Refusal('fee_changed');
    return quote;
  }
}
