import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GATEWAY_KEYS, startGateway } from '../../../api/test/support/gateway';
import { PASSWORD } from './backstage';

export const LUBAN = join(import.meta.dirname, '../../../dist/api/cli/main.js');

const READY_WITHIN_MS = 180_000;

async function findFreePort(): Promise<string> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return String(port);
}

/** Starts the built product with demo data in a folder of its own, and returns the way to stop it. */
export default async function launchProduct(): Promise<() => Promise<void>> {
  const dataDir = await mkdtemp(join(tmpdir(), 'luban-e2e-'));
  const port = await findFreePort();
  const origin = `http://127.0.0.1:${port}`;
  const gateway = await startGateway();
  const product = spawn(process.execPath, [LUBAN, 'start'], {
    env: {
      ...process.env,
      PORT: port,
      PUBLIC_URL: origin,
      DATA_DIR: dataDir,
      DEMO_PASSWORD: PASSWORD,
      RATE_LIMIT_FACTOR: '100',
      WEBHOOKS_ALLOW_PRIVATE: 'true',
      SMTP_URL: undefined,
      ...GATEWAY_KEYS,
      THAWANI_URL: gateway.url,
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(product, 'exit');

  const givingUp = setTimeout(() => product.kill('SIGTERM'), READY_WITHIN_MS);
  // The demo sign-ins are printed last, once everything is ready.
  await new Promise<void>((resolve, reject) => {
    product.stdout.on('data', (output: Buffer) => {
      if (output.includes('hybrid@luban.test')) resolve();
    });
    product.once('exit', () => {
      reject(new Error('Luban stopped before it was ready'));
    });
  }).finally(() => clearTimeout(givingUp));
  process.env.E2E_ORIGIN = origin;
  process.env.E2E_DATA_DIR = dataDir;

  return async () => {
    product.kill('SIGTERM');
    await exited;
    gateway.stop();
    await rm(dataDir, { recursive: true, force: true });
  };
}
