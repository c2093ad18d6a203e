import type { Side } from '@domain/core/roles';
import TeamIcon from '@mui/icons-material/GroupsOutlined';
import InboxIcon from '@mui/icons-material/ForumOutlined';
import IntegrationIcon from '@mui/icons-material/HubOutlined';
import ReportIcon from '@mui/icons-material/BarChartOutlined';
import BellIcon from '@mui/icons-material/NotificationsNoneOutlined';
import type { PropsWithChildren, ReactNode } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router';
import { hasDuty } from '@domain/accounts/teams';
import { useInbox } from '../../features/trust/messages/message-queries';
import { useLocale } from '../../shared/i18n/locale';
import { DutyRoutes } from '../../shared/routing/duty';
import { useVisit } from '../../shared/routing/visit';
import {
  CardOutcome,
  ContractPage,
  InboxPage,
  IntegrationsPage,
  NotificationsPage,
  ProfilePage,
  ReportsPage,
  ShipmentPage,
  TeamPage,
  TenderListPage,
  TenderPage,
  TodayPage,
} from '../pages/lazy-pages';
import { OfferRedirect } from '../pages/offer-redirect';
import { AreaFrame } from './area-frame';
import type { NavItem } from './sidebar';

const GROUPS = ['daily', 'fleet', 'contracts', 'company'] as const;
export type Menu = Partial<Record<(typeof GROUPS)[number], NavItem[]>>;

/** They follow an area's own entries. The profile is in the account's menu. */
const COMMON: Menu = {
  daily: [
    { path: 'inbox', label: 'shell.inbox', Icon: InboxIcon },
    { path: 'notifications', label: 'notifications.title', Icon: BellIcon },
  ],
  company: [
    { path: 'reports', label: 'shell.reports', Icon: ReportIcon },
    { path: 'team', label: 'team.title', Icon: TeamIcon, duty: 'ownership' },
    { path: 'integrations', label: 'shell.integrations', Icon: IntegrationIcon, duty: 'ownership' },
  ],
};

/** The client's or the carrier's area, with the routes that both have. Its children are the area's own routes. */
export function AreaShell({
  side,
  menu,
  children,
}: PropsWithChildren<{ side: Side; menu: Menu }>): ReactNode {
  const { t } = useLocale();
  const { user } = useVisit();
  const { pathname, search } = useLocation();
  const cardPaymentId = new URLSearchParams(search).get('card');
  const unread = useInbox({ as: side, isUnread: true, limit: 1 }).data?.total;
  const groups = GROUPS.map((group) => ({
    title: group === 'daily' ? undefined : t(`shell.group.${group}`),
    items: [...(menu[group] ?? []), ...(COMMON[group] ?? [])]
      .filter(({ duty = 'reading' }) => hasDuty(user.teamRole, duty))
      .map((item) => ({ ...item, label: t(item.label), count: item.path === 'inbox' ? unread : undefined })),
  }));
  return (
    <AreaFrame navigation={groups.filter(({ items }) => items.length > 0)}>
      {cardPaymentId && <CardOutcome id={cardPaymentId} />}
      <Routes>
        {children}
        <Route path="contracts/:id" element={<ContractPage key={pathname} />} />
        <Route path="tenders" element={<TenderListPage />} />
        <Route path="tenders/:id" element={<TenderPage key={pathname} />} />
        <Route path="today" element={<TodayPage side={side} />} />
        <Route path="inbox" element={<InboxPage side={side} />} />
        <Route path="reports" element={<ReportsPage />} />
        <Route path="shipments/:id" element={<ShipmentPage />} />
        <Route path="offers/:id" element={<OfferRedirect />} />
        <Route path="notifications" element={<NotificationsPage />} />
        <Route path="others/:id?" element={<Navigate to={`/${side}/notifications`} replace />} />
        <Route path="profile" element={<ProfilePage />} />
        <Route element={<DutyRoutes duty="ownership" />}>
          <Route path="team" element={<TeamPage />} />
          <Route path="integrations" element={<IntegrationsPage />} />
        </Route>
        <Route path="*" element={<Navigate to="/" replace />} />
      </Routes>
    </AreaFrame>
  );
}
