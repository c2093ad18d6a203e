import './catalogues';
import pagesAr from '../../areas/pages/labels/pages.ar';
import pagesEn from '../../areas/pages/labels/pages.en';
import reachAr from '../../features/accounts/auth/reach-labels/reach.ar';
import reachEn from '../../features/accounts/auth/reach-labels/reach.en';
import productAr from './product.ar';
import productEn from './product.en';
import publicAr from './public.ar';
import publicEn from './public.en';

/** For tests. The app loads one language, a catalogue at a time. */
export const EVERY_LABEL = {
  en: [...publicEn, ...productEn, ...pagesEn, ...reachEn],
  ar: [...publicAr, ...productAr, ...pagesAr, ...reachAr],
};
