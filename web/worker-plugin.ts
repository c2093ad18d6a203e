import { join } from 'node:path';
import { type AliasOptions, build, type Plugin, type Rolldown } from 'vite';

const APP_WORKER_SOURCE = join(import.meta.dirname, 'src/app/worker/service-worker.ts');

/** On its own and as a classic script, because not every browser runs modules in a service worker. */
export async function buildWorker(
  entry: string,
  alias: AliasOptions,
  constants: Record<string, string> = {},
): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias },
    define: constants,
    build: { write: false, lib: { entry, formats: ['iife'], name: 'worker' } },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

/** Adds the service worker of clients and carriers. */
export function appWorker(alias: AliasOptions): Plugin {
  return {
    name: 'app-worker',
    async generateBundle() {
      const source = await buildWorker(APP_WORKER_SOURCE, alias);
      this.emitFile({ type: 'asset', fileName: 'app-worker.js', source });
    },
  };
}
