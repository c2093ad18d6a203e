import { Injectable } from '@nestjs/common';
import { after, DAY_MS } from '../../../domain/core/calendar.js';
import { Clock } from '../../../platform/clock.js';
import { Config, keyFor } from '../../../platform/config/config.js';
import { type Id, toId } from '../../../platform/database/ids.js';
import { isSameSecret, signatureOf } from '../../../platform/secrets.js';
import type { Shipment } from './shipment.schema.js';

/** Each is also the first segment of its page's address. */
export type LinkKind = 'driver' | 'track';

const OUTLIVES_TRIP_MS: Record<LinkKind, number> = { driver: DAY_MS, track: 7 * DAY_MS };
const ID_LENGTH = 16;
const SIGNATURE_LENGTH = 24;

/**
 * The two secret links of a trip. A token is the shipment's id and a signature over a stored nonce,
 * so it can be shown again at any time while the database alone gives nobody a link.
 */
@Injectable()
export class TripLinks {
  private readonly key: Buffer;

  constructor(
    private readonly config: Config,
    private readonly clock: Clock,
  ) {
    this.key = keyFor(config, 'trip links');
  }

  urlOf(kind: LinkKind, shipment: Shipment): string | undefined {
    const token = this.liveToken(kind, shipment);
    return token && `${this.config.publicUrl}/${kind}/${token}`;
  }

  /** The shipment that a token claims to be for. `opens` says whether it is. */
  claimedId(token: string): Id | undefined {
    const isToken = token.length === ID_LENGTH + SIGNATURE_LENGTH && /^[\w-]+$/.test(token);
    return isToken ? toId(Buffer.from(token.slice(0, ID_LENGTH), 'base64url').toString('hex')) : undefined;
  }

  opens(kind: LinkKind, token: string, shipment: Shipment): boolean {
    const live = this.liveToken(kind, shipment);
    return live !== undefined && isSameSecret(token, live);
  }

  private liveToken(
    kind: LinkKind,
    { _id, trip, trackingNonce, stage, endedAt }: Shipment,
  ): string | undefined {
    if (kind === 'driver' && stage === 'cancelled') return undefined;
    if (endedAt && after(endedAt, OUTLIVES_TRIP_MS[kind]) <= this.clock.now()) return undefined;
    const nonce = kind === 'driver' ? trip?.driverNonce : trackingNonce;
    if (!nonce) return undefined;
    const id = Buffer.from(_id.toHexString(), 'hex').toString('base64url');
    const signature = signatureOf(`${kind}\n${id}\n${nonce}`, this.key).toString('base64url');
    return id + signature.slice(0, SIGNATURE_LENGTH);
  }
}
