import { Injectable } from '@nestjs/common';
import type { Side } from '../../../domain/core/roles.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import type { VersionInput } from '../../../platform/input/common-inputs.js';
import { sweepBatches } from '../../../platform/jobs/job-handlers.js';
import { ShipmentMoves, type ShipmentStep } from './shipment-moves.js';
import { type DueBatches, ShipmentQueriesService } from './shipment-queries.service.js';
import { ShipmentMapper } from './shipment.mapper.js';
import { Shipment } from './shipment.schema.js';
import type { ShipmentView } from './shipment.views.js';

type Action = Parameters<ShipmentMoves['begin']>[1];

/** A party's command on its own shipment: find it, ask the table, do the work, and answer. All in one transaction. */
@Injectable()
export class ShipmentCommands {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly moves: ShipmentMoves,
    private readonly mapper: ShipmentMapper,
    private readonly transactions: Transactions,
  ) {}

  run(
    actor: Actor,
    id: Id,
    side: Side | undefined,
    action: Action | ((shipment: Shipment) => Action),
    { expectedVersion }: VersionInput,
    work: (step: ShipmentStep) => Promise<Shipment>,
  ): Promise<ShipmentView> {
    return this.transactions.run(async () => {
      const shipment = await this.shipments.own(actor, id, side);
      const step = this.moves.begin(
        actor,
        typeof action === 'string' ? action : action(shipment),
        shipment,
        expectedVersion,
      );
      return this.mapper.one(actor, await work(step));
    });
  }

  /** A sweep's move, on each shipment for which it is still due. */
  sweep(action: Action, due: DueBatches, work: (step: ShipmentStep) => Promise<unknown>): Promise<void> {
    return sweepBatches(due, (id) =>
      this.transactions.run(async () => {
        const shipment = await this.shipments.byId(id);
        if (this.moves.permits('system', action, shipment))
          await work(this.moves.begin('system', action, shipment));
      }),
    );
  }
}
