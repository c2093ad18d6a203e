import { Prop } from '@nestjs/mongoose';
import { type Id, IdProp } from '../../../platform/database/ids.js';
import { Stored } from '../../../platform/database/models.js';

/** One sign-in. A token is good only while its session exists, which is how tokens end at once. */
@Stored('sessions')
export class Session {
  _id!: Id;
  @IdProp() userId!: Id;
  @Prop({ type: String }) userAgent?: string;
  @Prop({ type: Date }) lastSeenAt?: Date;
  @Prop({ type: Date, required: true }) expiresAt!: Date;
  @Prop({ type: Date, required: true }) created_at!: Date;
}

@Stored('password_resets')
export class PasswordReset {
  _id!: Id;
  @IdProp() userId!: Id;
  @Prop({ type: String, required: true }) tokenHash!: string;
  @Prop({ type: Date, required: true }) expiresAt!: Date;
}

/** A number's one live code. Its digits are worked out from the seed and a key, and are stored nowhere. */
@Stored('phone_codes')
export class PhoneCode {
  _id!: Id;
  @Prop({ type: String, required: true }) phoneNumber!: string;
  @Prop({ type: String, required: true }) seed!: string;
  @Prop({ type: Number, required: true }) triesLeft!: number;
  @Prop({ type: Date, required: true }) expiresAt!: Date;
}

/** Kept apart from the user, which many read. It counts once the user `hasSecondFactor`. */
@Stored('second_factors')
export class SecondFactor {
  /** The user's. */
  @IdProp() _id!: Id;
  /** Base 32. */
  @Prop({ type: String, required: true }) secret!: string;
  /** The 30-second step of the last code that was taken. No code of it, or of an earlier one, is taken again. */
  @Prop({ type: Number, required: true }) lastStep!: number;
  @Prop({ type: [String] }) recoveryHashes!: string[];
}
