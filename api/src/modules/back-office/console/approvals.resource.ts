import { Injectable } from '@nestjs/common';
import { APPROVAL_STATUSES, type ApprovalStatus } from '../../../domain/back-office/approvals.js';
import type { Actor } from '../../../platform/access/actor.js';
import { type Condition, containing, definedOnly } from '../../../platform/database/filters.js';
import type { Id } from '../../../platform/database/ids.js';
import { InjectReader, Reader } from '../../../platform/database/reader.js';
import { ChoiceField, IdField } from '../../../platform/input/fields.js';
import { UsersService } from '../../core/users/users.service.js';
import { Approval } from '../approvals/approval.schema.js';
import { toApprovalView } from '../approvals/approvals.service.js';
import { AccountSearch } from './account-search.js';
import { DATE } from './exporter.js';
import { DatedFilter } from './list-query.js';
import { routesOf } from './resource-routes.js';
import { type Resource, withId } from './resource.js';
import { ApprovalRow } from './rows.views.js';

export class ApprovalsFilter extends DatedFilter {
  @IdField({ optional: true }) accountId?: Id;
  @ChoiceField(APPROVAL_STATUSES, { optional: true }) status?: ApprovalStatus;
}

@Injectable()
export class ApprovalsResource implements Resource<Approval, ApprovalsFilter, ApprovalRow> {
  constructor(
    @InjectReader(Approval) readonly reader: Reader<Approval>,
    private readonly users: UsersService,
    private readonly search: AccountSearch,
  ) {}

  async conditions({ q, accountId, status }: ApprovalsFilter): Promise<Condition<Approval>[]> {
    return [
      await this.search.condition<Approval>(q, ['accountId'], (query) => [{ reference: containing(query) }]),
      definedOnly({ accountId, status }),
    ];
  }

  async rowsOf(admin: Actor, approvals: Approval[]): Promise<ApprovalRow[]> {
    const parties = await this.users.parties(
      approvals.flatMap(({ accountId, requestedBy, decidedBy }) => [accountId, requestedBy, decidedBy]),
    );
    return approvals.map((approval) => ({
      ...withId(toApprovalView(approval)),
      accountName: approval.accountId && parties.name(approval.accountId),
      requestedByName: parties.name(approval.requestedBy),
      decidedByName: approval.decidedBy && parties.name(approval.decidedBy),
      isMine: approval.requestedBy.equals(admin.userId),
    }));
  }
}

export const APPROVAL_ROUTES = routesOf(ApprovalsResource, {
  name: 'approvals',
  filter: ApprovalsFilter,
  row: ApprovalRow,
  sorts: { amount: 'amountBaisa', kind: 'kind', status: 'status' },
  columns: [
    DATE,
    'kind',
    'status',
    'accountName',
    { amount: 'amount' },
    'reference',
    'reason',
    'requestedByName',
    'decidedByName',
    'answer',
  ],
});
