import { found } from '../../errors.js';
import { BORDER_POSTS, type BorderPost } from './countries.js';
import { approachOf, kmBetween, nearestPostFor } from './distance.js';
import { countryOf } from './places-abroad.js';
import { knownPlace } from './places.js';
import { ABROAD, AT_HOME } from './road-sketch.js';
import { type Point, WINDING } from './roads.js';
import { nearestOnLine, straightLineKm } from './straight-line.js';

/** The way that the distance estimate takes through these places, as points that straight lines join. */
export function pathThrough(codes: string[], post?: BorderPost): Point[] {
  const points = codes.slice(1).flatMap((to, index) => pathBetween(codes[index] ?? to, to, post));
  return points
    .filter((point, index) => index === 0 || straightLineKm(found(points[index - 1]), point) > 0)
    .map(({ lat, lon }) => ({ lat, lon }));
}

/** What a truck at `point` has yet to drive of a leg. One that is off the way first has to get back to it. */
export function kmLeftOf(origin: string, destination: string, point: Point, post?: BorderPost): number {
  const path = pathThrough([origin, destination], post);
  const directKm = WINDING * straightLineKm(point, knownPlace(destination));
  const lines = path.slice(1).map((to, index) => {
    const from = found(path[index]);
    return { km: straightLineKm(from, to), ...nearestOnLine(from, to, point) };
  });
  const [nearest] = lines.toSorted((one, other) => one.asideKm - other.asideKm);
  if (!nearest) return Math.round(directKm);

  const lengthOf = (part: typeof lines): number => part.reduce((sum, { km }) => sum + km, 0);
  const aheadKm = lengthOf(lines.slice(lines.indexOf(nearest))) - nearest.share * nearest.km;
  const byRoadKm = (kmBetween(origin, destination, post && [post]) * aheadKm) / lengthOf(lines);
  return Math.round(byRoadKm + WINDING * nearest.asideKm);
}

function pathBetween(origin: string, destination: string, post: BorderPost | undefined): Point[] {
  const [leavesOman, reachesOman] = [countryOf(origin) === 'OM', countryOf(destination) === 'OM'];
  if (leavesOman && reachesOman) return pathInOman(origin, destination);
  if (!leavesOman && !reachesOman) return ABROAD.pointsBetween(origin, destination);
  if (reachesOman) return pathBetween(destination, origin, post).reverse();
  const crossing = post ?? found(nearestPostFor([{ place: origin }, { place: destination }], BORDER_POSTS));
  return [...pathInOman(origin, crossing), ...ABROAD.pointsBetween(crossing, destination)];
}

function pathInOman(origin: string, destination: string): Point[] {
  const [out, back] = [approachOf(origin), approachOf(destination)];
  const [start, end] = [knownPlace(origin), knownPlace(destination)];
  if (out.link && out.link === back.link) return [start, end];
  const ways = out.stops.flatMap(([first, outKm]) =>
    back.stops.map(([last, backKm]) => ({
      first,
      last,
      km: outKm + AT_HOME.kmBetween(first, last) + backKm,
    })),
  );
  const { first, last } = found(ways.sort((one, other) => one.km - other.km)[0]);
  return [start, out.junction ?? start, ...AT_HOME.pointsBetween(first, last), back.junction ?? end, end];
}
