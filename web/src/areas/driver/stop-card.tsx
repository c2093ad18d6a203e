import type { PropsWithChildren, ReactNode } from 'react';
import { COUNTRIES } from '@domain/core/catalogues/countries';
import { isolate } from '@domain/core/language';
import { formatWindow } from '../../shared/format/dates';
import { formatNumber } from '../../shared/format/numbers';
import { Icon } from './icon';
import { fill } from './labels/fill';
import { useLabels } from './labels/use-labels';
import type { Stop, Trip } from './offline/trip-progress';

/** Opens the phone's maps app. Without a pin it searches: a place's own coordinates are too rough to drive to. */
function directionsUrl({ lat, lon, address, placeName, country }: Stop): string {
  const search = [address, placeName.nameEn, COUNTRIES[country].nameEn];
  const destination = lat === undefined || lon === undefined ? search.join(', ') : [lat, lon].join();
  return `https://www.google.com/maps/dir/?${new URLSearchParams({ api: '1', destination }).toString()}`;
}

interface StopCardProps {
  trip: Trip;
  stop: Stop;
  isCurrent?: boolean;
}

export function StopCard({
  trip,
  stop,
  isCurrent = false,
  children,
}: PropsWithChildren<StopCardProps>): ReactNode {
  const { labels, language, nameOf, unitOf } = useLabels();
  const { index, contactName, contactPhone: phone, cargo, quantity } = stop;
  const isPlain = trip.stops.length === 2;
  // A plain trip ends when the carrier promised, which may not be when the client asked.
  const when = isPlain && index === 1 && !stop.until ? { ...stop, date: trip.deliveringTime } : stop;
  const purpose =
    labels.stop[stop.isEmptyReturn ? 'emptyReturn' : stop.kind === 'pickup' ? 'pickUp' : 'dropOff'];
  const goods = [cargo, quantity && `${formatNumber(quantity)} × ${unitOf(trip.cargoUnitName)}`].filter(
    Boolean,
  );
  const ban = trip.warnings.find(({ stopIndex, ban: hours }) => hours && stopIndex === index)?.ban;
  const button = isCurrent ? 'button solid' : 'button';
  return (
    <section className={isCurrent ? 'card current' : 'card'}>
      <div>
        <h2>
          <small>
            {isPlain ? purpose : `${fill(labels.stop.numbered, { number: index + 1 })} · ${purpose}`}
          </small>{' '}
          {nameOf(stop.placeName)}
        </h2>
        <p>
          <bdi>{stop.address}</bdi>
        </p>
        <p>
          <b>{formatWindow(when, language)}</b>
        </p>
        {goods.length > 0 && <p>{goods.map((part) => isolate(String(part))).join(' · ')}</p>}
        <p className="identity">
          {contactName && <bdi>{contactName}</bdi>}
          {phone && <bdi dir="ltr">{phone}</bdi>}
        </p>
      </div>
      {ban && (
        <p className="requirements">
          {fill(labels.stop.ban, { from: ban.from, until: ban.until })} <bdi>{ban.note}</bdi>
        </p>
      )}
      <div className="pair">
        <a className={button} href={directionsUrl(stop)} target="_blank" rel="noreferrer">
          <Icon name="navigate" /> {labels.stop.navigate}
        </a>
        {phone && (
          <a className={button} href={`tel:${phone}`}>
            <Icon name="phone" /> {labels.stop.call}
          </a>
        )}
      </div>
      {children}
    </section>
  );
}
