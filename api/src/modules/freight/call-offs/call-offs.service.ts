import { Injectable } from '@nestjs/common';
import { addDays, after, DAY_MS, type DayOrInstant, daysBetween } from '../../../domain/core/calendar.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import type { OptionalReasonInput } from '../../../platform/input/common-inputs.js';
import { Sweep } from '../../../platform/jobs/job-handlers.js';
import { ContractQueriesService } from '../../contracts/contracts/contract-queries.service.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { UsersService } from '../../core/users/users.service.js';
import { loadProblemsOf, namerFor } from '../shipments/load-checks.js';
import { editedLoad, type LoadDetails, loadIn } from '../shipments/load-details.js';
import { ShipmentCommands } from '../shipments/shipment-commands.js';
import { quietly, ShipmentMoves, type ShipmentStep } from '../shipments/shipment-moves.js';
import { outlineOf } from '../shipments/shipment-outline.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import { dealOn } from '../shipments/shipment-tidings.js';
import type { UpdateShipmentInput } from '../shipments/shipment.inputs.js';
import { ShipmentMapper } from '../shipments/shipment.mapper.js';
import type { Shipment } from '../shipments/shipment.schema.js';
import type { ShipmentView } from '../shipments/shipment.views.js';
import { ShipmentsService } from '../shipments/shipments.service.js';
import { Reckoning } from '../trips/reckoning.js';
import type { PostToMarketInput } from './call-off.inputs.js';
import { digestsOf } from './digests.js';
import { PassingDown } from './passing-down.js';

/** A call-off that its carrier does not take. One that it confirms is a trip like any other. */
@Injectable()
export class CallOffsService {
  constructor(
    private readonly shipments: ShipmentQueriesService,
    private readonly commands: ShipmentCommands,
    private readonly moves: ShipmentMoves,
    private readonly posting: ShipmentsService,
    private readonly mapper: ShipmentMapper,
    private readonly passingDown: PassingDown,
    private readonly contracts: ContractQueriesService,
    private readonly users: UsersService,
    private readonly reckoning: Reckoning,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @Sweep('time-out-call-offs')
  async timeOutDue(): Promise<void> {
    await this.commands.sweep('time_out', this.shipments.dueToTimeOut(), (step) =>
      this.fail(step, 'timed_out'),
    );
  }

  decline(actor: Actor, id: Id, { reason, ...seen }: OptionalReasonInput): Promise<ShipmentView> {
    return this.commands.run(actor, id, 'carrier', 'decline', seen, (step) =>
      this.fail(step, 'declined', reason),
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
      return this.mapper.one(actor, (await this.repost(actor, step, load)).posted);
    });
  }

  private async fail(
    step: ShipmentStep,
    failure: 'declined' | 'timed_out',
    reason?: string,
  ): Promise<Shipment> {
    const passed = await this.passingDown.passOn(step, failure, reason);
    if (passed) return passed;

    const { shipment } = step;
    const changes = await this.reckoning.undone(shipment, { failure });
    if (await this.fallsToMarket(shipment)) {
      const tell = { ...step.move.tell, client: undefined };
      const failed = await this.moves.finish({ ...step, move: { ...step.move, tell } }, changes, { reason });
      const { posted, left } = await this.repost(
        'system',
        this.moves.begin('system', 'post_to_market', failed),
        loadIn(failed),
      );
      const told = dealOn(posted, found(failed.callOff).carrierId, { reason });
      await this.notifier.tell('system', { tell: { client: 'call_off_fell_to_market' } }, told);
      return left;
    }
    if (failure === 'declined' || shipment.callOff?.slot === undefined)
      return this.moves.finish(step, changes, { reason });
    await this.notifier.remind(
      digestsOf({ client: 'call_offs_timed_out', carrier: 'call_offs_missed' }, outlineOf(shipment)),
    );
    return this.moves.finish(quietly(step), changes);
  }

  private async fallsToMarket(shipment: Shipment): Promise<boolean> {
    const { laneId, contractId } = found(shipment.callOff);
    if (!laneId || !(await this.contracts.byId(contractId)).rateCard?.fallsToMarket) return false;
    const problems = loadProblemsOf(loadIn(shipment), this.clock.now(), namerFor({}));
    return !Object.values(problems).some(Boolean) && !(await this.users.byId(shipment.clientId))?.isBlocked;
  }

  private async repost(
    mover: Actor | 'system',
    step: ShipmentStep,
    load: LoadDetails,
  ): Promise<Record<'posted' | 'left', Shipment>> {
    const { clientId, waitingTerms, callOff } = step.shipment;
    const posted = await this.posting.make(mover, clientId, { load, waitingTerms });
    return {
      posted,
      left: await this.moves.finish(step, { callOff: { ...found(callOff), repostedId: posted._id } }),
    };
  }
}
