import { api, dataOf } from '../../../shared/api/client';
import { sessionStore } from '../../../shared/api/session';
import { recall, remember } from '../../../shared/state/storage';
import { hasWorkers, startAppWorker } from './app-worker';

export function canPush(): boolean {
  return hasWorkers() && 'PushManager' in window && 'Notification' in window;
}

/** The browser's permission is the site's. Push is only for those who have asked for it here themselves. */
function allowingUsers(): string[] {
  return recall('push_users')?.split(',') ?? [];
}

function noteChoice(userId: string, isAllowed: boolean): void {
  const users = [...allowingUsers().filter((id) => id !== userId), ...(isAllowed ? [userId] : [])];
  remember('push_users', users.join() || undefined);
}

export function isPushOnFor(userId: string): boolean {
  return canPush() && Notification.permission === 'granted' && allowingUsers().includes(userId);
}

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

async function subscribe(userId: string, pushKey: string): Promise<void> {
  const { pushManager } = await startAppWorker();
  const applicationServerKey = bytesOf(pushKey);
  const earlier = await pushManager.getSubscription();
  // One that was made for the operator's former key would refuse a new one.
  const earlierKey = earlier?.options.applicationServerKey;
  if (earlierKey && new Uint8Array(earlierKey).join() !== applicationServerKey.join())
    await earlier.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  // Somebody else may have signed in meanwhile.
  if (sessionStore.get()?._id !== userId) return;
  await api.PUT('/api/v0.1/profile/push', { body: { endpoint: subscription.endpoint, p256dh, auth } });
}

async function unsubscribe(): Promise<void> {
  const worker = await navigator.serviceWorker.getRegistration('/');
  await (await worker?.pushManager.getSubscription())?.unsubscribe();
  for (const shown of (await worker?.getNotifications()) ?? []) shown.close();
}

/** From a tap, which browsers require. Answers whether the person agreed. */
export async function allowPush(userId: string, pushKey: string): Promise<boolean> {
  if ((await Notification.requestPermission()) !== 'granted') return false;
  await subscribe(userId, pushKey);
  noteChoice(userId, true);
  return true;
}

export async function stopPush(userId: string): Promise<void> {
  await api.DELETE('/api/v0.1/profile/push');
  noteChoice(userId, false);
  await unsubscribe();
}

/**
 * The server ties a device to a session, so each new one registers it again. For anybody else the browser's
 * subscription ends, since a sign-out without signal has not told the server.
 */
export async function matchPushToSession(): Promise<void> {
  if (!canPush()) return;
  const userId = sessionStore.get()?._id;
  if (!userId || !isPushOnFor(userId)) return unsubscribe();
  const { pushKey } = await dataOf(api.GET('/api/v0.1/site'));
  if (pushKey) await subscribe(userId, pushKey);
}
