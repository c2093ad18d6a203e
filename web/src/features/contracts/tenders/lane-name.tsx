import { Box, Stack } from '@mui/material';
import type { PropsWithChildren, ReactNode } from 'react';
import { Lane } from '../../../shared/catalogues/lane';
import { truckTypeName } from '../../../shared/catalogues/names';
import { useLocale } from '../../../shared/i18n/locale';
import { Hint } from '../../../shared/ui/heading';
import type { TenderLane } from './tender-calls';

interface LaneNameProps {
  lane: Pick<TenderLane, 'origin' | 'destination' | 'truckType'> & { note?: string };
  /** From 0. The bid sheet numbers lanes the same way. */
  index: number;
}

export function LaneName({ lane, index, children }: PropsWithChildren<LaneNameProps>): ReactNode {
  const { language } = useLocale();
  return (
    <Stack direction="row" spacing={1} sx={{ minWidth: 0, textAlign: 'start' }}>
      <Hint sx={{ minWidth: 18, flexShrink: 0 }}>{index + 1}</Hint>
      <Box sx={{ minWidth: 0, overflowWrap: 'break-word' }}>
        <Lane origin={lane.origin} destination={lane.destination} />
        <Hint>
          {truckTypeName(lane.truckType, language)}
          {lane.note && (
            <>
              {' '}
              · <bdi>{lane.note}</bdi>
            </>
          )}
        </Hint>
        {children}
      </Box>
    </Stack>
  );
}
