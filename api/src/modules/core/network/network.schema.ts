import { Prop } from '@nestjs/mongoose';
import type { AudienceKind, CarrierStanding } from '../../../domain/core/audiences.js';
import type { Language } from '../../../domain/core/language.js';
import { type Id, IdListProp, IdProp } from '../../../platform/database/ids.js';
import { Part, Stored } from '../../../platform/database/models.js';

/** What one client thinks of one carrier. */
@Stored('network_members')
export class NetworkMember {
  _id!: Id;
  @IdProp() clientId!: Id;
  @IdProp() carrierId!: Id;
  @Prop({ type: String, required: true }) standing!: CarrierStanding;
  @Prop({ type: Date, required: true }) created_at!: Date;
}

/** Accepting or revoking one deletes it. */
@Stored('carrier_invitations')
export class CarrierInvitation {
  _id!: Id;
  @IdProp() clientId!: Id;
  @Prop({ type: String, required: true }) email!: string;
  @Prop({ type: String, required: true }) lang!: Language;
  /** One for each letter, since a later one must not kill the link of the first. */
  @Prop({ type: [String] }) tokenHashes!: string[];
  @Prop({ type: Date, required: true }) expiresAt!: Date;
  @Prop({ type: Date, required: true }) created_at!: Date;
}

/** Who sees a load, a contract or a tender. One for the whole market stores none. */
@Part()
export class StoredAudience {
  @Prop({ type: String, required: true }) kind!: Exclude<AudienceKind, 'market'>;
  /** Beside a wide kind, those to whose empty trucks the load was sent. */
  @IdListProp() carrierIds!: Id[];
  /** When it goes to the market, if it is still open then. */
  @Prop({ type: Date }) opensAt?: Date;
}

export interface Addressed {
  clientId: Id;
  audience?: StoredAudience;
}
