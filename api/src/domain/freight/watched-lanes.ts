import { kmBetween } from '../core/catalogues/distance.js';
import { PLACES_ABROAD } from '../core/catalogues/places-abroad.js';
import { mainCodeOf, PLACES } from '../core/catalogues/places.js';
import type { Lane } from './return-loads.js';

/** An end that is left out stands for anywhere. */
export interface WatchedLane extends Partial<Lane> {
  radiusKm: number;
  isBothWays: boolean;
}

/** By road. A wilayat's own localities are within any radius of it. */
function isWithin(centre: string, radiusKm: number, place: string): boolean {
  return mainCodeOf(place) === centre || kmBetween(centre, place) <= radiusKm;
}

export function placesNear(centre: string, radiusKm: number): string[] {
  return [...PLACES, ...PLACES_ABROAD]
    .map(({ code }) => code)
    .filter((code) => isWithin(centre, radiusKm, code));
}

export function isOnLane(
  { pickUpPlace, dropOffPlace, radiusKm, isBothWays }: WatchedLane,
  load: Lane,
): boolean {
  const isNear = (centre: string | undefined, place: string): boolean =>
    !centre || isWithin(centre, radiusKm, place);
  const runs = (from: string, to: string): boolean => isNear(pickUpPlace, from) && isNear(dropOffPlace, to);
  return (
    runs(load.pickUpPlace, load.dropOffPlace) || (isBothWays && runs(load.dropOffPlace, load.pickUpPlace))
  );
}

export function isSameLane(one: WatchedLane, other: WatchedLane): boolean {
  const keyOf = ({ pickUpPlace = '', dropOffPlace = '', radiusKm, isBothWays }: WatchedLane): string => {
    const ends = [pickUpPlace, dropOffPlace];
    return [isBothWays ? ends.toSorted() : ends, radiusKm, isBothWays].join();
  };
  return keyOf(one) === keyOf(other);
}
