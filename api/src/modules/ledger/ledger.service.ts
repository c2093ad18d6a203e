import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model, UpdateQuery } from 'mongoose';
import { comparisonKeyOf } from '../../domain/core/input/identifiers.js';
import { type ErrorKey, found, Refusal } from '../../domain/errors.js';
import { BILLED_KINDS } from '../../domain/ledger/books.js';
import { chargeLinesOf, type PricedLine, sumOfLines } from '../../domain/ledger/charge-lines.js';
import type { Rates } from '../../domain/ledger/charges.js';
import { availableOf } from '../../domain/ledger/funds.js';
import { paymentCodeOf } from '../../domain/ledger/payment-codes.js';
import { Clock } from '../../platform/clock.js';
import { type Id, lookupIn, newId } from '../../platform/database/ids.js';
import { RecordNumbers } from '../../platform/database/record-numbers.js';
import { InTransaction, Transactions } from '../../platform/database/transactions.js';
import { defineHook } from '../../platform/hooks.js';
import type { JobKind } from '../../platform/jobs/job.js';
import { Outbox } from '../../platform/jobs/outbox.js';
import { Billing } from './billing.js';
import { Coverage } from './coverage.js';
import {
  type Charge,
  Entry,
  Hold,
  type Line,
  type PersonalBook,
  Wallet,
  WALLET_TOTALS,
} from './ledger.schema.js';

/** Left for the invoices module after each charge and credit note. */
export const ISSUE_INVOICES: JobKind<{ entryId: string }> = { queue: 'documents', name: 'issue-invoices' };

/** A part of a charge that turns out not to be owed. `cause` names it once. */
export type Overcharge = Record<'chargeKey' | 'cause', string> & Record<'priceBaisa', number>;

/** Marks the method that gives it back, in the same transaction, so that no payout can come in between. */
export const OnOvercharge = defineHook<Overcharge>();

export type HoldOrder = Pick<Hold, 'accountId' | 'amountBaisa' | 'subjectType' | 'subjectId'>;
type Cause = Pick<Entry, 'key' | 'kind' | 'subjectId' | 'reference'>;

export interface ChargeOrder extends Cause {
  clientId: Id;
  carrierId: Id;
  lines: PricedLine[];
  rates: Rates & Pick<Charge, 'carrierVatNumber' | 'operatorVatNumber'>;
  contract?: Pick<Charge, 'contractId' | 'monthIndex' | 'firstDay' | 'lastDay'>;
}

/** The ledger's lines for a charge, or with `sign` -1 for a credit note. */
export function postingsOf(charge: Charge, sign: 1 | -1): Line[] {
  const lines: Line[] = [
    { book: 'client', accountId: charge.clientId, debitBaisa: sign * charge.totalBaisa },
    { book: 'carrier', accountId: charge.carrierId, debitBaisa: -sign * charge.earningsBaisa },
    { book: 'commission', debitBaisa: -sign * charge.commissionBaisa },
    { book: 'vat', debitBaisa: -sign * charge.commissionVatBaisa },
  ];
  return lines.filter((line) => line.debitBaisa !== 0);
}

function costsAnything(order: ChargeOrder | undefined): order is ChargeOrder {
  return order?.lines.some(({ priceBaisa }) => priceBaisa > 0) ?? false;
}

function haveSameLines(...entries: Pick<Entry, 'lines'>[]): boolean {
  const worded = entries.map(({ lines }) =>
    JSON.stringify(lines.map(({ book, accountId, debitBaisa }) => [book, accountId, debitBaisa])),
  );
  return new Set(worded).size === 1;
}

