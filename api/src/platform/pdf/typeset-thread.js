// JavaScript, because a thread is started from its file, in the tests as in the build.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parentPort } from 'node:worker_threads';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';

/** How many documents a cached layout outlives. */
const CACHE_AGE = 10;

/** The packages of the families that sheet.typ names. */
const FONTS = [
  'ibm-plex-sans-arabic',
  ...['devanagari', 'bengali', 'gurmukhi', 'malayalam', 'tamil', 'telugu', 'sinhala'].map(
    (script) => `noto-sans-${script}`,
  ),
];

const { resolve } = createRequire(import.meta.url);
// A font in a named folder is loaded only when a document needs it, and wins over the machine's own of that name.
const fontPaths = FONTS.flatMap((font) => {
  const folder = dirname(resolve(`@expo-google-fonts/${font}/package.json`));
  return ['400Regular', '600SemiBold'].map((weight) => join(folder, weight));
});
// Templates import "/platform/pdf/sheet.typ", from the root of the API's code.
const workspace = fileURLToPath(new URL('../..', import.meta.url));
const compiler = NodeCompiler.create({ workspace, fontArgs: [{ fontPaths }] });

/** @typedef {{ template: string, data: string, images: Record<string, Uint8Array> }} Order */

parentPort?.on('message', (/** @type {Order} */ { template, data, images }) => {
  for (const [path, bytes] of Object.entries(images))
    compiler.mapShadow(join(workspace, path), Buffer.from(bytes));
  const compiled = compiler.compile({ mainFilePath: template, inputs: { data } });
  const { result } = compiled;
  parentPort?.postMessage(
    result
      ? { pdf: compiler.pdf(result) }
      : { problem: JSON.stringify(compiled.takeDiagnostics()?.shortDiagnostics) },
  );
  compiler.resetShadow();
  compiler.evictCache(CACHE_AGE);
});
