import { Injectable } from '@nestjs/common';
import { LINE_STATUSES, type LineStatus } from '../../../domain/billing/statement-lines.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Condition, containing, definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { ChoiceField, IdField } from '../../../platform/input/fields.js';
import { UsersService } from '../../core/users/users.service.js';
import { StatementLine } from '../../integrations/bank-statements/statement-line.schema.js';
import { toStatementLineView } from '../../integrations/bank-statements/statement-lines.service.js';
import { Approval } from '../approvals/approval.schema.js';
import { AccountSearch } from './account-search.js';
import { DatedFilter } from './list-query.js';
import { routesOf } from './resource-routes.js';
import { type Resource, withId } from './resource.js';
import { StatementLineRow } from './rows.views.js';

export class StatementLinesFilter extends DatedFilter {
  @IdField({ optional: true }) accountId?: Id;
  @ChoiceField(LINE_STATUSES, { optional: true }) status?: LineStatus;
}

@Injectable()
export class StatementLinesResource implements Resource<
  StatementLine,
  StatementLinesFilter,
  StatementLineRow
> {
  constructor(
    @InjectReader(StatementLine) readonly reader: Reader<StatementLine>,
    @InjectReader(Approval) private readonly approvals: Reader<Approval>,
    private readonly users: UsersService,
    private readonly search: AccountSearch,
  ) {}

  async conditions({ q, accountId, status }: StatementLinesFilter): Promise<Condition<StatementLine>[]> {
    return [
      await this.search.condition<StatementLine>(q, ['accountId'], (query) => [
        { reference: containing(query) },
        { description: containing(query) },
      ]),
      definedOnly({ accountId, status }),
    ];
  }

  async rowsOf(_admin: Actor, lines: StatementLine[]): Promise<StatementLineRow[]> {
    const parties = await this.users.parties(lines.map(({ accountId }) => accountId));
    const requests = await this.approvals.all({ status: 'pending', kind: 'statement_line' });
    const asked = new Set(requests.map(({ order }) => String(order?.id)));
    return lines.map((line) => ({
      ...withId(toStatementLineView(line)),
      awaitsApproval: line.status === 'waiting' && asked.has(String(line._id)),
      accountName: line.accountId && parties.name(line.accountId),
    }));
  }
}

export const STATEMENT_LINE_ROUTES = routesOf(StatementLinesResource, {
  name: 'statement-lines',
  filter: StatementLinesFilter,
  row: StatementLineRow,
  sorts: { amount: 'amountBaisa', date: 'day', status: 'status' },
  columns: [
    'date',
    'reference',
    'description',
    { amount: 'amount' },
    'status',
    'doubt',
    'accountName',
    'reason',
  ],
});
