import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { GROUP_OF, type TodayGroup } from '@domain/freight/today';
import { useLocale } from '../../../shared/i18n/locale';
import type { Tone } from '../../../shared/theme/colors';
import { Hint } from '../../../shared/ui/heading';
import { StatusBadge } from '../../../shared/ui/status-badge';
import type { LiveLoad } from './control-room-queries';

export const TONE_OF: Record<TodayGroup, Tone> = {
  late: 'error',
  waiting: 'warning',
  unassigned: 'warning',
  moving: 'success',
  booked: 'info',
};

export function StandingBadge({ load: { standing, incident } }: { load: LiveLoad }): ReactNode {
  const { t } = useLocale();
  const label =
    incident && standing === 'stopped' ? t(`today.incident.${incident}`) : t(`today.standing.${standing}`);
  return <StatusBadge tone={TONE_OF[GROUP_OF[standing]]} label={label} />;
}

/** What people know a load by. */
export function LoadNames({ load }: { load: LiveLoad }): ReactNode {
  const codes = [load.number, load.plateNumber].filter(Boolean);
  return (
    <>
      <Hint variant="caption" component="p" sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1.25 }}>
        {codes.map((code) => (
          <Box key={code} component="bdi" dir="ltr">
            {code}
          </Box>
        ))}
        <bdi>{load.reference}</bdi>
      </Hint>
      <Typography variant="caption" component="p" color="textSecondary" noWrap>
        <bdi>{load.otherParty}</bdi>
        {load.driver && ' · '}
        <bdi>{load.driver?.name}</bdi>
      </Typography>
    </>
  );
}
