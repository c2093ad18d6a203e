import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { addDays, type Day, endOf } from '../../../domain/core/calendar.js';
import { Refusal } from '../../../domain/errors.js';
import { SCHEDULE_LEAD_DAYS, scheduleIdIn, slotOf } from '../../../domain/freight/call-offs.js';
import { endsOf } from '../../../domain/freight/stops.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, toId } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { OnJob, Sweep, sweepEach } from '../../../platform/jobs/job-handlers.js';
import type { JobKind, PayloadOf } from '../../../platform/jobs/job.js';
import { Outbox } from '../../../platform/jobs/outbox.js';
import { ContractQueriesService } from '../../contracts/contracts/contract-queries.service.js';
import { awarded, type Awarded, dealOf } from '../../contracts/contracts/running-contract.js';
import { ContractCalendar } from '../../contracts/monthly-fees/contract-calendar.js';
import { Notifier, reminderOf } from '../../core/notifications/notifier.js';
import type { LoadDetails } from '../shipments/load-details.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { ShipmentQueriesService } from '../shipments/shipment-queries.service.js';
import type { Shipment } from '../shipments/shipment.schema.js';
import { CallOffPosting } from './call-off-posting.js';
import { daysDue, loadOn, Schedule } from './schedule.schema.js';

const RUN_SCHEDULE: JobKind<{ scheduleId: string }> = { queue: 'documents', name: 'run-schedule' };
/** What the truck comes for. Contacts and notes may differ. */
function orderedIn({
  stops,
  truckType,
  cargoDescription,
  cargoUnit,
  quantity,
  weightKg,
}: LoadDetails): string {
  const route = stops.map(({ place, address }) => [place, address]);
  return JSON.stringify([
    route,
    stops[0]?.date.instant,
    truckType,
    cargoDescription,
    cargoUnit,
    quantity,
    weightKg,
  ]);
}

/** Makes the schedules' loads a few days ahead. Each load has its own transaction and slot, so a run can be repeated or cut short. */
@Injectable()
export class ScheduleRunner {
  constructor(
    @InjectModel(Schedule.name) private readonly schedules: Model<Schedule>,
    private readonly shipments: ShipmentQueriesService,
    private readonly moves: ShipmentMoves,
    private readonly contracts: ContractQueriesService,
    private readonly calendar: ContractCalendar,
    private readonly posting: CallOffPosting,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @OnJob(RUN_SCHEDULE)
  runQueued({ scheduleId }: PayloadOf<typeof RUN_SCHEDULE>): Promise<void> {
    return this.run(toId(scheduleId));
  }

  @Sweep('run-schedules')
  async runDue(): Promise<void> {
    const due = {
      $or: [{ madeThrough: { $lt: this.horizon() }, isPaused: { $ne: true } }, { untold: { $gt: 0 } }],
    };
    await sweepEach(await this.schedules.distinct('_id', due), (id) => this.run(id));
  }

  runSoon(id: Id): Promise<void> {
    return this.outbox.add(RUN_SCHEDULE, { scheduleId: id.toHexString() });
  }

  async run(id: Id): Promise<void> {
    const schedule = await this.schedules.findById(id).lean();
    if (!schedule) return;
    const contract = awarded(await this.calendar.advance(schedule.contractId));
    if (contract.status !== 'ongoing') {
      const others = schedule.laneId ? await this.contracts.onLane(schedule.clientId, schedule.laneId) : [];
      // A lane's schedule outlasts the contract that it was set under.
      const heir = others.find(({ status }) => status === 'ongoing');
      if (heir) await this.schedules.updateOne({ _id: id }, { contractId: heir._id });
      else await this.schedules.deleteOne({ _id: id });
      return;
    }
    if (!schedule.isPaused) await this.makeDays(schedule, contract);
    await this.sendDigest(id, contract);
  }

  private async makeDays(schedule: Schedule, contract: Awarded): Promise<void> {
    const horizon = this.horizon();
    // An edit meanwhile has its own run, which this one must not mark as done.
    const asRead = { _id: schedule._id, version: schedule.version };
    for (const day of daysDue(schedule, contract, this.clock.today(), horizon)) {
      try {
        for (let place = 1; place <= schedule.count; place++) await this.makeLoad(schedule, day, place);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await this.schedules.updateOne(asRead, { madeThrough: addDays(day, -1), problem: error.key });
        const { accounts, ...subject } = dealOf(contract, { day });
        await this.notifier.remind([
          reminderOf('schedule_stalled', [schedule._id, day], 'client', contract.clientId, subject),
        ]);
        return;
      }
    }
    await this.schedules.updateOne(asRead, { madeThrough: horizon, $unset: { problem: '' } });
  }

  private makeLoad(schedule: Schedule, day: Day, place: number): Promise<void> {
    const { _id, version, contractId, laneId } = schedule;
    const [slot, load] = [slotOf(_id.toHexString(), day, place), loadOn(day, schedule.load)];
    return this.transactions.run(async () => {
      if (
        endOf(endsOf(load.stops).pickUp.date) <= this.clock.now() ||
        (await this.shipments.isSlotFilled(slot))
      )
        return;
      const orphan = await this.orphanLike(load, schedule, day);
      if (orphan) return this.moves.reslot(orphan, slot);
      const { matchedCount } = await this.schedules.updateOne({ _id, version }, { $inc: { untold: 1 } });
      if (matchedCount === 0) return;
      const source = { contract: await this.contracts.byId(contractId), laneId, isShared: true };
      const { callOff } = await this.posting.make('system', source, { load }, { slot, isInDigest: true });
      if (laneId) await this.schedules.updateOne({ _id }, { $push: { untoldUnder: callOff?.contractId } });
    });
  }

  /** Left by a schedule that was removed. Without taking it over, adding that schedule again would order its days twice. */
  private async orphanLike(
    load: LoadDetails,
    { contractId, laneId }: Schedule,
    day: Day,
  ): Promise<Shipment | undefined> {
    const present = (await this.schedules.distinct('_id', laneId ? { laneId } : { contractId })).map(String);
    return (await this.shipments.scheduledOn({ contractId, laneId }, day)).find(
      (made) =>
        !present.includes(scheduleIdIn(made.callOff?.slot) ?? '') && orderedIn(made) === orderedIn(load),
    );
  }

  private sendDigest(id: Id, contract: Awarded): Promise<void> {
    return this.transactions.run(async () => {
      const before = await this.schedules
        .findOneAndUpdate({ _id: id, untold: { $gt: 0 } }, { untold: 0, $unset: { untoldUnder: '' } })
        .lean();
      if (!before) return;
      const { untold, untoldUnder = Array.from({ length: untold }, () => contract._id) } = before;
      await this.notifier.tell(
        'system',
        { tell: { client: 'call_offs_scheduled' } },
        dealOf(contract, { count: untold }),
      );
      for (const id of new Set(untoldUnder.map(String))) {
        const count = untoldUnder.filter((each) => each.equals(id)).length;
        const deal = dealOf(awarded(await this.contracts.byId(toId(id))), { count });
        await this.notifier.tell('system', { tell: { carrier: 'call_offs_received' } }, deal);
      }
    });
  }

  private horizon(): Day {
    return addDays(this.clock.today(), SCHEDULE_LEAD_DAYS);
  }
}
