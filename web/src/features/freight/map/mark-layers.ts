import { CRS, divIcon, latLng, type Layer, layerGroup, marker, type Point as Pixel, polyline } from 'leaflet';
import type { Point } from '@domain/core/catalogues/roads';
import { COLORS } from '../../../shared/theme/colors';
import type { Mark } from './marks';

const MERGED_WITHIN_PX = 24;

export function pixelOf({ lat, lon }: Point, zoom: number): Pixel {
  return CRS.EPSG3857.latLngToPoint(latLng(lat, lon), zoom);
}

/** Leaflet reads strings as HTML, so text goes to it inside an element. */
export function textElement(text: string): HTMLElement {
  return Object.assign(document.createElement('bdi'), { textContent: text });
}

export function labelLayer({ lat, lon }: Point, className: string, text: string, zIndexOffset = 0): Layer {
  const icon = divIcon({ className, html: textElement(text), iconSize: [0, 0] });
  return marker([lat, lon], { icon, zIndexOffset, interactive: false, keyboard: false });
}

/** Each group stands where its first mark does, and has that one's kind. */
function merged(marks: Mark[], zoom: number): [Mark, ...Mark[]][] {
  const groups: { at: Pixel; marks: [Mark, ...Mark[]] }[] = [];
  for (const mark of marks) {
    const at = pixelOf(mark, zoom);
    const near = groups.find((group) => group.at.distanceTo(at) < MERGED_WITHIN_PX);
    if (near) near.marks.push(mark);
    else groups.push({ at, marks: [mark] });
  }
  return groups.map((group) => group.marks);
}

/** The list beside a map does for the keyboard what these do for the pointer. */
function groupLayer(group: [Mark, ...Mark[]], onChoose: (ids: string[]) => void): Layer {
  const [{ kind, lat, lon }] = group;
  const sign = kind === 'trip-late' ? '!' : '';
  const icon = divIcon({
    className: `map-trip map-${kind}`,
    html: textElement(group.length > 1 ? String(group.length) : sign),
    iconSize: [24, 24],
  });
  const title = group.map(({ label }) => label).join('\n');
  return marker([lat, lon], { icon, title, keyboard: false, zIndexOffset: sign ? 600 : 500 }).on(
    'click',
    () => onChoose(group.flatMap(({ id }) => id ?? [])),
  );
}

export function marksLayer(marks: Mark[], zoom: number, onChoose: (ids: string[]) => void): Layer {
  const [many, named] = [marks.filter(({ id }) => id), marks.filter(({ id }) => !id)];
  return layerGroup([
    ...merged(many, zoom).map((group) => groupLayer(group, onChoose)),
    ...named.map((mark) =>
      labelLayer(
        mark,
        `map-mark map-mark-${mark.kind}`,
        mark.label,
        mark.kind.startsWith('truck') ? 1_000 : 0,
      ),
    ),
  ]);
}

/** Dashed, because it only sketches the road. */
export function routeLayer(route: Point[]): Layer {
  const line = route.map(({ lat, lon }) => latLng(lat, lon));
  return layerGroup([
    polyline(line, { interactive: false, color: COLORS.paper, weight: 7, opacity: 0.9 }),
    polyline(line, {
      interactive: false,
      className: 'map-route',
      color: COLORS.teal,
      weight: 3.5,
      dashArray: '8 6',
    }),
  ]);
}
