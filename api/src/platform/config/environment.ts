import { resolve } from 'node:path';
import { bool, cleanEnv, type makeValidator, port, str } from 'envalid';
import type { BucketSettings } from '../storage/bucket.js';
import type { Config } from './config.js';
import { readProviders } from './providers.js';
import { readServerAddress } from './server-address.js';
import { address, checked, type Environment, reporter, withoutEmpty } from './validators.js';

export type CommonSettings = Omit<Config, 'host' | 'mongodbUri' | 'redisUrl' | 'jwtSecret'>;

const MIN_SECRET_LENGTH = 32;
const MIN_SECRET_VARIETY = 8;
const PLACEHOLDER = /change.?me|example|placeholder/i;

function serverAddress(scheme: string): ReturnType<typeof makeValidator<string>> {
  return checked(
    `an address such as ${scheme}://user:password@host:port, or the same with ${scheme}s://`,
    (text) => (new RegExp(`^${scheme}s?://.`).test(text) ? readServerAddress(text) : undefined),
  );
}

const scannerAddress = checked(
  'an address such as tcp://host:3310, or unix:///run/clamav/clamd.ctl',
  (text) => (/^(tcp:\/\/[^/]|unix:\/\/\/.)/.test(text) && URL.canParse(text) ? text : undefined),
);

const origin = checked('an http or https address without a path', (text) => {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && /^https?:$/.test(url.protocol) && url.pathname === '/' ? url.origin : undefined;
});
const secret = checked(
  `a random text of at least ${MIN_SECRET_LENGTH} characters (openssl rand -hex 32)`,
  (text) =>
    text.length >= MIN_SECRET_LENGTH && new Set(text).size >= MIN_SECRET_VARIETY && !PLACEHOLDER.test(text)
      ? text
      : undefined,
);
const factor = checked('a number above 0', (text) =>
  Number.isFinite(Number(text)) && Number(text) > 0 ? Number(text) : undefined,
);
const count = checked('a whole number', (text) => (/^\d+$/.test(text) ? Number(text) : undefined));
const tileAddress = checked('an http or https address with {z}, {x} and {y} in it', (text) =>
  /^https?:\/\/(\{s\}\.)?[\w.:-]+\//.test(text) && ['{z}', '{x}', '{y}'].every((part) => text.includes(part))
    ? text
    : undefined,
);
const mongodbAddress = address('mongodb', 'mongodb+srv');

function readBucket(environment: Environment): BucketSettings | undefined {
  if (!environment.S3_URL) return undefined;
  const settings = cleanEnv(
    withoutEmpty(environment),
    {
      S3_URL: address('https', 'http')(),
      S3_REGION: str({ default: 'us-east-1' }),
      S3_ACCESS_KEY_ID: str(),
      S3_SECRET_ACCESS_KEY: str(),
    },
    { reporter },
  );
  return {
    url: settings.S3_URL.replace(/\/+$/, ''),
    region: settings.S3_REGION,
    accessKeyId: settings.S3_ACCESS_KEY_ID,
    secretAccessKey: settings.S3_SECRET_ACCESS_KEY,
  };
}

/** The settings that mean the same on a laptop and in production. */
export function readCommonSettings(environment: Environment): CommonSettings {
  const settings = cleanEnv(
    withoutEmpty(environment),
    {
      PORT: port({ default: 3000 }),
      DATA_DIR: str({ default: '.data' }),
      MIN_FREE_DISK_MB: count({ default: undefined }),
      PUBLIC_URL: origin({ default: undefined }),
      OPS_PASSWORD: str({ default: undefined }),
      SMTP_URL: serverAddress('smtp')({ default: undefined }),
      CLAMD_URL: scannerAddress({ default: undefined }),
      MAIL_FROM: str({ default: 'Luban <no-reply@luban.test>' }),
      MAP_TILE_URL: tileAddress({ default: undefined }),
      MAP_ATTRIBUTION: str({ default: undefined }),
      WEBHOOKS_ALLOW_PRIVATE: bool({ default: false }),
      TRUST_PROXY: count({ default: 0 }),
      RATE_LIMIT_FACTOR: factor({ default: 1 }),
      LOG_LEVEL: str({ default: 'info', choices: ['debug', 'info', 'warn', 'error', 'silent'] as const }),
    },
    { reporter },
  );
  return {
    port: settings.PORT,
    dataDir: resolve(settings.DATA_DIR),
    minFreeDiskMb: settings.MIN_FREE_DISK_MB,
    bucket: readBucket(environment),
    publicUrl: settings.PUBLIC_URL ?? `http://127.0.0.1:${settings.PORT}`,
    opsPassword: settings.OPS_PASSWORD,
    smtpUrl: settings.SMTP_URL,
    clamdUrl: settings.CLAMD_URL,
    mailFrom: settings.MAIL_FROM,
    providers: readProviders(environment),
    mapTileUrl: settings.MAP_TILE_URL,
    mapAttribution: settings.MAP_ATTRIBUTION,
    allowsPrivateWebhooks: settings.WEBHOOKS_ALLOW_PRIVATE,
    trustedProxies: settings.TRUST_PROXY,
    rateLimitFactor: settings.RATE_LIMIT_FACTOR,
    logLevel: settings.LOG_LEVEL,
  };
}

export function readProductionConfig(environment: Environment): Config {
  const settings = cleanEnv(
    withoutEmpty(environment),
    {
      HOST: str({ default: '0.0.0.0' }),
      MONGODB_URI: mongodbAddress(),
      REDIS_URL: serverAddress('redis')(),
      JWT_SECRET: secret(),
    },
    { reporter },
  );
  return {
    ...readCommonSettings(environment),
    host: settings.HOST,
    mongodbUri: settings.MONGODB_URI,
    redisUrl: settings.REDIS_URL,
    jwtSecret: settings.JWT_SECRET,
  };
}

export function readOptionalMongodbUri(environment: Environment): string | undefined {
  const specs = { MONGODB_URI: mongodbAddress({ default: undefined }) };
  return cleanEnv(withoutEmpty(environment), specs, { reporter }).MONGODB_URI;
}

/** Which MongoDB a local installation runs. */
export function readMongodbChoice(environment: Environment): { version?: string; image?: string } {
  const version = checked('a version of 7.0 or later, such as 7.0 or 8.0.20', (text) =>
    /^\d+\.\d+(\.\d+)?$/.test(text) && parseInt(text) >= 7 ? text : undefined,
  );
  const image = checked('the name of a Docker image, such as mongo:7.0', (text) =>
    /^\w[\w./:@-]*$/.test(text) ? text : undefined,
  );
  const specs = {
    MONGODB_VERSION: version({ default: undefined }),
    MONGODB_IMAGE: image({ default: undefined }),
  };
  const settings = cleanEnv(withoutEmpty(environment), specs, { reporter });
  return { version: settings.MONGODB_VERSION, image: settings.MONGODB_IMAGE };
}

export function readOptionalSecret(environment: Environment): string | undefined {
  return cleanEnv(withoutEmpty(environment), { JWT_SECRET: secret({ default: undefined }) }, { reporter })
    .JWT_SECRET;
}

export function readWorkerHealthPort(environment: Environment): number | undefined {
  return cleanEnv(
    withoutEmpty(environment),
    { WORKER_HEALTH_PORT: port({ default: undefined }) },
    { reporter },
  ).WORKER_HEALTH_PORT;
}
