import type { CarrierStanding, WideAudience } from '../../../domain/core/audiences.js';
import { PartyView } from '../users/user.views.js';

export class NetworkCarrierView {
  carrierId!: string;
  carrier!: PartyView;
  isVerified!: boolean;
  /** Absent on a carrier that a search found, and that I have neither approved nor blocked. */
  standing?: CarrierStanding;
}

export class DefaultAudienceView {
  audience!: WideAudience;
}

export class CarrierInvitationView {
  _id!: string;
  email!: string;
  expiresAt!: Date;
  isExpired!: boolean;
  created_at!: Date;
}

export class InvitingClientView {
  clientName!: string;
  /** The address that was invited. Any carrier that holds the link can accept. */
  email!: string;
}
