import MessagesIcon from '@mui/icons-material/ForumOutlined';
import { Box, FormControlLabel, ListItemButton, Stack, Switch, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import type { Side } from '@domain/core/roles';
import { formatDateTime } from '../../../shared/format/dates';
import { fullNameOf } from '../../../shared/format/names';
import { useLocale } from '../../../shared/i18n/locale';
import { useListAddress } from '../../../shared/routing/list-address';
import { AppDialog } from '../../../shared/ui/app-dialog';
import { DividedList } from '../../../shared/ui/divided-list';
import { EmptyState } from '../../../shared/ui/empty-state';
import { Hint, PageHeader } from '../../../shared/ui/heading';
import { PagedList } from '../../../shared/ui/paged-list';
import { PartyAvatar } from '../../../shared/ui/party-avatar';
import { QueryView } from '../../../shared/ui/query-view';
import { type InboxThread, useInbox, useThreads } from './message-queries';
import { otherPartyOf, ThreadDialog } from './thread-dialog';
import { UnreadBadge } from './unread-badge';

function InboxRow({ thread, onOpen }: { thread: InboxThread; onOpen: () => void }): ReactNode {
  const { t, language } = useLocale();
  const { lastMessage, lastMessageAt = '', unreadCount, mySide } = thread;
  const party = otherPartyOf(thread);
  return (
    <li>
      <ListItemButton onClick={onOpen} sx={{ gap: 1.5, py: 1.25 }}>
        <PartyAvatar party={party} />
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Stack direction="row" sx={{ columnGap: 1.5, alignItems: 'baseline', flexWrap: 'wrap' }}>
            <Typography sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>
              <bdi>{fullNameOf(party)}</bdi>
            </Typography>
            <Hint>
              <bdi dir="ltr">{thread.reference}</bdi>
            </Hint>
            <Hint>{formatDateTime(lastMessageAt, language)}</Hint>
            <UnreadBadge count={unreadCount} />
          </Stack>
          <Hint noWrap color={unreadCount > 0 ? 'textPrimary' : 'textSecondary'}>
            {lastMessage.side === mySide && `${t('messages.inbox.us')} `}
            <bdi>
              {lastMessage.text ?? t(lastMessage.hasFile ? 'messages.inbox.file' : 'messages.erased')}
            </bdi>
          </Hint>
        </Box>
      </ListItemButton>
    </li>
  );
}

/** Whether a thread still takes messages follows from its subject, which the inbox does not read. */
function Conversation({ chosen, onClose }: { chosen: InboxThread; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const threads = useThreads(chosen.subjectId);
  const thread = threads.data?.find(({ carrier }) => carrier._id === chosen.carrier._id);
  if (thread) return <ThreadDialog opened={thread} linksToSubject onClose={onClose} />;
  return (
    threads.isError && (
      <AppDialog title={t('messages.title')} onClose={onClose}>
        <QueryView query={threads}>{() => null}</QueryView>
      </AppDialog>
    )
  );
}

export default function InboxPage({ side }: { side: Side }): ReactNode {
  const { t } = useLocale();
  const { params, paging, change } = useListAddress();
  const isUnread = params.has('unread') || undefined;
  const inbox = useInbox({ ...paging, as: side, isUnread });
  const [chosen, setChosen] = useState<InboxThread>();
  const unreadOnly = (
    <FormControlLabel
      label={t('messages.inbox.unreadOnly')}
      control={
        <Switch
          checked={Boolean(isUnread)}
          onChange={(_event, isOn) => change({ unread: isOn ? 'true' : '' })}
        />
      }
    />
  );
  const empty = (
    <EmptyState
      icon={<MessagesIcon />}
      title={t(isUnread ? 'messages.inbox.allRead' : 'messages.none')}
      hint={t('messages.inbox.emptyHint')}
    />
  );
  return (
    <>
      <PageHeader
        title={t('shell.inbox')}
        subtitle={t('messages.inbox.subtitle')}
        total={inbox.data?.total}
        action={unreadOnly}
      />
      <PagedList query={inbox} empty={empty}>
        {(threads) => (
          <DividedList>
            {threads.map((thread) => (
              <InboxRow
                key={thread.subjectId + thread.carrier._id}
                thread={thread}
                onOpen={() => setChosen(thread)}
              />
            ))}
          </DividedList>
        )}
      </PagedList>
      {chosen && <Conversation chosen={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}
