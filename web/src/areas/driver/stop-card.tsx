import type { ReactNode } from 'react';
import type { End } from '@domain/freight/shipments';
import { formatDayOrInstant } from '../../shared/format/dates';
import { Icon } from './icon';
import { useLabels } from './labels/use-labels';
import type { Trip } from './offline/kept-trip';
import { placeName } from './trip-names';

/** Opens the phone's maps app. Without a pin it searches: a place's own coordinates are too rough to drive to. */
function directionsUrl(trip: Trip, stop: End): string {
  const pin = [trip[`${stop}Lat`], trip[`${stop}Lon`]];
  const address = [trip[`${stop}Address`], placeName(trip, stop, 'en'), 'Oman'];
  const destination = pin.includes(undefined) ? address.join(', ') : pin.join();
  return `https://www.google.com/maps/dir/?${new URLSearchParams({ api: '1', destination }).toString()}`;
}

export function StopCard({
  trip,
  stop,
  isCurrent = false,
}: {
  trip: Trip;
  stop: End;
  isCurrent?: boolean;
}): ReactNode {
  const { labels, language } = useLabels();
  const contactName = trip[`${stop}ContactName`];
  const phone = trip[`${stop}ContactPhone`];
  const button = isCurrent ? 'button solid' : 'button';
  return (
    <section className={isCurrent ? 'card current' : 'card'}>
      <div>
        <h2>
          <small>{labels.stop[stop]}</small> {placeName(trip, stop, language)}
        </h2>
        <p>
          <bdi>{trip[`${stop}Address`]}</bdi>
        </p>
        <p>
          <b>{formatDayOrInstant(stop === 'pickUp' ? trip.pickUpDate : trip.deliveringTime, language)}</b>
        </p>
        <p className="identity">
          {contactName && <bdi>{contactName}</bdi>}
          {phone && <bdi dir="ltr">{phone}</bdi>}
        </p>
      </div>
      <div className="pair">
        <a className={button} href={directionsUrl(trip, stop)} target="_blank" rel="noreferrer">
          <Icon name="navigate" /> {labels.stop.navigate}
        </a>
        {phone && (
          <a className={button} href={`tel:${phone}`}>
            <Icon name="phone" /> {labels.stop.call}
          </a>
        )}
      </div>
    </section>
  );
}
