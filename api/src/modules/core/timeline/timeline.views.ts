import type { PriceBasis } from '../../../domain/core/offers.js';
import type { TimelineEvent } from '../../../domain/core/timeline.js';
import type { PartyView } from '../users/user.views.js';

export class TimelineRowView {
  _id!: string;
  event!: TimelineEvent;
  /** The account that acted. Absent when an admin, a driver or the system did. */
  actor?: PartyView;
  /** The person who acted for that account. The other party sees it only once the two have a deal. */
  personName?: string;
  /** The API key that acted, which the other party never sees. */
  apiKeyName?: string;
  isByAdmin!: boolean;
  /** An admin acted for `actor`. */
  isByLuban?: boolean;
  /** Why, which the other party never sees. */
  actingReason?: string;
  /** Set when the step came through the driver link. */
  driverName?: string;
  /** The carrier whose offer the row is about. */
  carrier?: PartyView;
  offerId?: string;
  /** In place of `offerId`, for an offer without a truck. */
  orderOfferId?: string;
  proposalId?: string;
  /** On a row about an incident. */
  incidentKind?: string;
  /** On a row about a stop, from 0. */
  stopIndex?: number;
  /** Of that stop, or of a border post. */
  place?: string;
  /** OMR. */
  price?: number;
  priceRelated?: PriceBasis;
  reason?: string;
  /** A signed path. */
  file?: string;
  /** When a step of a trip happened, if that was reported. `created_at` is when the server heard of it. */
  happenedAt?: Date;
  created_at!: Date;
}
