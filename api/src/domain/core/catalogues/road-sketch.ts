import { mainPlaceByCode } from './main-places.js';
import { placeAbroadByCode } from './places-abroad.js';
import { RoadNetwork } from './road-network.js';
import { JUNCTIONS, JUNCTIONS_ABROAD, type Point, ROADS, ROADS_ABROAD } from './roads.js';

function required(stop: string, point: Point | undefined): Point {
  if (!point) throw new Error(`A road passes the unknown stop ${stop}`);
  return point;
}

// They need no localities, so the map can draw them too.
export const AT_HOME = new RoadNetwork(ROADS, (stop) =>
  required(stop, mainPlaceByCode(stop) ?? JUNCTIONS[stop]),
);
export const ABROAD = new RoadNetwork(ROADS_ABROAD, (stop) =>
  required(stop, JUNCTIONS_ABROAD[stop] ?? placeAbroadByCode(stop) ?? mainPlaceByCode(stop)),
);
