import type { ReactNode } from 'react';
import { Icon } from './icon';
import { useLabels } from './labels/use-labels';
import type { Trip } from './offline/trip-progress';

/** The post, and the papers to have in the cab. */
export function BorderCard({
  trip: { border, borderPostName },
  isCurrent,
}: {
  trip: Trip;
  isCurrent: boolean;
}): ReactNode {
  const { labels, nameOf } = useLabels();
  if (!border || !borderPostName) return null;
  return (
    <section className={isCurrent ? 'card current' : 'card'}>
      <h2>
        <small>{labels.border.title}</small> {nameOf(borderPostName)}
      </h2>
      {border.customsNumber && (
        <p>
          {labels.border.customsNumber}: <bdi>{border.customsNumber}</bdi>
        </p>
      )}
      <ul className="steps">
        {border.papers.map(({ paper, isReady }) => (
          <li key={paper}>
            {labels.border.papers[paper]}
            <span className={isReady ? 'badge sent' : 'badge waiting'}>
              <Icon name={isReady ? 'check' : 'clock'} />
              {isReady ? labels.border.ready : labels.border.notReady}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
