import DeadLinkIcon from '@mui/icons-material/LinkOffOutlined';
import { Container, Stack } from '@mui/material';
import type { PropsWithChildren, ReactNode } from 'react';
import { useLocale } from '../../../shared/i18n/locale';
import { EmptyState } from '../../../shared/ui/empty-state';
import { PageTitle } from '../../../shared/ui/page-title';
import { PublicFooter } from './public-footer';
import { PublicHeader } from './public-header';

/** The page of a link in a message. It asks before it acts, since scanners and previews open every link that they find. */
export function LinkPage({ title, children }: PropsWithChildren<{ title: string }>): ReactNode {
  return (
    <Stack sx={{ minHeight: '100dvh' }}>
      <PageTitle title={title} />
      <PublicHeader />
      <Container component="main" maxWidth="sm" aria-live="polite" sx={{ my: 'auto', py: 5 }}>
        {children}
      </Container>
      <PublicFooter />
    </Stack>
  );
}

export function DeadLink({ hint }: { hint: string }): ReactNode {
  const { t } = useLocale();
  return <EmptyState isPage icon={<DeadLinkIcon />} title={t('profile.unsubscribe.dead')} hint={hint} />;
}
