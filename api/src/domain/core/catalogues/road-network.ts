import type { Point } from './roads.js';
import { straightLineKm } from './straight-line.js';

/** Its winding factor, and its stops in order. */
export type Road = [windingFactor: number, stops: string];

/** The road between two neighbouring stops. */
export interface Link {
  from: string;
  to: string;
  km: number;
  windingFactor: number;
}

export class RoadNetwork {
  readonly links: Link[];
  /** From each stop, the length of the road to each neighbour. */
  private readonly neighbours = new Map<string, Map<string, number>>();
  private readonly shortestByOrigin = new Map<string, Map<string, number>>();

  constructor(
    roads: Road[],
    readonly pointOf: (stop: string) => Point,
  ) {
    this.links = roads.flatMap(([windingFactor, route]) => {
      const stops = route.split(' ');
      return stops.slice(1).map((to, index): Link => {
        const from = stops[index] ?? to;
        // Whole links add up to exactly the same in both directions.
        const km = Math.round(windingFactor * straightLineKm(pointOf(from), pointOf(to)));
        return { from, to, windingFactor, km };
      });
    });
    for (const { from, to, km } of this.links) {
      this.join(from, to, km);
      this.join(to, from, km);
    }
  }

  has(stop: string): boolean {
    return this.neighbours.has(stop);
  }

  kmBetween(origin: string, destination: string): number {
    const shortest = this.shortestByOrigin.get(origin) ?? this.shortestFrom(origin);
    this.shortestByOrigin.set(origin, shortest);
    const km = shortest.get(destination);
    if (km === undefined) throw new Error(`No road joins ${origin} and ${destination}`);
    return km;
  }

  /** The stops of the shortest way, both ends included. */
  pointsBetween(origin: string, destination: string): Point[] {
    const stops = [origin];
    for (let at = origin; at !== destination; stops.push(at)) {
      const leftKm = this.kmBetween(destination, at);
      // Two stops may lie so close that their link has no length, so the way must not turn back.
      const onward = [...(this.neighbours.get(at) ?? [])].find(
        ([next, km]) => km + this.kmBetween(destination, next) === leftKm && !stops.includes(next),
      );
      at = onward?.[0] ?? destination;
    }
    return stops.map(this.pointOf);
  }

  private join(from: string, to: string, km: number): void {
    this.neighbours.set(from, (this.neighbours.get(from) ?? new Map<string, number>()).set(to, km));
  }

  /** Dijkstra's algorithm. With about a hundred stops it needs no heap. */
  private shortestFrom(origin: string): Map<string, number> {
    const frontierKm = new Map([[origin, 0]]);
    const settledKm = new Map<string, number>();
    while (frontierKm.size > 0) {
      const [stop, km] = [...frontierKm].reduce((nearest, next) => (next[1] < nearest[1] ? next : nearest));
      frontierKm.delete(stop);
      settledKm.set(stop, km);
      for (const [neighbour, linkKm] of this.neighbours.get(stop) ?? []) {
        const knownKm = frontierKm.get(neighbour) ?? Infinity;
        if (!settledKm.has(neighbour) && km + linkKm < knownKm) frontierKm.set(neighbour, km + linkKm);
      }
    }
    return settledKm;
  }
}
