// Node's module hooks, by which the tests import TypeScript as it stands.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from '@swc/core';

const DOMAIN = new URL('../../src/domain/', import.meta.url).href;
const JEST_GLOBALS = 'data:text/javascript,export const { describe, expect, it, jest, test } = globalThis';
const SWC_OPTIONS = {
  sourceMaps: 'inline',
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

/** The API names `x.ts` as `x.js`, and the web as `x`. */
export function resolve(specifier, context, next) {
  if (specifier === '@jest/globals') return next(JEST_GLOBALS, context);
  const { parentURL = '' } = context;
  if (!/^(\.|@domain\/)/.test(specifier) || parentURL.includes('/node_modules/'))
    return next(specifier, context);
  const source = new URL(`${specifier.replace('@domain/', DOMAIN).replace(/\.js$/, '')}.ts`, parentURL);
  return next(existsSync(source) ? source.href : specifier, context);
}

export function load(url, context, next) {
  if (!new URL(url).pathname.endsWith('.ts')) return next(url, context);
  const filename = fileURLToPath(url);
  const { code } = transformSync(readFileSync(filename, 'utf8'), { ...SWC_OPTIONS, filename });
  return { format: 'module', source: code, shortCircuit: true };
}
