import ReportIcon from '@mui/icons-material/AssessmentOutlined';
import QueueIcon from '@mui/icons-material/MonitorHeartOutlined';
import BellIcon from '@mui/icons-material/NotificationsNoneOutlined';
import SettingsIcon from '@mui/icons-material/SettingsOutlined';
import HomeIcon from '@mui/icons-material/SpaceDashboardOutlined';
import type { PropsWithChildren, ReactNode } from 'react';
import { useResourceDefinitions } from 'react-admin';
import { found } from '@domain/errors';
import { useRates } from '../../features/ledger/credit-queries';
import { useVisit } from '../../shared/routing/visit';
import { AreaFrame } from '../shell/area-frame';
import type { NavItem } from '../shell/sidebar';
import { type Label, useConsoleLocale } from './i18n/console-locale';
import { RESOURCES } from './resources/all';
import { OTHER_PATHS, type ResourceName } from './resources/resource';
import { SecondFactorGate } from './second-factor-gate';

function listItem(name: ResourceName, covers?: ResourceName[]): NavItem<Label> {
  const { Icon } = found(RESOURCES.find((resource) => resource.name === name));
  return { path: OTHER_PATHS[name] ?? name, covers, label: `admin.resources.${name}.title`, Icon };
}

const NAVIGATION: { title?: Label; items: NavItem<Label>[] }[] = [
  {
    items: [
      { path: 'home', label: 'admin.dashboard.title', Icon: HomeIcon },
      listItem('shipments'),
      listItem('offers'),
      listItem('contracts'),
      listItem('tenders'),
      listItem('partners', ['company-papers']),
      listItem('clients'),
      listItem('drivers'),
      listItem('trucks'),
      { path: 'notifications', label: 'notifications.title', Icon: BellIcon },
    ],
  },
  {
    title: 'admin.nav.finance',
    items: [
      listItem('balances'),
      listItem('top-ups', ['statement-lines', 'card-payments']),
      listItem('receipts'),
      listItem('bills'),
      listItem('invoices'),
      listItem('payouts'),
      listItem('approvals'),
      { path: 'reports', label: 'admin.reports.title', Icon: ReportIcon },
    ],
  },
  {
    title: 'admin.nav.operations',
    items: [
      listItem('contact-messages'),
      listItem('audit'),
      { path: 'queues', label: 'admin.queues.title', Icon: QueueIcon },
      listItem('admins'),
      { path: 'settings', label: 'admin.settings.title', Icon: SettingsIcon },
    ],
  },
];

export function ConsoleLayout({ children }: PropsWithChildren): ReactNode {
  const { t } = useConsoleLocale();
  const { hasSecondFactor } = useVisit().user;
  // react-admin registers the resources only after its first render.
  const hasResources = Object.keys(useResourceDefinitions()).length > 0;
  if (useRates().data?.adminsNeedSecondFactor && !hasSecondFactor) return <SecondFactorGate />;
  const navigation = NAVIGATION.map(({ title, items }) => ({
    title: title && t(title),
    items: items.map((item) => ({ ...item, label: t(item.label) })),
  }));
  return <AreaFrame navigation={navigation}>{hasResources && children}</AreaFrame>;
}
