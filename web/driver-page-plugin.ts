import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { AliasOptions, Plugin, Rolldown } from 'vite';
import { CATALOGUE_PATHS, CATALOGUES } from './driver-catalogues.ts';
import { buildWorker } from './worker-plugin.ts';

const PAGE = 'driver.html';
const WORKER = 'driver-worker.js';
const WORKER_SOURCE = join(import.meta.dirname, 'src/areas/driver/worker/service-worker.ts');
const BUDGET_BYTES = 100_000;

/** The page's entry and all that it imports. Iterating a set also visits what is added on the way. */
function chunksOfPage(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const needed = new Set(chunks.filter(({ facadeModuleId }) => facadeModuleId?.endsWith(PAGE)));
  for (const { imports, dynamicImports } of needed) {
    const names = [...imports, ...dynamicImports];
    for (const chunk of chunks) if (names.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed];
}

/** Serves the driver page in development. In a build, adds its labels and its service worker, and holds the scripts to their budget. */
export function driverPage(alias: AliasOptions): Plugin {
  return {
    name: 'driver-page',
    enforce: 'post',
    config: () => ({ define: { CATALOGUE_PATHS } }),
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const catalogue = CATALOGUES.find(({ fileName }) => request.url === `/${fileName}`);
        if (catalogue)
          return void response.setHeader('Content-Type', 'application/json').end(catalogue.source);
        if (request.url?.startsWith('/driver/')) request.url = `/${PAGE}`;
        next();
      });
    },
    async generateBundle(_options, bundle) {
      const page = bundle[PAGE];
      const chunks = chunksOfPage(bundle);
      if (page?.type !== 'asset' || chunks.length === 0) return this.error(`${PAGE} was not built`);

      const files = chunks.flatMap(({ fileName, viteMetadata }) => [
        fileName,
        ...(viteMetadata?.importedCss ?? []),
        ...(viteMetadata?.importedAssets ?? []),
      ]);
      const shell = {
        version: createHash('sha256').update(page.source).update(files.join()).digest('hex').slice(0, 12),
        page: `/${PAGE}`,
        files: [...new Set(files), 'favicon.svg'].map((file) => `/${file}`),
      };
      const worker = await buildWorker(WORKER_SOURCE, alias, {
        SHELL: JSON.stringify(shell),
        CATALOGUE_PATHS,
      });
      this.emitFile({ type: 'asset', fileName: WORKER, source: worker });
      for (const { fileName, source } of CATALOGUES) this.emitFile({ type: 'asset', fileName, source });

      const gzipped = (text: string): number => gzipSync(text).length;
      const scripts = [worker, ...chunks.map(({ code }) => code)];
      const labelBytes = Math.max(...CATALOGUES.map(({ source }) => gzipped(source)));
      const bytes = scripts.reduce((sum, script) => sum + gzipped(script), labelBytes);
      const size = `The driver page has ${bytes} gzipped bytes of scripts and its largest language, of ${BUDGET_BYTES} allowed`;
      if (bytes > BUDGET_BYTES) this.error(size);
      this.info(size);
    },
  };
}
