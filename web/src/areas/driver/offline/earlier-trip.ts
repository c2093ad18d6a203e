import { CARGO_UNITS } from '@domain/core/catalogues/cargo';
import { COUNTRIES } from '@domain/core/catalogues/countries';
import type { End } from '@domain/freight/shipments';
import type { Stop, Trip } from './trip-progress';

/** What an earlier release's page kept has no stops, and may have only the codes of its places and its unit. */
type Added = 'stops' | 'documents' | 'warnings' | `${End}PlaceName` | 'cargoUnitName';
export type EarlierTrip = Omit<Trip, Added> & Partial<Pick<Trip, Added>>;

function stopAt(end: End, trip: EarlierTrip): Stop {
  const place = trip[`${end}Place`];
  // A code is its English name. The catalogue would cost every driver 3 kB, for the one who is offline across an upgrade.
  const name = place.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
  return {
    ...(end === 'pickUp' ? { index: 0, kind: 'pickup' } : { index: 1, kind: 'drop_off' }),
    place,
    placeName: trip[`${end}PlaceName`] ?? { nameEn: name, nameAr: name },
    country: 'OM',
    timeZone: COUNTRIES.OM.timeZone,
    date: trip[`${end}Date`],
    address: trip[`${end}Address`],
    lat: trip[`${end}Lat`],
    lon: trip[`${end}Lon`],
    contactName: trip[`${end}ContactName`],
    contactPhone: trip[`${end}ContactPhone`],
  };
}

/** Fills it in, until the phone has a signal again. */
export function completed(trip: EarlierTrip): Trip {
  const [pickUp, dropOff] = [stopAt('pickUp', trip), stopAt('dropOff', trip)];
  return {
    stops: [pickUp, dropOff],
    documents: [],
    warnings: [],
    pickUpPlaceName: pickUp.placeName,
    dropOffPlaceName: dropOff.placeName,
    cargoUnitName: CARGO_UNITS[trip.cargoUnit],
    ...trip,
  };
}
