import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { BORDER_PAPERS } from '../../../domain/freight/borders.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { changedBy } from '../../../platform/database/patch.js';
import type { Download } from '../../../platform/http/download.js';
import { randomToken } from '../../../platform/secrets.js';
import { PlanningService } from '../shipments/planning.service.js';
import { ShipmentCommands } from '../shipments/shipment-commands.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { ShipmentMapper } from '../shipments/shipment.mapper.js';
import { type Shipment, tripOf } from '../shipments/shipment.schema.js';
import type { ShipmentView } from '../shipments/shipment.views.js';
import { IncidentsService } from './incidents.service.js';
import { ProgressService, type Reporter } from './progress.service.js';
import {
  BorderStepInput,
  type DeliverInput,
  type IncidentInput,
  PapersInput,
  type ProgressInput,
  StopStepInput,
  type SwapInput,
} from './trip.inputs.js';
import { Waybills } from './waybills.js';

/** A trip as signed-in users run it. */
@Injectable()
export class DispatchService {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly commands: ShipmentCommands,
    private readonly moves: ShipmentMoves,
    private readonly mapper: ShipmentMapper,
    private readonly planning: PlanningService,
    private readonly progress: ProgressService,
    private readonly incidents: IncidentsService,
    private readonly waybills: Waybills,
  ) {}

  async reach(actor: Actor, id: Id, input: ProgressInput): Promise<ShipmentView> {
    return this.mapper.one(actor, await this.progress.reach(this.dispatcher(actor, id), input));
  }

  async deliver(actor: Actor, id: Id, input: DeliverInput): Promise<ShipmentView> {
    return this.mapper.one(actor, await this.progress.deliver(this.dispatcher(actor, id), input));
  }

  async reportStop(actor: Actor, id: Id, input: StopStepInput): Promise<ShipmentView> {
    return this.mapper.one(actor, await this.progress.reportStop(this.dispatcher(actor, id), input));
  }

  async reportBorder(actor: Actor, id: Id, input: BorderStepInput): Promise<ShipmentView> {
    return this.mapper.one(actor, await this.progress.reportBorder(this.dispatcher(actor, id), input));
  }

  async reportIncident(actor: Actor, id: Id, input: IncidentInput): Promise<ShipmentView> {
    return this.mapper.one(actor, await this.incidents.report(this.dispatcher(actor, id), input));
  }

  tickPapers(
    actor: Actor,
    id: Id,
    { expectedVersion, readyPapers, customsNumber }: PapersInput,
  ): Promise<ShipmentView> {
    return this.commands.run(actor, id, undefined, 'tick_papers', { expectedVersion }, async (step) => {
      const ticked =
        readyPapers === undefined ? undefined : BORDER_PAPERS.filter((paper) => readyPapers?.includes(paper));
      const changes = { readyPapers: ticked, customsNumber };
      return changedBy<Shipment>(step.shipment, changes).length > 0
        ? this.moves.finish(step, changes)
        : step.shipment;
    });
  }

  swap(actor: Actor, id: Id, input: SwapInput): Promise<ShipmentView> {
    return this.commands.run(actor, id, 'carrier', 'swap', input, async (step) => {
      const trip = tripOf(step.shipment);
      const { truckId = trip.crew.truckId, driverId = trip.crew.driverId } = input;
      const isSameCrew = truckId.equals(trip.crew.truckId) && driverId.equals(trip.crew.driverId);
      const assignment = { ...trip, truckId, driverId, allowSameDay: input.allowSameDay };
      if (
        isSameCrew &&
        isDeepStrictEqual(await this.planning.crewFor(step.shipment, assignment), trip.crew)
      ) {
        // Naming neither is how a program asks for a new link.
        if (input.truckId ?? input.driverId) return step.shipment;
        const renewal = this.moves.begin(actor, 'renew_driver_link', step.shipment);
        return this.moves.finish(renewal, { trip: { ...trip, driverNonce: randomToken() }, position: null });
      }
      const booked = await this.planning.book(step.shipment, assignment);
      // The last position was the old driver's, and an arrival at the pickup was the old truck's.
      const isNewTruckDue = step.shipment.stage === 'planned' && !truckId.equals(trip.crew.truckId);
      const steps = isNewTruckDue ? [] : trip.steps;
      return this.moves.finish(step, { trip: { ...trip, ...booked, steps }, position: null });
    });
  }

  async waybill(actor: Actor, id: Id): Promise<Download> {
    return this.waybills.of(await this.shipments.own(actor, id));
  }

  private dispatcher(actor: Actor, id: Id): Reporter {
    return { mover: actor, load: () => this.shipments.own(actor, id, 'carrier') };
  }
}
