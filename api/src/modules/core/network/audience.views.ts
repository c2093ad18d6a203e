import { ApiProperty } from '@nestjs/swagger';
import type { WideAudience } from '../../../domain/core/audiences.js';
import type { Actor } from '../../../platform/access/actor.js';
import type { Id } from '../../../platform/database/ids.js';
import { Parties } from '../users/user.mappers.js';
import { PartyView } from '../users/user.views.js';
import { AUDIENCE_SCHEMA } from './audience.inputs.js';
import type { Addressed } from './network.schema.js';

export class AddressedView {
  /** For its owner and admins: `market`, `verified`, `network`, or the ids of named carriers. */
  @ApiProperty({ required: false, oneOf: AUDIENCE_SCHEMA })
  audience?: WideAudience | string[];

  /** For its owner and admins: the named carriers. */
  audienceCarriers?: PartyView[];
  /** For its owner and admins. */
  opensToMarketAt?: Date;
  /** Present when it is not on the open market. */
  isPrivate?: boolean;
}

/** A carrier learns that it was chosen, and not who else was. `parties` holds the named carriers. */
export function toAddressedView(
  { audience }: Addressed,
  isClientSide: boolean,
  parties: Parties,
): AddressedView {
  const isPrivate = audience && true;
  if (!isClientSide) return { isPrivate };
  if (audience?.kind !== 'named')
    return { isPrivate, audience: audience?.kind ?? 'market', opensToMarketAt: audience?.opensAt };
  return {
    isPrivate,
    audience: audience.carrierIds.map(String),
    audienceCarriers: audience.carrierIds.map((id) => parties.view(id)),
    opensToMarketAt: audience.opensAt,
  };
}

/** The named carriers that this reader is shown. */
export function namedFor({ role, accountId }: Actor, { clientId, audience }: Addressed): Id[] {
  return audience && (role === 'admin' || clientId.equals(accountId)) ? audience.carrierIds : [];
}
