import { Injectable } from '@nestjs/common';
import { after, DAY_MS, muscatDayOf } from '../../../domain/core/calendar.js';
import type { Language } from '../../../domain/core/language.js';
import { LIMITS } from '../../../domain/core/limits.js';
import { type ErrorKey, Refusal } from '../../../domain/errors.js';
import { INCIDENT_NAMES } from '../../../domain/freight/incidents.js';
import { shipmentWorkflow } from '../../../domain/freight/shipment-workflow.js';
import { wordDateAt } from '../../../domain/freight/term-changes.js';
import { keptBetween } from '../../../domain/freight/trip-steps.js';
import type { NoticeParams } from '../../../domain/notices.js';
import { Clock } from '../../../platform/clock.js';
import { FilesService } from '../../core/files/files.service.js';
import { ShipmentMoves } from '../shipments/shipment-moves.js';
import { type Shipment, tripOf } from '../shipments/shipment.schema.js';
import type { Reporter } from './progress.service.js';
import type { IncidentInput } from './trip.inputs.js';
import type { Incident } from './trip.schema.js';

export const INCIDENT_REFUSALS: ErrorKey[] = [
  ...shipmentWorkflow.refusalsOf('report_incident'),
  'shipment_changed',
  'too_many_incidents',
  'date_in_past',
  'date_too_far',
];

function wordIncident({ kind, newEstimate }: Incident, place: string): NoticeParams {
  const expected = (lang: Language): string => {
    if (!newEstimate) return '';
    const moment = wordDateAt(place, { day: muscatDayOf(newEstimate), instant: newEstimate }, lang);
    return { en: `, delivery now expected ${moment}`, ar: `، والتسليم متوقع ${moment}` }[lang];
  };
  return { text: INCIDENT_NAMES[kind].en + expected('en'), textAr: INCIDENT_NAMES[kind].ar + expected('ar') };
}

function estimateProblemOf(estimate: Date | undefined, now: Date): ErrorKey | undefined {
  if (!estimate) return undefined;
  if (estimate < now) return 'date_in_past';
  return estimate > after(now, LIMITS.pickupDaysAhead * DAY_MS) ? 'date_too_far' : undefined;
}

/** What goes wrong on the road. It is told at once, and moves neither the money nor the promise. */
@Injectable()
export class IncidentsService {
  constructor(
    private readonly moves: ShipmentMoves,
    private readonly files: FilesService,
    private readonly clock: Clock,
  ) {}

  report({ mover, load }: Reporter, input: IncidentInput): Promise<Shipment> {
    const { key, kind, remark } = input;
    return this.files.transaction(input, async () => {
      const [shipment, now] = [await load(), this.clock.now()];
      const { incidents = [] } = shipment.trip ?? {};
      const isByDriver = mover === 'driver';
      // A phone may find its signal only once the dispatcher has recorded the delivery.
      if ((key && incidents.some((each) => each.key === key)) || (isByDriver && shipment.endedAt))
        return shipment;
      const step = this.moves.begin(mover, 'report_incident', shipment, input.expectedVersion);
      if (incidents.length >= LIMITS.incidentsPerTrip) throw new Refusal('too_many_incidents');

      const trip = tripOf(shipment);
      const problem = estimateProblemOf(input.newEstimate, now);
      // Refusing a phone's report for its clock, or for its time without signal, would lose the report.
      if (problem && !isByDriver) throw Refusal.at('newEstimate', problem);
      const incident: Incident = {
        key,
        kind,
        remark,
        photos: await this.files.attachAll(input.photos, { accountIds: [shipment.clientId, trip.carrierId] }),
        newEstimate: problem ? undefined : input.newEstimate,
        isByDriver,
        happenedAt: keptBetween(input.happenedAt, trip.plannedAt, now),
        recordedAt: now,
      };
      return this.moves.finish(
        step,
        { trip: { ...trip, incidents: [...incidents, incident] } },
        {
          incidentKind: kind,
          reason: remark,
          file: incident.photos?.[0],
          happenedAt: incident.happenedAt,
          params: wordIncident(incident, shipment.dropOffPlace),
        },
      );
    });
  }
}
