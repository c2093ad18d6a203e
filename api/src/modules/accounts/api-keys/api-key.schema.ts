import { Prop } from '@nestjs/mongoose';
import type { KeyScope } from '../../../domain/accounts/teams.js';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

/** A key is good only while its record exists, which is how revoking ends it at once. */
@Stored('api_keys')
export class ApiKey {
  _id!: Id;
  @IdProp() accountId!: Id;
  @Prop({ type: String, required: true }) name!: string;
  @Prop({ type: String, required: true }) scope!: KeyScope;
  /** A key is 256 random bits, so a fast hash protects it as well as a slow one. */
  @Prop({ type: String, required: true }) keyHash!: string;
  @Prop({ type: String, required: true }) lastFour!: string;
  @Prop({ type: Date }) expiresAt?: Date;
  @Prop({ type: Date }) lastUsedAt?: Date;
  /** Raised only to make a command conflict with the revoking. */
  @Prop({ type: Number }) lockCount?: number;
  @Prop({ type: Date, required: true }) created_at!: Date;
}
