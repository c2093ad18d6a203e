import { Injectable } from '@nestjs/common';
import { toRials } from '../../domain/core/money.js';
import type { Side } from '../../domain/core/roles.js';
import type { Outcome } from '../../domain/core/workflow.js';
import { Refusal } from '../../domain/errors.js';
import { availableOf, unheldOf } from '../../domain/ledger/funds.js';
import type { Actor } from '../../platform/access/actor.js';
import { type Id, newId } from '../../platform/database/ids.js';
import { RecordNumbers } from '../../platform/database/record-numbers.js';
import { Transactions } from '../../platform/database/transactions.js';
import { Notifier } from '../core/notifications/notifier.js';
import { TimelineService } from '../core/timeline/timeline.service.js';
import { UsersService } from '../core/users/users.service.js';
import type { AdjustmentInput, RefundInput } from './ledger.inputs.js';
import type { Entry } from './ledger.schema.js';
import { LedgerService } from './ledger.service.js';
import type { CorrectionView } from './ledger.views.js';
import { SecondAdmin } from './second-admin.js';

/** Money that an admin moves by hand, always with a reason. */
@Injectable()
export class CorrectionsService {
  constructor(
    private readonly ledger: LedgerService,
    private readonly secondAdmin: SecondAdmin,
    private readonly users: UsersService,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly numbers: RecordNumbers,
    private readonly transactions: Transactions,
  ) {}

  /** Only money that was paid in and is not held can go back. A credit limit is not the client's money. */
  refund(admin: Actor, input: RefundInput): Promise<CorrectionView> {
    const { accountId, amount, bankReference, reason } = input;
    return this.transactions.run(async () => {
      const bankReferenceKey = await this.ledger.unusedKeyOf(bankReference);
      await this.users.requireAccount(accountId, 'client');
      if (amount > unheldOf(await this.ledger.walletOf(accountId)))
        throw Refusal.at('amount', 'refund_above_credit');
      await this.secondAdmin.requireNone(admin, { kind: 'refund', accountId, amountBaisa: amount });
      const entry = await this.ledger.post({
        key: `refund:${newId().toHexString()}`,
        kind: 'refund',
        subjectId: accountId,
        reference: bankReference,
        bankReferenceKey,
        reason,
        lines: [
          { book: 'client', accountId, debitBaisa: amount },
          { book: 'bank', debitBaisa: -amount },
        ],
      });
      return this.report(admin, { event: 'refund_recorded', tell: { client: 'refund_recorded' } }, entry, {
        ...input,
        side: 'client',
      });
    });
  }

  async adjust(admin: Actor, input: AdjustmentInput): Promise<CorrectionView> {
    const { accountId, side, direction, amount, reason } = input;
    const debitBaisa = direction === 'debit' ? amount : -amount;
    const reference = await this.numbers.next('ADJ');
    return this.transactions.run(async () => {
      await this.users.requireAccount(accountId, side);
      const availableBaisa = availableOf(await this.ledger.walletOf(accountId));
      const isBeyondCredit = side === 'client' && direction === 'debit' && amount > availableBaisa;
      if (isBeyondCredit) throw Refusal.at('amount', 'credit_insufficient');
      await this.secondAdmin.requireNone(admin, { kind: 'adjustment', accountId, amountBaisa: amount });
      const entry = await this.ledger.post({
        key: `adjustment:${reference}`,
        kind: 'adjustment',
        subjectId: accountId,
        reference,
        reason,
        lines: [
          { book: side, accountId, debitBaisa },
          { book: 'adjustments', debitBaisa: -debitBaisa },
        ],
      });
      const tell = { [side]: direction === 'debit' ? 'balance_lowered' : 'balance_raised' };
      return this.report(admin, { event: 'balance_adjusted', tell }, entry, input);
    });
  }

  private async report(
    admin: Actor,
    outcome: Outcome,
    { _id, reference, created_at }: Entry,
    { accountId, side, amount, reason }: { accountId: Id; side: Side; amount: number; reason: string },
  ): Promise<CorrectionView> {
    const values = { amountBaisa: amount, reference };
    await this.timeline.recordOn('user', accountId, admin, outcome.event, { reason, values });
    await this.notifier.tell(admin, outcome, {
      accounts: { [side]: accountId },
      objectType: 'other',
      reference,
      params: { totalBaisa: amount, text: reason },
    });
    return {
      _id: _id.toHexString(),
      accountId: accountId.toHexString(),
      amount: toRials(amount),
      reference,
      reason,
      created_at,
    };
  }
}
