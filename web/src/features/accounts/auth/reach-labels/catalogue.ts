import type { Catalogue } from '../../../../shared/i18n/labels';

/** Those of codes, channels and the installed app, which neither the landing page nor a home page should wait for. */
export const REACH_LABELS: Catalogue = { en: () => import('./reach.en'), ar: () => import('./reach.ar') };
