import DoneIcon from '@mui/icons-material/MarkEmailReadOutlined';
import SilencedIcon from '@mui/icons-material/NotificationsOffOutlined';
import MessageIcon from '@mui/icons-material/SmsOutlined';
import UnsubscribeIcon from '@mui/icons-material/UnsubscribeOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { isolate } from '@domain/core/language';
import { TOPICS } from '@domain/core/topics';
import { useResubscribe, useUnsubscribe } from '../../features/accounts/reach/channel-calls';
import { hasStatus } from '../../shared/api/api-error';
import { useLocale } from '../../shared/i18n/locale';
import { EmptyState } from '../../shared/ui/empty-state';
import { DeadLink, LinkPage } from './frame/link-page';

function TopicChoice({ token }: { token: string }): ReactNode {
  const { t } = useLocale();
  const unsubscribe = useUnsubscribe(token);
  const topic = TOPICS.find((each) => token.startsWith(`${each}-`));
  if (!topic || hasStatus(unsubscribe.error, 404))
    return <DeadLink hint={t('profile.unsubscribe.deadHint')} />;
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

/** For drivers and receivers too, who have no profile to undo it in. */
function NumberChoice({ token, digits }: { token: string; digits: string }): ReactNode {
  const { t } = useLocale();
  const [stop, undo] = [useUnsubscribe(token), useResubscribe(token)];
  const phone = isolate(`+${digits}`);
  if (hasStatus(stop.error, 404)) return <DeadLink hint={t('optOut.deadHint')} />;
  if (stop.isSuccess) {
    return (
      <EmptyState
        isPage
        icon={<SilencedIcon />}
        title={t('optOut.done', { phone })}
        hint={t('optOut.doneHint')}
        action={
          <Button
            variant="outlined"
            loading={undo.isPending}
            onClick={() => undo.mutate(undefined, { onSuccess: stop.reset })}
          >
            {t('optOut.undo')}
          </Button>
        }
      />
    );
  }
  return (
    <EmptyState
      isPage
      icon={<MessageIcon />}
      title={t('optOut.question', { phone })}
      hint={t('optOut.hint')}
      action={
        <>
          <Button variant="contained" loading={stop.isPending} onClick={() => stop.mutate()}>
            {t('optOut.title')}
          </Button>
          {/* The link cannot tell whether they were stopped on an earlier visit. */}
          {!undo.isSuccess && (
            <Button size="small" loading={undo.isPending} onClick={() => undo.mutate()}>
              {t('optOut.undoEarlier')}
            </Button>
          )}
        </>
      }
    />
  );
}

export default function UnsubscribePage(): ReactNode {
  const { t } = useLocale();
  const { token = '' } = useParams();
  const digits = /^phone-(\d+)-/.exec(token)?.[1];
  return (
    <LinkPage title={t('profile.unsubscribe.title')}>
      {digits ? <NumberChoice token={token} digits={digits} /> : <TopicChoice token={token} />}
    </LinkPage>
  );
}
