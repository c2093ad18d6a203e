import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import type { LineDoubt } from '../../../domain/billing/statement-lines.js';
import { addDays, startOfDay } from '../../../domain/core/calendar.js';
import { mayEnter } from '../../../domain/core/roles.js';
import { paymentCodesIn } from '../../../domain/ledger/payment-codes.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Id, isAmong } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { TopUp } from '../../billing/top-ups/top-up.schema.js';
import { UsersService } from '../../core/users/users.service.js';
import { LedgerQueries } from '../../ledger/ledger-queries.js';
import type { Entry } from '../../ledger/ledger.schema.js';
import { SecondAdmin } from '../../ledger/second-admin.js';
import { type BankLine, StatementLine } from './statement-line.schema.js';

/** How long before its line a receipt may have been recorded on the client's word. */
const RECORDED_AHEAD_DAYS = 7;

export type Match =
  | { status: 'credited'; accountId: Id }
  | { status: 'known'; accountId?: Id; receiptId: Id }
  | { status: 'waiting'; doubt: LineDoubt; accountId?: Id };

function waits(doubt: LineDoubt, accountId?: Id): Match {
  return { status: 'waiting', doubt, accountId };
}

function isReceiptOf(amountBaisa: number, { kind, lines }: Entry): boolean {
  return (
    kind === 'receipt' && lines.some(({ book, debitBaisa }) => book === 'bank' && debitBaisa === amountBaisa)
  );
}

/** Says whose a new line is: by a reported transfer's reference and amount, or by a payment code. It changes nothing. */
@Injectable()
export class LineMatcher {
  constructor(
    @InjectModel(StatementLine.name) private readonly lines: Model<StatementLine>,
    @InjectReader(TopUp) private readonly topUps: Reader<TopUp>,
    private readonly entries: LedgerQueries,
    private readonly users: UsersService,
    private readonly secondAdmin: SecondAdmin,
  ) {}

  /** In a dry run, `unposted` has what the lines above would have credited, by account. */
  async match(admin: Actor, line: BankLine, unposted?: Map<string, number>): Promise<Match> {
    const { referenceKey, amountBaisa, reference = '', description = '' } = line;
    const codes = paymentCodesIn(`${reference} ; ${description}`);
    const named = codes.length > 0 ? await this.entries.accountsWithCodes(codes) : [];
    const seemingly = named.length === 1 ? named[0] : undefined;
    if (line.mayBeDebit) return waits('maybe_debit', seemingly);
    // Without a reference, the same transfer in another statement's words would pass for a new one.
    if (!referenceKey) return waits('no_reference', seemingly);
    if (await this.lines.exists({ referenceKey })) return waits('reference_used', seemingly);
    const posted = await this.entries.byBankReference(referenceKey);
    if (posted) {
      const accountId = posted.lines.find(({ book }) => book === 'client')?.accountId;
      const isSame = isReceiptOf(amountBaisa, posted) && named.every((id) => id.equals(accountId));
      return isSame
        ? { status: 'known', accountId, receiptId: posted.subjectId }
        : waits('reference_used', seemingly);
    }

    const reports = await this.topUps.all({ bankReferenceKey: referenceKey, status: 'pending' });
    const [accountId, ...others] = [...reports.map((report) => report.accountId), ...named];
    if (!accountId) return waits('no_match');
    if (others.some((id) => !id.equals(accountId))) return waits('several_clients');
    if (reports.some((report) => report.amountBaisa !== amountBaisa))
      return waits('amount_differs', accountId);
    // Anybody can report "CASH DEP" with a round amount, and wait for one.
    if (!seemingly && !/\d/.test(referenceKey)) return waits('common_reference', accountId);
    const doubt = await this.doubtOn(admin, line, accountId, unposted?.get(accountId.toHexString()));
    return doubt ? waits(doubt, accountId) : { status: 'credited', accountId };
  }

  /** The client's own report of this transfer, which it may have given its own bank's reference. */
  async reportOf({ referenceKey, amountBaisa }: BankLine, accountId: Id): Promise<TopUp | undefined> {
    const pending = await this.topUps.all({ accountId, status: 'pending' });
    return (
      pending.find(({ bankReferenceKey }) => bankReferenceKey === referenceKey) ??
      pending.findLast((report) => report.amountBaisa === amountBaisa)
    );
  }

  private async doubtOn(
    admin: Actor,
    { day, amountBaisa }: BankLine,
    accountId: Id,
    unpostedBaisa = 0,
  ): Promise<LineDoubt | undefined> {
    const account = await this.users.byId(accountId);
    if (!account || account.isBlocked || !mayEnter(account.role, 'client')) return 'account_unavailable';
    const recent = await this.entries.recordedSince(
      accountId,
      'receipt',
      startOfDay(addDays(day, -RECORDED_AHEAD_DAYS)),
    );
    const alike = recent.filter((entry) => isReceiptOf(amountBaisa, entry)).map(({ subjectId }) => subjectId);
    const explained =
      alike.length > 0 ? await this.lines.distinct('receiptId', { receiptId: { $in: alike } }) : [];
    if (alike.some((id) => !isAmong(explained, id))) return 'maybe_credited';
    const movement = { kind: 'receipt', accountId, amountBaisa: amountBaisa + unpostedBaisa } as const;
    return (await this.secondAdmin.isNeeded(admin, movement)) ? 'needs_approval' : undefined;
  }
}
