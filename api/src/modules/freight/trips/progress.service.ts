import { Injectable } from '@nestjs/common';
import { after, HOUR_MS } from '../../../domain/core/calendar.js';
import { type ErrorKey, Refusal } from '../../../domain/errors.js';
import { shipmentWorkflow } from '../../../domain/freight/shipment-workflow.js';
import { TRIP_STEPS } from '../../../domain/freight/shipments.js';
import type { Stop } from '../../../domain/freight/stops.js';
import { type DeliveryDoubt, isTooFast } from '../../../domain/freight/trip-limits.js';
import {
  isOvertaken,
  keptBetween,
  outcomeAt,
  type Report,
  reportAt,
  reportOf,
  stopMeant,
} from '../../../domain/freight/trip-steps.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { FilesService } from '../../core/files/files.service.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { BookingsService } from '../../fleet/bookings/bookings.service.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { dealOn } from '../shipments/shipment-tidings.js';
import { Shipment, tripOf } from '../shipments/shipment.schema.js';
import { faultsWithNoShow } from './no-shows.js';
import { newsOf } from './stop-news.js';
import {
  BorderStepInput,
  type DeliverInput,
  type ProgressInput,
  type StepInput,
  StopStepInput,
} from './trip.inputs.js';
import type { TakenStep, Trip } from './trip.schema.js';

export const STOP_STEP_REFUSALS: ErrorKey[] = [
  ...shipmentWorkflow.refusalsOf(...TRIP_STEPS, 'at_stop', 'leave_stop', 'fail_stop'),
  'shipment_changed',
  'unknown_stop',
  'file_required',
];
export const BORDER_STEP_REFUSALS: ErrorKey[] = [
  ...shipmentWorkflow.refusalsOf('at_border', 'clear_border'),
  'shipment_changed',
];

/** The driver or the dispatcher, and how to load their shipment inside the transaction. */
export interface Reporter {
  mover: Actor | 'driver';
  load: () => Promise<Shipment>;
}

type Told = StepInput &
  Partial<
    Pick<
      StopStepInput,
      'receiverName' | 'proofFile' | 'receivedQuantity' | 'damagedQuantity' | 'remark' | 'photos'
    > &
      Pick<BorderStepInput, 'customsNumber'>
  >;

/** A step that was taken before changes nothing. Nor does one from a phone that the trip has overtaken while it had no signal. */
function isRepeat({ mover }: Reporter, { trip, stops, stage }: Shipment, report: Report): boolean {
  if (!trip || stage === 'cancelled') return false;
  return (
    reportAt(trip.steps, report.step, report.stopIndex) !== undefined ||
    (mover === 'driver' && isOvertaken(report, trip.steps, stops))
  );
}

function requireParticulars({ step }: Report, stop: Stop | undefined, told: Told): void {
  const isHandover = step === 'done' && stop?.kind === 'drop_off';
  Refusal.throwIfAny({
    receiverName: isHandover && !told.receiverName ? 'required' : undefined,
    proofFile: isHandover && !told.proofFile ? 'file_required' : undefined,
    remark: step === 'failed' && !told.remark ? 'required' : undefined,
    damagedQuantity:
      (told.damagedQuantity ?? 0) > (told.receivedQuantity ?? Infinity) ? 'number_too_large' : undefined,
  });
}

/** The steps of a trip, which are the same whoever reports them. */
@Injectable()
export class ProgressService {
  constructor(
    private readonly moves: ShipmentMoves,
    private readonly bookings: BookingsService,
    private readonly files: FilesService,
    private readonly settings: SettingsService,
    private readonly notifier: Notifier,
    private readonly clock: Clock,
  ) {}

  reach(reporter: Reporter, input: ProgressInput): Promise<Shipment> {
    return this.take(reporter, input, ({ stops }) => reportOf(input.milestone, stops));
  }

  deliver(reporter: Reporter, input: DeliverInput): Promise<Shipment> {
    return this.take(reporter, input, ({ stops }) => reportOf('deliver', stops));
  }

