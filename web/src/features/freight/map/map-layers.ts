import { latLng, type Layer, layerGroup, polygon, polyline, type PolylineOptions, tileLayer } from 'leaflet';
import type { Link, RoadNetwork } from '@domain/core/catalogues/road-network';
import { ABROAD, AT_HOME } from '@domain/core/catalogues/road-sketch';
import { WINDING } from '@domain/core/catalogues/roads';
import { COLORS } from '../../../shared/theme/colors';
import { textElement } from './mark-layers';
import outline from './outline.json';

/** Below the tiles, so that the outline shows wherever a tile fails to load. */
export const OUTLINE_PANE = 'outline';
export const MAX_TILE_ZOOM = 18;

/** Each ring is written as "lat,lon lat,lon …". */
function land(rings: string[], color: string, fillColor: string): Layer {
  const shapes = rings.map((ring) => [
    ring.split(' ').map((pair) => pair.split(',').map(Number) as [number, number]),
  ]);
  return polygon(shapes, {
    pane: OUTLINE_PANE,
    interactive: false,
    weight: 1,
    fillOpacity: 1,
    color,
    fillColor,
  });
}

export function outlineLayer(): Layer {
  return layerGroup([
    land(outline.neighbours, '#BFC5BE', '#ECEEE9'),
    land(outline.oman, COLORS.tealBright, COLORS.amberWash),
  ]);
}

export function tilesLayer(url: string, attribution = ''): Layer {
  return tileLayer(url, {
    maxZoom: MAX_TILE_ZOOM,
    attribution: textElement(attribution).outerHTML,
    // Tile servers ask who is calling, and the page's own address can hold a secret token.
    referrerPolicy: 'origin',
  });
}

export function roadsLayer(): Layer {
  const roads = (network: RoadNetwork, isWanted: (link: Link) => boolean, style: PolylineOptions): Layer =>
    polyline(
      network.links
        .filter(isWanted)
        .map(({ from, to }) => [from, to].map(network.pointOf).map(({ lat, lon }) => latLng(lat, lon))),
      { pane: OUTLINE_PANE, interactive: false, className: 'map-roads', ...style },
    );
  const isOpenRoad = ({ windingFactor }: Link): boolean => windingFactor < WINDING;
  return layerGroup([
    roads(ABROAD, () => true, { color: '#C4C9C2', weight: 1.25 }),
    roads(AT_HOME, (link) => !isOpenRoad(link), { color: '#E3CD9E', weight: 1.25 }),
    roads(AT_HOME, isOpenRoad, { color: '#DDB362', weight: 2 }),
  ]);
}
