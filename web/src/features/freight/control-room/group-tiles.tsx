import { Box, ButtonBase, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { TODAY_GROUPS, type TodayGroup } from '@domain/freight/today';
import { formatNumber } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { useVisit } from '../../../shared/routing/visit';
import { TONES } from '../../../shared/theme/colors';
import type { Today } from './control-room-queries';
import { TONE_OF } from './live-load-parts';

const TILE = {
  flex: '1 1 auto',
  justifyContent: 'start',
  gap: 1,
  minHeight: 44,
  px: 1.5,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  bgcolor: 'background.paper',
  '&[aria-current]': { borderColor: 'currentColor', boxShadow: 'inset 0 0 0 1px currentColor' },
};

/** How many stand in each way. Each leads to those on Today, and the chosen one back to all. */
export function GroupTiles({ counts, chosen }: { counts: Today['counts']; chosen?: TodayGroup }): ReactNode {
  const { t } = useLocale();
  const { area } = useVisit();
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
      {TODAY_GROUPS.map((group) => (
        <ButtonBase
          key={group}
          component={Link}
          to={`/${area}/today${group === chosen ? '' : `?show=${group}`}`}
          aria-current={group === chosen || undefined}
          sx={[TILE, counts[group] > 0 ? TONES[TONE_OF[group]] : { color: 'text.secondary' }]}
        >
          <Typography component="span" variant="h3" color="inherit">
            {formatNumber(counts[group])}
          </Typography>{' '}
          <Typography component="span" variant="body2" sx={{ fontWeight: 500 }}>
            {t(`today.group.${group}`)}
          </Typography>
        </ButtonBase>
      ))}
    </Box>
  );
}
