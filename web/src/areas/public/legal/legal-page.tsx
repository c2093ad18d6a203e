import { Box, Container, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { isolate } from '@domain/core/language';
import { TERMS_VERSION } from '@domain/back-office/legal';
import { type Site, useSite } from '../../../shared/api/site';
import { useLocale } from '../../../shared/i18n/locale';
import type { LegalDocument } from '../../../shared/routing/legal-paths';
import { COLORS } from '../../../shared/theme/colors';
import { QueryView } from '../../../shared/ui/query-view';
import { PageMeta } from '../frame/page-meta';
import { STACKED_LINK } from '../frame/support-links';
import { useScrollToAnchor } from '../frame/use-scroll-to-anchor';
import { DataCredit } from './data-credit';
import type { LegalText } from './legal-text';
import { LEGAL_TEXTS } from './legal-texts';
import { Operator } from './operator';

function Clauses({ text, site }: { text: LegalText; site: Site }): ReactNode {
  const { t } = useLocale();
  useScrollToAnchor();
  const clauses = text.clauses(site).map(([title, ...paragraphs], index) => ({
    id: `clause-${index + 1}`,
    title: `${index + 1}. ${title}`,
    paragraphs,
  }));
  return (
    <Box
      sx={{
        display: 'grid',
        alignItems: 'start',
        gap: { xs: 4, md: 8 },
        gridTemplateColumns: { md: '260px minmax(0, 720px)' },
      }}
    >
      <Box component="nav" aria-labelledby="contents" sx={{ position: { md: 'sticky' }, top: 104 }}>
        <Typography id="contents" variant="h3" component="h2" gutterBottom>
          {t('landing.legal.contents')}
        </Typography>
        {clauses.map(({ id, title }) => (
          <Link key={id} href={`#${id}`} sx={STACKED_LINK}>
            {title}
          </Link>
        ))}
      </Box>
      <Stack spacing={5}>
        {clauses.map(({ id, title, paragraphs }) => (
          <Stack component="section" key={id} id={id} spacing={1.5}>
            <Typography variant="h2" sx={{ fontSize: '1.375rem' }}>
              {title}
            </Typography>
            {paragraphs.map((paragraph) => (
              <Typography key={paragraph}>{paragraph}</Typography>
            ))}
          </Stack>
        ))}
        <Operator site={site}>
          <Link component={RouterLink} to="/#contact" color="inherit" underline="always" sx={STACKED_LINK}>
            {t('landing.legal.write')}
          </Link>
        </Operator>
        <DataCredit />
      </Stack>
    </Box>
  );
}

export default function LegalPage({ name }: { name: LegalDocument }): ReactNode {
  const { t, language } = useLocale();
  const text = LEGAL_TEXTS[name][language];
  const title = t(`common.legal.${name}`);
  return (
    <>
      <PageMeta title={title} description={text.summary} />
      <Box
        sx={{
          py: { xs: 5, md: 8 },
          color: COLORS.paper,
          backgroundImage: `linear-gradient(${COLORS.tealDeep}, ${COLORS.teal})`,
        }}
      >
        <Container>
          <Typography variant="h1" sx={{ fontSize: 'clamp(1.875rem, 1.3rem + 2.2vw, 3rem)' }}>
            {title}
          </Typography>
          <Typography sx={{ my: 1.5, fontSize: '1.125rem', color: COLORS.onTealMuted }}>
            {text.summary}
          </Typography>
          <Typography color="secondary">
            {t('landing.legal.version', { version: isolate(TERMS_VERSION) })}
          </Typography>
        </Container>
      </Box>
      <Container sx={{ py: { xs: 4, md: 8 }, minHeight: '70dvh' }}>
        <QueryView query={useSite()}>{(site) => <Clauses text={text} site={site} />}</QueryView>
      </Container>
    </>
  );
}
