import type { ReactNode } from 'react';
import { formatLocal } from '../../shared/format/dates';
import { Icon } from './icon';
import { fill } from './labels/fill';
import { useLabels } from './labels/use-labels';
import type { Report } from './offline/kept-trip';
import { isSameMove, roadReportOf, sentStepsOf, type Trip } from './offline/trip-progress';

interface StepListProps {
  /** None once the link is dead. */
  trip?: Trip;
  waiting: Report[];
}

/** The steps taken so far, and whether each has reached the server. */
export function StepList({ trip, waiting }: StepListProps): ReactNode {
  const { labels, language, nameOf } = useLabels();
  const sent = trip
    ? sentStepsOf(trip).filter((one) => !waiting.some((other) => isSameMove(one, other)))
    : [];
  return (
    <ol className="steps">
      {[...sent, ...waiting].map(({ step, stopIndex, happenedAt }, position) => {
        const state = position < sent.length ? 'sent' : 'waiting';
        const stop = trip?.stops[roadReportOf({ step, stopIndex }, trip.stops).stopIndex ?? -1];
        const where =
          stopIndex === undefined
            ? []
            : [stop ? nameOf(stop.placeName) : fill(labels.stop.numbered, { number: stopIndex + 1 })];
        return (
          <li key={[step, stopIndex].join()}>
            <div>
              <b>{[labels.step[step], ...where].join(' · ')}</b>
              <time dateTime={happenedAt}>{formatLocal(happenedAt, language, stop?.country ?? 'OM')}</time>
            </div>
            <span className={`badge ${state}`}>
              <Icon name={state === 'sent' ? 'check' : 'clock'} />
              {labels.sync[state]}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
