import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { CARD_SESSION_MS, type CardStatus, nextCheckOf } from '../../../domain/billing/card-payments.js';
import { after } from '../../../domain/core/calendar.js';
import { toRials } from '../../../domain/core/money.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import { Config } from '../../../platform/config/config.js';
import { type Id, newId, toId } from '../../../platform/database/ids.js';
import { type Patch, patched, toUpdate } from '../../../platform/database/patch.js';
import { RecordNumbers } from '../../../platform/database/record-numbers.js';
import { InTransaction, Transactions } from '../../../platform/database/transactions.js';
import { Sweep } from '../../../platform/jobs/job-handlers.js';
import { Notifier } from '../../core/notifications/notifier.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { AccountLatches } from '../../core/users/account-latches.js';
import { UsersService } from '../../core/users/users.service.js';
import { ReceiptsService } from '../../ledger/receipts.service.js';
import type { StartCardPaymentInput } from './card-payment.inputs.js';
import { CardPayment } from './card-payment.schema.js';
import type { CardPaymentView, StartedCardPaymentView } from './card-payment.views.js';
import { type CheckoutSession, Thawani } from './thawani.js';

const CHECKS_PER_SWEEP = 100;
/** A cancelled one may still turn out to have been paid. */
const UNDECIDED: CardStatus[] = ['pending', 'cancelled'];

export function toCardPaymentView(payment: CardPayment): CardPaymentView {
  const { _id, accountId, number, status, amountBaisa, reportedBaisa, receiptId, created_at } = payment;
  return {
    _id: _id.toHexString(),
    accountId: accountId.toHexString(),
    number,
    status,
    amount: toRials(amountBaisa),
    reportedAmount: reportedBaisa && toRials(reportedBaisa),
    receiptId: receiptId?.toHexString(),
    created_at,
  };
}

function isAsAsked({ _id, amountBaisa }: CardPayment, session: CheckoutSession): boolean {
  const { total_amount: paidBaisa, client_reference_id: reference, currency = 'OMR' } = session;
  return paidBaisa === amountBaisa && reference === _id.toHexString() && currency === 'OMR';
}

/** The payer's return, the gateway's call and the sweep all do the same: ask the gateway, and act on its answer once. */
@Injectable()
export class CardPaymentsService {
  constructor(
    @InjectModel(CardPayment.name) private readonly payments: Model<CardPayment>,
    private readonly gateway: Thawani,
    private readonly receipts: ReceiptsService,
    private readonly users: UsersService,
    private readonly settings: SettingsService,
    private readonly latches: AccountLatches,
    private readonly notifier: Notifier,
    private readonly numbers: RecordNumbers,
    private readonly limits: RateLimits,
    private readonly transactions: Transactions,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  /** The session comes first. If storing it fails, nobody has its address, and so nobody can pay into it. */
  async start({ accountId }: Actor, input: StartCardPaymentInput): Promise<StartedCardPaymentView> {
    const { amount: amountBaisa, returnTo = '/client/bills' } = input;
    this.gateway.settings();
    const { leastCardBaisa, mostCardBaisa } = await this.settings.current();
    if (amountBaisa < leastCardBaisa || amountBaisa > mostCardBaisa)
      throw Refusal.at('amount', 'card_amount_outside_limits');
    await this.limits.count('card_payment_by_account', accountId.toHexString());

    const _id = newId();
    const returnUrl = `${this.config.publicUrl}${returnTo}?card=${_id.toHexString()}`;
    const sessionId = await this.gateway.open(_id.toHexString(), amountBaisa, returnUrl);
    const [number, now] = [await this.numbers.next('CARD'), this.clock.now()];
    const payment: CardPayment = {
      _id,
      accountId,
      number,
      status: 'pending',
      amountBaisa,
      sessionId,
      checkAt: nextCheckOf(now, now),
      created_at: now,
    };
    return this.transactions.run(async () => {
      await this.latches.requireOpen(accountId);
      await this.payments.create(payment);
      return { ...toCardPaymentView(payment), paymentUrl: this.gateway.pageOf(sessionId) };
    });
  }

  async check({ accountId }: Actor, _id: Id): Promise<CardPaymentView> {
    const payment = found(await this.payments.findOne({ _id, accountId }).lean());
    await this.limits.count('card_check_by_account', accountId.toHexString());
    return toCardPaymentView(await this.reconcile(payment));
  }

  /** A session that is not ours, or not yet stored, is passed over. The sweep finds the second kind. */
  async hear(body: string, timestamp: string, signature: string): Promise<void> {
    const sessionId = this.gateway.sessionIn(body, timestamp, signature);
    const payment = sessionId && (await this.payments.findOne({ sessionId }).lean());
    if (payment) await this.reconcile(payment);
  }

  /** It stops at the first silence, so that a gateway that hangs holds up no other sweep. That payment goes to the back. */
  @Sweep('check-card-payments')
  async checkDue(): Promise<void> {
    if (!this.config.providers.thawani) return;
    const now = this.clock.now();
    const due = await this.payments
      .find({ checkAt: { $lte: now } })
      .sort({ checkAt: 1 })
      .limit(CHECKS_PER_SWEEP)
      .lean();
    for (const payment of due) {
      await this.payments.updateOne(
        { _id: payment._id, status: 'pending' },
        { checkAt: nextCheckOf(payment.created_at, now) },
      );
      await this.reconcile(payment);
    }
  }

  private async reconcile(seen: CardPayment): Promise<CardPayment> {
    if (!UNDECIDED.includes(seen.status)) return seen;
    const session = await this.gateway.read(seen.sessionId);
    const isOver =
      session.payment_status === 'cancelled' || after(seen.created_at, CARD_SESSION_MS) <= this.clock.now();
    if (session.payment_status !== 'paid' && !isOver) return seen;
    return this.transactions.run(async () => {
      const payment = found(await this.payments.findById(seen._id).lean());
      if (!UNDECIDED.includes(payment.status)) return payment;
      const outcome =
        session.payment_status === 'paid'
          ? await this.credit(payment, session)
          : { status: 'cancelled' as const };
      const patch = { ...outcome, checkAt: null };
      await this.payments.updateOne({ _id: payment._id }, toUpdate(patch));
      return patched<CardPayment>(payment, patch);
    });
  }

  @InTransaction()
  private async credit(payment: CardPayment, session: CheckoutSession): Promise<Patch<CardPayment>> {
    const { accountId, amountBaisa: amount, number } = payment;
    if (isAsAsked(payment, session) && !(await this.users.byId(accountId))?.closedAt) {
      const receipt = await this.receipts.record(
        'system',
        { accountId, amount, bankReference: number },
        'card_clearing',
      );
      return { status: 'paid', receiptId: toId(receipt._id) };
    }
    await this.notifier.tell(
      'system',
      { tell: { admin: 'card_payment_doubtful', client: 'card_payment_held' } },
      {
        accounts: { client: accountId },
        objectType: 'other',
        reference: number,
        params: { totalBaisa: amount },
      },
    );
    const { total_amount: reported } = session;
    return {
      status: 'doubtful',
      reportedBaisa: Number.isSafeInteger(reported) ? Number(reported) : undefined,
    };
  }
}
