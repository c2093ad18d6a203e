import { Stack } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import type { AuthPanel } from '../../features/accounts/auth/auth-dialog';
import { recallAwaitedCode } from '../../features/accounts/auth/awaited-code';
import { LEGAL_DOCUMENTS, LEGAL_PATHS } from '../../shared/routing/legal-paths';
import { useWantedPage } from '../../shared/routing/wanted-page';
import { Loading } from '../../shared/ui/loading';
import { OneByOne } from './frame/one-by-one';
import { PublicFooter } from './frame/public-footer';
import { PublicHeader } from './frame/public-header';
import { LandingPage } from './landing/landing-page';

const AuthDialog = lazy(() => import('../../features/accounts/auth/auth-dialog'));
const JoinPage = lazy(() => import('./join-page'));
const LegalPage = lazy(() => import('./legal/legal-page'));
const ResetPasswordPage = lazy(() => import('./reset-password-page'));

const RESET_PATHS = ['reset-password/:token', 'reset-password/:any/:token', 'new-password/:token'];

export function PublicArea(): ReactNode {
  const wantedPage = useWantedPage();
  const [panel, setPanel] = useState<AuthPanel | undefined>(() => {
    if (recallAwaitedCode()) return 'phone';
    return wantedPage ? 'signIn' : undefined;
  });
  return (
    <Stack sx={{ minHeight: '100dvh' }}>
      <PublicHeader onOpen={setPanel} />
      <Stack component="main" id="content" tabIndex={-1} sx={{ flex: 1, outline: 0 }}>
        <Suspense fallback={<Loading />}>
          <Routes>
            <Route index element={<LandingPage onOpen={setPanel} />} />
            {LEGAL_DOCUMENTS.map((name) => (
              <Route key={name} path={LEGAL_PATHS[name]} element={<LegalPage name={name} />} />
            ))}
            {RESET_PATHS.map((path) => (
              <Route
                key={path}
                path={path}
                element={<ResetPasswordPage onExpired={() => setPanel('forgot')} />}
              />
            ))}
            <Route path="join/:token" element={<JoinPage onSignIn={() => setPanel('signIn')} />} />
            <Route path="*" element={<Navigate to="/" replace />} />
          </Routes>
        </Suspense>
      </Stack>
      <OneByOne>{[<PublicFooter key="footer" />]}</OneByOne>
      <Suspense>{panel && <AuthDialog opensOn={panel} onClose={() => setPanel(undefined)} />}</Suspense>
    </Stack>
  );
}
