import { Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type Label, useConsoleLocale } from '../i18n/console-locale';

export interface LinkTab {
  to: string;
  label: Label;
}

/** Tabs that are links, so that each has an address. */
export function LinkTabs({ tabs, current }: { tabs: LinkTab[]; current: number }): ReactNode {
  const { t } = useConsoleLocale();
  return (
    <Tabs
      value={current}
      variant="scrollable"
      allowScrollButtonsMobile
      sx={{ borderBottom: 1, borderColor: 'divider', '.MuiTabs-scrollButtons.Mui-disabled': { width: 0 } }}
    >
      {tabs.map(({ to, label }) => (
        <Tab key={to} component={Link} to={to} label={t(label)} sx={{ minWidth: 0, px: 1.5 }} />
      ))}
    </Tabs>
  );
}
