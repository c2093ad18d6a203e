import { Box } from '@mui/material';
import { type ReactNode, useEffect, useState } from 'react';
import { sessionStore } from '../../../shared/api/session';
import type { Notice } from '../../../shared/api/types';
import { useLocale } from '../../../shared/i18n/locale';
import { useStore } from '../../../shared/state/store';
import { VISUALLY_HIDDEN } from '../../../shared/theme/styles';
import { setUnreadCount } from '../notifications/notification-queries';
import { LiveConnection } from './live-connection';
import { cancelNewsRefresh, refreshForNews } from './news-refresh';
import { cancelRefresh, refreshScreen } from './screen-refresh';

/** Returns the way to stop. A hidden tab gives its connection up, since a browser has only six for each host. */
function followWhileVisible(onNotice: (notice: Notice) => void): () => void {
  let latest: Notice | undefined;
  const connection = new LiveConnection({
    onNotice(notice) {
      latest = notice;
      onNotice(notice);
    },
    onSync({ unreadCount, changed, dealIds, spreadMs }) {
      setUnreadCount(unreadCount);
      if (changed && !dealIds) refreshForNews(changed, spreadMs, latest);
      else refreshScreen(dealIds);
    },
  });
  const adjust = (): void => (document.hidden ? connection.close() : connection.open());
  adjust();
  document.addEventListener('visibilitychange', adjust);
  window.addEventListener('online', adjust);
  return () => {
    document.removeEventListener('visibilitychange', adjust);
    window.removeEventListener('online', adjust);
    connection.close();
    cancelRefresh();
    cancelNewsRefresh();
  };
}

/** Keeps the screen current, and reads each new notification out to those who cannot see the badge. */
export function LiveUpdates(): ReactNode {
  const { t, language } = useLocale();
  const token = useStore(sessionStore)?.access_token;
  const [newest, setNewest] = useState<Notice>();
  // A stream belongs to the token and the language that opened it.
  useEffect(() => followWhileVisible(setNewest), [token, language]);
  return (
    <Box aria-live="polite" sx={VISUALLY_HIDDEN}>
      {newest && <p key={newest._id}>{t('notifications.arrived', { content: newest.content })}</p>}
    </Box>
  );
}
