import { type ReactNode, useState } from 'react';
import { outcomeAt, reportAt } from '@domain/freight/trip-steps';
import { BorderCard } from './border-card';
import { CargoCard } from './cargo-card';
import { DeliveredCard } from './delivered-card';
import { DeliveryForm } from './delivery-form';
import { DocumentsCard } from './documents-card';
import { FailureForm } from './failure-form';
import { Icon } from './icon';
import { IncidentForm } from './incident-form';
import { useLabels } from './labels/use-labels';
import { NextStepButton } from './next-step-button';
import type { KeptTrip } from './offline/kept-trip';
import { waybillUrl } from './offline/trip-api';
import {
  canBeDone,
  currentStopOf,
  isAtBorder,
  type Move,
  nextMoveAt,
  reportsOf,
  type Stop,
  type Trip,
} from './offline/trip-progress';
import { PositionCard } from './position-card';
import { StepList } from './step-list';
import { StopCard } from './stop-card';
import { SyncStatus } from './sync-status';
import { IncidentList, NewPlan } from './trip-news';
import { usePositionSharing } from './use-position-sharing';

export function TripScreen({ kept, trip }: { kept: KeptTrip; trip: Trip }): ReactNode {
  const { labels, nameOf } = useLabels();
  // A form keeps the stop that it was opened for, whatever the dispatcher records meanwhile.
  const [form, setForm] = useState<{ stop: Stop; move: Move }>();
  const [isReporting, setIsReporting] = useState(false);
  const [chosen, setChosen] = useState<{ index: number; outcomes: string }>();
  const reports = reportsOf(trip, kept.waiting);
  // A choice lasts until some stop has its outcome.
  const outcomes = trip.stops.map(({ index }) => outcomeAt(reports, index)).join();
  const current = currentStopOf(trip, reports, chosen?.outcomes === outcomes ? chosen.index : undefined);
  const next = current && nextMoveAt(current, trip, reports);
  const sharing = usePositionSharing(kept.sharesPosition === true && next !== undefined);
  const close = (): void => setForm(undefined);
  if (isReporting) return <IncidentForm onClose={() => setIsReporting(false)} />;
  if (form?.move.step === 'failed') return <FailureForm stop={form.stop} onClose={close} />;
  if (form) return <DeliveryForm {...form} onClose={close} />;

  const destination = trip.stops.findLast(({ isEmptyReturn }) => !isEmptyReturn);
  const isBorderNext = next !== undefined && isAtBorder(next.step);
  const ahead = trip.stops.filter(
    (stop) => current && stop !== current && outcomeAt(reports, stop.index) !== 'done',
  );
  const mayFail =
    current &&
    !kept.refusal &&
    reportAt(reports, 'arrived', current.index) &&
    !outcomeAt(reports, current.index);

  function choose({ index }: Stop): void {
    setChosen({ index, outcomes });
    scrollTo(0, 0);
  }

  return (
    <main>
      <div>
        <h1>
          {nameOf(trip.pickUpPlaceName)} <Icon name="arrow" />
          <span className="visually-hidden">{labels.to}</span> {destination && nameOf(destination.placeName)}
        </h1>
        <p className="identity">
          <bdi dir="ltr" className="plate">
            {trip.plateNumber}
          </bdi>
          <bdi>{trip.driverName}</bdi>
          <bdi dir="ltr">{trip.number}</bdi>
        </p>
      </div>
      <SyncStatus kept={kept} />
      {next && <NewPlan kept={kept} trip={trip} />}
      {isBorderNext && <BorderCard trip={trip} isCurrent />}
      {current ? (
        <StopCard trip={trip} stop={current} isCurrent={!isBorderNext}>
          {outcomeAt(reports, current.index) && <p className="problem">{labels.failure.recorded}</p>}
          {mayFail && (
            <button
              className="button quiet"
              onClick={() => setForm({ stop: current, move: { step: 'failed' } })}
            >
              {labels.take.failed}
            </button>
          )}
        </StopCard>
      ) : (
        <DeliveredCard kept={kept} trip={trip} />
      )}
      <IncidentList kept={kept} trip={trip} />
      {next && (
        <button className="button" onClick={() => setIsReporting(true)}>
          <Icon name="warning" />
          {labels.incident.report}
        </button>
      )}
      {next && <PositionCard isAgreed={kept.sharesPosition === true} sharing={sharing} />}
      <CargoCard trip={trip} />
      {next && !isBorderNext && !reportAt(reports, 'cleared') && <BorderCard trip={trip} isCurrent={false} />}
      {reports.length > 0 && (
        <section className="card">
          <h2>{labels.steps}</h2>
          <StepList trip={trip} waiting={kept.waiting} />
        </section>
      )}
      {ahead.map((stop) => (
        <StopCard key={stop.index} trip={trip} stop={stop}>
          {canBeDone(stop.index, reports, trip.stops) && (
            <button className="button quiet" onClick={() => choose(stop)}>
              {outcomeAt(reports, stop.index) ? labels.stop.tryAgain : labels.stop.goNext}
            </button>
          )}
        </StopCard>
      ))}
      <DocumentsCard documents={trip.documents} />
      {trip.carrierPhone && (
        <a className="button" href={`tel:${trip.carrierPhone}`}>
          <Icon name="phone" /> {labels.dispatcher}
        </a>
      )}
      <a className="button" href={waybillUrl(kept.token)} target="_blank" rel="noreferrer">
        <Icon name="download" /> {labels.waybill}
      </a>
      {next && !kept.refusal && (
        <NextStepButton trip={trip} move={next} onDeliver={() => setForm({ stop: current, move: next })} />
      )}
    </main>
  );
}
