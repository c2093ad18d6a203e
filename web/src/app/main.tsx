import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { visitorLinkAt } from '../areas/public/visitor-links';
import { confirmSession } from '../shared/api/confirm-session';
import { forgetReadsBetweenSessions } from '../shared/api/query-client';
import { followOtherTabs } from '../shared/api/session';
import { restoreLanguage } from '../shared/i18n/locale';
import { watchBack } from '../shared/routing/back-closes';
import { App } from './app';
import { followSessionsOnDevice } from './installed-app';
import { PUBLIC_LABELS } from './labels/catalogues';

async function start(): Promise<void> {
  const root = document.getElementById('root');
  if (!root) throw new Error('index.html has no #root');
  forgetReadsBetweenSessions();
  followOtherTabs();
  watchBack();
  const confirming = confirmSession();
  // Whoever follows a reset link often has a dead session stored, and must not be told that they are signed in.
  if (visitorLinkAt(window.location.pathname)) await confirming;
  // A transition renders in slices, so a slow phone keeps answering touches meanwhile.
  startTransition(() => {
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    );
  });
}

followSessionsOnDevice();
void restoreLanguage(PUBLIC_LABELS).then(start);
