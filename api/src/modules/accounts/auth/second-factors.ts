import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Secret, TOTP } from 'otpauth';
import { Refusal } from '../../../domain/errors.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import type { Id } from '../../../platform/database/ids.js';
import { InTransaction } from '../../../platform/database/transactions.js';
import { sha256 } from '../../../platform/secrets.js';
import { OnErasure } from '../../core/users/erasure.js';
import type { User } from '../../core/users/user.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { SecondFactor } from './auth.schema.js';

const RECOVERY_CODES = 10;

/** 64 random bits, in groups of four, which are typed with or without the hyphens. */
function newRecoveryCode(): string {
  return randomBytes(8)
    .toString('hex')
    .replace(/(?!^)(?=(?:.{4})+$)/g, '-');
}

function hashOf(recoveryCode: string): string {
  return sha256(recoveryCode.replaceAll('-', '').toLowerCase());
}

/** Time-based codes from an authenticator app, and the one-time codes for when the phone is lost. */
@Injectable()
export class SecondFactors {
  constructor(
    @InjectModel(SecondFactor.name) private readonly factors: Model<SecondFactor>,
    private readonly users: UsersService,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  @OnErasure()
  async erase(userId: Id): Promise<void> {
    await this.factors.deleteOne({ _id: userId });
  }

  /** A new secret, which counts for nothing until a code from it is confirmed. */
  @InTransaction()
  async begin({ _id, email }: User): Promise<{ secret: string; uri: string }> {
    const totp = new TOTP({ issuer: 'Luban', label: email, secret: new Secret() });
    const secret = totp.secret.base32;
    await this.factors.replaceOne({ _id }, { secret, lastStep: 0, recoveryHashes: [] }, { upsert: true });
    return { secret, uri: totp.toString() };
  }

  /** Answers the recovery codes, which are never shown again. */
  @InTransaction()
  async turnOn(userId: Id): Promise<string[]> {
    const codes = Array.from({ length: RECOVERY_CODES }, newRecoveryCode);
    await this.factors.updateOne({ _id: userId }, { recoveryHashes: codes.map(hashOf) });
    await this.users.update(userId, { hasSecondFactor: true });
    return codes;
  }

  @InTransaction()
  async turnOff(userId: Id): Promise<void> {
    await this.erase(userId);
    await this.users.update(userId, { hasSecondFactor: null });
  }

  /** For signing in. It asks nothing of a user who has no second factor. */
  async require(user: User, code: string | undefined, field: string): Promise<void> {
    if (!user.hasSecondFactor) return;
    if (!code) throw new Refusal('second_factor_required');
    await this.useUp(user._id, code, field);
  }

  /** Each write has its condition in its filter, so of two calls with one code only one passes. */
  async useUp(_id: Id, code: string, field: string): Promise<void> {
    await this.limits.count('second_factor_by_account', _id.toHexString());
    const factor = await this.factors.findById(_id).lean();
    const step = factor ? this.stepOf(factor, code) : undefined;
    const hash = hashOf(code);
    const { modifiedCount } = await (step === undefined
      ? this.factors.updateOne({ _id, recoveryHashes: hash }, { $pull: { recoveryHashes: hash } })
      : this.factors.updateOne({ _id, secret: factor?.secret, lastStep: { $lt: step } }, { lastStep: step }));
    if (modifiedCount === 0) throw Refusal.at(field, 'wrong_second_factor');
    await this.limits.forgive('second_factor_by_account', _id.toHexString());
  }

  /** A phone's clock may be one step out. */
  private stepOf({ secret }: SecondFactor, token: string): number | undefined {
    if (!/^\d{6}$/.test(token)) return undefined;
    const [totp, timestamp] = [new TOTP({ secret }), +this.clock.now()];
    const drift = totp.validate({ token, timestamp, window: 1 });
    return drift === null ? undefined : totp.counter({ timestamp }) + drift;
  }
}