  reportStop(reporter: Reporter, input: StopStepInput): Promise<Shipment> {
    const { step, happenedAt, expectedVersion } = input;
    // An arrival has nothing to prove.
    return this.take(
      reporter,
      step === 'arrived' ? { happenedAt, expectedVersion } : input,
      ({ stops, trip }) => {
        const stopIndex = stopMeant(input, stops, trip?.steps ?? []);
        if (stopIndex === undefined) throw Refusal.at('index', 'unknown_stop');
        return { step, stopIndex };
      },
    );
  }

  reportBorder(reporter: Reporter, input: BorderStepInput): Promise<Shipment> {
    return this.take(reporter, input, () => ({ step: input.step }));
  }

  private take(reporter: Reporter, told: Told, reportOn: (shipment: Shipment) => Report): Promise<Shipment> {
    return this.files.transaction(told, async () => {
      const shipment = await reporter.load();
      const report = reportOn(shipment);
      if (isRepeat(reporter, shipment, report)) return shipment;
      const { move } = this.moves.beginReport(reporter.mover, report, shipment, told.expectedVersion);
      const [trip, stop] = [tripOf(shipment), shipment.stops[report.stopIndex ?? -1]];
      requireParticulars(report, stop, told);
      const { receiverName, receivedQuantity, damagedQuantity, remark, customsNumber } = told;
      const [readers, recordedAt] = [{ accountIds: [shipment.clientId, trip.carrierId] }, this.clock.now()];
      const proofFile = await this.files.attach(told.proofFile, readers);
      const taken: TakenStep = {
        ...report,
        happenedAt: keptBetween(told.happenedAt, trip.steps.at(-1)?.happenedAt ?? trip.plannedAt, recordedAt),
        recordedAt,
        receiverName,
        proofFile,
        receivedQuantity,
        damagedQuantity,
        remark,
        photos: await this.files.attachAll(told.photos, readers),
      };
      const changes = move.event === 'shipment_delivered' ? await this.endTrip(shipment) : {};
      // Asked again, since what a delivery brings with it decides which of its rows applies.
      const allowed = this.moves.beginReport(reporter.mover, report, {
        ...shipment,
        trip: { ...trip, doubt: changes.doubt },
      });
      const faults = shipment.stage === 'planned' ? faultsWithNoShow(shipment, this.clock.now()) : undefined;
      const moved = await this.moves.finish(
        allowed,
        { faults, customsNumber, trip: { ...trip, ...changes, steps: [...trip.steps, taken] } },
        {
          happenedAt: taken.happenedAt,
          file: proofFile,
          reason: remark,
          stopIndex: report.stopIndex,
          place: stop?.place ?? shipment.borderPost,
        },
      );
      for (const [tell, params] of newsOf(moved, taken))
        await this.notifier.tell('system', { tell }, dealOn(moved, trip.carrierId, params));
      return moved;
    });
  }

  private async endTrip(shipment: Shipment): Promise<Partial<Trip>> {
    await this.bookings.free(shipment._id);
    const settlesAt = after(this.clock.now(), tripOf(shipment).terms.disputeWindowHours * HOUR_MS);
    return { doubt: await this.doubtOn(shipment), settlesAt };
  }

  private async doubtOn(shipment: Shipment): Promise<DeliveryDoubt | undefined> {
    const { plannedAt, carrierId, steps } = tripOf(shipment);
    if (shipment.stops.slice(0, -1).some((_, index) => outcomeAt(steps, index) === 'failed'))
      return 'stop_failed';
    const distanceKm = shipment.distanceKm ?? shipment.estimatedKm;
    if (isTooFast({ plannedAt, pickUpDay: shipment.pickUpDate.day, distanceKm }, this.clock.now()))
      return 'too_fast';
    return (await this.settings.needsVerifying(carrierId, 'reviewUnverifiedDeliveries'))
      ? 'unverified_carrier'
      : undefined;
  }
}
