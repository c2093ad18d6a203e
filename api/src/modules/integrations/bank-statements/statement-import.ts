import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { MAX_STATEMENT_CREDITS } from '../../../domain/billing/statement-lines.js';
import { toRials } from '../../../domain/core/money.js';
import { Refusal } from '../../../domain/errors.js';
import type { Actor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import { toId } from '../../../platform/database/ids.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { HeavyWork } from '../../../platform/heavy-work/heavy-work.js';
import { TimelineService } from '../../core/timeline/timeline.service.js';
import { ColumnMemory } from '../imports/column-memory.js';
import { summaryOfFile } from '../imports/import.mapper.js';
import { bankLinesIn } from './bank-lines.js';
import { LineMatcher, type Match } from './line-matcher.js';
import { type BankLine, StatementLine } from './statement-line.schema.js';
import { StatementLinesService } from './statement-lines.service.js';
import type { StatementInput } from './statement.inputs.js';
import type { StatementRowView, StatementView } from './statement.views.js';

/** The operator has one bank, so all admins share one saved mapping of its columns. */
const FINANCE_DESK = toId('000000000000000000000001');

type Verdict = Pick<StatementRowView, 'outcome' | 'doubt' | 'accountId'>;

/** A dry run stores nothing, so it remembers what its earlier lines would have done. */
interface LinesAbove {
  references: Set<string>;
  /** By account. */
  creditedBaisa: Map<string, number>;
}

function verdictOf(match: Match): Verdict {
  const doubt = match.status === 'waiting' ? match.doubt : undefined;
  return { outcome: match.status, doubt, accountId: match.accountId?.toHexString() };
}

/** Each line has a transaction of its own, so an import that is cut short can simply be sent again. */
@Injectable()
export class StatementImport {
  constructor(
    @InjectModel(StatementLine.name) private readonly stored: Model<StatementLine>,
    private readonly lines: StatementLinesService,
    private readonly matcher: LineMatcher,
    private readonly memory: ColumnMemory,
    private readonly heavyWork: HeavyWork,
    private readonly timeline: TimelineService,
    private readonly limits: RateLimits,
    private readonly transactions: Transactions,
    private readonly clock: Clock,
  ) {}

  async run(admin: Actor, { file, dryRun, ...options }: StatementInput): Promise<StatementView> {
    await this.limits.count('import_by_account', admin.accountId.toHexString());
    const remembered = await this.memory.recall(FINANCE_DESK, 'statement');
    const table = await this.heavyWork.run(
      'tableIn',
      { bytes: file.bytes, kind: 'statement', options, remembered },
      file.field,
    );
    const summary = summaryOfFile(file, table, []);
    const lines = bankLinesIn(table.rows, summary.columns, this.clock.today());
    if (lines.filter((line) => typeof line !== 'string').length > MAX_STATEMENT_CREDITS)
      throw Refusal.at('file', 'too_many_credits');
    const isPosted = !dryRun && table.questions.length === 0;

    const rows: StatementRowView[] = [];
    const above: LinesAbove = { references: new Set(), creditedBaisa: new Map() };
    const counts = { credited: 0, known: 0, waiting: 0, repeated: 0, refused: 0 };
    let creditedBaisa = 0;
    for (const [index, { line: number, sent }] of table.rows.entries()) {
      const [line = 'required', row] = [
        lines[index],
        { line: number, reference: sent.reference, description: sent.description },
      ];
      if (typeof line === 'string') {
        counts.refused += 1;
        rows.push({ ...row, writtenAmount: sent.amount, outcome: 'refused', error: line });
        continue;
      }
      const verdict = await (isPosted
        ? this.keep(admin, line, summary.fileName)
        : this.foresee(admin, line, above));
      counts[verdict.outcome] += 1;
      if (verdict.outcome === 'credited') creditedBaisa += line.amountBaisa;
      rows.push({ ...row, amount: toRials(line.amountBaisa), ...verdict });
    }

    const answer = {
      ...summary,
      questions: table.questions,
      isPosted,
      counts,
      creditedAmount: toRials(creditedBaisa),
      rows,
    };
    if (!isPosted) return answer;
    await this.transactions.repeatable(() =>
      this.transactions.run(async () => {
        await this.memory.keep(FINANCE_DESK, 'statement', summary.columns, options.columns);
        const values = { fileName: summary.fileName, creditedBaisa, ...counts };
        await this.timeline.recordOn('user', admin.userId, admin, 'statement_imported', { values });
      }),
    );
    return answer;
  }

  private async foresee(
    admin: Actor,
    line: BankLine,
    { references, creditedBaisa }: LinesAbove,
  ): Promise<Verdict> {
    if (await this.stored.exists({ key: line.key })) return { outcome: 'repeated' };
    if (line.referenceKey && references.has(line.referenceKey))
      return { outcome: 'waiting', doubt: 'reference_used' };
    if (line.referenceKey) references.add(line.referenceKey);
    const match = await this.matcher.match(admin, line, creditedBaisa);
    if (match.status === 'credited') {
      const account = match.accountId.toHexString();
      creditedBaisa.set(account, (creditedBaisa.get(account) ?? 0) + line.amountBaisa);
    }
    return verdictOf(match);
  }

  /** A rival import meets the unique key, runs again, and finds the line. */
  private keep(admin: Actor, line: BankLine, fileName: string): Promise<Verdict> {
    return this.transactions.repeatable(() =>
      this.transactions.run(async (): Promise<Verdict> => {
        if (await this.stored.exists({ key: line.key })) return { outcome: 'repeated' };
        const match = await this.matcher.match(admin, line);
        const posted = match.status === 'credited' && {
          receiptId: await this.lines.post(admin, line, match),
        };
        await this.stored.create({ ...line, ...match, ...posted, fileName, created_at: this.clock.now() });
        return verdictOf(match);
      }),
    );
  }
}
