import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../platform/config/config.js';
import {
  type CommonSettings,
  readCommonSettings,
  readOptionalMongodbUri,
  readOptionalSecret,
} from '../platform/config/environment.js';
import { type ProviderSettings, pushSettingsOf } from '../platform/config/providers.js';
import { randomToken } from '../platform/secrets.js';
import { writeWhole } from '../platform/storage/write-whole.js';
import { attachToLocalServers, type LocalServers } from './local/servers.js';

export function randomPassword(): string {
  // The prefix meets the password rules whatever the random part is.
  return `Luban-${randomToken().slice(0, 16)}`;
}

/** A secret that a local installation makes on first use and then keeps. */
export async function keptSecret(dataDir: string, name: string, make: () => string): Promise<string> {
  const path = join(dataDir, 'secrets', name);
  try {
    return await readFile(path, 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    const secret = make();
    await writeWhole(path, secret);
    return secret;
  }
}

/** Push needs no account anywhere, so a local installation always has it. */
async function localProviders({ providers, dataDir }: CommonSettings): Promise<ProviderSettings> {
  return {
    ...providers,
    push:
      providers.push ??
      pushSettingsOf(await keptSecret(dataDir, 'push', randomToken), 'mailto:no-reply@luban.test'),
    writesFiles: !providers.whatsApp && !providers.twilio,
  };
}

export async function localConfig(
  settings: CommonSettings,
  { mongodbUri, redisUrl }: LocalServers,
): Promise<Config> {
  const jwtSecret =
    readOptionalSecret(process.env) ?? (await keptSecret(settings.dataDir, 'jwt', randomToken));
  const providers = await localProviders(settings);
  return { ...settings, providers, host: '127.0.0.1', mongodbUri, redisUrl, jwtSecret };
}

/** Runs an operation on the database of `MONGODB_URI`, or else on the local installation's. */
export async function withDatabase(operation: (config: Config) => Promise<void>): Promise<void> {
  // Operations sign nothing and run no jobs, so they need neither the real secret nor Redis.
  const settings = { ...readCommonSettings(process.env), host: '', redisUrl: '', jwtSecret: randomToken() };
  const mongodbUri = readOptionalMongodbUri(process.env);
  if (mongodbUri) {
    await operation({ ...settings, mongodbUri });
    return;
  }
  const servers = await attachToLocalServers(settings.dataDir, console.log);
  try {
    await operation({ ...settings, mongodbUri: servers.mongodbUri });
  } finally {
    await servers.stop();
  }
}
