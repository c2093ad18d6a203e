import { type ComponentType, lazy, type ReactNode, useState } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router';
import { type Area, AREAS, homeAreaOf, mayEnter } from '@domain/core/roles';
import { PAGE_LABELS } from '../areas/pages/labels/catalogue';
import { PublicArea } from '../areas/public/public-area';
import { visitorLinkAt } from '../areas/public/visitor-links';
import { REACH_LABELS } from '../features/accounts/auth/reach-labels/catalogue';
import { hasLeftSession, sessionStore } from '../shared/api/session';
import { lazyLabelled } from '../shared/i18n/lazy-labelled';
import { VisitContext } from '../shared/routing/visit';
import { useWantedPage } from '../shared/routing/wanted-page';
import { useStore } from '../shared/state/store';
import { PRODUCT_LABELS } from './labels/catalogues';

function lazyArea(load: () => Promise<{ default: ComponentType }>): ComponentType {
  return lazyLabelled(load, PRODUCT_LABELS);
}

const AREA_ROUTES: Record<Area, ComponentType> = {
  client: lazyArea(() => import('../areas/client/client-area')),
  carrier: lazyArea(() => import('../areas/carrier/carrier-area')),
  admin: lazyLabelled(() => import('../areas/admin/admin-area'), PRODUCT_LABELS, PAGE_LABELS),
};
const TrackingPage = lazyLabelled(() => import('../areas/public/tracking-page'), PRODUCT_LABELS, PAGE_LABELS);
const UnsubscribePage = lazyLabelled(
  () => import('../areas/public/unsubscribe-page'),
  PRODUCT_LABELS,
  REACH_LABELS,
);
const VerifyEmailPage = lazyLabelled(
  () => import('../areas/public/verify-email-page'),
  PRODUCT_LABELS,
  REACH_LABELS,
);
const CarryForPage = lazyLabelled(
  () => import('../areas/public/carry-for-page'),
  PRODUCT_LABELS,
  PAGE_LABELS,
);
const SignedInPage = lazy(() => import('../areas/public/signed-in-page'));

function ToSignIn(): ReactNode {
  const { pathname, search, hash } = useLocation();
  return <Navigate to="/" replace state={hasLeftSession() ? undefined : pathname + search + hash} />;
}

function GuardedArea({ area }: { area: Area }): ReactNode {
  const user = useStore(sessionStore);
  if (!user) return <ToSignIn />;
  if (!mayEnter(user.role, area)) return <Navigate to="/" replace />;
  const AreaRoutes = AREA_ROUTES[area];
  return (
    <VisitContext key={user._id} value={{ user, area }}>
      <AreaRoutes />
    </VisitContext>
  );
}

function PublicOrHome(): ReactNode {
  const user = useStore(sessionStore);
  const [tokenOnArrival] = useState(user?.access_token);
  const link = visitorLinkAt(useLocation().pathname);
  const wantedPage = useWantedPage();
  const homeArea = user && homeAreaOf(user.role);
  if (!homeArea) return <PublicArea />;
  // Somebody who signed in or joined on the link's own page has finished with it.
  if (link && user.access_token === tokenOnArrival)
    return <SignedInPage link={link} email={user.email || (user.phoneNumber ?? '')} />;
  return <Navigate to={wantedPage ?? `/${homeArea}/home`} replace />;
}

export function AppRoutes(): ReactNode {
  return (
    <Routes>
      {AREAS.map((area) => (
        <Route key={area} path={`${area}/*`} element={<GuardedArea area={area} />} />
      ))}
      <Route path="track/:token" element={<TrackingPage />} />
      <Route path="carry-for/:token" element={<CarryForPage />} />
      <Route path="unsubscribe/:token" element={<UnsubscribePage />} />
      <Route path="verify-email/:token" element={<VerifyEmailPage />} />
      <Route path="*" element={<PublicOrHome />} />
    </Routes>
  );
}
