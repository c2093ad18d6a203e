import type { ReactNode } from 'react';
import { formatDayOrInstant } from '../../shared/format/dates';
import { formatNumber } from '../../shared/format/numbers';
import { useLabels } from './labels/use-labels';
import type { Trip } from './offline/trip-progress';

export function CargoCard({ trip }: { trip: Trip }): ReactNode {
  const { labels, language, unitOf } = useLabels();
  const { cargo } = labels;
  const unit = unitOf(trip.cargoUnitName);
  const facts = [
    [cargo.quantity, `${formatNumber(trip.quantity)} × ${unit}`],
    [cargo.weight, `${formatNumber(trip.weightKg)} ${cargo.kg}`],
    [
      cargo.container,
      [trip.containerNumber, trip.containerSize && cargo.sizes[trip.containerSize]]
        .filter(Boolean)
        .join(' · '),
    ],
    [cargo.seal, trip.containerSeal],
    [cargo.freeUntil, trip.containerFreeUntil && formatDayOrInstant(trip.containerFreeUntil, language)],
    [cargo.client, trip.clientName],
    [cargo.reference, trip.reference],
    [cargo.code, trip.incoterm],
  ].filter(([, value]) => value);

  return (
    <section className="card">
      <h2>
        <small>{cargo.title}</small> <bdi>{trip.cargoDescription}</bdi>
      </h2>
      {trip.otherRequirements && (
        <p className="requirements">
          <b>{cargo.requirements}</b> <bdi>{trip.otherRequirements}</bdi>
        </p>
      )}
      <dl>
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <bdi>{value}</bdi>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
