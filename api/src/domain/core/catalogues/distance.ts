import { BORDER_POSTS, type BorderPost } from './countries.js';
import { type Place } from './main-places.js';
import { countryOf } from './places-abroad.js';
import { knownPlace } from './places.js';
import { type Link } from './road-network.js';
import { ABROAD, AT_HOME } from './road-sketch.js';
import { type Point, WINDING } from './roads.js';
import { nearestOnLine, straightLineKm } from './straight-line.js';

// A place is a whole town or quarter, so no trip is taken to be shorter than one across town.
const LOCAL_TRIP_KM = 15;
/** Times the straight line. */
const LONGEST_DETOUR = 1.7;

/** How a place reaches the roads: the stops that it can drive to first, and how far each is. */
export interface Approach {
  link?: Link;
  /** Where its side road meets that link. */
  junction?: Point;
  stops: [stop: string, km: number][];
}

const approaches = new Map<string, Approach>();

/** The shortest way by the main roads, in whole kilometres. */
export function estimateRoadKm(from: Place, to: Place): number {
  return Math.max(LOCAL_TRIP_KM, kmBetween(from.code, to.code));
}

/** Through these places in order, and over the border at `post` if one is named. */
export function estimateRouteKm(codes: string[], post?: BorderPost): number {
  const legs = codes.slice(1).map((to, index) => kmBetween(codes[index] ?? to, to, post && [post]));
  return Math.max(
    LOCAL_TRIP_KM,
    legs.reduce((sum, km) => sum + km, 0),
  );
}

export function nearestPostFor(
  stops: readonly { place: string }[],
  posts: readonly BorderPost[],
): BorderPost | undefined {
  const kmBy = (post: BorderPost): number =>
    estimateRouteKm(
      stops.map(({ place }) => place),
      post,
    );
  return posts.toSorted((one, other) => kmBy(one) - kmBy(other))[0];
}

/** Between two places' codes, and nothing from a place to itself. A border is crossed at the best of `posts`. */
export function kmBetween(
  origin: string,
  destination: string,
  posts: readonly BorderPost[] = BORDER_POSTS,
): number {
  const [leavesOman, reachesOman] = [countryOf(origin) === 'OM', countryOf(destination) === 'OM'];
  if (leavesOman && reachesOman) return kmInOman(origin, destination);
  if (!leavesOman && !reachesOman) return ABROAD.kmBetween(origin, destination);
  const [home, away] = leavesOman ? [origin, destination] : [destination, origin];
  return Math.min(...posts.map((post) => kmInOman(home, post) + ABROAD.kmBetween(post, away)));
}

function kmInOman(origin: string, destination: string): number {
  const [out, back] = [approachOf(origin), approachOf(destination)];
  // Neighbours on one road do not drive to its end and back.
  if (out.link && out.link === back.link) {
    const straightKm = straightLineKm(knownPlace(origin), knownPlace(destination));
    return Math.round(Math.max(WINDING, out.link.windingFactor) * straightKm);
  }
  return Math.min(
    ...out.stops.flatMap(([first, outKm]) =>
      back.stops.map(([last, backKm]) => outKm + AT_HOME.kmBetween(first, last) + backKm),
    ),
  );
}

export function approachOf(code: string): Approach {
  let approach = approaches.get(code);
  if (!approach) {
    approach = AT_HOME.has(code) ? { stops: [[code, 0]] } : joinNearestRoad(knownPlace(code));
    approaches.set(code, approach);
  }
  return approach;
}

/**
 * A locality is on no road of the sketch, so a side road takes it to the nearest. A road that leads to its own
 * wilayat only by a long way round lies beyond a mountain, and is passed over.
 */
function joinNearestRoad(place: Place): Approach {
  const town = knownPlace(place.wilayat ?? place.code);
  const straightKm = straightLineKm(place, town);
  const nearestFirst = AT_HOME.links
    .map((link) => ({ link, ...nearestOnLine(AT_HOME.pointOf(link.from), AT_HOME.pointOf(link.to), place) }))
    .sort((one, other) => one.asideKm - other.asideKm);
  for (const { link, share, point: junction, asideKm } of nearestFirst) {
    const kmAlong = (part: number): number => Math.round(WINDING * asideKm + part * link.km);
    const stops: Approach['stops'] = [
      [link.from, kmAlong(share)],
      [link.to, kmAlong(1 - share)],
    ];
    if (
      stops.some(
        ([stop, km]) =>
          km + AT_HOME.kmBetween(town.code, stop) <= LONGEST_DETOUR * straightKm + LOCAL_TRIP_KM,
      )
    )
      return { link, junction, stops };
  }
  throw new Error(`No road reaches ${place.code}`);
}
