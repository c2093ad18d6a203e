import type { PushPayload } from '@domain/core/push-payload';
import { OFFLINE_PAGE } from './offline-page';

// It has no cache, so it can serve neither a stale app nor somebody's data.

declare const self: ServiceWorkerGlobalScope;

const APP_PAGE = /^\/($|client\/|carrier\/)/;

function offlinePage(): Response {
  return new Response(OFFLINE_PAGE, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}

function show({ text, url, lang, tag }: PushPayload): Promise<void> {
  const isArabic = lang === 'ar';
  return self.registration.showNotification(isArabic ? 'لُبان' : 'Luban', {
    body: text,
    lang,
    dir: isArabic ? 'rtl' : 'ltr',
    tag,
    icon: '/icon-192.png',
    data: url,
  });
}

/** A window on another page is left alone, since it may hold a half-filled form. */
async function open(url: string): Promise<void> {
  const { pathname } = new URL(url, self.origin);
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const shown = windows.find((window) => new URL(window.url).pathname === pathname);
  await (shown ? shown.focus() : self.clients.openWindow(url));
}

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate' && APP_PAGE.test(new URL(request.url).pathname))
    event.respondWith(fetch(request).catch(offlinePage));
});

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json() as PushPayload));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data as string));
});
