import { hasWorkers, startAppWorker } from '../features/accounts/reach/app-worker';
import { keepInstallOffer } from '../features/accounts/reach/install-offer';
import { sessionStore } from '../shared/api/session';
import { recall } from '../shared/state/storage';

async function prepareDevice(): Promise<void> {
  if (sessionStore.get()) await startAppWorker();
  if (!recall('push_users')) return;
  const { matchPushToSession } = await import('../features/accounts/reach/push-device');
  await matchPushToSession();
}

/** Keeps the worker and push in step with whoever is signed in. A visitor gets neither. */
export function followSessionsOnDevice(): void {
  keepInstallOffer();
  if (!hasWorkers()) return;
  let token: string | undefined | null = null;
  // One after another, so that a sign-out's unsubscribing cannot undo the next sign-in.
  let preparing = Promise.resolve();
  function follow(): void {
    if (token === sessionStore.get()?.access_token) return;
    token = sessionStore.get()?.access_token;
    // The app works without them, and the next visit tries again.
    preparing = preparing.then(prepareDevice).catch(() => undefined);
  }
  follow();
  sessionStore.subscribe(follow);
}
