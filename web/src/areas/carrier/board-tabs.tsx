import { Stack, Tab, Tabs, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useLocale } from '../../shared/i18n/locale';
import { Total } from '../../shared/ui/heading';
import { PageTitle } from '../../shared/ui/page-title';

const TABS = [
  ['loads', '/carrier/load-board'],
  ['trucks', '/carrier/empty-trucks'],
  ['alerts', '/carrier/lane-alerts'],
] as const;

interface BoardTabsProps {
  tab: (typeof TABS)[number][0];
  title: string;
  total?: number;
}

/** The heading of the board's three pages. It has no subtitle, so that a phone shows a load at once. */
export function BoardTabs({ tab, title, total }: BoardTabsProps): ReactNode {
  const { t } = useLocale();
  return (
    <Stack
      direction={{ xs: 'column', sm: 'row' }}
      sx={{
        justifyContent: 'space-between',
        alignItems: { sm: 'center' },
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <PageTitle title={title} />
      <Typography variant="h1">
        {title}
        <Total total={total} />
      </Typography>
      <Tabs value={tab} aria-label={t('shell.loadBoard')}>
        {TABS.map(([name, to]) => (
          <Tab
            key={name}
            value={name}
            component={Link}
            to={to}
            label={t(`loadBoard.tab.${name}`)}
            sx={{ minWidth: 0, px: { xs: 1, sm: 2 } }}
          />
        ))}
      </Tabs>
    </Stack>
  );
}

/** What a tab is for, beside its one button. */
export function TabIntro({ text, action }: { text: string; action: ReactNode }): ReactNode {
  return (
    <Stack
      direction="row"
      sx={{ flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between', gap: 2 }}
    >
      <Typography color="textSecondary" sx={{ flex: '1 1 280px' }}>
        {text}
      </Typography>
      {action}
    </Stack>
  );
}
