import { Injectable } from '@nestjs/common';
import { TOP_UP_STATUSES, type TopUpStatus } from '../../../domain/billing/billing.js';
import { addDays } from '../../../domain/core/calendar.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Condition, containing, definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { ChoiceField, IdField } from '../../../platform/input/fields.js';
import { TopUp } from '../../billing/top-ups/top-up.schema.js';
import { TopUpsService } from '../../billing/top-ups/top-ups.service.js';
import { UsersService } from '../../core/users/users.service.js';
import { StatementLine } from '../../integrations/bank-statements/statement-line.schema.js';
import { AccountSearch } from './account-search.js';
import { DATE } from './exporter.js';
import { asStored, DatedFilter } from './list-query.js';
import { routesOf } from './resource-routes.js';
import { type Resource, withId } from './resource.js';
import { TopUpRow } from './rows.views.js';

export class TopUpsFilter extends DatedFilter {
  @IdField({ optional: true }) accountId?: Id;
  @ChoiceField(TOP_UP_STATUSES, { optional: true }) status?: TopUpStatus;
}

/** How long before its report a transfer may have reached the bank. */
const REPORTED_LATE_DAYS = 14;

function mayBe(report: TopUp, line: StatementLine): boolean {
  const earliest = addDays(report.transferDay, -REPORTED_LATE_DAYS);
  return (
    line.accountId?.equals(report.accountId) === true &&
    line.amountBaisa === report.amountBaisa &&
    line.day >= earliest
  );
}

@Injectable()
export class TopUpsResource implements Resource<TopUp, TopUpsFilter, TopUpRow> {
  constructor(
    @InjectReader(TopUp) readonly reader: Reader<TopUp>,
    @InjectReader(StatementLine) private readonly lines: Reader<StatementLine>,
    private readonly topUps: TopUpsService,
    private readonly users: UsersService,
    private readonly search: AccountSearch,
  ) {}

  async conditions({ q, accountId, status }: TopUpsFilter): Promise<Condition<TopUp>[]> {
    return [
      await this.search.condition<TopUp>(q, ['accountId'], (query) => [
        { bankReference: containing(query) },
        { creditedReference: containing(query) },
      ]),
      definedOnly({ accountId, status }),
    ];
  }

  async rowsOf(_admin: Actor, topUps: TopUp[]): Promise<TopUpRow[]> {
    const parties = await this.users.parties(topUps.map(({ accountId }) => accountId));
    const claims = await this.reader.aggregate<{ _id: string; accountIds: Id[] }>([
      {
        $match: {
          bankReferenceKey: { $in: topUps.map((each) => each.bankReferenceKey) },
          status: { $ne: 'refused' },
        },
      },
      { $group: { _id: '$bankReferenceKey', accountIds: { $addToSet: '$accountId' } } },
    ]);
    const contested = new Set(claims.filter(({ accountIds }) => accountIds.length > 1).map(({ _id }) => _id));
    const unreported = await this.creditedUnreported(topUps.filter(({ status }) => status === 'pending'));
    return topUps.map((topUp) => ({
      ...withId(this.topUps.toView(topUp, parties)),
      accountName: parties.name(topUp.accountId),
      isContested: topUp.status === 'pending' && contested.has(topUp.bankReferenceKey),
      maybeCreditedAs:
        topUp.status === 'pending'
          ? unreported.find((line) => mayBe(topUp, line))?.receiptId?.toHexString()
          : undefined,
      receiptId: topUp.receiptId?.toHexString(),
    }));
  }

  /** These clients' lines that were credited with no report to go with them. */
  private async creditedUnreported(reports: TopUp[]): Promise<StatementLine[]> {
    if (reports.length === 0) return [];
    const accountId = { $in: reports.map((report) => report.accountId) };
    const amountBaisa = { $in: reports.map((report) => report.amountBaisa) };
    const lines = await this.lines.all({ accountId, amountBaisa, status: 'credited' });
    const reported = await this.reader.all({
      accountId,
      receiptId: { $in: lines.flatMap(({ receiptId }) => receiptId ?? []) },
    });
    return lines.filter((line) => !reported.some(({ receiptId }) => receiptId?.equals(line.receiptId)));
  }
}

export const TOP_UP_ROUTES = routesOf(TopUpsResource, {
  name: 'top-ups',
  filter: TopUpsFilter,
  row: TopUpRow,
  sorts: { amount: 'amountBaisa', transferDate: 'transferDay', ...asStored('status', 'bankReference') },
  columns: [
    DATE,
    'accountName',
    'status',
    { amount: 'amount' },
    { amount: 'creditedAmount' },
    'bankReference',
    'transferDate',
    'reason',
    { file: 'slipFile' },
  ],
});
