import TeamIcon from '@mui/icons-material/GroupsOutlined';
import IntegrationIcon from '@mui/icons-material/HubOutlined';
import ReportIcon from '@mui/icons-material/BarChartOutlined';
import BellIcon from '@mui/icons-material/NotificationsNoneOutlined';
import ProfileIcon from '@mui/icons-material/PersonOutlined';
import type { PropsWithChildren, ReactNode } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router';
import { hasDuty } from '@domain/accounts/teams';
import { useLocale } from '../../shared/i18n/locale';
import { DutyRoutes } from '../../shared/routing/duty';
import { useVisit } from '../../shared/routing/visit';
import {
  ContractPage,
  IntegrationsPage,
  NotificationsPage,
  ProfilePage,
  ReportsPage,
  ShipmentPage,
  TeamPage,
  TenderListPage,
  TenderPage,
} from '../pages/lazy-pages';
import { OfferRedirect } from '../pages/offer-redirect';
import { AreaFrame } from './area-frame';
import type { NavItem } from './sidebar';

const COMMON: NavItem[] = [
  { path: 'reports', label: 'shell.reports', Icon: ReportIcon },
  { path: 'team', label: 'team.title', Icon: TeamIcon, duty: 'ownership' },
  { path: 'integrations', label: 'shell.integrations', Icon: IntegrationIcon, duty: 'ownership' },
  { path: 'notifications', label: 'notifications.title', Icon: BellIcon },
  { path: 'profile', label: 'account.profile', Icon: ProfileIcon },
];

/** The client's or the carrier's area, with the routes that both have. Its children are the area's own routes. */
export function AreaShell({ navigation, children }: PropsWithChildren<{ navigation: NavItem[] }>): ReactNode {
  const { t } = useLocale();
  const { area, user } = useVisit();
  const { pathname } = useLocation();
  const items = [...navigation, ...COMMON]
    .filter(({ duty = 'reading' }) => hasDuty(user.teamRole, duty))
    .map((item) => ({ ...item, label: t(item.label) }));
  return (
    <AreaFrame navigation={[{ items }]}>
      <Routes>
        {children}
        <Route path="contracts/:id" element={<ContractPage key={pathname} />} />
        <Route path="tenders" element={<TenderListPage />} />
        <Route path="tenders/:id" element={<TenderPage key={pathname} />} />
        <Route path="reports" element={<ReportsPage />} />
        <Route path="shipments/:id" element={<ShipmentPage />} />
        <Route path="offers/:id" element={<OfferRedirect />} />
        <Route path="notifications" element={<NotificationsPage />} />
        <Route path="others/:id?" element={<Navigate to={`/${area}/notifications`} replace />} />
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
