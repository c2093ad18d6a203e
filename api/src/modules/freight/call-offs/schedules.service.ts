import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { contractWorkflow } from '../../../domain/contracts/contract-workflow.js';
import { addDays, muscatDayOf } from '../../../domain/core/calendar.js';
import { COUNTRIES } from '../../../domain/core/catalogues/countries.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { type Outcome, requireVersion } from '../../../domain/core/workflow.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { End } from '../../../domain/freight/shipments.js';
import { timeProblemsOf } from '../../../domain/freight/stop-checks.js';
import { endsOf } from '../../../domain/freight/stops.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { findPage, type Page, type PageQuery } from '../../../platform/database/paging.js';
import { type Patch, patched, toUpdate } from '../../../platform/database/patch.js';
import { Transactions } from '../../../platform/database/transactions.js';
import type { VersionInput } from '../../../platform/input/common-inputs.js';
import { ContractMoves } from '../../contracts/contracts/contract-moves.js';
import { ContractQueriesService } from '../../contracts/contracts/contract-queries.service.js';
import { awarded, type Awarded, dealOf } from '../../contracts/contracts/running-contract.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { OnErasure } from '../../core/users/erasure.js';
import { cargoProblemsOf, contractProblemsOf, findingsAt, namerFor } from '../shipments/load-checks.js';
import { cargoIn, editedLoad, flatEndsOf, loadOf } from '../shipments/load-details.js';
import type { ScheduleView } from './call-off.views.js';
import { sourceAmong } from './lane-routing.js';
import { ScheduleRunner } from './schedule-runner.js';
import type { CreateScheduleInput, UpdateScheduleInput } from './schedule.inputs.js';
import { daysDue, loadOn, Schedule, SCHEDULE_NAMES } from './schedule.schema.js';

/** As the load that it would make for tomorrow. */
function requireSound(load: Schedule['load'], input: { stops?: unknown }, now: Date): void {
  const name = namerFor(input, SCHEDULE_NAMES);
  const { stops } = loadOn(addDays(muscatDayOf(now), 1), load);
  const times = timeProblemsOf(stops, now).map(({ date }, index) => ({
    [load.stops[index]?.time ? 'time' : 'daysAfter']: date,
  }));
  Refusal.throwIfAny(cargoProblemsOf(load, name));
  Refusal.throwIfAny({ ...contractProblemsOf(load, name), ...findingsAt(times, name) });
}

