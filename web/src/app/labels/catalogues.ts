import type pages from '../../areas/pages/labels/pages.en';
import type reach from '../../features/accounts/auth/reach-labels/reach.en';
import type { Catalogue } from '../../shared/i18n/labels';
import type product from './product.en';
import type publicSite from './public.en';

declare module '../../shared/i18n/labels' {
  interface Register {
    features: (typeof publicSite | typeof product | typeof pages | typeof reach)[number];
  }
}

/** What every visit starts with: enough for the public site, signing in and joining a team. */
export const PUBLIC_LABELS: Catalogue = { en: () => import('./public.en'), ar: () => import('./public.ar') };

/** What every signed-in area needs. */
export const PRODUCT_LABELS: Catalogue = {
  en: () => import('./product.en'),
  ar: () => import('./product.ar'),
};
