import type { Catalogue } from '../../../shared/i18n/labels';

/** Those that no home page shows, and so should not wait for. */
export const PAGE_LABELS: Catalogue = { en: () => import('./pages.en'), ar: () => import('./pages.ar') };
