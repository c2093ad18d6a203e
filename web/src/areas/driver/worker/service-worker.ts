import { dropOlderCatalogues, keepCatalogue } from '../offline/kept-catalogues';
import { languagesOf } from '../offline/kept-trip';
import { BACKGROUND_SYNC_TAG, sendAllWaiting } from '../offline/sync';
import { isStoreDurable, readAllKept } from '../offline/trip-store';

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build, so that every new build is a new worker with a cache of its own. */
declare const SHELL: { version: string; page: string; files: string[] };

declare global {
  interface ServiceWorkerGlobalScopeEventMap {
    sync: ExtendableEvent & { tag: string };
  }
}

const { version, page, files } = SHELL;
const CACHE_PREFIX = 'driver-shell-';
const CACHE = CACHE_PREFIX + version;

/** A new build's labels for the trips on the phone, whose next opening may be without signal. */
async function keepLanguagesInUse(): Promise<void> {
  const trips = (await readAllKept()).filter(({ trip }) => trip);
  for (const language of new Set(trips.map((kept) => languagesOf(kept)[0] ?? 'en')))
    if (language !== 'en' && !(await keepCatalogue(language))) throw new Error(`No labels in ${language}`);
}

/** All or nothing: if one file fails, the previous build stays in charge. */
async function keepShell(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([page, ...files]);
  // At a first visit the page fetches its own, and is better kept in English than not at all.
  if (self.registration.active) await keepLanguagesInUse();
  // An open page has all its code already, so it needs nothing more from the old cache.
  await self.skipWaiting();
}

async function dropOlderShells(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await dropOlderCatalogues();
  await self.clients.claim();
}

/** The cache comes first, because a weak signal is slower to fail than none. */
async function fromShell(path: string, request: Request): Promise<Response> {
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

async function sendOrAskAgain(): Promise<void> {
  // A failure makes the browser schedule another try. Storage that did not answer may hold reports too.
  if (!(await sendAllWaiting()) || !isStoreDurable()) throw new Error('Some reports may still be waiting');
}

self.addEventListener('install', (event) => event.waitUntil(keepShell()));
self.addEventListener('activate', (event) => event.waitUntil(dropOlderShells()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === 'navigate') event.respondWith(fromShell(page, request));
  else if (files.includes(pathname)) event.respondWith(fromShell(pathname, request));
});

self.addEventListener('sync', (event) => {
  if (event.tag === BACKGROUND_SYNC_TAG) event.waitUntil(sendOrAskAgain());
});
