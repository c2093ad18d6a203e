import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection } from 'mongoose';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterMongo,
  RateLimiterRes,
} from 'rate-limiter-flexible';
import { type ErrorKey, Refusal } from '../../domain/errors.js';
import { Config } from '../config/config.js';
import { sha256 } from '../secrets.js';

const [DAY, MEGABYTE] = [24 * 60, 1024 * 1024];

interface Rule {
  attempts: number;
  minutes: number;
  refusal?: ErrorKey;
  /** For what is counted at every call, which must cost no trip to the database. Each process then counts for itself. */
  isInMemory?: true;
}

// A mobile network puts many people behind one address, so those limits are the looser ones.
const RATE_LIMITS = {
  calls_by_sender: { attempts: 3_000, minutes: 1, isInMemory: true },
  calls_by_caller: { attempts: 6_000, minutes: 1, isInMemory: true },
  commands_by_account: { attempts: 50_000, minutes: DAY, isInMemory: true },
  upload_bytes_in_a_day: { attempts: 300 * MEGABYTE, minutes: DAY, refusal: 'upload_quota_reached' },
  upload_bytes_in_a_month: { attempts: 3_000 * MEGABYTE, minutes: 30 * DAY, refusal: 'upload_quota_reached' },
  proof_bytes_in_a_day: { attempts: 300 * MEGABYTE, minutes: DAY },
  import_rows_by_account: { attempts: 50_000, minutes: DAY, refusal: 'import_quota_reached' },
  // One call can make a hundred loads, so these count beside the calls.
  ordered_trucks_by_account: { attempts: 20_000, minutes: DAY },
  question_by_account: { attempts: 60, minutes: 60 },
  announcements_by_account: { attempts: 200, minutes: DAY },
  further_announcements_by_account: { attempts: 1, minutes: 10 },
  letters_by_sender_and_reader: { attempts: 60, minutes: 60 },
  paid_messages_by_sender: { attempts: 300, minutes: DAY },
  paid_messages_by_sender_and_number: { attempts: 25, minutes: DAY },
  paid_messages_by_number: { attempts: 80, minutes: DAY },
  link_messages_by_load: { attempts: 15, minutes: DAY },
  security_messages_by_kind: { attempts: 5, minutes: DAY },
  // What anybody with a free account can cause. Beyond these it waits for the digest, and leaves room for a deal's news.
  market_by_sender_and_number: { attempts: 3, minutes: DAY },
  market_by_number: { attempts: 10, minutes: DAY },
  bargaining_by_sender_and_number: { attempts: 8, minutes: DAY },
  bargaining_by_number: { attempts: 30, minutes: DAY },
  // Meta's own rule: one every six seconds.
  whatsapp_by_number: { attempts: 1, minutes: 0.1 },
  // Only counts: the totals that these are held against are an admin's settings.
  daily_total: { attempts: 1, minutes: 2 * DAY },
  code_by_address: { attempts: 20, minutes: 60 },
  code_by_number: { attempts: 5, minutes: 60 },
  code_by_number_in_a_day: { attempts: 12, minutes: DAY },
  // Only remembers, as for passwords.
  code_from_usual_address: { attempts: 1, minutes: 90 * DAY },
  email_check_by_account: { attempts: 5, minutes: 60 },
  push_device_by_account: { attempts: 60, minutes: 60 },
  sign_in_by_address: { attempts: 100, minutes: 15 },
  sign_in_by_account: { attempts: 10, minutes: 15 },
  // Only remembers, so that a stranger's guesses cannot lock a person out of their usual place.
  sign_in_from_usual_address: { attempts: 1, minutes: 90 * DAY },
  // A right password does not forgive these.
  second_factor_by_account: { attempts: 10, minutes: 60 },
  card_payment_by_account: { attempts: 20, minutes: 60 },
  card_check_by_account: { attempts: 120, minutes: 15 },
  register_by_address: { attempts: 30, minutes: 60 },
  register_by_account: { attempts: 10, minutes: 60 },
  forgot_by_address: { attempts: 30, minutes: 60 },
  forgot_by_account: { attempts: 5, minutes: 60 },
  reset_by_address: { attempts: 30, minutes: 15 },
  invite_by_account: { attempts: 60, minutes: 60 },
  invite_by_recipient: { attempts: 5, minutes: 60 },
  invitation_by_address: { attempts: 100, minutes: 15 },
  evidence_by_account: { attempts: 30, minutes: 60 },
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
} satisfies Record<string, Rule>;
type RateLimit = keyof typeof RATE_LIMITS;

export class TooManyRequests extends Refusal {
  constructor(
    readonly retryAfterSeconds: number,
    key: ErrorKey = 'too_many_requests',
  ) {
    super(key);
  }
}

function refusalOf(limit: RateLimit, { msBeforeNext }: RateLimiterRes): TooManyRequests {
  const { refusal }: Rule = RATE_LIMITS[limit];
  return new TooManyRequests(Math.ceil(msBeforeNext / 1000), refusal);
}

/** The counters are in MongoDB, so they hold across processes and while Redis is away. */
@Injectable()
export class RateLimits {
  private readonly limiters = new Map<RateLimit, RateLimiterAbstract>();

  constructor(
    @InjectConnection() private readonly connection: Connection,
    private readonly config: Config,
  ) {}

  /** Counts an attempt by `subject`, or so many bytes or rows, and refuses what goes beyond the limit. */
  async count(limit: RateLimit, subject: string, amount = 1): Promise<void> {
    try {
      await this.limiterFor(limit).consume(sha256(subject), amount);
    } catch (outcome) {
      throw outcome instanceof RateLimiterRes ? refusalOf(limit, outcome) : outcome;
    }
  }

  /** As `count`, for work that is left undone beyond its limit, with nobody to refuse. */
  async allows(limit: RateLimit, subject: string, amount = 1): Promise<boolean> {
    return (await this.tally(limit, subject, amount)) <= this.limiterFor(limit).points;
  }

  /** Counts, and answers the sum so far. */
  async tally(limit: RateLimit, subject: string, amount = 1): Promise<number> {
    return (await this.limiterFor(limit).penalty(sha256(subject), amount)).consumedPoints;
  }

  /** Refuses if `subject` has no room left for that amount, without counting it. */
  async requireRoom(limit: RateLimit, subject: string, amount = 1): Promise<void> {
    const used = await this.limiterFor(limit).get(sha256(subject));
    if (used && used.remainingPoints < amount) throw refusalOf(limit, used);
  }

  async hasCounted(limit: RateLimit, subject: string): Promise<boolean> {
    return (await this.limiterFor(limit).get(sha256(subject))) !== null;
  }

  async forgive(limit: RateLimit, subject: string): Promise<void> {
    await this.limiterFor(limit).delete(sha256(subject));
  }

  private limiterFor(limit: RateLimit): RateLimiterAbstract {
    const limiter = this.limiters.get(limit) ?? this.newLimiter(limit, RATE_LIMITS[limit]);
    this.limiters.set(limit, limiter);
    return limiter;
  }

  private newLimiter(keyPrefix: RateLimit, { attempts, minutes, isInMemory }: Rule): RateLimiterAbstract {
    const rule = {
      keyPrefix,
      points: Math.ceil(attempts * this.config.rateLimitFactor),
      duration: minutes * 60,
    };
    if (isInMemory) return new RateLimiterMemory(rule);
    const store = { storeClient: this.connection.db, tableName: 'rate_limits', disableIndexesCreation: true };
    return new RateLimiterMongo({ ...rule, ...store });
  }
}
