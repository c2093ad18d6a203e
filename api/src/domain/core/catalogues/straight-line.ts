import type { Point } from './roads.js';

const EARTH_RADIUS_KM = 6_371;

/** Treats the earth as flat between the points, which errs by far less than the winding factors do. */
export function straightLineKm(from: Point, to: Point): number {
  const radians = (degrees: number): number => (degrees * Math.PI) / 180;
  const eastward = radians(to.lon - from.lon) * Math.cos(radians((from.lat + to.lat) / 2));
  return EARTH_RADIUS_KM * Math.hypot(eastward, radians(to.lat - from.lat));
}

/** The point of a line that is nearest to a place: what share of the way along it lies, and how far from the place. */
export function nearestOnLine(
  from: Point,
  to: Point,
  place: Point,
): { point: Point; share: number; asideKm: number } {
  const [length, toStart, toEnd] = [
    straightLineKm(from, to),
    straightLineKm(place, from),
    straightLineKm(place, to),
  ];
  // By the law of cosines.
  const along = length === 0 ? 0 : (length ** 2 + toStart ** 2 - toEnd ** 2) / (2 * length ** 2);
  const share = Math.min(1, Math.max(0, along));
  const point = { lat: from.lat + share * (to.lat - from.lat), lon: from.lon + share * (to.lon - from.lon) };
  return { point, share, asideKm: straightLineKm(place, point) };
}
