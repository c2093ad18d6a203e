import { Injectable } from '@nestjs/common';
import { InjectConnection } from '@nestjs/mongoose';
import type { Connection } from 'mongoose';
import { found } from '../../../domain/errors.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { forEachSlice, readAtOneMoment } from '../../../platform/database/slices.js';
import { MONTH_RULES } from '../../contracts/monthly-fees/month-audit.js';
import { User } from '../../core/users/user.schema.js';
import { PROPOSAL_RULE } from '../../freight/proposals/proposal-audit.js';
import { SHIPMENT_RULE } from '../../freight/shipments/shipment-audit.js';
import type { AuditRule, Breach } from '../../ledger/audit-rule.js';
import { COVERAGE_RULES } from '../../ledger/coverage-audit.js';
import { LEDGER_RULES } from '../../ledger/ledger-audit.js';
import { Entry } from '../../ledger/ledger.schema.js';
import { ClosingCheck } from '../privacy/closing-check.js';
import { BILL_RULE } from './bill-audit.js';

const RULES = [...LEDGER_RULES, BILL_RULE, SHIPMENT_RULE, PROPOSAL_RULE, ...MONTH_RULES, ...COVERAGE_RULES];
/** A damaged database can have millions, and the rest are only counted. */
const MAX_LISTED = 1_000;

class Findings {
  readonly mismatches: string[] = [];
  mismatchCount = 0;

  add(mismatches: string[], count = mismatches.length): void {
    this.mismatches.push(...mismatches.slice(0, MAX_LISTED - this.mismatches.length));
    this.mismatchCount += count;
  }
}

/** Checks the ledger against itself, against the deals that caused it, and against the accounts that have closed. */
@Injectable()
export class MoneyCheck {
  constructor(
    @InjectConnection() private readonly connection: Connection,
    @InjectReader(Entry) private readonly entries: Reader<Entry>,
    @InjectReader(User) private readonly users: Reader<User>,
    private readonly closing: ClosingCheck,
  ) {}

  /** `sliceSize` stands in for each rule's own. */
  async run(
    sliceSize?: number,
  ): Promise<{ entryCount: number; mismatches: string[]; mismatchCount: number }> {
    const findings = new Findings();
    for (const rule of RULES) await this.apply({ ...rule, size: sliceSize ?? rule.size }, findings);
    // An account never opens again, so its deals need not be read at the same moment as its closing.
    for await (const closed of this.users.batches({ closedAt: { $exists: true } }))
      findings.add(await this.liveDealsOf(closed.map(({ _id }) => _id)));
    const [entries] = await this.entries.aggregate<{ count: number }>([{ $count: 'count' }], '_id_');
    return {
      entryCount: entries?.count ?? 0,
      mismatches: findings.mismatches,
      mismatchCount: findings.mismatchCount,
    };
  }

  private apply(rule: AuditRule, findings: Findings): Promise<void> {
    const db = found(this.connection.db);
    const summary = { $facet: { listed: [{ $limit: MAX_LISTED }], all: [{ $count: 'count' }] } };
    return forEachSlice(db, rule, async (slice) => {
      const { from, stages } = rule.breachesIn(slice);
      const rows = await readAtOneMoment<{ listed: Breach[]; all: { count: number }[] }>(db, {
        from,
        stages: [...stages, summary],
      });
      for (const { listed, all } of rows)
        findings.add(
          listed.map((breach) => rule.describe(breach)),
          all[0]?.count,
        );
    });
  }

  /** Asks about them all at once, and one by one only if there is something to find. */
  private async liveDealsOf(accountIds: Id[]): Promise<string[]> {
    if ((await this.closing.dealsOf(accountIds)).length === 0) return [];
    const mismatches: string[] = [];
    for (const accountId of accountIds) {
      const deals = await this.closing.dealsOf([accountId]);
      if (deals.length > 0)
        mismatches.push(`The closed account ${accountId.toHexString()} has live ${deals.join(' and ')}`);
    }
    return mismatches;
  }
}
