import { Injectable } from '@nestjs/common';
import { Refusal } from '../../../domain/errors.js';
import type { DeductionType } from '../../../domain/ledger/charge-lines.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { defineHook, Hooks } from '../../../platform/hooks.js';
import type { OptionalReasonInput } from '../../../platform/input/common-inputs.js';
import { Sweep } from '../../../platform/jobs/job-handlers.js';
import { FilesService } from '../../core/files/files.service.js';
import { ShipmentCommands } from '../shipments/shipment-commands.js';
import { ShipmentMoves, type ShipmentStep } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { type Shipment, tripOf } from '../shipments/shipment.schema.js';
import type { ShipmentView } from '../shipments/shipment.views.js';
import { Reckoning } from './reckoning.js';
import type { DisputeInput, ResolveDisputeInput, ResumeTripInput } from './trip.inputs.js';

export interface DisputedAmount {
  actor: Actor;
  shipment: Shipment;
  type?: DeductionType;
}

/** Marks the method that puts the amount of a disputed delivery to its carrier, in the same transaction. */
export const OnDisputedAmount = defineHook<DisputedAmount>();

/** From delivery to payment: by confirmation, by silence, by agreement, or by an admin's word in a dispute. */
@Injectable()
export class SettlementService {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly commands: ShipmentCommands,
    private readonly moves: ShipmentMoves,
    private readonly reckoning: Reckoning,
    private readonly files: FilesService,
    private readonly hooks: Hooks,
    private readonly clock: Clock,
  ) {}

  @Sweep('settle-deliveries')
  async settleDue(): Promise<void> {
    await this.commands.sweep('settle', this.shipments.dueToSettle(), (step) =>
      step.move.to === 'settled' ? this.settle(step, {}) : this.moves.finish(step),
    );
  }

  confirm(actor: Actor, id: Id, input: OptionalReasonInput): Promise<ShipmentView> {
    return this.commands.run(actor, id, 'client', 'confirm', input, (step) =>
      this.settle(step, { reason: input.reason }),
    );
  }

  dispute(actor: Actor, id: Id, input: DisputeInput): Promise<ShipmentView> {
    const { reason, amount, type } = input;
    return this.files.transaction(input, () =>
      this.commands.run(actor, id, 'client', 'dispute', input, async (step) => {
        const [{ clientId, stage }, before] = [step.shipment, tripOf(step.shipment)];
        if (amount && amount > before.priceBaisa) throw Refusal.at('amount', 'amount_above_price');
        const trip = {
          ...before,
          disputedAt: this.clock.now(),
          disputeReason: reason,
          disputeAmountBaisa: amount,
          disputePhotos: await this.files.attachAll(input.photos, {
            accountIds: [clientId, before.carrierId],
          }),
          ...(stage === 'going' && { isDisputed: true }),
        };
        const shipment = await this.moves.finish(
          step,
          { trip },
          { reason, priceBaisa: amount, file: trip.disputePhotos?.[0] },
        );
        if (!amount || stage === 'going') return shipment;
        await this.hooks.run(OnDisputedAmount, { actor, shipment, type });
        return this.shipments.byId(id);
      }),
    );
  }

  /** Settles at the agreed price, less a deduction that both sides have agreed to. */
  @InTransaction()
  settleAgreed(
    actor: Actor,
    shipment: Shipment,
    deduction: { deductionBaisa: number; deductionType?: DeductionType },
  ): Promise<Shipment> {
    const step = this.moves.begin(actor, 'settle_agreed', shipment);
    const trip = { ...tripOf(shipment), ...deduction };
    return this.settle(
      { ...step, shipment: { ...shipment, trip } },
      { priceBaisa: trip.priceBaisa - deduction.deductionBaisa },
    );
  }

  resolveDispute(admin: Actor, id: Id, input: ResolveDisputeInput): Promise<ShipmentView> {
    const ruling = { priceBaisa: input.amount, reason: input.reason };
    return this.commands.run(admin, id, undefined, 'resolve_dispute', input, async (step) =>
      step.move.to === 'settled'
        ? this.settle(step, ruling)
        : this.moves.finish(
            step,
            await this.reckoning.undone(step.shipment, { feeBaisa: input.amount }),
            ruling,
          ),
    );
  }

  /** Closes the dispute of a trip that is on its way, and leaves the money held. */
  resume(admin: Actor, id: Id, { reason, ...seen }: ResumeTripInput): Promise<ShipmentView> {
    return this.commands.run(admin, id, undefined, 'resume', seen, (step) => {
      const { isDisputed, disputedAt, disputeReason, disputeAmountBaisa, ...trip } = tripOf(step.shipment);
      return this.moves.finish(step, { trip }, { reason });
    });
  }

  private async settle(
    step: ShipmentStep,
    ruling: { priceBaisa?: number; reason?: string },
  ): Promise<Shipment> {
    const { priceBaisa = tripOf(step.shipment).priceBaisa, reason } = ruling;
    const trip = await this.reckoning.delivered(step.shipment, priceBaisa);
    return this.moves.finish(step, { trip }, { priceBaisa, reason });
  }
}
