import MenuIcon from '@mui/icons-material/MenuOutlined';
import { IconButton, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { SearchButton } from '../../features/freight/control-room/search-button';
import { CreditSummary } from '../../features/ledger/credit-summary';
import { NotificationBell } from '../../features/core/notifications/notification-bell';
import { useLocale } from '../../shared/i18n/locale';
import { useVisit } from '../../shared/routing/visit';
import { Hint } from '../../shared/ui/heading';
import { UserMenu } from './user-menu';

interface TopBarProps {
  unreadCount: number;
  onOpenDrawer: () => void;
}

export function TopBar({ unreadCount, onOpenDrawer }: TopBarProps): ReactNode {
  const { t } = useLocale();
  const { area } = useVisit();
  // On a phone the credit takes the place of the area's name.
  const hasCredit = area === 'client';
  return (
    <Stack
      component="header"
      direction="row"
      spacing={{ xs: 0.25, sm: 1 }}
      sx={{
        position: 'sticky',
        top: 0,
        zIndex: 'appBar',
        alignItems: 'center',
        height: 64,
        px: { xs: 1, sm: 3, lg: 4 },
        borderBottom: 1,
        borderColor: 'divider',
        bgcolor: 'background.paper',
      }}
    >
      <IconButton aria-label={t('shell.openMenu')} onClick={onOpenDrawer} sx={{ display: { md: 'none' } }}>
        <MenuIcon />
      </IconButton>
      <Hint
        sx={{
          flexShrink: 0,
          mr: 'auto',
          fontWeight: 500,
          display: { xs: hasCredit ? 'none' : 'block', sm: 'block' },
        }}
      >
        {t(`account.area.${area}`)}
      </Hint>
      {hasCredit && <CreditSummary />}
      {area !== 'admin' && <SearchButton side={area} />}
      <NotificationBell unreadCount={unreadCount} />
      <UserMenu />
    </Stack>
  );
}
