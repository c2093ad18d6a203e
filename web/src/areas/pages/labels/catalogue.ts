import type { Catalogue } from '../../../shared/i18n/labels';

/** Those of tenders and reports, which no home page should wait for. */
export const BUYING_LABELS: Catalogue = { en: () => import('./buying.en'), ar: () => import('./buying.ar') };
