import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { toRials } from '../../../domain/core/money.js';
import { found, Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Id, toId } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { InTransaction, Transactions } from '../../../platform/database/transactions.js';
import type { ReasonInput } from '../../../platform/input/common-inputs.js';
import { TopUp } from '../../billing/top-ups/top-up.schema.js';
import { TopUpsService } from '../../billing/top-ups/top-ups.service.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { LedgerQueries } from '../../ledger/ledger-queries.js';
import type { Line } from '../../ledger/ledger.schema.js';
import { LedgerService } from '../../ledger/ledger.service.js';
import { ReceiptsService } from '../../ledger/receipts.service.js';
import { LineMatcher } from './line-matcher.js';
import { type BankLine, StatementLine } from './statement-line.schema.js';
import type { CreditLineInput, SettleCardsInput } from './statement.inputs.js';
import type { StatementLineView } from './statement.views.js';

/** Far above any gateway's, and it keeps a clerk from writing the takings off as a fee. */
const MOST_CARD_FEE_SHARE = 0.1;

export function toStatementLineView(line: StatementLine): StatementLineView {
  const { reference, description, fileName, status, doubt, reason, created_at } = line;
  return {
    _id: line._id.toHexString(),
    date: line.day,
    reference,
    description,
    amount: toRials(line.amountBaisa),
    fileName,
    status,
    doubt,
    accountId: line.accountId?.toHexString(),
    receiptId: line.receiptId?.toHexString(),
    reason,
    created_at,
  };
}

/** Turns a line into money, and takes a person's decision on one that waits. */
@Injectable()
export class StatementLinesService {
  constructor(
    @InjectModel(StatementLine.name) private readonly lines: Model<StatementLine>,
    @InjectReader(TopUp) private readonly reports: Reader<TopUp>,
    private readonly matcher: LineMatcher,
    private readonly topUps: TopUpsService,
    private readonly receipts: ReceiptsService,
    private readonly ledger: LedgerService,
    private readonly entries: LedgerQueries,
    private readonly timeline: TimelineService,
    private readonly transactions: Transactions,
  ) {}

  /** Answers the receipt's id. The client's own report is confirmed with it, so that nobody confirms that again. */
  @InTransaction()
  async post(admin: Actor, line: BankLine, { accountId, reason }: CreditLineInput): Promise<Id> {
    const transfer = { amount: line.amountBaisa, bankReference: await this.referenceFor(line), reason };
    const report = await this.matcher.reportOf(line, accountId);
    if (!report) return toId((await this.receipts.record(admin, { ...transfer, accountId }))._id);
    await this.topUps.confirm(admin, report._id, transfer);
    return found((await this.reports.one({ _id: report._id }))?.receiptId);
  }

  credit(admin: Actor, id: Id, input: CreditLineInput): Promise<StatementLineView> {
    return this.decide(id, async (line) => {
      // It may have been recorded by hand since it came in.
      const posted =
        line.doubt !== 'reference_used' &&
        line.referenceKey &&
        (await this.entries.byBankReference(line.referenceKey));
      if (posted) throw new Refusal('bank_reference_exist');
      return {
        status: 'credited',
        accountId: input.accountId,
        reason: input.reason,
        receiptId: await this.post(admin, line, input),
      };
    });
  }

  ignore(admin: Actor, id: Id, { reason }: ReasonInput): Promise<StatementLineView> {
    return this.decide(id, async ({ reference = null, amountBaisa }) => {
      await this.timeline.recordOn('user', admin.userId, admin, 'statement_line_ignored', {
        reason,
        values: { reference, amountBaisa },
      });
      return { status: 'ignored', reason };
    });
  }

  /** The gateway has paid over what cards brought in. Its fee is the operator's cost. */
  settleCards(admin: Actor, id: Id, { fee = 0 }: SettleCardsInput): Promise<StatementLineView> {
    return this.decide(id, async (line) => {
      const { amountBaisa } = line;
      if (amountBaisa + fee > (await this.entries.balanceOfBook('card_clearing')))
        throw new Refusal('above_card_takings');
      if (fee > (amountBaisa + fee) * MOST_CARD_FEE_SHARE) throw Refusal.at('fee', 'number_too_large');
      const reference = await this.referenceFor(line);
      const lines: Line[] = [
        { book: 'bank', debitBaisa: amountBaisa },
        { book: 'adjustments', debitBaisa: fee },
        { book: 'card_clearing', debitBaisa: -amountBaisa - fee },
      ];
      await this.ledger.post({
        key: `card-settlement:${id.toHexString()}`,
        kind: 'card_settlement',
        subjectId: id,
        reference,
        bankReferenceKey: await this.ledger.unusedKeyOf(reference),
        lines: lines.filter(({ debitBaisa }) => debitBaisa !== 0),
      });
      await this.timeline.recordOn('user', admin.userId, admin, 'cards_settled', {
        values: { reference, amountBaisa, feeBaisa: fee },
      });
      return { status: 'card_settlement' };
    });
  }

  /** The bank's, unless it has none or the ledger has that one. A person has then said that this is another transfer. */
  private async referenceFor({ key, reference, referenceKey }: BankLine): Promise<string> {
    const isFree = referenceKey && !(await this.entries.byBankReference(referenceKey));
    return isFree ? found(reference) : `ST-${key.slice(0, 12).toUpperCase()}`;
  }

  private decide(
    id: Id,
    act: (line: StatementLine) => Promise<Partial<StatementLine>>,
  ): Promise<StatementLineView> {
    return this.transactions.run(async () => {
      const line = found(await this.lines.findById(id).lean());
      if (line.status !== 'waiting') throw new Refusal('already_decided');
      const decision = await act(line);
      await this.lines.updateOne({ _id: id }, decision);
      return toStatementLineView({ ...line, ...decision });
    });
  }
}
