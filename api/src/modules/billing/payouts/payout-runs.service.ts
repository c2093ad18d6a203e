import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { payoutDayFrom, periodEndOf, periodStartOf } from '../../../domain/billing/billing.js';
import { addDays, muscatDayOf, startOfDay } from '../../../domain/core/calendar.js';
import { toRials } from '../../../domain/core/money.js';
import { found, Refusal } from '../../../domain/errors.js';
import { coveredEarningsOf } from '../../../domain/ledger/funds.js';
import type { Actor } from '../../../platform/access/actor.js';
import { Clock } from '../../../platform/clock.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { RecordNumbers } from '../../../platform/database/record-numbers.js';
import { InTransaction, Transactions } from '../../../platform/database/transactions.js';
import type { Download } from '../../../platform/http/download.js';
import { spreadsheet } from '../../../platform/http/spreadsheet.js';
import { Allowances } from '../../contracts/monthly-fees/allowances.js';
import { SettingsService } from '../../core/settings/settings.service.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { displayNameOf } from '../../core/users/user.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { ShipmentOutlines } from '../../freight/shipments/shipment-outlines.js';
import { Coverage } from '../../ledger/coverage.js';
import { LedgerQueries } from '../../ledger/ledger-queries.js';
import type { Wallet } from '../../ledger/ledger.schema.js';
import { LedgerService } from '../../ledger/ledger.service.js';
import { SecondAdmin } from '../../ledger/second-admin.js';
import { BillBook } from '../bills/bill-book.js';
import { barOn, PayoutFlags } from './payout-flags.js';
import type { PayoutRunInput } from './payout.inputs.js';
import { toPayoutView } from './payout.mapper.js';
import { type Payee, Payout } from './payout.schema.js';
import type { NextPayoutView, PayoutRunView, SkippedCarrierView } from './payout.views.js';

interface Run {
  runId: Id;
  reason?: string;
}

