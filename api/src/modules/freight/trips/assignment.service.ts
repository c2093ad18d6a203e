import { Injectable } from '@nestjs/common';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { Sweep } from '../../../platform/jobs/job-handlers.js';
import { PlanningService } from '../shipments/planning.service.js';
import { ShipmentAnnouncer } from '../shipments/shipment-announcer.js';
import { ShipmentCommands } from '../shipments/shipment-commands.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { askedDeliveryOf, Shipment } from '../shipments/shipment.schema.js';
import { ShipmentView } from '../shipments/shipment.views.js';
import { AssignInput, AssignmentInput } from './assignment.inputs.js';
import { ConfirmationsView, type ConfirmationView } from './assignment.views.js';
import { Reckoning } from './reckoning.js';

type Action = 'assign' | 'confirm_call_off';

function actionFor({ callOff }: Shipment): Action {
  return callOff ? 'confirm_call_off' : 'assign';
}

/** A carrier names the crew for a load that it has without one: a call-off, or an award. */
@Injectable()
export class AssignmentService {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly commands: ShipmentCommands,
    private readonly moves: ShipmentMoves,
    private readonly planning: PlanningService,
    private readonly announcer: ShipmentAnnouncer,
    private readonly reckoning: Reckoning,
    private readonly transactions: Transactions,
  ) {}

  @Sweep('lapse-awards')
  async lapseDue(): Promise<void> {
    await this.commands.sweep('miss_assignment', this.shipments.dueToLapse(), async (step) => {
      const left = await this.moves.finish(
        step,
        await this.reckoning.undone(step.shipment, { failure: 'timed_out' }),
      );
      if (left.stage === 'receiving_offers') await this.announcer.schedule(left);
    });
  }

  assign(actor: Actor, id: Id, input: AssignInput, only?: Action): Promise<ShipmentView> {
    return this.commands.run(actor, id, 'carrier', only ?? actionFor, input, async (step) => {
      const { shipment } = step;
      const { callOff, award } = shipment;
      const { truckId, driverId, deliveringTime, allowSameDay } = input;
      const delivering = callOff
        ? (deliveringTime ?? askedDeliveryOf(shipment))
        : this.planning.promiseFor(shipment, deliveringTime);
      this.planning.requireDeliverable(shipment, delivering);
      const deal = found(callOff ?? award);
      const trip = await this.planning.tripOn(
        shipment,
        { carrierId: deal.carrierId, truckId, driverId, delivering, allowSameDay },
        deal,
      );
      return this.moves.finish(step, {
        trip,
        award: null,
        callOff: callOff && { ...callOff, confirmedAt: trip.plannedAt },
      });
    });
  }

  /** Each stands or falls by itself, so that one busy truck does not undo a morning's work. */
  async assignEach(actor: Actor, assignments: AssignmentInput[], only?: Action): Promise<ConfirmationsView> {
    const results: ConfirmationView[] = [];
    for (const assignment of assignments) {
      const shipmentId = assignment.shipmentId.toHexString();
      try {
        const shipment = await this.transactions.repeatable(() =>
          this.assign(actor, assignment.shipmentId, assignment, only),
        );
        results.push({ shipmentId, shipment });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        results.push({ shipmentId, error: error.key, errors: error.fields });
      }
    }
    return { results };
  }
}
