import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { consoleBoundary } from './console-boundary-plugin.ts';
import { driverPage } from './driver-page-plugin.ts';
import { firstVisit } from './first-visit-plugin.ts';
import { serverOnly } from './server-only-plugin.ts';
import { appWorker } from './worker-plugin.ts';

const OUT_DIR = join(import.meta.dirname, '../dist/web');
const ALIASES = { '@domain': join(import.meta.dirname, '../api/src/domain') };
const API_ORIGIN = `http://127.0.0.1:${process.env.LUBAN_API_PORT ?? '3000'}`;
const COMPRESSIBLE_ASSET = /^assets\/.+\.(?:m?js|json|css|svg)$/;
const COMPRESSORS = { gz: promisify(gzip), br: promisify(brotliCompress) };

/** Compresses each asset once, here, so that the server never does it per request. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle(_options, bundle) {
      const files = Object.values(bundle).filter((file) => COMPRESSIBLE_ASSET.test(file.fileName));
      const writes = files.flatMap((file) =>
        Object.entries(COMPRESSORS).map(async ([extension, compress]) => {
          const packed = await compress(file.type === 'chunk' ? file.code : file.source);
          await writeFile(join(OUT_DIR, `${file.fileName}.${extension}`), packed);
        }),
      );
      await Promise.all(writes);
    },
  };
}

export default defineConfig({
  plugins: [
    react(),
    driverPage(ALIASES),
    appWorker(ALIASES),
    firstVisit(),
    consoleBoundary(),
    serverOnly(),
    precompress(),
  ],
  resolve: { alias: ALIASES },
  build: {
    outDir: OUT_DIR,
    emptyOutDir: true,
    rolldownOptions: { input: ['index.html', 'driver.html'].map((page) => join(import.meta.dirname, page)) },
    // The content security policy refuses fonts in data: addresses.
    assetsInlineLimit: 0,
    // pdf.js is the one large chunk, and it loads only for a preview.
    chunkSizeWarningLimit: 600,
    reportCompressedSize: false,
  },
  server: {
    proxy: {
      ...Object.fromEntries(['/api/', '/uploads/', '/ops/', '/health/'].map((path) => [path, API_ORIGIN])),
      // A page when it is opened, and a command when it is posted to.
      '/unsubscribe/': {
        target: API_ORIGIN,
        bypass: ({ method, url }) => (method === 'GET' ? url : undefined),
      },
    },
  },
});
