import { Injectable } from '@nestjs/common';
import type { PayoutFlag } from '../../../domain/billing/billing.js';
import { found } from '../../../domain/errors.js';
import { coveredEarningsOf } from '../../../domain/ledger/funds.js';
import { Clock } from '../../../platform/clock.js';
import { lookupIn } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import type { Settings } from '../../core/settings/settings.schema.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { User } from '../../core/users/user.schema.js';
import { LedgerService } from '../../ledger/ledger.service.js';
import { toPayoutView } from './payout.mapper.js';
import type { Payout } from './payout.schema.js';
import type { PayoutView } from './payout.views.js';

/** Looks at what has become of the carriers of prepared payouts. */
@Injectable()
export class PayoutFlags {
  constructor(
    @InjectReader(User) private readonly users: Reader<User>,
    private readonly ledger: LedgerService,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
  ) {}

  async viewsOf(payouts: Payout[]): Promise<PayoutView[]> {
    const flagOf = await this.for(payouts);
    return payouts.map((payout) => ({ ...toPayoutView(payout), flag: flagOf(payout) }));
  }

  async for(payouts: Payout[]): Promise<(payout: Payout) => PayoutFlag | undefined> {
    const ids = payouts.filter(({ status }) => status === 'pending').map(({ carrierId }) => carrierId);
    const [carriers, walletOf, settings] = await Promise.all([
      this.users.byIds(ids),
      this.ledger.walletsOf(ids),
      this.settings.current(),
    ]);
    const carrierOf = lookupIn(carriers);
    return ({ status, carrierId }) => {
      if (status !== 'pending') return undefined;
      const isInDebt = coveredEarningsOf(walletOf(carrierId)) < 0;
      return (
        barOn(found(carrierOf(carrierId)), settings, this.clock.now()) ?? (isInDebt ? 'in_debt' : undefined)
      );
    };
  }
}

/** What stops any payout to a carrier. */
export function barOn(
  { isBlocked, isVerified, payoutsHeldUntil }: User,
  settings: Settings,
  now: Date,
): Exclude<PayoutFlag, 'in_debt'> | undefined {
  if (isBlocked) return 'blocked';
  if (payoutsHeldUntil && payoutsHeldUntil > now) return 'on_hold';
  return settings.onlyVerifiedCarriersArePaid && !isVerified ? 'unverified' : undefined;
}