/** Who is paid what, and when. */
@Injectable()
export class PayoutRunsService {
  constructor(
    @InjectModel(Payout.name) private readonly payouts: Model<Payout>,
    private readonly ledger: LedgerService,
    private readonly queries: LedgerQueries,
    private readonly coverage: Coverage,
    private readonly bills: BillBook,
    private readonly shipments: ShipmentOutlines,
    private readonly allowances: Allowances,
    private readonly users: UsersService,
    private readonly flags: PayoutFlags,
    private readonly settings: SettingsService,
    private readonly secondAdmin: SecondAdmin,
    private readonly timeline: TimelineService,
    private readonly numbers: RecordNumbers,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async next({ accountId }: Actor): Promise<NextPayoutView> {
    const wallet = await this.ledger.walletOf(accountId);
    const atStakeBaisa = await this.atStakeFor(accountId);
    const payableBaisa = await this.payableFrom(wallet, atStakeBaisa);
    const [today, coveredBaisa] = [this.clock.today(), coveredEarningsOf(wallet) - atStakeBaisa];
    const due = payableBaisa > 0 ? today : addDays(periodEndOf(periodStartOf(today)), 1);
    const { payoutsHeldUntil } = found(await this.users.byId(accountId));
    const earliest =
      payoutsHeldUntil && payoutsHeldUntil > startOfDay(due)
        ? addDays(muscatDayOf(payoutsHeldUntil), 1)
        : due;
    return {
      schedule: wallet.isBilled ? 'monthly' : 'weekly',
      date: coveredBaisa > 0 ? payoutDayFrom(earliest) : undefined,
      amount: toRials(payableBaisa > 0 ? payableBaisa : Math.max(coveredBaisa, 0)),
      onItsWay: toRials(wallet.payoutPendingBaisa),
      heldBack: atStakeBaisa > 0 ? toRials(atStakeBaisa) : undefined,
    };
  }

  async prepare(admin: Actor, { accountId, reason }: PayoutRunInput): Promise<PayoutRunView> {
    const carrierIds = await this.carriersIn(accountId);
    await this.secondAdmin.requireNone(admin);
    const run = { runId: newId(), reason };
    return this.payEach(run, carrierIds, async (carrierId) => {
      const due = await this.dueTo(carrierId);
      return due && 'iban' in due ? this.pay(admin, run, due) : due;
    });
  }

  /** Whom a run would pay now, for a second admin to approve. */
  async payees({ accountId }: PayoutRunInput): Promise<Payee[]> {
    const payees: Payee[] = [];
    for (const carrierId of await this.carriersIn(accountId)) {
      const due = await this.dueTo(carrierId);
      if (due && 'iban' in due) payees.push(due);
    }
    if (payees.length === 0) throw new Refusal('nothing_to_pay');
    return payees;
  }

  /** Pays nobody else, no more, and to no other IBAN than the approver saw, however often it is run. */
  async prepareApproved(
    admin: Actor,
    run: Run,
    payees: Payee[],
  ): Promise<{ _id: string; payouts: Payout[] }> {
    const { _id } = await this.payEach(run, payees, async ({ carrierId, iban, amountBaisa }) => {
      const paid = await this.payouts.findOne({ runId: run.runId, carrierId }).lean();
      if (paid) return paid;
      const due = await this.dueTo(carrierId);
      if (!due || !('iban' in due) || due.iban !== iban) return undefined;
      return this.pay(admin, run, { ...due, amountBaisa: Math.min(due.amountBaisa, amountBaisa) });
    });
    return { _id, payouts: await this.payouts.find({ runId: run.runId }).lean() };
  }

  /** Only the payouts that are still pending, so that a file fetched again pays nobody twice, and none that is flagged. */
  async bankFile(runId: Id): Promise<Download> {
    found(await this.payouts.exists({ runId }));
    const pending = await this.payouts.find({ runId, status: 'pending' }).sort({ number: 1 }).lean();
    const flagOf = await this.flags.for(pending);
    const rows = pending
      .filter((payout) => !flagOf(payout))
      .map(({ number, beneficiary, iban, amountBaisa }) => [number, beneficiary, iban, amountBaisa, 'OMR']);
    return spreadsheet(
      `payouts-${runId.toHexString()}`,
      'csv',
      ['Reference', 'Beneficiary', 'IBAN', 'Amount', 'Currency'],
      rows,
    );
  }

  private async carriersIn(accountId: Id | undefined): Promise<Id[]> {
    if (!accountId) return this.queries.carriersOwed();
    await this.transactions.repeatable(() => this.users.requireAccount(accountId, 'carrier'));
    return [accountId];
  }

  /** Each carrier has a transaction of its own, so a run can be repeated or cut short without paying anyone twice. */
  private async payEach<Carrier>(
    { runId }: Run,
    carriers: Carrier[],
    payOne: (carrier: Carrier) => Promise<Payout | SkippedCarrierView | undefined>,
  ): Promise<PayoutRunView> {
    const run: PayoutRunView = { _id: runId.toHexString(), payouts: [], skipped: [] };
    for (const carrier of carriers) {
      const outcome = await this.transactions.repeatable(() => this.transactions.run(() => payOne(carrier)));
      if (outcome && 'iban' in outcome) run.payouts.push(toPayoutView(outcome));
      else if (outcome) run.skipped.push(outcome);
    }
    if (run.payouts.length + run.skipped.length === 0) throw new Refusal('nothing_to_pay');
    return run;
  }

  private async dueTo(carrierId: Id): Promise<Payee | SkippedCarrierView | undefined> {
    const wallet = await this.ledger.walletOf(carrierId);
    const amountBaisa = await this.payableFrom(wallet, await this.atStakeFor(carrierId));
    if (amountBaisa <= 0) return undefined;
    const carrier = found(await this.users.byId(carrierId));
    const [{ iban }, bar] = [carrier, barOn(carrier, await this.settings.current(), this.clock.now())];
    return !iban || bar
      ? { carrierId: carrierId.toHexString(), amount: toRials(amountBaisa), reason: bar ?? 'no_iban' }
      : { carrierId, amountBaisa, beneficiary: displayNameOf(carrier), iban };
  }

  @InTransaction()
  private async pay(admin: Actor, { runId, reason }: Run, payee: Payee): Promise<Payout> {
    const [{ carrierId, amountBaisa }, _id, number] = [payee, newId(), await this.numbers.next('PAY')];
    const payout: Payout = { ...payee, _id, number, runId, status: 'pending', created_at: this.clock.now() };
    await this.payouts.create(payout);
    await this.ledger.post({
      key: `payout:${_id.toHexString()}`,
      kind: 'payout',
      subjectId: _id,
      reference: number,
      lines: [
        { book: 'carrier', accountId: carrierId, debitBaisa: amountBaisa },
        { book: 'payout_pending', accountId: carrierId, debitBaisa: -amountBaisa },
      ],
    });
    await this.timeline.recordOn('payout', _id, admin, 'payout_prepared', { reason });
    return payout;
  }

  /** Paid out, this could return to the client as a credit note, and be spent a second time. */
  private async atStakeFor(carrierId: Id): Promise<number> {
    let baisa = 0;
    for (const { _id, priceBaisa } of await this.shipments.unfinishedWithinFees(carrierId)) {
      // A fee that waits for its client is left out already.
      if (!(await this.coverage.isMonthOwed(_id)))
        baisa += await this.allowances.earningsAtStake(_id, priceBaisa);
    }
    return baisa;
  }

  /** All that a carrier has earned, but for what waits for a client, is at stake, or stands on a statement whose period is still running. */
  private async payableFrom(wallet: Wallet, atStakeBaisa: number): Promise<number> {
    const running = (await this.bills.standings(wallet, 'carrier')).find(({ status }) => status === 'active');
    // Waiting earnings of the running period are on that statement, and must not be taken off twice.
    const waitingInPeriod = running
      ? await this.coverage.waitingSince(wallet._id, startOfDay(running.periodStart))
      : 0;
    return coveredEarningsOf(wallet) - Math.max((running?.payableBaisa ?? 0) - waitingInPeriod, atStakeBaisa);
  }
}
