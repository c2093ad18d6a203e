import { SECOND_MS } from '@domain/core/calendar';
import { isDriverLanguage } from '@domain/core/language';
import { createStore } from '../../shared/state/store';
import { type KeptIncident, type KeptTrip, type Proof, type Report, withReport } from './offline/kept-trip';
import {
  BACKGROUND_SYNC_TAG,
  forgetOldTrips,
  refreshTrip,
  sendAllWaiting,
  sendWaiting,
} from './offline/sync';
import { changeKept, onKeptChange, readKept } from './offline/trip-store';

const SYNC_EVERY_MS = 30 * SECOND_MS;

/** The page shows one trip for as long as it lives: that of its address, /driver/{token}. */
export const token = location.pathname.split('/')[2] ?? '';

export const keptStore = createStore<KeptTrip>({ token, waiting: [] });
/** How the latest attempt to reach the server went. */
export const signalStore = createStore<'unknown' | 'reached' | 'lost'>('unknown');
/** Whether the page itself would open again without signal. */
export const isShellKeptStore = createStore(false);

/** Background Sync exists only in Chromium. */
let registration:
  (ServiceWorkerRegistration & { sync?: { register: (tag: string) => Promise<void> } }) | undefined;

async function showKept(): Promise<void> {
  keptStore.set(await readKept(token));
}

export async function change(update: (kept: KeptTrip) => KeptTrip): Promise<void> {
  await changeKept(token, update);
  await showKept();
}

async function sync(): Promise<void> {
  const isReached = (await sendWaiting(token)) && (await refreshTrip(token));
  await showKept();
  signalStore.set(isReached ? 'reached' : 'lost');
}

/** As `sync`, but shows that it is trying, since the driver asked. */
export function syncNow(): Promise<void> {
  signalStore.set('unknown');
  return sync();
}

/** It is on the phone before anything is sent, so the signal decides only when it arrives. */
async function keepAndSend(update: (kept: KeptTrip) => KeptTrip): Promise<void> {
  await change(update);
  // If the browser refuses, the page sends it, now or when it is next opened.
  registration?.sync?.register(BACKGROUND_SYNC_TAG).catch(() => undefined);
  void sync();
}

export function takeStep(move: Omit<Report, 'happenedAt'>, proof?: Proof): Promise<void> {
  const report = { ...move, happenedAt: new Date().toISOString() };
  return keepAndSend((kept) => withReport(kept, report, proof));
}

export function reportIncident(told: Omit<KeptIncident, 'key' | 'happenedAt'>): Promise<void> {
  const incident = {
    ...told,
    key: crypto.getRandomValues(new Uint32Array(3)).join('-'),
    happenedAt: new Date().toISOString(),
  };
  return keepAndSend((kept) => ({ ...kept, incidents: [...(kept.incidents ?? []), incident] }));
}

export async function retryRefused(): Promise<void> {
  await change((kept) => ({ ...kept, refusal: undefined }));
  await sync();
}

export function discardUnsent(): Promise<void> {
  return change((kept) => ({ ...kept, waiting: [], refusal: undefined, proof: undefined }));
}

async function syncEveryTrip(): Promise<void> {
  await Promise.all([sync(), sendAllWaiting()]);
}

/** Counts from the end of each round, so that rounds never pile up behind a slow upload. */
async function keepSyncing(): Promise<void> {
  await (document.hidden ? sendAllWaiting() : syncEveryTrip());
  setTimeout(() => void keepSyncing(), SYNC_EVERY_MS);
}

async function keepShell(): Promise<void> {
  // Plain http has no service workers, and the development server builds none.
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  // Should this fail, the page works online, and an earlier worker stays in charge. Until it is done, `ready`
  // would answer the app's own worker, which keeps nothing offline.
  await navigator.serviceWorker.register('/driver-worker.js', { scope: '/driver/' }).catch(() => undefined);
  registration = await navigator.serviceWorker.ready;
  isShellKeptStore.set(true);
}

/** Resolves as soon as what the phone remembers can be shown. */
export async function openTrip(): Promise<void> {
  onKeptChange(token, () => void showKept());
  const givenLanguage = new URLSearchParams(location.search).get('lang');
  await (isDriverLanguage(givenLanguage) ? change((kept) => ({ ...kept, givenLanguage })) : showKept());
  addEventListener('online', () => void syncEveryTrip());
  addEventListener('offline', () => signalStore.set('lost'));
  document.addEventListener('visibilitychange', () => {
    // Leaving may be the last chance to store what only the memory has.
    void (document.hidden ? showKept() : syncEveryTrip());
  });
  void keepSyncing();
  void keepShell();
  void forgetOldTrips(token);
}