/** The only writer of entries, holds and balances. */
@Injectable()
export class LedgerService {
  constructor(
    @InjectModel(Entry.name) private readonly entries: Model<Entry>,
    @InjectModel(Hold.name) private readonly holds: Model<Hold>,
    @InjectModel(Wallet.name) private readonly wallets: Model<Wallet>,
    private readonly bills: Billing,
    private readonly coverage: Coverage,
    private readonly outbox: Outbox,
    private readonly numbers: RecordNumbers,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  /** Sets money aside, and answers the hold's id. */
  hold(order: HoldOrder): Promise<Id> {
    return this.transactions.run(async () => {
      const obstacle = await this.obstacleToHolding(order.accountId, order.amountBaisa);
      if (obstacle) throw new Refusal(obstacle);
      // A rival hold writes the same wallet, so one of the two runs again and meets the other's amount above.
      await this.wallets.updateOne({ _id: order.accountId }, { $inc: { heldBaisa: order.amountBaisa } });
      const hold: Hold = { ...order, _id: newId(), status: 'open', created_at: this.clock.now() };
      await this.holds.create(hold);
      return hold._id;
    });
  }

  /** Brings a hold to a new amount, making or releasing it as that needs. Answers the hold that there then is. */
  @InTransaction()
  async rehold(holdId: Id | undefined, order: HoldOrder): Promise<Id | undefined> {
    const { accountId, amountBaisa } = order;
    if (!holdId) return amountBaisa > 0 ? this.hold(order) : undefined;
    if (amountBaisa === 0) {
      await this.endHold(holdId);
      return undefined;
    }
    const hold = found(await this.holds.findOne({ _id: holdId, status: 'open' }).lean());
    const moreBaisa = amountBaisa - hold.amountBaisa;
    const obstacle = moreBaisa > 0 && (await this.obstacleToHolding(accountId, moreBaisa));
    if (obstacle) throw new Refusal(obstacle);
    await this.holds.updateOne({ _id: holdId }, { amountBaisa });
    await this.coverage.review(await this.change(accountId, { $inc: { heldBaisa: moreBaisa } }));
    return holdId;
  }

  async obstacleToHolding(accountId: Id, amountBaisa: number): Promise<ErrorKey | undefined> {
    const wallet = await this.walletOf(accountId);
    if (await this.bills.areHoldsStopped(wallet)) return 'account_overdue';
    return availableOf(wallet) < amountBaisa ? 'credit_insufficient' : undefined;
  }

  /** A refused hold has written nothing, so its transaction can go on. */
  holdIfPossible(order: HoldOrder): Promise<Id | undefined> {
    return this.hold(order).catch((error: unknown) => {
      if (error instanceof Refusal) return undefined;
      throw error;
    });
  }

  /** Like `endHold`, for what may have no hold: the charge is then made all the same, if need be as debt. */
  @InTransaction()
  async settle(holdId: Id | undefined, order?: ChargeOrder): Promise<void> {
    if (holdId) await this.endHold(holdId, order);
    else if (costsAnything(order)) await this.coverage.watch(await this.charge(order));
  }

  /** Ends a hold: captured if there is something to charge, released if not. A repeat does nothing. */
  endHold(holdId: Id, order?: ChargeOrder): Promise<void> {
    const isCharged = costsAnything(order);
    return this.transactions.run(async () => {
      const ending = { status: isCharged ? 'captured' : 'released', endedAt: this.clock.now() };
      const hold = await this.holds.findOneAndUpdate({ _id: holdId, status: 'open' }, ending).lean();
      if (!hold) return;
      const wallet = await this.change(hold.accountId, { $inc: { heldBaisa: -hold.amountBaisa } });
      const entry = isCharged ? await this.charge(order) : undefined;
      // As for a month that notice cut short, which is held by the day and whose loads can cost more.
      if (entry && found(entry.charge).totalBaisa > hold.amountBaisa) await this.coverage.watch(entry);
      // What was held and is not charged goes to the client's debts first.
      if (wallet.uncoveredBaisa) await this.coverage.review(await this.walletOf(hold.accountId));
    });
  }

  charge({ clientId, carrierId, lines: priced, rates, contract, ...cause }: ChargeOrder): Promise<Entry> {
    const lines = chargeLinesOf(priced, rates);
    const charge: Charge = { clientId, carrierId, ...contract, ...rates, ...sumOfLines(lines), lines };
    return this.post({ ...cause, charge, lines: postingsOf(charge, 1) });
  }

  /** Answers the entry, which for a key that was posted before is the earlier one. */
  post(order: Omit<Entry, '_id' | 'created_at'>): Promise<Entry> {
    const amounts = order.lines.map((line) => line.debitBaisa);
    if (!amounts.every(Number.isSafeInteger) || amounts.reduce((sum, amount) => sum + amount, 0) !== 0) {
      throw new Error(`The entry ${order.key} does not balance`);
    }
    return this.transactions.run(async () => {
      const earlier = await this.entries.findOne({ key: order.key }).lean();
      if (earlier && !haveSameLines(earlier, order))
        throw new Error(`The key ${order.key} was posted with other lines`);
      if (earlier) return earlier;
      const entry: Entry = { ...order, _id: newId(), lines: [], created_at: this.clock.now() };
      if (order.correctsId) await this.coverage.credit(order.correctsId, found(order.charge));
      for (const line of order.lines) entry.lines.push(await this.carry(line, entry));
      await this.entries.create(entry);
      if (entry.charge)
        await this.outbox.add(ISSUE_INVOICES, { entryId: entry._id.toHexString() }, entry.charge.clientId);
      return entry;
    });
  }

  /** A rival entry with the same reference meets the unique index, runs again, and is then refused here. */
  async unusedKeyOf(bankReference: string): Promise<string> {
    const bankReferenceKey = comparisonKeyOf(bankReference);
    if (!bankReferenceKey) throw Refusal.at('bankReference', 'invalid_text');
    if (await this.entries.exists({ bankReferenceKey }))
      throw Refusal.at('bankReference', 'bank_reference_exist');
    return bankReferenceKey;
  }

  async setTerms(accountId: Id, terms: Pick<Wallet, 'creditLimitBaisa' | 'isBilled'>): Promise<void> {
    await this.coverage.review(await this.change(accountId, terms));
  }

  async openWallet(accountId: Id): Promise<void> {
    const serial = Number((await this.numbers.next('LB')).slice('LB-'.length));
    await this.wallets.create({ _id: accountId, paymentCode: paymentCodeOf(serial) });
  }

  async walletOf(accountId: Id): Promise<Wallet> {
    return (await this.walletsOf([accountId]))(accountId);
  }

  /** An admin has no wallet, and reads as an empty one. */
  async walletsOf(accountIds: Id[]): Promise<(accountId: Id) => Wallet> {
    const stored = lookupIn(await this.wallets.find({ _id: { $in: accountIds } }).lean<Wallet[]>());
    return (_id) => stored(_id) ?? new this.wallets({ _id }).toObject();
  }

  private async change(accountId: Id, update: UpdateQuery<Wallet>): Promise<Wallet> {
    return found(
      await this.wallets
        .findByIdAndUpdate(accountId, update, { upsert: true, returnDocument: 'after' })
        .lean(),
    );
  }

  /** Carries a line into its account's running total, and onto its bill. */
  private async carry(line: Line, { kind, correctsId, created_at }: Entry): Promise<Line> {
    const { accountId, debitBaisa } = line;
    if (!accountId) return line;
    const book = line.book as PersonalBook;
    const isEarned = book === 'carrier' && debitBaisa < 0 && BILLED_KINDS.includes(kind);
    // Most carriers have no monthly terms, so earnings count as unbilled until the wallet says otherwise.
    const unbilled = isEarned && { unbilledEarningsBaisa: -debitBaisa };
    const wallet = await this.change(accountId, {
      $inc: { [WALLET_TOTALS[book]]: -debitBaisa, ...unbilled },
    });
    if (isEarned && wallet.isBilled) {
      await this.wallets.updateOne({ _id: accountId }, { $inc: { unbilledEarningsBaisa: debitBaisa } });
      wallet.unbilledEarningsBaisa += debitBaisa;
    }
    if (book === 'client' && debitBaisa < 0) await this.coverage.review(wallet);
    const totalAfterBaisa = wallet[WALLET_TOTALS[book]];
    if (book === 'payout_pending' || !BILLED_KINDS.includes(kind)) return { ...line, totalAfterBaisa };

    // A debt is always billed, also one run up by a trip that outlasted the monthly terms.
    if (wallet.isBilled || (book === 'client' && debitBaisa > 0 && totalAfterBaisa < 0)) {
      const corrected = correctsId && (await this.entries.findById(correctsId).lean());
      const citedBillId = corrected?.lines.find((each) => each.book === book)?.billId;
      return {
        ...line,
        totalAfterBaisa,
        billId: await this.bills.add(wallet, book, debitBaisa, created_at, citedBillId),
      };
    }
    return { ...line, totalAfterBaisa };
  }
}
