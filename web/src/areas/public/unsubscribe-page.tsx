import DeadLinkIcon from '@mui/icons-material/LinkOffOutlined';
import DoneIcon from '@mui/icons-material/MarkEmailReadOutlined';
import UnsubscribeIcon from '@mui/icons-material/UnsubscribeOutlined';
import { Button, Container, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { TOPICS } from '@domain/core/topics';
import { useUnsubscribe } from '../../features/accounts/profile/profile-commands';
import { hasStatus } from '../../shared/api/api-error';
import { useLocale } from '../../shared/i18n/locale';
import { EmptyState } from '../../shared/ui/empty-state';
import { PageTitle } from '../../shared/ui/page-title';
import { PublicFooter } from './frame/public-footer';
import { PublicHeader } from './frame/public-header';

/** It asks first, since mail scanners open every link that they find. */
function Choice({ token }: { token: string }): ReactNode {
  const { t } = useLocale();
  const unsubscribe = useUnsubscribe(token);
  const topic = TOPICS.find((each) => token.startsWith(`${each}-`));
  if (!topic || hasStatus(unsubscribe.error, 404)) {
    return (
      <EmptyState
        isPage
        icon={<DeadLinkIcon />}
        title={t('profile.unsubscribe.dead')}
        hint={t('profile.unsubscribe.deadHint')}
      />
    );
  }
  const name = { topic: t(`profile.emails.topic.${topic}`) };
  if (unsubscribe.isSuccess) {
    return (
      <EmptyState
        isPage
        icon={<DoneIcon />}
        title={t('profile.unsubscribe.done', name)}
        hint={t('profile.unsubscribe.doneHint')}
      />
    );
  }
  return (
    <EmptyState
      isPage
      icon={<UnsubscribeIcon />}
      title={t('profile.unsubscribe.question', name)}
      hint={`${t(`profile.emails.about.${topic}`)} ${t('profile.unsubscribe.othersStay')}`}
      action={
        <Button variant="contained" loading={unsubscribe.isPending} onClick={() => unsubscribe.mutate()}>
          {t('profile.unsubscribe.title')}
        </Button>
      }
    />
  );
}

export default function UnsubscribePage(): ReactNode {
  const { t } = useLocale();
  const { token = '' } = useParams();
  return (
    <Stack sx={{ minHeight: '100dvh' }}>
      <PageTitle title={t('profile.unsubscribe.title')} />
      <PublicHeader />
      <Container component="main" maxWidth="sm" aria-live="polite" sx={{ my: 'auto', py: 5 }}>
        <Choice token={token} />
      </Container>
      <PublicFooter />
    </Stack>
  );
}
