import BellIcon from '@mui/icons-material/NotificationsNoneOutlined';
import { Badge, Box, Button, Divider, IconButton, Popover, Stack, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { formatBadgeCount } from '../../../shared/format/numbers';
import { useLocale } from '../../../shared/i18n/locale';
import { useBackCloses } from '../../../shared/routing/back-closes';
import { useVisit } from '../../../shared/routing/visit';
import { useDropdownPlacement } from '../../../shared/ui/dropdown-placement';
import { QueryView } from '../../../shared/ui/query-view';
import { MarkAllButton } from './mark-all-button';
import { NoNotifications, NotificationList } from './notification-list';
import { useNotifications } from './notification-queries';

const DROPDOWN_SIZE = 5;

function NewestNotifications({ onOpen }: { onOpen: () => void }): ReactNode {
  const newest = useNotifications({ limit: DROPDOWN_SIZE, unreadFirst: true });
  return (
    <Box sx={{ '& > div': { m: 2 } }}>
      <QueryView query={newest}>
        {({ items }) =>
          items.length > 0 ? <NotificationList notices={items} onOpen={onOpen} /> : <NoNotifications />
        }
      </QueryView>
    </Box>
  );
}

export function NotificationBell({ unreadCount }: { unreadCount: number }): ReactNode {
  const { t, direction } = useLocale();
  const { area } = useVisit();
  const placement = useDropdownPlacement();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const close = (): void => {
    setAnchor(undefined);
  };
  useBackCloses(close, Boolean(anchor));
  // Its name holds what is written on it, for those who call it by voice.
  const name = t('notifications.bell', { smart_count: unreadCount }).replace(
    String(unreadCount),
    formatBadgeCount(unreadCount),
  );

  return (
    <>
      <IconButton
        aria-haspopup="dialog"
        aria-label={name}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Badge
          color="secondary"
          anchorOrigin={{ horizontal: direction === 'rtl' ? 'left' : 'right' }}
          badgeContent={unreadCount > 0 ? <bdi dir="ltr">{formatBadgeCount(unreadCount)}</bdi> : undefined}
        >
          <BellIcon />
        </Badge>
      </IconButton>
      <Popover
        {...placement}
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClose={close}
        slotProps={{
          paper: { role: 'dialog', 'aria-label': t('notifications.title'), sx: { width: 380, mt: 1 } },
        }}
      >
        <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', p: 1, pl: 2 }}>
          <Typography variant="h3" component="h2">
            {t('notifications.title')}
          </Typography>
          <MarkAllButton size="small" />
        </Stack>
        <Divider />
        <NewestNotifications onOpen={close} />
        <Divider />
        <Box sx={{ p: 0.5 }}>
          <Button fullWidth component={Link} to={`/${area}/notifications`} onClick={close}>
            {t('common.seeAll')}
          </Button>
        </Box>
      </Popover>
    </>
  );
}
