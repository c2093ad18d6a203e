import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection } from 'mongoose';
import { RateLimiterMongo, RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../../domain/errors.js';
import { Config } from '../config/config.js';
import { sha256 } from '../secrets.js';

// A mobile network puts many people behind one address, so those limits are the looser ones.
const RATE_LIMITS = {
  sign_in_by_address: { attempts: 100, minutes: 15 },
  sign_in_by_account: { attempts: 10, minutes: 15 },
  register_by_address: { attempts: 30, minutes: 60 },
  register_by_account: { attempts: 10, minutes: 60 },
  forgot_by_address: { attempts: 30, minutes: 60 },
  forgot_by_account: { attempts: 5, minutes: 60 },
  reset_by_address: { attempts: 30, minutes: 15 },
  invite_by_account: { attempts: 60, minutes: 60 },
  invite_by_recipient: { attempts: 5, minutes: 60 },
  invitation_by_address: { attempts: 100, minutes: 15 },
  data_download_by_account: { attempts: 5, minutes: 60 },
  webhook_sends_by_account: { attempts: 100, minutes: 15 },
  import_by_account: { attempts: 120, minutes: 15 },
  message_by_sender: { attempts: 60, minutes: 5 },
  attachment_by_account: { attempts: 100, minutes: 60 },
  operator_by_address: { attempts: 10, minutes: 15 },
  contact_by_address: { attempts: 10, minutes: 60 },
  contact_by_email: { attempts: 5, minutes: 60 },
  // A phone sends its position at most twice a minute.
  trip_by_link: { attempts: 300, minutes: 15 },
};
type RateLimit = keyof typeof RATE_LIMITS;

export class TooManyRequests extends Refusal {
  constructor(readonly retryAfterSeconds: number) {
    super('too_many_requests');
  }
}

/** The counters are in MongoDB, so they hold across processes and while Redis is away. */
@Injectable()
export class RateLimits {
  private readonly limiters = new Map<RateLimit, RateLimiterMongo>();

  constructor(
    @InjectConnection() private readonly connection: Connection,
    private readonly config: Config,
  ) {}

  /** Counts one attempt by `subject`, and refuses it if that is one too many. */
  async count(limit: RateLimit, subject: string): Promise<void> {
    try {
      await this.limiterFor(limit).consume(sha256(subject));
    } catch (outcome) {
      if (outcome instanceof RateLimiterRes)
        throw new TooManyRequests(Math.ceil(outcome.msBeforeNext / 1000));
      throw outcome;
    }
  }

  /** Refuses if `subject` has used its attempts up, without counting one. */
  async requireRoom(limit: RateLimit, subject: string): Promise<void> {
    const used = await this.limiterFor(limit).get(sha256(subject));
    if (used?.remainingPoints === 0) throw new TooManyRequests(Math.ceil(used.msBeforeNext / 1000));
  }

  async forgive(limit: RateLimit, subject: string): Promise<void> {
    await this.limiterFor(limit).delete(sha256(subject));
  }

  private limiterFor(limit: RateLimit): RateLimiterMongo {
    const { attempts, minutes } = RATE_LIMITS[limit];
    const limiter =
      this.limiters.get(limit) ??
      new RateLimiterMongo({
        storeClient: this.connection.db,
        tableName: 'rate_limits',
        disableIndexesCreation: true,
        keyPrefix: limit,
        points: Math.ceil(attempts * this.config.rateLimitFactor),
        duration: minutes * 60,
      });
    this.limiters.set(limit, limiter);
    return limiter;
  }
}
