import { hkdfSync } from 'node:crypto';
import type { LevelWithSilent } from 'pino';
import type { BucketSettings } from '../storage/bucket.js';
import type { ProviderSettings } from './providers.js';

/** The checked settings. The class is also their injection token. */
export abstract class Config {
  abstract readonly host: string;
  abstract readonly port: number;
  abstract readonly publicUrl: string;
  abstract readonly dataDir: string;
  abstract readonly minFreeDiskMb: number | undefined;
  abstract readonly bucket: BucketSettings | undefined;
  abstract readonly mongodbUri: string;
  abstract readonly redisUrl: string;
  abstract readonly jwtSecret: string;
  abstract readonly opsPassword: string | undefined;
  abstract readonly smtpUrl: string | undefined;
  abstract readonly clamdUrl: string | undefined;
  abstract readonly mailFrom: string;
  abstract readonly providers: ProviderSettings;
  abstract readonly mapTileUrl: string | undefined;
  abstract readonly mapAttribution: string | undefined;
  abstract readonly allowsPrivateWebhooks: boolean;
  abstract readonly trustedProxies: number;
  abstract readonly rateLimitFactor: number;
  abstract readonly logLevel: LevelWithSilent;
}

/** A key of its own for each purpose, so that a signature made for one is worthless for another. */
export function keyFor(config: Config, purpose: string): Buffer {
  return Buffer.from(hkdfSync('sha256', config.jwtSecret, '', purpose, 32));
}
