import { Injectable } from '@nestjs/common';
import { addDays, after, DAY_MS, type DayOrInstant, daysBetween } from '../../../domain/core/calendar.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, toId } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { OptionalReasonInput } from '../../../platform/input/common-inputs.js';
import { Sweep } from '../../../platform/jobs/job-handlers.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { loadProblemsOf, namerFor } from '../shipments/load-checks.js';
import { editedLoad, loadIn } from '../shipments/load-details.js';
import { ShipmentCommands } from '../shipments/shipment-commands.js';
import { quietly, ShipmentMoves } from '../shipments/shipment-moves.js';
import { outlineOf } from '../shipments/shipment-outline.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import type { UpdateShipmentInput } from '../shipments/shipment.inputs.js';
import { ShipmentView } from '../shipments/shipment.views.js';
import { ShipmentsService } from '../shipments/shipments.service.js';
import { Reckoning } from '../trips/reckoning.js';
import { PostToMarketInput } from './call-off.inputs.js';
import { digestsOf } from './digests.js';

/** A call-off that its carrier does not take. One that it confirms is a trip like any other. */
@Injectable()
export class CallOffsService {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly commands: ShipmentCommands,
    private readonly moves: ShipmentMoves,
    private readonly posting: ShipmentsService,
    private readonly reckoning: Reckoning,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @Sweep('time-out-call-offs')
  async timeOutDue(): Promise<void> {
    await this.commands.sweep('time_out', this.shipments.dueToTimeOut(), async (step) => {
      const { shipment } = step;
      const isScheduled = shipment.callOff?.slot !== undefined;
      const changes = await this.reckoning.undone(shipment, { failure: 'timed_out' });
      await this.moves.finish(isScheduled ? quietly(step) : step, changes);
      if (isScheduled)
        await this.notifier.remind(
          digestsOf({ client: 'call_offs_timed_out', carrier: 'call_offs_missed' }, outlineOf(shipment)),
        );
    });
  }

  decline(actor: Actor, id: Id, { reason, ...seen }: OptionalReasonInput): Promise<ShipmentView> {
    return this.commands.run(actor, id, 'carrier', 'decline', seen, async (step) =>
      this.moves.finish(step, await this.reckoning.undone(step.shipment, { failure: 'declined' }), {
        reason,
      }),
    );
  }

  /** Answers the new spot load. The call-off stays as the record of what happened. */
  postToMarket(actor: Actor, id: Id, input: PostToMarketInput): Promise<ShipmentView> {
    return this.transactions.run(async () => {
      const failed = await this.shipments.own(actor, id, 'client');
      const step = this.moves.begin(actor, 'post_to_market', failed, input.expectedVersion);
      const { pickUpDate = failed.pickUpDate } = input;
      const daysLater = daysBetween(failed.pickUpDate.day, pickUpDate.day);
      const {
        dropOffDate = input.pickUpDate
          ? { day: addDays(failed.dropOffDate.day, daysLater) }
          : failed.dropOffDate,
      } = input;
      // The stops between move by as many days as the pickup.
      const later = ({ day, instant }: DayOrInstant): DayOrInstant => ({
        day: addDays(day, daysLater),
        ...(instant && { instant: after(instant, daysLater * DAY_MS) }),
      });
      const stops = failed.stops.map((stop) => ({
        ...stop,
        date: later(stop.date),
        ...(stop.until && { until: later(stop.until) }),
      }));
      const dates: UpdateShipmentInput = { pickUpDate, dropOffDate };
      const load = editedLoad({ ...loadIn(failed), stops }, dates);
      Refusal.throwIfAny(loadProblemsOf(load, this.clock.now(), namerFor({})));
      const posted = await this.posting.post(actor, { load, waitingTerms: failed.waitingTerms });
      await this.moves.finish(step, { callOff: { ...found(failed.callOff), repostedId: toId(posted._id) } });
      return posted;
    });
  }
}
