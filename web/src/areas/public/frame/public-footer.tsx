import { Box, Button, Container, Link, Stack, Typography } from '@mui/material';
import type { PropsWithChildren, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { useSite } from '../../../shared/api/site';
import { useLocale } from '../../../shared/i18n/locale';
import { LEGAL_DOCUMENTS, LEGAL_PATHS } from '../../../shared/routing/legal-paths';
import { COLORS } from '../../../shared/theme/colors';
import { ON_TEAL } from '../../../shared/theme/component-styles';
import { Logo } from '../../../shared/ui/logo';
import { SubscribeBox } from './subscribe-box';
import { STACKED_LINK, SupportLinks } from './support-links';

const STORES = ['appStoreUrl', 'playStoreUrl'] as const;

function Column({ title, children }: PropsWithChildren<{ title: string }>): ReactNode {
  return (
    <Box sx={{ minWidth: 0, color: COLORS.onTealMuted }}>
      <Typography variant="h3" component="h2" sx={{ mb: 1.5, color: COLORS.paper }}>
        {title}
      </Typography>
      {children}
    </Box>
  );
}

export function PublicFooter(): ReactNode {
  const { t } = useLocale();
  const site = useSite().data;
  return (
    <Box component="footer" sx={{ ...ON_TEAL, py: { xs: 5, md: 8 } }}>
      <Container
        sx={{
          display: 'grid',
          gap: { xs: 4, lg: 6 },
          gridTemplateColumns: { sm: '1fr 1fr', md: '2.6fr 2.2fr 3.6fr 4fr' },
        }}
      >
        <Stack spacing={1.5} sx={{ alignItems: 'flex-start' }}>
          <Logo />
          <Typography variant="body2" sx={{ color: COLORS.onTealMuted }}>
            {t('landing.nameStory')}
          </Typography>
          {STORES.map(
            (store) =>
              site?.[store] && (
                <Button
                  key={store}
                  href={site[store]}
                  target="_blank"
                  rel="noopener"
                  variant="outlined"
                  color="inherit"
                >
                  {t(`landing.store.${store}`)}
                </Button>
              ),
          )}
        </Stack>
        <Column title={t('landing.legal.title')}>
          {LEGAL_DOCUMENTS.map((name) => (
            <Link key={name} component={RouterLink} to={LEGAL_PATHS[name]} color="inherit" sx={STACKED_LINK}>
              {t(`common.legal.${name}`)}
            </Link>
          ))}
        </Column>
        <Column title={t('landing.supportHours')}>
          <Typography sx={{ py: 0.5 }}>{t('landing.supportTimes')}</Typography>
          <SupportLinks />
        </Column>
        <Column title={t('landing.subscribe.title')}>
          <SubscribeBox />
        </Column>
      </Container>
    </Box>
  );
}
