import { kmBetween } from '../core/catalogues/distance.js';
import { PLACES_ABROAD } from '../core/catalogues/places-abroad.js';
import { PLACES } from '../core/catalogues/places.js';

export const RETURN_LOADS = {
  /** From the trip's drop-off to the next pickup, by road. */
  nearKm: 100,
  withinDays: 3,
  /** Of the empty way home. A load that saves less only passes by. */
  smallestSaving: 0.25,
  shown: 10,
} as const;

export interface Lane {
  pickUpPlace: string;
  dropOffPlace: string;
}

export interface EmptyRunning {
  toPickUpKm: number;
  toOriginKm: number;
  savedKm: number;
}

/** What the truck still drives empty with this load, and how much less that is than going straight home. */
export function emptyRunningOf(trip: Lane, load: Lane): EmptyRunning {
  const toPickUpKm = kmBetween(trip.dropOffPlace, load.pickUpPlace);
  const toOriginKm = kmBetween(trip.pickUpPlace, load.dropOffPlace);
  return {
    toPickUpKm,
    toOriginKm,
    savedKm: kmBetween(trip.dropOffPlace, trip.pickUpPlace) - toPickUpKm - toOriginKm,
  };
}

/** Where a load must start and end if it is to save that much. Not every pair of them does. */
export function endsSaving(trip: Lane, savedKm: number): { pickUpPlaces: string[]; dropOffPlaces: string[] } {
  const spareKm = kmBetween(trip.dropOffPlace, trip.pickUpPlace) - savedKm;
  const around = (centre: string, km: number): string[] =>
    [...PLACES, ...PLACES_ABROAD].map(({ code }) => code).filter((code) => kmBetween(centre, code) <= km);
  return {
    pickUpPlaces: around(trip.dropOffPlace, Math.min(spareKm, RETURN_LOADS.nearKm)),
    dropOffPlaces: around(trip.pickUpPlace, spareKm),
  };
}
