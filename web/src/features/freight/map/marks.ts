import type { Point } from '@domain/core/catalogues/roads';

export type TripMarkKind = 'trip-late' | 'trip-waiting' | 'trip-moving' | 'trip-still';

/** Something drawn on a map. Each kind has its own shape as well as its own colour. */
export interface Mark extends Point {
  kind: 'town' | 'pickup' | 'drop-off' | 'pin' | 'truck-fresh' | 'truck-old' | TripMarkKind;
  label: string;
  /** Makes it one of many: it can be chosen, merges with those that crowd it, and shows its label only when pointed at. */
  id?: string;
}

/** The pin when there is one, or else the middle of the place. */
export function pointOf(place: Point | null | undefined, lat?: number, lon?: number): Point | undefined {
  if (lat !== undefined && lon !== undefined) return { lat, lon };
  return place ? { lat: place.lat, lon: place.lon } : undefined;
}
