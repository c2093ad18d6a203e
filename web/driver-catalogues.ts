import { createHash } from 'node:crypto';
import { ar } from './src/areas/driver/labels/ar.ts';
import { hi } from './src/areas/driver/labels/hi.ts';
import { ur } from './src/areas/driver/labels/ur.ts';

/**
 * The driver page's labels in each language but English, as the files that a phone fetches. They are data and not
 * modules, because a browser never tries again an import that has failed.
 */
export const CATALOGUES = Object.entries({ ar, ur, hi }).map(([language, labels]) => {
  const source = JSON.stringify(labels);
  const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
  return { language, source, fileName: `assets/driver-labels-${language}-${hash}.json` };
});

export const CATALOGUE_PATHS = JSON.stringify(
  Object.fromEntries(CATALOGUES.map(({ language, fileName }) => [language, `/${fileName}`])),
);
