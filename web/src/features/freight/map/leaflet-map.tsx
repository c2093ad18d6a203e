import 'leaflet/dist/leaflet.css';
import { control, type LatLng, latLngBounds, type Layer, type Map, map as createMap } from 'leaflet';
import {
  type ReactNode,
  type RefCallback,
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
} from 'react';
import { GULF_BOUNDS, OMAN_BOUNDS } from '@domain/core/catalogues/countries';
import type { Point } from '@domain/core/catalogues/roads';
import { api } from '../../../shared/api/client';
import { useRead } from '../../../shared/api/reads';
import { useLocale } from '../../../shared/i18n/locale';
import { MAX_TILE_ZOOM, OUTLINE_PANE, outlineLayer, roadsLayer, tilesLayer } from './map-layers';
import { marksLayer, routeLayer } from './mark-layers';
import type { Mark } from './marks';
import { namesLayer } from './name-layers';
import './map.css';

const GULF = latLngBounds([GULF_BOUNDS.south, GULF_BOUNDS.west], [GULF_BOUNDS.north, GULF_BOUNDS.east]);
const OMAN = latLngBounds([OMAN_BOUNDS.south, OMAN_BOUNDS.west], [OMAN_BOUNDS.north, OMAN_BOUNDS.east]);
/** The outline has nothing more to show beyond these. */
const OUTLINE_ZOOMS = { framed: 8, max: 12 };
const FRAMED_TILE_ZOOM = 12;
const MIN_ZOOM = 4;

export interface LeafletMapProps {
  label: string;
  marks: Mark[];
  route?: Point[];
  /** What to bring into view, or all of Oman when empty. */
  frame: Point[];
  /** The view is framed anew when this changes. Otherwise it stays where the reader has moved it. */
  frameKey: string;
  /** Makes a click choose its point, and Enter the middle of the view. */
  onPick?: (point: Point) => void;
  /** For a click on marks that have ids. */
  onChoose?: (ids: string[]) => void;
}

function useLeaflet(): { map?: Map; zoom: number; attach: RefCallback<HTMLDivElement> } {
  const [zoom, setZoom] = useState(MIN_ZOOM);
  const [map, setMap] = useState<Map>();
  const attach = useCallback((element: HTMLDivElement) => {
    const created = createMap(element, {
      minZoom: MIN_ZOOM,
      zoomSnap: 0.25,
      maxBounds: GULF.pad(0.2),
      zoomControl: false,
      // The wheel scrolls the page. An animated zoom would throw if the map closed in the middle of it.
      scrollWheelZoom: false,
      zoomAnimation: false,
    });
    created.on('zoomend', () => setZoom(created.getZoom())).fitBounds(OMAN);
    created.attributionControl.setPrefix(false);
    created.createPane(OUTLINE_PANE);
    created.addLayer(outlineLayer()).addLayer(roadsLayer());
    const resizes = new ResizeObserver(() => created.invalidateSize());
    resizes.observe(element);
    setMap(created);
    return () => {
      resizes.disconnect();
      created.remove();
    };
  }, []);
  return { map, zoom, attach };
}

function useLayer(map: Map | undefined, layer: Layer | undefined): void {
  useEffect(() => {
    if (!map || !layer) return;
    layer.addTo(map);
    return () => void layer.remove();
  }, [map, layer]);
}

export default function LeafletMap({
  label,
  marks,
  route,
  frame,
  frameKey,
  onPick,
  onChoose,
}: LeafletMapProps): ReactNode {
  const { t, language } = useLocale();
  const { map, zoom, attach } = useLeaflet();
  // If this read fails, the outline is map enough.
  const source = useRead(['map-source'], () => api.GET('/api/v0.1/catalogues/map'), { staleTime: 'static' });
  const { tileUrl, attribution } = source.data ?? {};

  const tiles = useMemo(
    () => (tileUrl ? tilesLayer(tileUrl, attribution) : undefined),
    [tileUrl, attribution],
  );
  const names = useMemo(
    () => (tileUrl ? undefined : namesLayer(language, marks, zoom)),
    [tileUrl, language, marks, zoom],
  );
  const drawn = useMemo(() => marksLayer(marks, zoom, (ids) => onChoose?.(ids)), [marks, zoom, onChoose]);
  const way = useMemo(() => route && routeLayer(route), [route]);
  useLayer(map, tiles);
  useLayer(map, names);
  useLayer(map, way);
  useLayer(map, drawn);

  useEffect(() => {
    if (!map) return;
    const buttons = control.zoom({ zoomInTitle: t('map.zoomIn'), zoomOutTitle: t('map.zoomOut') }).addTo(map);
    return () => void buttons.remove();
  }, [map, t]);

  const framed = useEffectEvent(() =>
    frame.length > 0 ? latLngBounds(frame.map(({ lat, lon }) => [lat, lon])) : OMAN,
  );
  useEffect(() => {
    const maxZoom = tileUrl ? FRAMED_TILE_ZOOM : OUTLINE_ZOOMS.framed;
    map?.setMaxZoom(tileUrl ? MAX_TILE_ZOOM : OUTLINE_ZOOMS.max);
    map?.fitBounds(framed(), { padding: [48, 44], maxZoom, animate: false });
  }, [map, tileUrl, frameKey]);

  const pick = useEffectEvent(({ lat, lng }: LatLng) => onPick?.({ lat, lon: lng }));
  useEffect(() => {
    if (!map) return;
    map.on('click', ({ latlng }) => pick(latlng));
    map.on('keypress', ({ originalEvent: { key, target } }) => {
      if (key === 'Enter' && target === map.getContainer()) pick(map.getCenter());
    });
    return () => void map.off('click keypress');
  }, [map]);

  // Leaflet places everything from the left, so the map is never mirrored.
  return (
    <div ref={attach} dir="ltr" role={onPick ? 'application' : 'group'} aria-label={label} className="map" />
  );
}
