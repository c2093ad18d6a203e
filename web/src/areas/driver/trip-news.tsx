import type { ReactNode } from 'react';
import { formatDateTime } from '../../shared/format/dates';
import { Icon } from './icon';
import { useLabels } from './labels/use-labels';
import type { KeptIncident, KeptTrip } from './offline/kept-trip';
import type { Trip } from './offline/trip-progress';
import { change } from './open-trip';

/** Stays until the driver has read it. The page below it already has the new plan. */
export function NewPlan({ kept, trip: { replannedAt } }: { kept: KeptTrip; trip: Trip }): ReactNode {
  const { labels } = useLabels();
  if (!replannedAt || replannedAt === kept.readPlanAt) return null;
  return (
    <div role="alert" className="status waiting">
      <Icon name="warning" />
      <p>{labels.newPlan.text}</p>
      <button
        className="button"
        onClick={() => void change((latest) => ({ ...latest, readPlanAt: replannedAt }))}
      >
        {labels.newPlan.read}
      </button>
    </div>
  );
}

/** The problems that were reported, and whether each has reached the server. */
export function IncidentList({ kept: { incidents = [] }, trip }: { kept: KeptTrip; trip?: Trip }): ReactNode {
  const { labels, language } = useLabels();
  const sent = trip?.incidents ?? [];
  const all: Pick<KeptIncident, 'kind' | 'happenedAt' | 'isRefused'>[] = [
    ...sent,
    ...incidents.filter(({ key }) => !sent.some((each) => each.key === key)),
  ];
  if (all.length === 0) return null;
  return (
    <section className="card">
      <h2>{labels.incident.title}</h2>
      <ol className="steps">
        {all.map(({ kind, happenedAt, isRefused }, position) => {
          const state = position < sent.length ? 'sent' : 'waiting';
          return (
            <li key={position}>
              <div>
                <b>{labels.incident.kinds[kind]}</b>
                <time dateTime={happenedAt}>{formatDateTime(happenedAt, language)}</time>
                {isRefused && <p className="problem">{labels.refusal.other}</p>}
              </div>
              <span className={`badge ${state}`}>
                <Icon name={state === 'sent' ? 'check' : 'clock'} />
                {labels.sync[state]}
              </span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
