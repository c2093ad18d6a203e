import MessagesIcon from '@mui/icons-material/ForumOutlined';
import { Alert, Link } from '@mui/material';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link as RouterLink } from 'react-router';
import type { Party } from '../../../shared/api/types';
import { formatDate } from '../../../shared/format/dates';
import { fullNameOf } from '../../../shared/format/names';
import { useLocale } from '../../../shared/i18n/locale';
import { useHasDuty } from '../../../shared/routing/duty';
import { CARD_PADDING } from '../../../shared/theme/styles';
import { AppDialog } from '../../../shared/ui/app-dialog';
import { EmptyState } from '../../../shared/ui/empty-state';
import { Composer } from './composer';
import { markRead } from './message-commands';
import { MessageLog } from './message-log';
import { type Thread, useMessages, useThreads } from './message-queries';

export function otherPartyOf({
  mySide,
  client,
  carrier,
}: Pick<Thread, 'mySide' | 'client' | 'carrier'>): Party {
  return mySide === 'client' ? carrier : client;
}

function Standing({ thread: { isOpen, closesAt, allowedActions } }: { thread: Thread }): ReactNode {
  const { t, language } = useLocale();
  let text = closesAt && t('messages.closesOn', { date: formatDate(closesAt, language) });
  if (!allowedActions.includes('send')) text = t(isOpen ? 'messages.readOnly' : 'messages.closed');
  return (
    text && (
      <Alert role="status" severity="info" square sx={{ flexShrink: 0, borderRadius: 0 }}>
        {text}
      </Alert>
    )
  );
}

interface ThreadDialogProps {
  opened: Thread;
  /** For a reader who has not come from the load or the contract. */
  linksToSubject?: boolean;
  onClose: () => void;
}

export function ThreadDialog({ opened, linksToSubject = false, onClose }: ThreadDialogProps): ReactNode {
  const { t } = useLocale();
  const { subjectId, carrier, mySide } = opened;
  // A thread that nobody has written in goes with its offer.
  const thread = useThreads(subjectId).data?.find((each) => each.carrier._id === carrier._id) ?? {
    ...opened,
    isOpen: false,
    allowedActions: [],
  };
  const history = useMessages(thread);
  const log = useRef<HTMLDivElement>(null);
  const isOperating = useHasDuty('operations');

  const lastReceived = history.data?.findLast(({ side }) => side !== mySide)?.position;
  const hasUnread = thread.unreadCount > 0;
  useEffect(() => {
    if (hasUnread && lastReceived) markRead(subjectId, carrier._id, lastReceived);
  }, [subjectId, carrier._id, hasUnread, lastReceived]);

  return (
    <AppDialog title={fullNameOf(otherPartyOf(thread)) ?? t('messages.title')} width="sm" onClose={onClose}>
      {linksToSubject && (
        <Link
          component={RouterLink}
          to={`/${mySide}/${opened.subjectType}s/${subjectId}`}
          sx={{ px: CARD_PADDING, pb: 1 }}
        >
          {t(`messages.inbox.open.${opened.subjectType}`, { number: opened.reference })}
        </Link>
      )}
      <MessageLog
        ref={log}
        history={history}
        ownSide={mySide}
        empty={
          <EmptyState icon={<MessagesIcon />} title={t('messages.none')} hint={t('messages.noneHint')} />
        }
      />
      <Standing thread={thread} />
      {isOperating && <Composer thread={thread} onSent={() => log.current?.scrollTo({ top: 0 })} />}
    </AppDialog>
  );
}

export function useThreadDialog(): [open: (thread: Thread) => void, dialog: ReactNode] {
  const [opened, setOpened] = useState<Thread>();
  return [setOpened, opened && <ThreadDialog opened={opened} onClose={() => setOpened(undefined)} />];
}
