import { Box, Card, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { COLORS } from '../../../shared/theme/colors';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { Hint } from '../../../shared/ui/heading';

export interface Bar {
  label: ReactNode;
  value: number;
  text: string;
  /** What the value is compared with, drawn as a line across its bar. */
  mark?: number;
}

/** Laid out by the page's own direction. The table below it has every figure. */
export function BarChart({ title, bars, full }: { title: string; bars: Bar[]; full?: number }): ReactNode {
  const scale =
    100 / (full ?? Math.max(Number.EPSILON, ...bars.flatMap(({ value, mark = 0 }) => [value, mark])));
  return (
    <Card
      component={Stack}
      role="img"
      aria-label={title}
      spacing={1.25}
      sx={{ p: CARD_PADDING, typography: 'body2' }}
    >
      <Hint>{title}</Hint>
      {bars.map(({ label, value, text, mark }, index) => (
        <div key={index}>
          <Stack direction="row" spacing={2} sx={{ justifyContent: 'space-between' }}>
            <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>{label}</Box>
            <Box component="bdi" dir="ltr" sx={{ flexShrink: 0, fontWeight: 600 }}>
              {text}
            </Box>
          </Stack>
          <Box
            sx={{ position: 'relative', height: 12, mt: 0.25, borderRadius: '3px', bgcolor: COLORS.ground }}
          >
            <Box
              style={{ width: `${Math.max(value, 0) * scale}%` }}
              sx={{ height: '100%', borderRadius: '3px', bgcolor: COLORS.tealBright }}
            />
            {mark !== undefined && (
              <Box
                style={{ insetInlineStart: `calc(${mark * scale}% - 2px)` }}
                sx={{ position: 'absolute', insetBlock: -3, width: 4, bgcolor: COLORS.amberDeep }}
              />
            )}
          </Box>
        </div>
      ))}
    </Card>
  );
}
