// Writes openapi.json and the web client's types from the API's code. With --check, only compares them.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buildApi } from './lib/build.js';
import { run } from './lib/commands.js';
import { ensureInstalled } from './lib/install.js';
import { runScript, ScriptError } from './lib/script.js';

const DOCUMENT_FILE = 'openapi.json';
const CLIENT_FILE = 'web/src/shared/api/schema.generated.ts';
const CLIENT_HEADER = `// Generated from ${DOCUMENT_FILE} by "npm run openapi". Do not edit.\n\n`;

await runScript(async () => {
  await ensureInstalled();
  await buildApi();
  const document = await describeApi();
  const contents = { [DOCUMENT_FILE]: document, [CLIENT_FILE]: await clientTypesOf(document) };
  const stale = Object.entries(contents).filter(
    ([file, content]) => !existsSync(file) || readFileSync(file, 'utf8') !== content,
  );

  if (process.argv.includes('--check') && stale.length > 0) {
    throw new ScriptError(`Out of date: ${stale.map(([file]) => file).join(', ')}. Run "npm run openapi".`);
  }
  for (const [file, content] of stale) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    console.log(`Wrote ${file}`);
  }
});

/** @returns {Promise<string>} */
async function describeApi() {
  const scratchDir = mkdtempSync(join(tmpdir(), 'luban-openapi-'));
  try {
    const file = join(scratchDir, DOCUMENT_FILE);
    await run([process.execPath, 'dist/api/cli/write-openapi.js', file]);
    return readFileSync(file, 'utf8');
  } finally {
    rmSync(scratchDir, { recursive: true });
  }
}

/**
 * @param {string} document
 * @returns {Promise<string>}
 */
async function clientTypesOf(document) {
  // Loaded late, because a bare clone does not have them when this script starts.
  const { default: openapiTypescript, astToString } = await import('openapi-typescript');
  const { default: ts } = await import('typescript');
  const nodes = await openapiTypescript(withoutRefusals(document), {
    // A field with a default may be left out of a request.
    defaultNonNullable: false,
    transform: ({ format }) => (format === 'binary' ? ts.factory.createTypeReferenceNode('Blob') : undefined),
  });
  return CLIENT_HEADER + astToString(nodes);
}

/**
 * Every refusal has one shape, which the default answer gives the client.
 * @param {string} document
 * @returns {string}
 */
function withoutRefusals(document) {
  return JSON.stringify(JSON.parse(document, (key, value) => (/^4\d\d$/.test(key) ? undefined : value)));
}
