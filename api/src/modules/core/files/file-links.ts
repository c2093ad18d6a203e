import { Injectable } from '@nestjs/common';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../domain/core/calendar.js';
import { Clock } from '../../../platform/clock.js';
import { Config, keyFor } from '../../../platform/config/config.js';
import { isSameSecret, signatureOf } from '../../../platform/secrets.js';

const LIFETIME_MS = HOUR_MS;
// A link that stays the same for a while lets the browser keep its thumbnail between two fetches.
const SAME_LINK_FOR_MS = 2 * MINUTE_MS;

/** Signs paths, so that an <img> or a download can open a private file without a bearer token. */
@Injectable()
export class FileLinks {
  private readonly key: Buffer;

  constructor(
    config: Config,
    private readonly clock: Clock,
  ) {
    this.key = keyFor(config, 'file links');
  }

  sign(path: string | undefined, lifetimeMs = LIFETIME_MS): string | undefined {
    if (!path) return undefined;
    const nowMs = this.clock.now().getTime();
    const expires = (nowMs - (nowMs % SAME_LINK_FOR_MS) + lifetimeMs) / SECOND_MS;
    return `${path}?expires=${expires}&signature=${this.signatureOf(path, expires)}`;
  }

  signAll(paths: string[] | undefined): string[] | undefined {
    return paths?.flatMap((path) => this.sign(path) ?? []);
  }

  isValid(path: string, { expires, signature }: { expires?: number; signature?: string }): boolean {
    if (expires === undefined || signature === undefined) return false;
    return (
      expires * SECOND_MS > this.clock.now().getTime() &&
      isSameSecret(signature, this.signatureOf(path, expires))
    );
  }

  private signatureOf(path: string, expires: number): string {
    return signatureOf(`${path}\n${expires}`, this.key).toString('base64url');
  }
}
