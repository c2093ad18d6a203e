import type { SvgIconComponent } from '@mui/icons-material';
import CollapseIcon from '@mui/icons-material/KeyboardDoubleArrowLeftOutlined';
import ExpandIcon from '@mui/icons-material/KeyboardDoubleArrowRightOutlined';
import { Box, Drawer, List, ListItem, ListItemButton, Stack, Tooltip, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { NavLink, useLocation } from 'react-router';
import type { DutyName } from '@domain/accounts/teams';
import { formatTotal } from '../../shared/format/numbers';
import type { LabelKey } from '../../shared/i18n/labels';
import { useLocale } from '../../shared/i18n/locale';
import { useVisit } from '../../shared/routing/visit';
import { recall, remember } from '../../shared/state/storage';
import { COLORS } from '../../shared/theme/colors';
import { ON_TEAL } from '../../shared/theme/component-styles';
import { MIRRORED, VISUALLY_HIDDEN } from '../../shared/theme/styles';
import { IconAction } from '../../shared/ui/icon-action';
import { Logo } from '../../shared/ui/logo';

export interface NavItem<Label = LabelKey> {
  /** Within the area, as in its routes. */
  path: string;
  /** The other tabs of its page. */
  covers?: string[];
  label: Label;
  Icon: SvgIconComponent;
  /** Shown only to those who have it. */
  duty?: DutyName;
  /** Of what is unread there. */
  count?: number;
}

export interface NavGroup {
  title?: string;
  items: NavItem<string>[];
}

const WIDTH_PX = { expanded: 248, collapsed: 72 };

/** More would not fit a laptop's screen. */
const MOST_ROOMY_LINES = 12;

const NAV_LINK = {
  gap: 1.5,
  minHeight: 46,
  px: 1.5,
  borderRadius: 1,
  fontSize: '0.9375rem',
  fontWeight: 500,
  color: COLORS.onTealMuted,
  '&:hover': { color: COLORS.paper, bgcolor: 'rgb(255 255 255 / 6%)' },
  '&[aria-current=page], &.Mui-selected': {
    color: COLORS.paper,
    bgcolor: 'rgb(255 255 255 / 12%)',
    svg: { color: COLORS.amber },
  },
};

const COUNT = {
  ml: 'auto',
  px: 0.75,
  borderRadius: 2,
  fontSize: '0.75rem',
  fontWeight: 600,
  color: COLORS.ink,
  bgcolor: COLORS.amber,
};

const GROUP_TITLE = { px: 1.5, pt: 0.5, fontWeight: 600, color: COLORS.onTealMuted };

const SCROLLING = {
  flex: 1,
  px: 1.5,
  overflow: 'hidden auto',
  scrollbarWidth: 'thin',
  scrollbarColor: `${COLORS.tealBright} transparent`,
};

interface NavigationProps {
  groups: NavGroup[];
  unreadCount: number;
  isCollapsed?: boolean;
  onNavigate?: () => void;
}

function Navigation({ groups, unreadCount, isCollapsed = false, onNavigate }: NavigationProps): ReactNode {
  const { direction } = useLocale();
  const { area } = useVisit();
  const { pathname } = useLocation();
  const lines = groups.reduce((sum, { title, items }) => sum + items.length + (title ? 1 : 0), 0);
  const isDense = lines > MOST_ROOMY_LINES;

  const linkTo = ({
    path,
    covers = [],
    label,
    Icon,
    count = path === 'notifications' ? unreadCount : 0,
  }: NavItem<string>): ReactNode => (
    <ListItem key={path} disablePadding>
      <Tooltip
        describeChild
        title={isCollapsed ? label : ''}
        placement={direction === 'rtl' ? 'left' : 'right'}
      >
        <ListItemButton
          component={NavLink}
          to={`/${area}/${path}`}
          selected={covers.some((tab) => pathname.startsWith(`/${area}/${tab}`))}
          onClick={onNavigate}
          sx={[NAV_LINK, isDense && { minHeight: { xs: 44, md: 30 }, py: 0 }]}
        >
          <Icon />
          <Box component="span" sx={isCollapsed ? VISUALLY_HIDDEN : undefined}>
            {label}
          </Box>
          {count > 0 && (
            <Box component="span" sx={[COUNT, isCollapsed && { position: 'absolute', top: 0, right: -4 }]}>
              {formatTotal(count)}
            </Box>
          )}
        </ListItemButton>
      </Tooltip>
    </ListItem>
  );

  return (
    <>
      <Stack direction="row" sx={{ flexShrink: 0, alignItems: 'center', height: 64, px: 2.25 }}>
        <Logo markOnly={isCollapsed} />
      </Stack>
      <Box sx={SCROLLING}>
        {groups.map(({ title, items }) => (
          <Box key={title ?? ''} sx={title ? { pt: 0.5, borderTop: '1px solid rgb(255 255 255 / 12%)' } : {}}>
            {title && !isCollapsed && (
              <Typography component="p" variant="caption" sx={GROUP_TITLE}>
                {title}
              </Typography>
            )}
            <List aria-label={title} sx={{ display: 'grid', gap: isDense ? 0 : 0.5, py: isDense ? 0.5 : 1 }}>
              {items.map(linkTo)}
            </List>
          </Box>
        ))}
      </Box>
    </>
  );
}

interface SidebarProps extends Pick<NavigationProps, 'groups' | 'unreadCount'> {
  isDrawerOpen: boolean;
  onCloseDrawer: () => void;
}

/** A column that remembers whether it was collapsed; on a narrow screen, a drawer. */
export function Sidebar({ isDrawerOpen, onCloseDrawer, ...navigation }: SidebarProps): ReactNode {
  const { t } = useLocale();
  const [state, setState] = useState<keyof typeof WIDTH_PX>(
    recall('sidebar') === 'collapsed' ? 'collapsed' : 'expanded',
  );
  const isCollapsed = state === 'collapsed';
  const ToggleIcon = isCollapsed ? ExpandIcon : CollapseIcon;

  function toggle(): void {
    const next = isCollapsed ? 'expanded' : 'collapsed';
    remember('sidebar', next);
    setState(next);
  }

  return (
    <>
      <Box
        component="nav"
        aria-label={t('common.menu')}
        sx={{ ...ON_TEAL, display: { xs: 'none', md: 'block' }, flexShrink: 0, width: WIDTH_PX[state] }}
      >
        <Stack sx={{ position: 'sticky', top: 0, height: '100dvh' }}>
          <Navigation {...navigation} isCollapsed={isCollapsed} />
          <IconAction
            label={t(isCollapsed ? 'shell.expandMenu' : 'shell.collapseMenu')}
            onClick={toggle}
            sx={{ alignSelf: 'flex-start', mx: 2, my: 0.5, color: COLORS.onTealMuted }}
          >
            <ToggleIcon sx={MIRRORED} />
          </IconAction>
        </Stack>
      </Box>
      <Drawer
        open={isDrawerOpen}
        onClose={onCloseDrawer}
        slotProps={{ paper: { 'aria-label': t('common.menu'), sx: { ...ON_TEAL, width: 280 } } }}
      >
        <nav aria-label={t('common.menu')}>
          <Navigation {...navigation} onNavigate={onCloseDrawer} />
        </nav>
      </Drawer>
    </>
  );
}