@Injectable()
export class SchedulesService {
  constructor(
    @InjectModel(Schedule.name) private readonly schedules: Model<Schedule>,
    private readonly runner: ScheduleRunner,
    private readonly contractMoves: ContractMoves,
    private readonly contracts: ContractQueriesService,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  @OnErasure()
  async erase(clientId: Id): Promise<void> {
    await this.schedules.deleteMany({ clientId });
  }

  /** The carrier reads them too, to plan its trucks. */
  async list(actor: Actor, contractId: Id, query: PageQuery): Promise<Page<ScheduleView>> {
    const contract = awarded(await this.contracts.ofParty(actor, contractId));
    if (contract.status !== 'ongoing') return { items: [], total: 0 };
    const shared = contract.rateCard?.lanes.filter(({ loadsPerMonth }) => loadsPerMonth > 0) ?? [];
    const { items, total } = await findPage(
      this.schedules,
      { $or: [{ contractId }, { laneId: { $in: shared.map(({ laneId }) => laneId) } }] },
      query,
    );
    return { items: items.map((schedule) => this.toView(actor, schedule, contract)), total };
  }

  create(actor: Actor, input: CreateScheduleInput): Promise<ScheduleView> {
    const { contractId, weekdays, count, skipDates = [], isPaused } = input;
    return this.transactions.run(async () => {
      const contract = await this.running(actor, contractId);
      if ((await this.schedules.countDocuments({ contractId })) >= LIMITS.schedulesPerContract)
        throw new Refusal('too_many_schedules');
      const schedule: Schedule = {
        _id: newId(),
        contractId,
        clientId: contract.clientId,
        version: 1,
        load: loadOf(input, SCHEDULE_NAMES),
        weekdays,
        count,
        skipDates,
        isPaused,
        madeThrough: this.clock.today(),
        untold: 0,
        created_at: this.clock.now(),
      };
      requireSound(schedule.load, input, this.clock.now());
      schedule.laneId = sourceAmong(
        [contract],
        schedule.load,
        namerFor(input, SCHEDULE_NAMES),
        input.laneId,
      ).laneId;
      await this.schedules.create(schedule);
      return this.afterChange(actor, contractWorkflow.move('schedule'), schedule, contract);
    });
  }

  /** Counts from tomorrow. Loads that are made stay as they are, and a higher count adds to their days. */
  update(actor: Actor, id: Id, input: UpdateScheduleInput): Promise<ScheduleView> {
    const { weekdays, count, skipDates, isPaused } = input;
    return this.transactions.run(async () => {
      const before = await this.own(actor, id, input.expectedVersion);
      const contract = await this.running(actor, before.contractId);

      const patch: Patch<Schedule> = {
        load: editedLoad(before.load, input, SCHEDULE_NAMES),
        weekdays,
        count,
        isPaused,
        skipDates: skipDates === null ? [] : skipDates,
        version: before.version + 1,
        madeThrough: this.clock.today(),
        problem: null,
      };
      const schedule = patched(before, patch);
      requireSound(schedule.load, input, this.clock.now());
      sourceAmong([contract], schedule.load, namerFor(input, SCHEDULE_NAMES), schedule.laneId);
      await this.schedules.updateOne({ _id: id }, toUpdate(patch));
      return this.afterChange(actor, contractWorkflow.move('schedule'), schedule, contract);
    });
  }

  delete(actor: Actor, id: Id, { expectedVersion }: VersionInput): Promise<void> {
    return this.transactions.run(async () => {
      const schedule = await this.own(actor, id, expectedVersion);
      await this.schedules.deleteOne({ _id: id });
      await this.afterChange(
        actor,
        { event: 'schedule_removed', tell: { carrier: 'schedule_removed' } },
        schedule,
        awarded(await this.contracts.byId(schedule.contractId)),
      );
    });
  }

  private async own({ accountId }: Actor, id: Id, expectedVersion?: number): Promise<Schedule> {
    const schedule = found(await this.schedules.findOne({ _id: id, clientId: accountId }).lean());
    requireVersion(schedule, expectedVersion, 'schedule_changed');
    return schedule;
  }

  private async running(actor: Actor, contractId: Id): Promise<Awarded> {
    const contract = await this.contracts.managed(actor, contractId);
    this.contractMoves.decide(actor, 'schedule', contract);
    return awarded(contract);
  }

  private async afterChange(
    actor: Actor,
    outcome: Outcome,
    schedule: Schedule,
    contract: Awarded,
  ): Promise<ScheduleView> {
    await this.timeline.recordOn('contract', contract._id, actor, outcome.event, {
      carrierId: contract.carrierId,
    });
    const { pickUp, dropOff } = endsOf(schedule.load.stops);
    await this.notifier.tell(actor, outcome, dealOf(contract, { from: pickUp.place, to: dropOff.place }));
    await this.runner.runSoon(schedule._id);
    return this.toView(actor, schedule, contract);
  }

  private toView(actor: Actor, schedule: Schedule, contract: Awarded): ScheduleView {
    const { weekdays, count, skipDates, isPaused = false, version, created_at } = schedule;
    const isCarrier = contract.carrierId.equals(actor.accountId);
    const [today, { stops }] = [this.clock.today(), schedule.load];
    return {
      _id: schedule._id.toHexString(),
      contractId: contract._id.toHexString(),
      ...cargoIn(schedule.load),
      costCentre: isCarrier ? undefined : schedule.load.costCentre,
      sendsTracking: isCarrier ? undefined : schedule.load.sendsTracking,
      laneId: schedule.laneId?.toHexString(),
      ...(flatEndsOf(stops, SCHEDULE_NAMES) as Pick<ScheduleView, `${End}Place` | `${End}Address`>),
      stops: stops.map((stop) => ({ ...stop, timeZone: COUNTRIES.OM.timeZone })),
      tripDays: endsOf(stops).dropOff.daysAfter ?? 0,
      version,
      weekdays,
      count,
      skipDates,
      isPaused,
      nextDate: isPaused
        ? undefined
        : daysDue(schedule, contract, today, addDays(today, LIMITS.pickupDaysAhead))[0],
      // It may tell of the client's credit, which is not the carrier's business.
      problem: isCarrier ? undefined : schedule.problem,
      created_at,
    };
  }
}
