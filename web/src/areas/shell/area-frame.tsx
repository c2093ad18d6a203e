import { Box, Link, Stack } from '@mui/material';
import { type PropsWithChildren, type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import { NewTerms } from '../../features/accounts/profile/new-terms';
import { LiveUpdates } from '../../features/core/live/live-updates';
import { useUnreadCount } from '../../features/core/notifications/notification-queries';
import { useLocale } from '../../shared/i18n/locale';
import { useBackCloses } from '../../shared/routing/back-closes';
import { Loading } from '../../shared/ui/loading';
import { type NavGroup, Sidebar } from './sidebar';
import { TopBar } from './top-bar';

const SKIP_LINK = {
  position: 'fixed',
  top: -100,
  left: 8,
  zIndex: 'tooltip',
  p: 1.5,
  borderRadius: 1,
  bgcolor: 'background.paper',
  '&:focus': { top: 8 },
};

/** The sidebar and the top bar around a page of a signed-in area. */
export function AreaFrame({
  navigation,
  children,
}: PropsWithChildren<{ navigation: NavGroup[] }>): ReactNode {
  const { t } = useLocale();
  const unreadCount = useUnreadCount();
  const [isDrawerOpen, setIsDrawerOpen] = useState(false);
  useBackCloses(() => setIsDrawerOpen(false), isDrawerOpen);

  // A new page starts at its top, for the eye and for the keyboard. Going back keeps the browser's place.
  const { pathname } = useLocation();
  const isGoingBack = useNavigationType() === NavigationType.Pop;
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef<string>(undefined);
  useEffect(() => {
    if (shownPath.current !== pathname && !isGoingBack) {
      window.scrollTo(0, 0);
      // A dialog that was opened while the page was still coming keeps the keyboard.
      if (!document.activeElement?.closest('.MuiDialog-root')) main.current?.focus({ preventScroll: true });
    }
    shownPath.current = pathname;
  }, [pathname, isGoingBack]);

  return (
    <Stack direction="row" sx={{ minHeight: '100dvh' }}>
      <Link href="#content" sx={SKIP_LINK}>
        {t('common.skipToContent')}
      </Link>
      <LiveUpdates />
      <Sidebar
        groups={navigation}
        unreadCount={unreadCount}
        isDrawerOpen={isDrawerOpen}
        onCloseDrawer={() => setIsDrawerOpen(false)}
      />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <TopBar unreadCount={unreadCount} onOpenDrawer={() => setIsDrawerOpen(true)} />
        <Stack
          ref={main}
          component="main"
          id="content"
          tabIndex={-1}
          spacing={3}
          sx={{ maxWidth: 1240, mx: 'auto', p: { xs: 2, sm: 3, lg: 4 }, outline: 0 }}
        >
          <NewTerms />
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </Stack>
      </Box>
    </Stack>
  );
}
