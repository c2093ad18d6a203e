import { Injectable } from '@nestjs/common';
import { toRials } from '../../domain/core/money.js';
import { found, Refusal } from '../../domain/errors.js';
import { availableOf, unheldOf } from '../../domain/ledger/funds.js';
import type { Actor } from '../../platform/access/actor.js';
import type { Id } from '../../platform/database/ids.js';
import { Transactions } from '../../platform/database/transactions.js';
import { TimelineService } from '../core/timeline/timeline.service.js';
import { toUserView } from '../core/users/user.mappers.js';
import type { User } from '../core/users/user.schema.js';
import type { UserView } from '../core/users/user.views.js';
import { UsersService } from '../core/users/users.service.js';
import { Billing } from './billing.js';
import type { TermsInput } from './ledger.inputs.js';
import { Wallet } from './ledger.schema.js';
import { LedgerService } from './ledger.service.js';
import type { BalanceView } from './ledger.views.js';
import { SecondAdmin } from './second-admin.js';

export function fundsOf(wallet: Wallet): Omit<BalanceView, 'isOverdue'> {
  const { balanceBaisa, heldBaisa, creditLimitBaisa, earningsBaisa } = wallet;
  return {
    balance: toRials(balanceBaisa),
    held: toRials(heldBaisa),
    creditLimit: toRials(creditLimitBaisa),
    available: toRials(availableOf(wallet)),
    earnings: toRials(earningsBaisa),
    waitingEarnings: toRials(wallet.waitingBaisa ?? 0),
  };
}

/** What an account has, and may spend. */
@Injectable()
export class CreditService {
  constructor(
    private readonly ledger: LedgerService,
    private readonly bills: Billing,
    private readonly secondAdmin: SecondAdmin,
    private readonly users: UsersService,
    private readonly timeline: TimelineService,
    private readonly transactions: Transactions,
  ) {}

  async balance({ accountId }: Actor): Promise<BalanceView> {
    const wallet = await this.ledger.walletOf(accountId);
    return {
      ...fundsOf(wallet),
      isOverdue: await this.bills.areHoldsStopped(wallet),
      paymentCode: wallet.paymentCode,
    };
  }

  /** Here and not with the users, because it carries the credit. */
  async userView(user: User): Promise<UserView> {
    const unheldBaisa = unheldOf(await this.ledger.walletOf(user.accountId));
    return toUserView(user, await this.users.ownerOf(user), unheldBaisa);
  }

  setTerms(
    admin: Actor,
    accountId: Id,
    { isContracted, creditLimit = 0, reason }: TermsInput,
  ): Promise<UserView> {
    const creditLimitBaisa = isContracted ? creditLimit : 0;
    return this.transactions.run(async () => {
      const { role, teamRole, closedAt } = found(await this.users.byId(accountId));
      if (role === 'admin' || teamRole || closedAt) throw new Refusal('not_allowed_now');
      if (creditLimitBaisa > (await this.ledger.walletOf(accountId)).creditLimitBaisa)
        await this.secondAdmin.requireNoneForLimit(admin, creditLimitBaisa);
      const user = await this.users.update(accountId, { isContracted });
      await this.ledger.setTerms(accountId, { creditLimitBaisa, isBilled: isContracted });
      const values = { isContracted, creditLimitBaisa };
      await this.timeline.recordOn('user', accountId, admin, 'user_terms_set', { reason, values });
      return this.userView(user);
    });
  }
}
