import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { after, DAY_MS } from '../../../domain/core/calendar.js';
import { toRials } from '../../../domain/core/money.js';
import { found } from '../../../domain/errors.js';
import type { ColumnChoices, ImportKind } from '../../../domain/integrations/imports/imports.js';
import type { Actor } from '../../../platform/access/actor.js';
import { RateLimits } from '../../../platform/access/rate-limits.js';
import { Clock } from '../../../platform/clock.js';
import { definedOnly } from '../../../platform/database/filters.js';
import { type Id, newId } from '../../../platform/database/ids.js';
import { findPage, type Page } from '../../../platform/database/paging.js';
import { Transactions } from '../../../platform/database/transactions.js';
import { inPacedBatches, RECORDS_AT_A_TIME } from '../../../platform/fairness/pacing.js';
import { HeavyWork } from '../../../platform/heavy-work/heavy-work.js';
import { OnErasure } from '../../core/users/erasure.js';
import { ColumnMemory } from './column-memory.js';
import { ImportRunner } from './import-runner.js';
import { ImportTurns } from './import-turns.js';
import type { ImportInput, ImportRowsQuery } from './import.inputs.js';
import { summaryOfFile, toImportView, toRowView } from './import.mapper.js';
import { Import, ImportRow } from './import.schema.js';
import type { ImportResultView, ImportRowView, ImportView } from './import.views.js';
import type { Row } from './importer.js';
import { Importers } from './importers.js';

const KEPT_MS = 30 * DAY_MS;
/** An import with no more than this to add is finished before its call is answered. */
const WITHIN_THE_CALL = { rows: 500, groups: 50 };
const BY_LINE = { line: 1 } as const;

type Summary = Pick<
  Import,
  | 'kind'
  | 'fileName'
  | 'sheet'
  | 'sheets'
  | 'encoding'
  | 'hiddenRowCount'
  | 'columns'
  | 'counts'
  | 'created_at'
>;

/** Without the token that a signed-in actor carries. */
function senderOf({ userId, accountId, role, seat, apiKey, lang }: Actor): Actor {
  return { userId, accountId, role, seat, ...(apiKey && { apiKey }), lang };
}

@Injectable()
export class ImportsService {
  constructor(
    @InjectModel(Import.name) private readonly imports: Model<Import>,
    @InjectModel(ImportRow.name) private readonly rows: Model<ImportRow>,
    private readonly importers: Importers,
    private readonly memory: ColumnMemory,
    private readonly runner: ImportRunner,
    private readonly turns: ImportTurns,
    private readonly heavyWork: HeavyWork,
    private readonly transactions: Transactions,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  @OnErasure()
  async erase(accountId: Id): Promise<void> {
    await this.rows.deleteMany({ importId: { $in: await this.imports.distinct('_id', { accountId }) } });
    await this.imports.deleteMany({ accountId });
  }

  async import(actor: Actor, kind: ImportKind, input: ImportInput): Promise<ImportResultView> {
    await this.limits.count('import_by_account', actor.accountId.toHexString());
    return this.turns.take(actor.accountId.toHexString(), () => this.importInTurn(actor, kind, input));
  }

  async read({ accountId }: Actor, _id: Id): Promise<ImportView> {
    return toImportView(found(await this.imports.findOne({ _id, accountId }).lean()));
  }

  async listRows(actor: Actor, importId: Id, query: ImportRowsQuery): Promise<Page<ImportRowView>> {
    await this.read(actor, importId);
    const filter = definedOnly({ importId, outcome: query.outcome });
    const { items, total } = await findPage(this.rows, filter, query, BY_LINE);
    return { items: items.map(toRowView), total };
  }

  private async importInTurn(actor: Actor, kind: ImportKind, input: ImportInput): Promise<ImportResultView> {
    if (!input.dryRun) await this.limits.requireRoom('import_rows_by_account', actor.accountId.toHexString());
    const { file, dryRun, ...options } = input;
    const order = {
      bytes: file.bytes,
      kind,
      options,
      remembered: await this.memory.recall(actor.accountId, kind),
    };
    const table = await this.heavyWork.run('tableIn', order, file.field);
    const { questions } = table;
    const { rows, holdBaisa } = await this.importers.of[kind].check(actor, table.rows);
    const summary: Summary = { kind, ...summaryOfFile(file, table, rows), created_at: this.clock.now() };
    const findings = { questions, amountToHold: holdBaisa === undefined ? undefined : toRials(holdBaisa) };
    if (dryRun || questions.length > 0) {
      const status = questions.length > 0 ? 'needs_answers' : 'preview';
      return { ...summary, ...findings, status, rows: rows.map(toRowView) };
    }

    await this.limits.count('import_rows_by_account', actor.accountId.toHexString(), rows.length);
    const id = await this.start(actor, summary, rows, options.columns);
    const stored = await this.read(actor, id);
    const outcomes =
      stored.status === 'running'
        ? rows
        : await this.rows.find({ importId: id }).sort(BY_LINE).batchSize(RECORDS_AT_A_TIME).lean();
    return { ...stored, ...findings, rows: outcomes.map(toRowView) };
  }

  private async start(actor: Actor, summary: Summary, rows: Row[], chosen?: ColumnChoices): Promise<Id> {
    const ready = rows.filter(({ outcome }) => outcome === 'ready');
    const isModest =
      ready.length <= WITHIN_THE_CALL.rows &&
      this.importers.of[summary.kind].groupsOf(ready).length <= WITHIN_THE_CALL.groups;
    const id = await this.transactions.run(async () => {
      const [importId, expiresAt] = [newId(), after(summary.created_at, KEPT_MS)];
      await this.memory.keep(actor.accountId, summary.kind, summary.columns, chosen);
      await this.imports.create({
        ...summary,
        _id: importId,
        accountId: actor.accountId,
        actor: senderOf(actor),
        status: 'running',
        advancedAt: this.clock.now(),
        expiresAt,
      });
      for await (const batch of inPacedBatches(rows)) {
        await this.rows.insertMany(
          batch.map((row) => definedOnly({ ...row, importId, expiresAt })),
          { lean: true },
        );
      }
      if (!isModest) await this.runner.runSoon({ _id: importId, accountId: actor.accountId });
      return importId;
    });
    if (isModest) await this.transactions.repeatable(() => this.runner.run(id));
    return id;
  }
}
