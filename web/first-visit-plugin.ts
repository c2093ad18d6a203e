import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

const PAGE = 'index.html';
const I18N = 'src/shared/i18n';

/** The labels on top of the public English ones, which are part of the entry. Arabic starts with its public ones too. */
const PUBLIC_LABELS = { en: [], ar: [`${I18N}/ar-public.ts`, `${I18N}/rtl-cache.ts`] };
const HOME_LABELS = { en: [`${I18N}/en-home.ts`], ar: [...PUBLIC_LABELS.ar, `${I18N}/ar-home.ts`] };

const VISITS = [
  { name: 'landing page', budgetBytes: 200_000, screens: [], labels: PUBLIC_LABELS },
  {
    name: 'client home',
    budgetBytes: 300_000,
    screens: ['src/areas/client/client-area.tsx'],
    labels: HOME_LABELS,
  },
  {
    name: 'carrier home',
    budgetBytes: 300_000,
    screens: ['src/areas/carrier/carrier-area.tsx'],
    labels: HOME_LABELS,
  },
];

const ENGLISH_FONTS = /ibm-plex-sans-latin-[46]00-.*\.woff2$/;

/** The chunks of these sources and all that they import. Iterating a set also visits what is added on the way. */
function chunksOf(bundle: Rolldown.OutputBundle, sources: string[]): Rolldown.OutputChunk[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const needed = new Set(
    sources.map((source) => {
      const isSource = (id: string | null) => id?.endsWith(`/${source}`);
      const chunk =
        chunks.find(({ facadeModuleId }) => isSource(facadeModuleId)) ??
        chunks.find(({ moduleIds }) => moduleIds.some(isSource));
      if (!chunk) throw new Error(`${source} is in no chunk, so a first visit cannot be weighed`);
      return chunk;
    }),
  );
  for (const { imports } of needed)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  return [...needed];
}

/**
 * Only the browser knows the language, so a small script asks for its labels or fonts while the app downloads. Arabic's
 * fonts weigh nearly as much as the app, so a newcomer's first paint is in the phone's own font, and they follow it.
 */
function preloadScript(bundle: Rolldown.OutputBundle, fontFaces: string): string {
  const entry = chunksOf(bundle, [PAGE]);
  const files = {
    en: Object.keys(bundle).filter((name) => ENGLISH_FONTS.test(name)),
    ar: chunksOf(bundle, PUBLIC_LABELS.ar)
      .filter((chunk) => !entry.includes(chunk))
      .map(({ fileName }) => fileName),
  };
  return `{
  const files = ${JSON.stringify(files)};
  const link = (values) => document.head.append(Object.assign(document.createElement('link'), values, { crossOrigin: '' }));
  const addFonts = () => link({ rel: 'stylesheet', href: ${JSON.stringify(fontFaces)} });
  let known = null;
  try { known = localStorage.getItem('lang'); } catch {}
  const isArabic = (new URLSearchParams(location.search).get('lang') ?? known) === 'ar';
  if (isArabic) for (const file of files.ar) link({ rel: 'modulepreload', href: '/' + file });
  else for (const file of files.en) link({ rel: 'preload', as: 'font', href: '/' + file });
  if (!isArabic || known === 'ar') addFonts();
  else new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length > 0) addFonts();
  }).observe({ type: 'paint', buffered: true });
}
`;
}

/** A group is named after its file: `call-offs.ts` holds `callOffs`. */
function labelGroupsIn(chunks: Rolldown.OutputChunk[]): string[] {
  return chunks
    .flatMap(({ moduleIds }) => moduleIds)
    .filter((id) => id.includes(`/${I18N}/en/`))
    .map((id) => basename(id, '.ts').replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()));
}

/** The labels that the code names though the visit does not load their group, so that they would show as raw keys. */
function labelsMissingFrom(bundle: Rolldown.OutputBundle, sources: string[]): string[] {
  const chunks = chunksOf(bundle, sources);
  const loaded = labelGroupsIn(chunks);
  const absent = labelGroupsIn(chunksOf(bundle, [`${I18N}/en.ts`])).filter(
    (group) => !loaded.includes(group),
  );
  const key = new RegExp(`(?<=["'\`])(?:${absent.join('|')})\\.[\\w.]*`, 'g');
  return chunks.flatMap(({ code }) => code.match(key) ?? []);
}

/** Adds the preloads of a first visit, and fails the build if it lacks a label or its JavaScript passes the budget. */
export function firstVisit(): Plugin {
  return {
    name: 'first-visit',
    enforce: 'post',
    generateBundle: {
      // After Vite has written the lists of preloads into the chunks.
      order: 'post',
      handler(_options, bundle) {
        const page = bundle[PAGE];
        if (page?.type !== 'asset') return this.error(`${PAGE} was not built`);

        // The style sheet holds only font faces, and the preload script decides when they are wanted.
        const [styleSheet = '', fontFaces = ''] =
          /<link rel="stylesheet"[^>]*href="([^"]+)">/.exec(String(page.source)) ?? [];
        const preload = preloadScript(bundle, fontFaces);
        const fileName = `assets/preload-${createHash('sha256').update(preload).digest('hex').slice(0, 8)}.js`;
        this.emitFile({ type: 'asset', fileName, source: preload });
        page.source = String(page.source)
          .replace(styleSheet, '')
          .replace('<script', `<script async src="/${fileName}"></script>\n    <script`);

        for (const { name, budgetBytes, screens, labels } of VISITS) {
          const missing = labelsMissingFrom(bundle, [PAGE, ...screens, ...labels.en]);
          if (missing.length > 0) this.error(`The ${name} does not load these labels: ${missing.join(', ')}`);
          for (const [language, sources] of Object.entries(labels)) {
            const scripts = [
              preload,
              ...chunksOf(bundle, [PAGE, ...screens, ...sources]).map(({ code }) => code),
            ];
            const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
            const size = `The ${name} (${language}) has ${bytes} bytes of gzipped JavaScript, of ${budgetBytes} allowed`;
            if (bytes > budgetBytes) this.error(size);
            this.info(size);
          }
        }
      },
    },
  };
}
