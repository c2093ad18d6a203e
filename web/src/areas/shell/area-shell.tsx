import BellIcon from '@mui/icons-material/NotificationsNoneOutlined';
import ProfileIcon from '@mui/icons-material/PersonOutlined';
import type { PropsWithChildren, ReactNode } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router';
import { useLocale } from '../../shared/i18n/locale';
import { useVisit } from '../../shared/routing/visit';
import { ContractPage, NotificationsPage, ProfilePage, ShipmentPage } from '../pages/lazy-pages';
import { OfferRedirect } from '../pages/offer-redirect';
import { AreaFrame } from './area-frame';
import type { NavItem } from './sidebar';

const PERSONAL: NavItem[] = [
  { path: 'notifications', label: 'notifications.title', Icon: BellIcon },
  { path: 'profile', label: 'account.profile', Icon: ProfileIcon },
];

/** The client's or the carrier's area, with the routes that both have. Its children are the area's own routes. */
export function AreaShell({ navigation, children }: PropsWithChildren<{ navigation: NavItem[] }>): ReactNode {
  const { t } = useLocale();
  const { area } = useVisit();
  const { pathname } = useLocation();
  const items = [...navigation, ...PERSONAL].map((item) => ({ ...item, label: t(item.label) }));
  return (
    <AreaFrame navigation={[{ items }]}>
      <Routes>
        {children}
        <Route path="contracts/:id" element={<ContractPage key={pathname} />} />
        <Route path="shipments/:id" element={<ShipmentPage />} />
        <Route path="offers/:id" element={<OfferRedirect />} />
        <Route path="notifications" element={<NotificationsPage />} />
        <Route path="others/:id?" element={<Navigate to={`/${area}/notifications`} replace />} />
        <Route path="profile" element={<ProfilePage />} />
        <Route path="*" element={<Navigate to="/" replace />} />
      </Routes>
    </AreaFrame>
  );
}
