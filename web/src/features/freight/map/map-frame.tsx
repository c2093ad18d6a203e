import { Box } from '@mui/material';
import { lazy, type ReactNode, Suspense } from 'react';
import { COLORS, TONES } from '../../../shared/theme/colors';
import { Loading } from '../../../shared/ui/loading';
import type { LeafletMapProps } from './leaflet-map';

const LeafletMap = lazy(() => import('./leaflet-map'));

const FRAME = {
  border: 1,
  borderColor: 'divider',
  borderRadius: 1.5,
  overflow: 'hidden',
  // Leaflet's layers would otherwise stand above menus and the top bar.
  isolation: 'isolate',
  '--map-sea': '#DCEBEC',
  '--map-sea-ink': '#3D676B',
  '--map-late': TONES.error.color,
  '--map-ink': COLORS.ink,
  '--map-muted': COLORS.inkMuted,
  '--map-stop': COLORS.teal,
  '--map-fresh': TONES.success.color,
  '--map-old': TONES.warning.color,
  '--map-old-ground': TONES.warning.backgroundColor,
};

/** Keeps a map's place on the page while Leaflet loads. */
export function MapFrame({ height, ...map }: LeafletMapProps & { height: number | string }): ReactNode {
  return (
    <Box sx={{ ...FRAME, height }}>
      <Suspense fallback={<Loading />}>
        <LeafletMap {...map} />
      </Suspense>
    </Box>
  );
}
