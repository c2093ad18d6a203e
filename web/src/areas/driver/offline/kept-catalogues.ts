import { SECOND_MS } from '@domain/core/calendar';
import type { DriverLanguage } from '@domain/core/language';
import type { DriverLabels } from '../labels/en';

type Fetched = Exclude<DriverLanguage, 'en'>;

/** Written in by the build. A path changes whenever its labels do. */
declare const CATALOGUE_PATHS: Record<Fetched, string>;

const PATHS = CATALOGUE_PATHS;
const CACHE = 'driver-catalogues';
const TIMEOUT_MS = 15 * SECOND_MS;

export async function keptCatalogue(language: Fetched): Promise<DriverLabels | undefined> {
  try {
    const kept = await caches.match(PATHS[language], { cacheName: CACHE, ignoreVary: true });
    return (await kept?.json()) as DriverLabels | undefined;
  } catch {
    // Plain http has no caches, and a browser may block them.
    return undefined;
  }
}

/** From the phone, or else fetched and kept there. Undefined if it can be had from neither. */
export async function keepCatalogue(language: Fetched): Promise<DriverLabels | undefined> {
  let labels = await keptCatalogue(language);
  if (labels) return labels;
  try {
    const response = await fetch(PATHS[language], { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) return undefined;
    // Read before it is kept, since a Wi-Fi sign-in page answers 200 too.
    labels = (await response.clone().json()) as DriverLabels;
    await (await caches.open(CACHE)).put(PATHS[language], response);
  } catch {
    // Labels that came and could not be kept still serve until the page is closed.
  }
  return labels;
}

export async function dropOlderCatalogues(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys())
    if (!Object.values(PATHS).some((path) => request.url.endsWith(path))) await cache.delete(request);
}
