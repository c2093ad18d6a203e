import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { toRials } from '../../domain/core/money.js';
import type { Actor } from '../../platform/access/actor.js';
import { Clock } from '../../platform/clock.js';
import { newId } from '../../platform/database/ids.js';
import { Transactions } from '../../platform/database/transactions.js';
import { Notifier } from '../core/notifications/notifier.js';
import { TimelineService } from '../core/timeline/timeline.service.js';
import { UsersService } from '../core/users/users.service.js';
import type { ReceiptInput } from './ledger.inputs.js';
import { Receipt } from './ledger.schema.js';
import { LedgerService } from './ledger.service.js';
import type { ReceiptView } from './ledger.views.js';
import { SecondAdmin } from './second-admin.js';

export function toReceiptView({
  _id,
  accountId,
  amountBaisa,
  bankReference,
  created_at,
}: Receipt): ReceiptView {
  return {
    _id: _id.toHexString(),
    accountId: accountId.toHexString(),
    amount: toRials(amountBaisa),
    bankReference,
    created_at,
  };
}

/** Money comes in by bank transfer, which an admin records under its bank reference, or by card. */
@Injectable()
export class ReceiptsService {
  constructor(
    @InjectModel(Receipt.name) private readonly receipts: Model<Receipt>,
    private readonly ledger: LedgerService,
    private readonly secondAdmin: SecondAdmin,
    private readonly users: UsersService,
    private readonly timeline: TimelineService,
    private readonly notifier: Notifier,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  record(
    admin: Actor | 'system',
    { accountId, amount: amountBaisa, bankReference, reason }: ReceiptInput,
    book: 'bank' | 'card_clearing' = 'bank',
  ): Promise<ReceiptView> {
    return this.transactions.run(async () => {
      // A card payment's number is ours. A transfer that happens to carry it must not stand in its way.
      const bankReferenceKey = book === 'bank' ? await this.ledger.unusedKeyOf(bankReference) : undefined;
      await this.users.requireAccount(accountId, 'client');
      await this.secondAdmin.requireNone(admin, { kind: 'receipt', accountId, amountBaisa });

      const _id = newId();
      const receipt: Receipt = {
        _id,
        accountId,
        amountBaisa,
        bankReference,
        recordedBy: admin === 'system' ? undefined : admin.userId,
        created_at: this.clock.now(),
      };
      await this.receipts.create(receipt);
      await this.ledger.post({
        key: `receipt:${_id.toHexString()}`,
        kind: 'receipt',
        subjectId: _id,
        reference: bankReference,
        bankReferenceKey,
        lines: [
          { book, debitBaisa: amountBaisa },
          { book: 'client', accountId, debitBaisa: -amountBaisa },
        ],
      });
      const values = { amountBaisa, bankReference };
      await this.timeline.recordOn('user', accountId, admin, 'receipt_recorded', { reason, values });
      await this.notifier.tell(
        admin,
        { tell: { client: book === 'bank' ? 'receipt_recorded' : 'card_payment_received' } },
        {
          accounts: { client: accountId },
          objectType: 'other',
          reference: bankReference,
          params: { totalBaisa: amountBaisa, ...(reason && { reason }) },
        },
      );
      return toReceiptView(receipt);
    });
  }
}
