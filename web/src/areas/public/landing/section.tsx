import { Box, Container, type SxProps, Typography } from '@mui/material';
import type { PropsWithChildren, ReactNode } from 'react';
import { useLocale } from '../../../shared/i18n/locale';
import { COLORS } from '../../../shared/theme/colors';
import type { SectionName } from '../sections';

export const LEAD = { fontSize: { md: '1.125rem' } };

/** Each font that arrives has all text shaped again, which for a whole page of Arabic stalls a slow phone. */
const LAID_OUT_WHEN_NEAR = { contentVisibility: 'auto', containIntrinsicHeight: 'auto 900px' } as const;

export function Section({
  name,
  sx,
  children,
}: PropsWithChildren<{ name: SectionName; sx?: SxProps }>): ReactNode {
  return (
    <Box
      component="section"
      id={name}
      tabIndex={-1}
      aria-labelledby={`${name}-title`}
      sx={sx}
      style={{ outline: 0, scrollMarginTop: -8, ...LAID_OUT_WHEN_NEAR }}
    >
      <Container sx={{ py: { xs: 7, md: 11 } }}>{children}</Container>
    </Box>
  );
}

interface SectionTitleProps {
  name: SectionName;
  title: string;
  isOnTeal?: boolean;
}

export function SectionTitle({ name, title, isOnTeal }: SectionTitleProps): ReactNode {
  const { t } = useLocale();
  return (
    <Box component="hgroup" sx={{ maxWidth: 640, mb: 3 }}>
      <Typography
        id={`${name}-title`}
        sx={{ mb: 1, fontWeight: 600, color: isOnTeal ? COLORS.amber : COLORS.tealBright }}
      >
        {t(`landing.section.${name}`)}
      </Typography>
      <Typography
        variant="h2"
        sx={{ fontSize: 'clamp(1.625rem, 1.2rem + 1.8vw, 2.5rem)', textWrap: 'balance' }}
      >
        {title}
      </Typography>
    </Box>
  );
}
