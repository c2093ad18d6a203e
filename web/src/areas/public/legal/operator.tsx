import { Box, Typography } from '@mui/material';
import type { PropsWithChildren, ReactNode } from 'react';
import type { Site } from '../../../shared/api/site';
import { useLocale } from '../../../shared/i18n/locale';
import { COLORS } from '../../../shared/theme/colors';
import { SupportLinks } from '../frame/support-links';

export function Operator({ site, children }: PropsWithChildren<{ site: Site }>): ReactNode {
  const { t } = useLocale();
  return (
    <Box component="section" sx={{ p: 3, borderRadius: 1.5, bgcolor: COLORS.tealWash }}>
      <Typography variant="h2" gutterBottom>
        {t('landing.legal.operator')}
      </Typography>
      <Typography>
        <bdi>{site.operatorName}</bdi>
      </Typography>
      <Typography gutterBottom sx={{ whiteSpace: 'pre-line' }}>
        <bdi>{site.operatorAddress}</bdi>
      </Typography>
      <SupportLinks />
      {children}
    </Box>
  );
}
