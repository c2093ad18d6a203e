import { Prop } from '@nestjs/mongoose';
import type { PriceBasis } from '../../../domain/core/offers.js';
import type { Role } from '../../../domain/core/roles.js';
import type { SubjectType, TimelineEvent } from '../../../domain/core/timeline.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

/** One change of state: who, what and when. Rows are only ever added, and outlive their subject. */
@Stored('timeline')
export class TimelineRow {
  _id!: Id;
  @Prop({ type: String, required: true }) subjectType!: SubjectType;
  @IdProp() subjectId!: Id;
  @Prop({ type: String, required: true }) event!: TimelineEvent;

  /** The three are absent when the system or a driver acted. */
  @IdProp({ required: false }) actorUserId?: Id;
  @IdProp({ required: false }) actorAccountId?: Id;
  @Prop({ type: String }) actorRole?: Role;
  /** Set when an API key acted. Its name is kept here, since a revoked key is deleted. */
  @IdProp({ required: false }) apiKeyId?: Id;
  @Prop({ type: String }) apiKeyName?: string;
  /** Set when `actorUserId` is an admin who acted for the account. */
  @Prop({ type: Boolean }) isByLuban?: boolean;
  @Prop({ type: String }) actingReason?: string;
  /** Who held the driver link. */
  @Prop({ type: String }) driverName?: string;

  /** Set on a row about one carrier's offer, which its rivals must not see. */
  @IdProp({ required: false }) carrierId?: Id;
  @IdProp({ required: false }) offerId?: Id;
  @IdProp({ required: false }) orderOfferId?: Id;
  @IdProp({ required: false }) proposalId?: Id;
  @Prop({ type: String }) incidentKind?: string;
  /** On a row about a stop. */
  @Prop({ type: Number }) stopIndex?: number;
  /** Of that stop, or of a border post. */
  @Prop({ type: String }) place?: string;
  @Prop({ type: Number }) priceBaisa?: number;
  @Prop({ type: String }) priceBasis?: PriceBasis;
  @Prop({ type: String }) reason?: string;
  @Prop({ type: String }) file?: string;
  /** The new values, for the audit log. */
  @Prop({ type: Object }) values?: Record<string, string | number | boolean | null>;
  /** When a phone or a dispatcher says that it happened. */
  @Prop({ type: Date }) happenedAt?: Date;
  @Prop({ type: Date, required: true }) created_at!: Date;
}
