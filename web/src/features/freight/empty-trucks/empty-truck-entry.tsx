import { Box, Button, Stack, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { formatNumber } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { OnDuty } from '../../../shared/routing/duty';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { Hint } from '../../../shared/ui/heading';
import { VerifiedBadge } from '../../../shared/ui/verified-badge';
import { useAdvertTerms } from './advert-terms';
import type { EmptyTruck } from './empty-truck-calls';

const GRID = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'minmax(0, 3fr) minmax(0, 2fr) auto' },
  alignItems: 'center',
  gap: 1.5,
  px: CARD_PADDING,
  py: 2,
  overflowWrap: 'anywhere',
};

interface EmptyTruckEntryProps {
  advert: EmptyTruck;
  stars: ReactNode;
  onSend: () => void;
}

export function EmptyTruckEntry({ advert, stars, onSend }: EmptyTruckEntryProps): ReactNode {
  const { t } = useLocale();
  const titleId = useId();
  const { title, lines } = useAdvertTerms(advert, '/client/shipments');
  return (
    <Box component="li" sx={GRID}>
      <div>
        <Typography id={titleId} sx={{ fontWeight: 600 }}>
          {title}
          {advert.kmAway ? ` · ${t('loadBoard.kmAway', { km: formatNumber(advert.kmAway) })}` : ''}
        </Typography>
        {lines.map((line, index) => (
          <Hint key={index}>{line}</Hint>
        ))}
      </div>
      <Stack spacing={0.25}>
        <Typography variant="body2" sx={{ fontWeight: 500 }}>
          <bdi>{advert.carrierName}</bdi>
        </Typography>
        {advert.isVerified && <VerifiedBadge />}
        {stars}
      </Stack>
      <OnDuty duty="operations">
        <Button variant="outlined" aria-describedby={titleId} onClick={onSend}>
          {t('emptyTrucks.send')}
        </Button>
      </OnDuty>
    </Box>
  );
}
